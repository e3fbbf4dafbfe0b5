"""Opening users' files, whatever their compression."""

import io
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, Any

import chardet
from xopen import xopen

from softsim.core.errors import SoftsimError, from_os_error

ZIP_START = b"PK\x03\x04"
COMPRESSED = (".gz", ".bz2", ".xz", ".zst")
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


class _Rejoined(io.RawIOBase):
    """Bytes already read, followed by the rest of their stream."""

    def __init__(self, head: bytes, rest: IO[bytes], name: str | None) -> None:
        self.head, self.rest, self.source = memoryview(head), rest, name

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with damage_reported(self.source):
            data = self.head[: len(buffer)] if self.head else self.rest.read(len(buffer))
        self.head = self.head[len(data) :]
        buffer[: len(data)] = data
        return len(data)


def peek(stream: IO[bytes], size: int, name: str | None = None) -> tuple[bytes, IO[bytes]]:
    """The first bytes, and a stream that still starts with them. Works on pipes."""
    with damage_reported(name):
        head = stream.read(size)
    return head, io.BufferedReader(_Rejoined(head, stream, name), 1 << 16)


def display_name(path: Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def damaged(path: Path | str | None, reason: object) -> SoftsimError:
    cause = f"the file is cut short or damaged ({reason})"
    return SoftsimError(cause, "Download or copy it again", path)


@contextmanager
def damage_reported(name: str | None) -> Iterator[None]:
    """Decompressors, pyarrow and openpyxl raise nearly any kind of error on a damaged file."""
    try:
        yield
    except Exception as error:
        if isinstance(error, SoftsimError) or getattr(error, "errno", None):
            raise
        raise damaged(name, error) from None


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """The plain bytes of a file, or of standard input for `-`.

    gzip, bzip2, xz and zstd are undone, and so is a zip of one file. A workbook is left whole.
    """
    name = display_name(path)
    with ExitStack() as stack:
        try:
            file = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
        except OSError as error:
            raise from_os_error(error) from None
        # Given a stream with no name, xopen goes by the content and not by the suffix.
        head, stream = peek(xopen(peek(file, 0)[1], "rb", threads=0), len(ZIP_START), name)
        if head == ZIP_START:
            stream = _unzipped(stack.enter_context(seekable(stream)), name)
        yield stream


@contextmanager
def seekable(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """A copy on disk, for the formats that keep their index at the end."""
    with TemporaryFile() as copy:
        copyfileobj(stream, copy)
        copy.seek(0)
        yield copy


def _unzipped(file: IO[bytes], name: str) -> IO[bytes]:
    with damage_reported(name):
        archive = zipfile.ZipFile(file)
        members = [n for n in archive.namelist() if not n.endswith("/") and "__MACOSX" not in n]
        if len(members) == 1:
            if archive.getinfo(members[0]).flag_bits & 1:
                raise SoftsimError("this zip archive has a password", "Unzip it first", name)
            return peek(archive.open(members[0]), 0, name)[1]
    if "xl/workbook.xml" in members:
        file.seek(0)
        return file
    others = {"content.xml": "an OpenDocument file (.ods)", "xl/workbook.bin": "an .xlsb workbook"}
    if kinds := [kind for member, kind in others.items() if member in members]:
        raise SoftsimError(f"this is {kinds[0]}", "Save it as .xlsx or .csv", name)
    cause = f"this is a zip archive of {len(members)} files ({', '.join(members[:5])})"
    raise SoftsimError(cause, "Unzip it, and name the file that you want", name)


def encoding_of(sample: bytes, among: Iterable[str] = UNICODE) -> str:
    """The Python codec that the bytes are in."""
    found = chardet.detect(
        sample, include_encodings=among, no_match_encoding="utf-8", compat_names=False
    )
    return found["encoding"] or "utf-8"
