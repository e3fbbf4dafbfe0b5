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
from softsim.tables.cells import filled_texts
from softsim.tables.formats.streams import damage_reported
from softsim.tables.notes import Notes
from softsim.tables.table import ListOptions, ReadOptions, Row, Table

# How the format writes a character that XML would lose, such as a carriage return.
ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_ROWS_THAT_TELL_A_TABLE = 50


@dataclass(frozen=True)
class Sheet:
    """`member` is the sheet's XML within the zip that `file` is."""

    file: IO[bytes]
    member: str


def read_workbook(file: IO[bytes], name: str, options: ReadOptions, any_sheet: bool) -> Table:
    """openpyxl gives either the formulas or their stored results, so the file is opened twice."""
    with warnings.catch_warnings(action="ignore"):
        reader = ExcelReader(file, read_only=True, data_only=True)
        reader.read()
        values = reader.wb
        formulas = load_workbook(file, read_only=True)
    for sheet in values.worksheets + formulas.worksheets:
        # Some programs record the wrong size, which would hide rows.
        sheet.reset_dimensions()

    wanted = options.sheet
    if wanted is None or (any_sheet and wanted not in values.sheetnames):
        wanted = _sheet_with_the_table(formulas, name, options)
    elif wanted not in values.sheetnames:
        cause = f"no sheet is called {wanted!r}"
        raise SoftsimError(cause, choices(wanted, values.sheetnames), name)
    notes = Notes()
    if len(values.sheetnames) > 1:
        notes.facts.append(f"sheet {wanted!r}")

    def rows() -> Iterator[Row]:
        with damage_reported(name):
            both = zip(values[wanted].rows, formulas[wanted].values, strict=True)
            for line, (shown_row, typed_row) in enumerate(both, 1):
                cells = zip(shown_row, typed_row, strict=True)
                yield Row(line, [_value(shown, typed, notes) for shown, typed in cells])

    members = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    return Table(name, "xlsx", rows(), notes, Sheet(file, members[wanted]))


def _sheet_with_the_table(book: Any, name: str, options: ReadOptions) -> str:
    is_list = isinstance(options, ListOptions)
    titles = [
        sheet.title
        for sheet in book.worksheets
        if sheet.sheet_state == "visible" and _holds_table(sheet, 1 if is_list else 2)
    ]
    if len(titles) > 1:
        remedy = "Name one with --sheet"
        if is_list:
            remedy += "; for two files, also with --left-sheet or --right-sheet"
        raise SoftsimError(f"several sheets hold a table: {', '.join(titles)}", remedy, name)
    return titles[0] if titles else book.sheetnames[0]


def _holds_table(sheet: Any, fewest_columns: int) -> bool:
    widths = [len(filled_texts(row)) for row in islice(sheet.values, _ROWS_THAT_TELL_A_TABLE)]
    return max(widths, default=0) >= fewest_columns and sum(widths) > 1


def _value(shown: Any, typed: Any, notes: Notes) -> Any:
    """`shown` is the cell with its stored result, and `typed` what was typed into it."""
    value = shown.value
    # A formula whose stored result is the empty text has the type `str`.
    if value is None and typed is not None and shown.data_type != "str":
        notes.counts["formulas with no stored result, read as text"] += 1
        return getattr(typed, "text", typed)
    if isinstance(value, str):
        return ESCAPE.sub(lambda found: chr(int(found[1], 16)), value)
    if type(value) is int and re.fullmatch("00+", shown.number_format):
        return str(value).zfill(len(shown.number_format))
    if isinstance(value, datetime):
        shows_hours = "h" in shown.number_format.lower()
        if value.time() == time() and not shows_hours:
            return value.date()
    return value
