"""A copy of the user's workbook with a score added to each row of one sheet.

Every other byte is copied. Saving it through openpyxl would lose the formulas' stored results,
images and more, and would hold the whole workbook in memory.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from shutil import copyfileobj
from typing import IO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl.utils import column_index_from_string, get_column_letter

from softsim.core.errors import SoftsimError
from softsim.tables.formats.scored import Scored, of_width

# A program may write a prefix such as `x:` before the name of every element.
_ELEMENT = rb"<(?P<prefix>\w+:|)%b\b(?P<attributes>[^>]*?)(?:/>|>(?P<inside>.*?)</(?P=prefix)%b>)"
_ROW = re.compile(_ELEMENT % (b"row", b"row"), re.DOTALL)
_CELL = re.compile(_ELEMENT % (b"c", b"c"), re.DOTALL)
_ROW_END = re.compile(rb"</(?:\w+:)?row>")
# Such as r="7" on a row, or r="C7" on a cell. Without it, an element follows the one before.
_PLACE = re.compile(rb"""\br=["'](?P<column>[A-Z]*)(?P<line>\d+)""")
_SPANS = re.compile(rb"""\sspans=["'][^"']*["']""")
_DIMENSION = re.compile(rb"""(?P<start><(?:\w+:)?dimension ref=["'][A-Z]+\d+:)(?P<last>[A-Z]+)""")
_CONTENT = re.compile(rb"<(?:\w+:)?(?:v|f|is)\b")
_BLOCK = 1 << 18
_LARGEST_PLAIN_MEMBER = 1 << 30

Value = str | float | None


def copy_workbook(out: IO[bytes], scored: Scored) -> None:
    assert scored.source
    sheet = scored.source.table.source
    with ZipFile(sheet.file) as given, ZipFile(out, "w", ZIP_DEFLATED) as copy:
        for member in given.infolist():
            is_large = member.file_size > _LARGEST_PLAIN_MEMBER
            with (
                given.open(member) as old,
                copy.open(member.filename, "w", force_zip64=is_large) as new,
            ):
                if member.filename == sheet.member:
                    _SheetCopier(scored).copy(old, new)
                else:
                    copyfileobj(old, new)


def _new_values(scored: Scored) -> Iterator[tuple[int, Sequence[Value]]]:
    """The number of each row that gets new cells, and their values."""
    if scored.source and scored.source.header:
        yield scored.source.header.line, scored.new_names
    for row, new in chain.from_iterable(scored.kept()):
        # This refuses a row with a cell where the new ones go.
        of_width(row, scored.width, scored.name)
        if any(value is not None for value in new):
            yield row.line, new


class _SheetCopier:
    """Goes down the sheet's XML and the scored rows together."""

    def __init__(self, scored: Scored) -> None:
        self._scored = scored
        self._values = _new_values(scored)
        self._waiting = next(self._values, None)
        self._line = 0

    def copy(self, old: IO[bytes], new: IO[bytes]) -> None:
        rest = b""
        while block := old.read(_BLOCK):
            if self._line == 0:
                block = _DIMENSION.sub(self._widened, block, count=1)
            rest += block
            # The next block may complete the last row.
            end = max((found.end() for found in _ROW_END.finditer(rest)), default=0)
            new.write(_ROW.sub(self._extended, rest[:end]))
            rest = rest[end:]
        new.write(rest)
        if self._waiting is not None:
            line, _ = self._waiting
            cause = "the sheet is stored in a way that softsim cannot add to"
            raise SoftsimError(cause, "Use --format csv", self._scored.name, line)

    def _widened(self, dimension: re.Match[bytes]) -> bytes:
        old_width = column_index_from_string(dimension["last"].decode())
        width = max(old_width, len(self._scored.header))
        return dimension["start"] + get_column_letter(width).encode()

    def _extended(self, row: re.Match[bytes]) -> bytes:
        place = _PLACE.search(row["attributes"])
        self._line = int(place["line"]) if place else self._line + 1
        if self._waiting is None:
            return row[0]
        line, values = self._waiting
        if line != self._line:
            return row[0]
        self._waiting = next(self._values, None)

        prefix, inside = row["prefix"], row["inside"]
        for column, value in enumerate(values, self._scored.width + 1):
            before, after = _around(inside, column, self._scored.name, line)
            cell = _cell_xml(f"{get_column_letter(column)}{line}", value, prefix.decode())
            inside = before + cell.encode() + after
        # `spans` says which columns the row uses, which is no longer true.
        attributes = _SPANS.sub(b"", row["attributes"])
        return b"<%brow%b>%b</%brow>" % (prefix, attributes, inside, prefix)


def _cell_xml(place: str, value: Value, prefix: str) -> str:
    def element(name: str, inside: str, attributes: str = "") -> str:
        return f"<{prefix}{name}{attributes}>{inside}</{prefix}{name}>"

    if isinstance(value, str):
        return element(
            "c", element("is", element("t", escape(value))), f' r="{place}" t="inlineStr"'
        )
    inside = "" if value is None else element("v", repr(value))
    return element("c", inside, f' r="{place}"')


def _around(row: bytes, column: int, name: str, line: int) -> tuple[bytes, bytes]:
    """The row's cells before a new column, and after it. An empty cell there gives way."""
    current = 0
    for cell in _CELL.finditer(row):
        place = _PLACE.search(cell["attributes"])
        current = column_index_from_string(place["column"].decode()) if place else current + 1
        if current > column:
            return row[: cell.start()], row[cell.start() :]
        if current == column:
            if _CONTENT.search(cell["inside"] or b""):
                cause = f"the score would replace cell {get_column_letter(column)}{line}"
                raise SoftsimError(cause, "Give that column a name", name, line)
            return row[: cell.start()], row[cell.end() :]
    return row, b""
