"""Reads one sheet of an xlsx workbook, as a spreadsheet shows it."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time
from itertools import islice
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.reader.excel import ExcelReader

from softsim.core.errors import SoftsimError, choices
from softsim.tables.cells import is_blank
from softsim.tables.formats.streams import damage_reported
from softsim.tables.notes import Notes
from softsim.tables.table import Row, Table

# How the format writes a character that XML would lose, such as a carriage return.
ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


@dataclass(frozen=True)
class Sheet:
    """`member` is the sheet's XML within the zip that `file` is."""

    file: IO[bytes]
    member: str


def read_workbook(
    file: IO[bytes], name: str, wanted: str | None, any_sheet: bool, narrowest: int
) -> Table:
    """With no sheet `wanted`, the one that holds a table of `narrowest` columns or more."""
    with warnings.catch_warnings(action="ignore"):
        reader = ExcelReader(file, read_only=True, data_only=True)
        reader.read()
        values, formulas = reader.wb, load_workbook(file, read_only=True)
    for each in (*values.worksheets, *formulas.worksheets):
        # Some programs record the wrong size, which would hide rows.
        each.reset_dimensions()
    if wanted is None or (any_sheet and wanted not in values.sheetnames):
        visible = [sheet for sheet in formulas.worksheets if sheet.sheet_state == "visible"]
        tables = [sheet.title for sheet in visible if _holds_table(sheet, narrowest)]
        if len(tables) > 1:
            cause = f"several sheets hold a table: {', '.join(tables)}"
            raise SoftsimError(cause, "Name one with --sheet", name)
        wanted = (tables or values.sheetnames)[0]
    elif wanted not in values.sheetnames:
        cause = f"no sheet is called {wanted!r}"
        raise SoftsimError(cause, choices(wanted, values.sheetnames), name)
    notes = Notes([f"sheet {wanted!r}"] * (len(values.sheetnames) > 1))

    def rows() -> Iterator[Row]:
        with damage_reported(name):
            both = zip(values[wanted].rows, formulas[wanted].values, strict=True)
            for line, (shown, typed) in enumerate(both, 1):
                yield Row(line, [_value(*cell, notes) for cell in zip(shown, typed, strict=True)])

    members = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    return Table(name, "xlsx", rows(), notes, Sheet(file, members[wanted]))


def _holds_table(sheet: Any, narrowest: int) -> bool:
    widths = [sum(not is_blank(cell) for cell in row) for row in islice(sheet.values, 50)]
    return max(widths, default=0) >= narrowest and sum(widths) > 1


def _value(shown: Any, typed: Any, notes: Notes) -> Any:
    value = shown.value
    # A formula whose stored result is the empty text has the type `str`.
    if value is None and typed is not None and shown.data_type != "str":
        notes.counts["formulas with no stored result, read as text"] += 1
        return getattr(typed, "text", typed)
    if isinstance(value, str):
        return ESCAPE.sub(lambda found: chr(int(found[1], 16)), value)
    if type(value) is int and re.fullmatch("00+", shown.number_format):
        return f"{value:0{len(shown.number_format)}}"
    midnight = isinstance(value, datetime) and value.time() == time()
    return value.date() if midnight and "h" not in shown.number_format.lower() else value
