"""A user's text file, decoded, in blocks or in lines of bounded length."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from typing import IO

import chardet

from softsim.core.errors import SoftsimError
from softsim.tables.notes import Notes

LONGEST_LINE = 1_000_000
_BLOCK = 1 << 16
# More than chardet reads, so that it knows that its sample may end in mid-character.
_SAMPLE = 1 << 18
_UNSURE = 0.05
_TIE = 2 / 3
_NOT_ASCII = re.compile(rb"[\0\x80-\xff]")
# A zero, or a byte that the encoding does not have.
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")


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
        line = 1
        try:
            for place, block in enumerate(self._decoded()):
                if place == 0 and block.startswith("\ufeff"):
                    self.marked = True
                    block = block.removeprefix("\ufeff")
                bad = _NOT_TEXT.search(block)
                if bad:
                    line += block.count("\n", 0, bad.start())
                    raise self._not_text(line, is_zero=bad[0] == "\0")
                line += block.count("\n")
                yield block
        except UnicodeError:
            raise self._not_text(line) from None

    def _not_text(self, line: int, is_zero: bool = False) -> SoftsimError:
        cause = f"the bytes are not {self._encoding} text"
        if is_zero:
            cause += ", as one of them is zero"
        remedy = "Save the file as UTF-8, or name its encoding with --encoding"
        return SoftsimError(cause, remedy, self._name, line)

    def _decoded(self) -> Iterator[str]:
        block = self._stream.read(_BLOCK)
        if self._encoding is None:
            # A large file's first accent may come late, and until then there is nothing to tell.
            while not (found := _NOT_ASCII.search(block)):
                if not block:
                    return
                yield block.decode()
                block = self._stream.read(_BLOCK)
            line_start = block.rfind(b"\n", 0, found.start()) + 1
            block += self._stream.read(_SAMPLE)
            self._encoding = _detected(block[line_start:])

        encoding = codecs.lookup(self._encoding).name
        self.marked = encoding in ("utf-8-sig", "utf-16", "utf-32")
        if not encoding.startswith("utf-8"):
            self._notes.facts.append(f"read as {encoding.replace('cp125', 'Windows-125')}")
        decoder = codecs.getincrementaldecoder(encoding)(errors="surrogateescape")
        while block:
            yield decoder.decode(block)
            block = self._stream.read(_BLOCK)
        yield decoder.decode(b"", final=True)


def _detected(sample: bytes) -> str:
    """Among all its encodings, chardet takes a short Windows file for DOS or classic Mac text."""
    ranked = chardet.detect_all(
        sample,
        ignore_threshold=True,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        compat_names=False,
        no_match_encoding="utf-8",
    )
    # An accent or two fit several code pages about equally well. The commonest wins such a tie.
    for found in ranked:
        is_tied = found["confidence"] >= _TIE * ranked[0]["confidence"]
        if found["encoding"] == "cp1252" and is_tied and ranked[0]["confidence"] < _UNSURE:
            return "cp1252"
    return ranked[0]["encoding"] or "utf-8"


def split_lines(blocks: Iterable[str], name: str) -> Iterator[str]:
    """Lines with their ends. The last of a block waits, as the next block may continue it."""
    waiting, number = "", 1
    for block in blocks:
        lines = io.StringIO(waiting + block, newline="").readlines()
        waiting = lines.pop() if lines else ""
        for line in lines:
            _check_length(line, name, number)
            yield line
            number += 1
        _check_length(waiting, name, number)
    if waiting:
        yield waiting


def _check_length(line: str, name: str, number: int) -> None:
    if len(line) > LONGEST_LINE:
        cause = f"the line is longer than {LONGEST_LINE:,} characters"
        raise SoftsimError(cause, "Put each pair on a line of its own", name, number)
