"""Scored rows of any other format as a new xlsx workbook."""

import math
import re
from datetime import date, datetime, time
from decimal import Decimal
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

from softsim.tables.cells import as_text, is_blank
from softsim.tables.formats.scored import Scored
from softsim.tables.formats.workbook import ESCAPE

MOST_ROWS, MOST_COLUMNS, MOST_CHARACTERS = 1_048_576, 16_384, 32_767
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PLAIN_NUMBER = re.compile(r"0|-?[1-9]\d*|-?(?:0|[1-9]\d*)\.\d*[1-9]")
_DIGITS_KEPT = 15
# A spreadsheet shows longer numbers rounded, or with an exponent.
_DIGITS_SHOWN = 11


def _as_number(value: object, typed: bool) -> str | None:
    """The digits of a value that a spreadsheet would give back the same; else None."""
    if isinstance(value, float):
        return repr(value) if math.isfinite(value) else None
    if type(value) is int or isinstance(value, Decimal) or (isinstance(value, str) and not typed):
        text, most = str(value), _DIGITS_SHOWN if isinstance(value, str) else _DIGITS_KEPT
        if _PLAIN_NUMBER.fullmatch(text) and sum(map(str.isdigit, text)) <= most:
            return text
    return None


def _is_plain_time(value: object) -> bool:
    """A sheet has no zones, no microseconds and no days before March 1900."""
    if not isinstance(value, date | time) or getattr(value, "tzinfo", None):
        return False
    whole = not getattr(value, "microsecond", 0) and not getattr(value, "nanosecond", 0)
    day = value.date() if isinstance(value, datetime) else value
    return whole and (isinstance(day, time) or day >= date(1900, 3, 1))


def write_workbook(out: IO[bytes], scored: Scored) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("scores")
    stays_text = [each.typed or each.holds_text for each in scored.columns]
    stays_text += [False] * len(scored.added)

    def cell(value: Any, as_written: bool, line: int) -> Any:
        if isinstance(value, bool) or _is_plain_time(value):
            return value
        if (digits := _as_number(value, as_written)) is None:
            if not (text := as_text(value)):
                return None if is_blank(value) else value
            # openpyxl escapes nothing, and XML would turn a carriage return into a line feed.
            text = ESCAPE.sub(r"_x005F\g<0>", text).replace("\r", "_x000D_")
            if bad := _NOT_IN_XML.search(text):
                raise scored.cannot_hold("a sheet", f"the character U+{ord(bad[0]):04X}", line)
            if len(text) > MOST_CHARACTERS:
                raise scored.cannot_hold("a sheet", f"over {MOST_CHARACTERS:,} in a cell", line)
        written = WriteOnlyCell(sheet, digits or text)
        written.data_type = "n" if digits else "s"
        return written

    if len(header := scored.header) > MOST_COLUMNS:
        raise scored.cannot_hold("a sheet", f"over {MOST_COLUMNS:,} columns", 1)
    sheet.append([cell(name, True, 1) for name in header])
    try:
        rows = (row for batch in scored.rectangular() for row in batch)
        for count, (line, cells, _) in enumerate(rows, 2):
            if count > MOST_ROWS:
                raise scored.cannot_hold("a sheet", f"over {MOST_ROWS:,} rows", line)
            sheet.append([cell(*each, line) for each in zip(cells, stays_text, strict=True)])
    finally:
        sheet.close()
    book.save(out)
