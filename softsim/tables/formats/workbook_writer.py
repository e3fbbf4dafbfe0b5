"""Scored rows as a new xlsx workbook of values."""

import math
import re
from datetime import date, datetime, time
from decimal import Decimal
from itertools import chain
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

from softsim.tables.cells import as_text, is_blank
from softsim.tables.formats.scored import Scored
from softsim.tables.formats.workbook import ESCAPE
from softsim.tables.table import Row

MOST_ROWS = 1_048_576
MOST_COLUMNS = 16_384
MOST_CHARACTERS = 32_767
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PLAIN_NUMBER = re.compile(r"0|-?[1-9]\d*|-?(?:0|[1-9]\d*)\.\d*[1-9]")
_DIGITS_KEPT = 15
# A spreadsheet shows longer numbers rounded, or with an exponent.
_DIGITS_SHOWN = 11


def write_workbook(out: IO[bytes], scored: Scored) -> None:
    header = Row(1, scored.header)
    if len(header.cells) > MOST_COLUMNS:
        raise scored.cannot_hold("a sheet", f"over {MOST_COLUMNS:,} columns", 1)
    # By column, whether a text such as `12` stays text.
    stays_text = [column.typed or column.holds_text for column in scored.columns]
    stays_text += [added.is_text for added in scored.added]

    book = Workbook(write_only=True)
    sheet = book.create_sheet("scores")
    try:
        top = [*scored.titles, header]
        for row in top:
            sheet.append([_cell(sheet, value, True, scored, row.line) for value in row.cells])
        rows = chain.from_iterable(scored.rectangular())
        for number, row in enumerate(rows, len(top) + 1):
            if number > MOST_ROWS:
                raise scored.cannot_hold("a sheet", f"over {MOST_ROWS:,} rows", row.line)
            values = zip(row.cells, stays_text, strict=True)
            sheet.append([_cell(sheet, value, stays, scored, row.line) for value, stays in values])
    finally:
        sheet.close()
    book.save(out)


def _cell(sheet: Any, value: Any, stays_text: bool, scored: Scored, line: int) -> Any:
    """Its type is set here, as openpyxl would take `=1+1` for a formula."""
    if isinstance(value, bool) or _is_plain_time(value):
        return value
    digits = None if stays_text and isinstance(value, str) else _digits(value)
    if digits is not None:
        cell = WriteOnlyCell(sheet, digits)
        cell.data_type = "n"
        return cell

    text = as_text(value)
    if not text:
        return None if is_blank(value) else value
    # openpyxl escapes nothing, and XML would turn a carriage return into a line feed.
    text = ESCAPE.sub(r"_x005F\g<0>", text).replace("\r", "_x000D_")
    forbidden = _NOT_IN_XML.search(text)
    if forbidden:
        raise scored.cannot_hold("a sheet", f"the character U+{ord(forbidden[0]):04X}", line)
    if len(text) > MOST_CHARACTERS:
        raise scored.cannot_hold("a sheet", f"over {MOST_CHARACTERS:,} in a cell", line)
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"
    return cell


def _digits(value: object) -> str | None:
    """The digits of a number that a spreadsheet would give back the same; else None."""
    if isinstance(value, float):
        return repr(value) if math.isfinite(value) else None
    if not isinstance(value, int | Decimal | str):
        return None
    text = str(value)
    most_digits = _DIGITS_SHOWN if isinstance(value, str) else _DIGITS_KEPT
    if _PLAIN_NUMBER.fullmatch(text) and sum(map(str.isdigit, text)) <= most_digits:
        return text
    return None


def _is_plain_time(value: object) -> bool:
    """A sheet has no zones, no microseconds and no days before March 1900."""
    if not isinstance(value, date | time):
        return False
    if any(getattr(value, part, None) for part in ("tzinfo", "microsecond", "nanosecond")):
        return False
    if isinstance(value, time):
        return True
    day = value.date() if isinstance(value, datetime) else value
    return day >= date(1900, 3, 1)
