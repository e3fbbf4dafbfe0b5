"""A user's text file, decoded, in blocks or in lines of bounded length."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO

from softsim.core.errors import SoftsimError
from softsim.tables.formats.streams import UNICODE, encoding_of
from softsim.tables.notes import Notes

LONGEST_LINE = 1_000_000
# What spreadsheets and editors save today. Among all its encodings, chardet takes a short
# Windows-1252 file for DOS or classic Mac text.
_ENCODINGS = (
    *(*UNICODE, "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"),
    *("koi8-r", "cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949"),
)
_BLOCK = 1 << 16
# More than chardet reads, so that it knows that its sample may end in mid-character.
_SAMPLE = 1 << 18
_NOT_ASCII = re.compile(rb"[\0\x80-\xff]")
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")
_REMEDY = "Save the file as UTF-8, or name its encoding with --encoding"


class TextFile:
    """Iterates over decoded blocks. `marked` says whether the file had a byte-order mark."""

    def __init__(self, stream: IO[bytes], name: str, encoding: str | None, notes: Notes) -> None:
        self._stream, self._name, self._encoding, self._notes = stream, name, encoding, notes
        self.marked = False
        try:
            "".encode(encoding or "utf-8")
        except LookupError:
            cause = f"unknown encoding {encoding!r}"
            raise SoftsimError(cause, "Try utf-8 or cp1251", name) from None

    def __iter__(self) -> Iterator[str]:
        line, first = 1, True
        try:
            for block in self._decoded():
                if first and block.startswith("\ufeff"):
                    self.marked, block = True, block[1:]
                if bad := _NOT_TEXT.search(block):
                    line += block.count("\n", 0, bad.start())
                    raise UnicodeError
                line, first = line + block.count("\n"), False
                yield block
        except UnicodeError:
            cause = f"the bytes are not {self._encoding} text"
            raise SoftsimError(cause, _REMEDY, self._name, line) from None

    def _decoded(self) -> Iterator[str]:
        """ASCII reads the same in every candidate, so the sample starts where ASCII ends."""
        blocks, block = iter(partial(self._stream.read, _BLOCK), b""), b""
        while self._encoding is None and (block := next(blocks, b"")):
            if found := _NOT_ASCII.search(block):
                block += self._stream.read(_SAMPLE)
                start = block.rfind(b"\n", 0, found.start()) + 1
                self._encoding = encoding_of(block[start:], _ENCODINGS)
            else:
                yield block.decode()
        encoding = codecs.lookup(self._encoding or "utf-8").name
        self.marked = encoding in ("utf-8-sig", "utf-16", "utf-32")
        if not encoding.startswith("utf-8"):
            self._notes.facts.append(f"read as {encoding.replace('cp125', 'Windows-125')}")
        decode = codecs.getincrementaldecoder(encoding)("surrogateescape").decode
        yield decode(block or next(blocks, b""))
        yield from map(decode, blocks)
        yield decode(b"", True)


def split_lines(blocks: Iterable[str], name: str) -> Iterator[str]:
    """Lines with their ends. The last of a block waits, as the next block may continue it."""
    last, number = "", 1
    for block in blocks:
        lines = io.StringIO(last + block, newline="").readlines() or [""]
        for place, line in enumerate(lines, 1):
            if len(line) > LONGEST_LINE:
                cause = f"the line is longer than {LONGEST_LINE:,} characters"
                raise SoftsimError(cause, "Put each pair on a line of its own", name, number)
            if place < len(lines):
                number += 1
                yield line
        last = lines[-1]
    if last:
        yield last
