"""Opening users' files whatever their compression and encoding."""

import bz2
import codecs
import gzip
import io
import lzma
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any

from softsim.core.errors import SoftsimError, from_os_error

_OPENERS: dict[bytes, Any] = {b"\x1f\x8b": gzip.open, b"\xfd7zXZ": lzma.open}
_OPENERS |= {b"BZh%d" % level: bz2.open for level in range(1, 10)}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class _Rejoined(io.RawIOBase):
    """Bytes already read, followed by the rest of their stream."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self.head, self.rest = memoryview(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self.head[: len(buffer)] if self.head else self.rest.read(len(buffer))
        self.head = self.head[len(data) :]
        buffer[: len(data)] = data
        return len(data)


def peek(stream: IO[bytes], size: int) -> tuple[bytes, IO[bytes]]:
    """The first bytes, and a stream that still starts with them. Works on pipes."""
    head = stream.read(size)
    return head, io.BufferedReader(_Rejoined(head, stream), 1 << 16)


def display_name(path: Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def damaged(path: Path | str, reason: object) -> SoftsimError:
    cause = f"the file is cut short or damaged ({reason})"
    return SoftsimError(cause, "Download or copy it again", path)


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """The plain bytes of a file, or of standard input for `-`; gz, bz2 and xz are undone."""
    try:
        file = nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb")
    except OSError as error:
        raise from_os_error(error) from None
    with file as opened:
        head, stream = peek(opened, 6)
        opener = next((_OPENERS[magic] for magic in _OPENERS if head.startswith(magic)), None)
        try:
            yield opener(stream) if opener else stream
        except (EOFError, zlib.error, lzma.LZMAError, OSError) as error:
            # The decompressors raise OSError with no errno; the system's own errors have one.
            if opener is None or getattr(error, "errno", None):
                raise
            raise damaged(display_name(path), error) from None


def marked_encoding(head: bytes) -> str | None:
    """The encoding that a byte-order mark, or UTF-16's zero bytes, give away."""
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    even, odd = head[:400:2].count(0), head[1:400:2].count(0)
    if max(even, odd) > len(head[:400]) / 16 and min(even, odd) * 4 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None
