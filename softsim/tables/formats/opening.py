"""Opens a user's table, whatever its format, which is told from its content."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import IO

from softsim.core.errors import SoftsimError
from softsim.tables.cells import unguarded
from softsim.tables.formats import json_records
from softsim.tables.formats.delimited import Record, read_delimited
from softsim.tables.formats.lines import TextFile, split_lines
from softsim.tables.formats.one_column import is_one_column, read_one_column
from softsim.tables.formats.streams import (
    ZIP_START,
    damage_reported,
    display_name,
    open_bytes,
    peek,
    seekable,
)
from softsim.tables.notes import Notes
from softsim.tables.table import ListOptions, ReadOptions, Row, Table

_READ_FORMATS = (b"PAR1\x15", b"PAR1\x00", ZIP_START)
_UNREAD_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or locked Excel file (.xls)",
    b"ARROW1": "an Arrow or Feather file",
    b"SQLite format 3": "an SQLite database",
    b"%PDF-": "a PDF",
}
# How each format that is not text starts.
BINARY_STARTS = (*_READ_FORMATS, *_UNREAD_FORMATS)
LONGEST_START = max(map(len, BINARY_STARTS))

_PARQUET_BATCH_BYTES = 1 << 20
_PARQUET_BATCH_ROWS = 2048
_LINES_THAT_TELL_JSON = 10
_LINES_THAT_TELL_A_LIST = 100


@contextmanager
def open_table(path: Path, options: ReadOptions, any_sheet: bool = False) -> Iterator[Table]:
    """With `any_sheet`, a workbook that lacks `options.sheet` is read as if none were named.

    A workbook or a Parquet file is read from a copy, and the file itself is closed at once.
    """
    name = display_name(path)
    with ExitStack() as stack:
        with open_bytes(path) as raw:
            head, stream = peek(raw, LONGEST_START)
            for start, kind in _UNREAD_FORMATS.items():
                if head.startswith(start):
                    raise SoftsimError(f"this is {kind}", "Save it as .xlsx or .csv", name)
            if not head.startswith(_READ_FORMATS):
                yield _text_table(stream, name, options)
                return
            copy = stack.enter_context(seekable(stream))

        with damage_reported(name):
            if head.startswith(ZIP_START):
                from softsim.tables.formats.workbook import read_workbook

                table = read_workbook(copy, name, options, any_sheet)
            else:
                table = _parquet_table(copy, name)
        yield table


def _text_table(stream: IO[bytes], name: str, options: ReadOptions) -> Table:
    notes = Notes()
    text = TextFile(stream, name, options.encoding, notes)
    delimiter = _flagged_delimiter(options, name)
    keys: list[str] = []

    start, blocks = _look_ahead(iter(text), 1)
    if delimiter is None and json_records.is_json_array("".join(start)):
        rows = json_records.json_rows(json_records.array_records(blocks, name), keys)
        return Table(name, "json", rows, notes, text, keys)

    first, lines = _look_ahead(split_lines(blocks, name), _LINES_THAT_TELL_JSON)
    if delimiter is None and json_records.is_json_lines(first):
        rows = json_records.json_rows(json_records.line_records(lines, name), keys)
        return Table(name, "jsonl", rows, notes, text, keys)

    if delimiter is None and isinstance(options, ListOptions):
        first, lines = _look_ahead(lines, _LINES_THAT_TELL_A_LIST)
        if is_one_column(first, options.text):
            notes.facts.append("one text a line")
            rows = _delimited_rows(read_one_column(lines, name, options.quoting))
            return Table(name, "csv", rows, notes, text)

    delimiter, records = read_delimited(lines, name, delimiter, options.quoting)
    format = "tsv" if delimiter == "\t" else "csv"
    return Table(name, format, _delimited_rows(records), notes, text, delimiter=delimiter)


def _look_ahead(items: Iterator[str], count: int) -> tuple[list[str], Iterator[str]]:
    """The first items, and an iterator that still starts with them."""
    first = list(islice(items, count))
    return first, chain(first, items)


def _flagged_delimiter(options: ReadOptions, name: str) -> str | None:
    delimiter = options.delimiter
    if delimiter in ("tab", "\\t"):
        return "\t"
    if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n'):
        raise SoftsimError(f"the delimiter is {delimiter!r}", "Give one character, or `tab`", name)
    return delimiter


def _delimited_rows(records: Iterator[Record]) -> Iterator[Row]:
    """Without the apostrophes that keep a spreadsheet from running a cell."""
    for line, cells in records:
        yield Row(line, [unguarded(cell) for cell in cells])


def _parquet_table(file: IO[bytes], name: str) -> Table:
    """A row's `original` is the Arrow batch that it is in."""
    from pyarrow.parquet import ParquetFile

    source = ParquetFile(file, buffer_size=1 << 14, pre_buffer=False)
    about, schema = source.metadata, source.schema_arrow
    size = sum(about.row_group(group).total_byte_size for group in range(about.num_row_groups))
    # A cell takes eight bytes in memory, however well the file packs it.
    row_bytes = size // max(1, about.num_rows) + 8 * len(schema) + 1
    batch_rows = min(_PARQUET_BATCH_ROWS, _PARQUET_BATCH_BYTES // row_bytes + 1)

    def rows() -> Iterator[Row]:
        number = 0
        with damage_reported(name):
            for batch in source.iter_batches(batch_rows):
                columns = [column.to_pylist() for column in batch.columns]
                for cells in zip(*columns, strict=True):
                    number += 1
                    yield Row(number, list(cells), batch)

    return Table(name, "parquet", rows(), Notes(), schema, schema.names)
