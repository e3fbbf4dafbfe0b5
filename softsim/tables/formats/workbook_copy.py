"""A copy of the user's workbook with a score added to each row of one sheet.

Every other byte is copied. Saving it through openpyxl would lose the formulas' stored results,
images and more, and would hold the whole workbook in memory.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from shutil import copyfileobj
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl.utils import column_index_from_string, get_column_letter

from softsim.core.errors import SoftsimError
from softsim.tables.formats.scored import Scored, of_width

_ROW = re.compile(rb"<(\w+:|)row\b([^>]*?)(?:/>|>(.*?)</\1row>)", re.DOTALL)
_CELL = re.compile(rb"<(\w+:|)c\b([^>]*?)(?:/>|>(.*?)</\1c>)", re.DOTALL)
_PLACE = re.compile(rb"""\br=["']([A-Z]*)(\d+)""")
_SPANS = re.compile(rb"""\sspans=["'][^"']*["']""")
_DIMENSION = re.compile(rb"""(<(?:\w+:)?dimension ref=["'][A-Z]+\d+:)([A-Z]+)""")
_CONTENT = re.compile(rb"<(?:\w+:)?(?:v|f|is)\b")


def copy_workbook(out: IO[bytes], scored: Scored) -> None:
    assert scored.source
    sheet = scored.source.table.source
    with ZipFile(sheet.file) as given, ZipFile(out, "w", ZIP_DEFLATED) as copy:
        for member in given.infolist():
            large = member.file_size > 1 << 30
            with (
                given.open(member) as old,
                copy.open(member.filename, "w", None, force_zip64=large) as new,
            ):
                if member.filename == sheet.member:
                    blocks = iter(partial(old.read, 1 << 18), b"")
                    new.writelines(_with_scores(blocks, scored))
                else:
                    copyfileobj(old, new)


def _new_cells(scored: Scored) -> Iterator[tuple[int, list[str]]]:
    """Each row's number, and its new cells from the attributes on, with `%` for XML's prefix."""
    if scored.source and (header := scored.source.header):
        yield header.line, [f' t="inlineStr"><%is><%t>{n}</%t></%is>' for n in scored.new_names]
    for row, new in chain.from_iterable(scored.kept()):
        of_width(row, scored.width, scored.name)
        if any(value is not None for value in new):
            yield row.line, [">" if value is None else f"><%v>{value!r}</%v>" for value in new]


def _with_scores(blocks: Iterable[bytes], scored: Scored) -> Iterator[bytes]:
    name, cells = scored.name, _new_cells(scored)
    line, pending, rest = 0, next(cells, None), b""

    def widened(found: re.Match[bytes]) -> bytes:
        last = max(len(scored.header), column_index_from_string(found[2].decode()))
        return found[1] + get_column_letter(last).encode()

    def extended(row: re.Match[bytes]) -> bytes:
        nonlocal line, pending
        line = int(place[2]) if (place := _PLACE.search(row[2])) else line + 1
        if pending is None or pending[0] != line:
            return row[0]
        prefix, attributes, inside = row.groups()
        for column, cell in enumerate(pending[1], scored.width + 1):
            before, after = _around(inside, column, name, line)
            new = f'<%c r="{get_column_letter(column)}{line}"{cell}</%c>'
            inside = before + new.encode().replace(b"%", prefix) + after
        pending = next(cells, None)
        return b"<%brow%b>%b</%brow>" % (prefix, _SPANS.sub(b"", attributes), inside, prefix)

    for block in blocks:
        rest += block if line else _DIMENSION.sub(widened, block, 1)
        ends = [found.end() for found in re.finditer(rb"</(?:\w+:)?row>", rest)]
        if ends:
            yield _ROW.sub(extended, rest[: ends[-1]])
            rest = rest[ends[-1] :]
    yield rest
    if pending is not None:
        cause = "the sheet is stored in a way that softsim cannot add to"
        raise SoftsimError(cause, "Use --format csv", name, pending[0])


def _around(row: bytes, column: int, name: str, line: int) -> tuple[bytes, bytes]:
    """The row's cells before a new column, and after it. An empty cell there gives way."""
    at = 0
    for cell in _CELL.finditer(row):
        place = _PLACE.search(cell[2])
        at = column_index_from_string(place[1].decode()) if place else at + 1
        if at == column and _CONTENT.search(cell[3] or b""):
            cause = f"the score would replace cell {get_column_letter(column)}{line}"
            raise SoftsimError(cause, "Give that column a name", name, line)
        if at >= column:
            return row[: cell.start()], row[cell.end() if at == column else cell.start() :]
    return row, b""
