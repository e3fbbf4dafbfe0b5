"""Opens a user's table, whatever its format, which is told from its content."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count, islice
from pathlib import Path
from typing import IO

from softsim.core.errors import SoftsimError
from softsim.tables.formats.delimited import read_delimited
from softsim.tables.formats.json_records import array_records, json_rows, line_records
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

PARQUET_STARTS = (b"PAR1\x15", b"PAR1\x00")
_UNREAD_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or locked Excel file (.xls)",
    b"ARROW1": "an Arrow or Feather file",
    b"SQLite format 3": "an SQLite database",
    b"%PDF-": "a PDF",
}
_PARQUET_BATCH_BYTES = 1 << 20
_LINES_THAT_DECIDE = 100


@contextmanager
def open_table(path: Path, options: ReadOptions, any_sheet: bool = False) -> Iterator[Table]:
    """With `any_sheet`, a workbook that lacks `options.sheet` is read as if none were named."""
    name = display_name(path)
    with open_bytes(path) as raw:
        head, stream = peek(raw, 16)
        for start, kind in _UNREAD_FORMATS.items():
            if head.startswith(start):
                raise SoftsimError(f"this is {kind}", "Save it as .xlsx or .csv", name)
        if not head.startswith((*PARQUET_STARTS, ZIP_START)):
            yield _text_table(stream, name, options)
            return
        with seekable(stream) as file:
            with damage_reported(name):
                if head.startswith(ZIP_START):
                    from softsim.tables.formats.workbook import read_workbook

                    narrowest = 1 if isinstance(options, ListOptions) else 2
                    table = read_workbook(file, name, options.sheet, any_sheet, narrowest)
                else:
                    table = _parquet(file, name)
            yield table


def _text_table(stream: IO[bytes], name: str, options: ReadOptions) -> Table:
    notes = Notes()
    text = TextFile(stream, name, options.encoding, notes)
    blocks = iter(text)
    blocks = chain([start := next(blocks, "")], blocks)
    keys: list[str] = []
    if re.match(r'\s*\[\s*\{\s*"', start):
        rows = json_rows(array_records(blocks, name), keys)
        return Table(name, "json", rows, notes, text, keys)
    lines = split_lines(blocks, name)
    first = list(islice(lines, 10))
    lines = chain(first, lines)
    objects = sum(line.startswith('{"') and line.rstrip().endswith("}") for line in first)
    if (re.match(r'\s*\{\s*"', start) or objects > len(first) / 2) and options.delimiter is None:
        return Table(name, "jsonl", json_rows(line_records(lines, name), keys), notes, text, keys)
    wanted = {"tab": "\t", "\\t": "\t"}.get(options.delimiter or "", options.delimiter)
    if wanted is not None and (len(wanted) != 1 or wanted in '"\r\n'):
        raise SoftsimError(f"the delimiter is {wanted!r}", "Give one character, or `tab`", name)
    if wanted is None and isinstance(options, ListOptions):
        lines = chain(first := list(islice(lines, _LINES_THAT_DECIDE)), lines)
        if is_one_column(first, options.text):
            notes.facts.append("one text a line")
            rows = (Row(*each) for each in read_one_column(lines, name, options.quoting))
            return Table(name, "csv", rows, notes, text)
    delimiter, records = read_delimited(lines, name, wanted, options.quoting)
    format = "tsv" if delimiter == "\t" else "csv"
    return Table(name, format, (Row(*each) for each in records), notes, text, delimiter=delimiter)


def _parquet(file: IO[bytes], name: str) -> Table:
    """A row's `original` is the Arrow batch that it is in."""
    from pyarrow.parquet import ParquetFile

    source = ParquetFile(file, buffer_size=1 << 14, pre_buffer=False)
    about, schema = source.metadata, source.schema_arrow
    size = sum(about.row_group(group).total_byte_size for group in range(about.num_row_groups))
    row_bytes = size // max(1, about.num_rows) + 8 * len(schema) + 1

    def rows() -> Iterator[Row]:
        numbers = count(1)
        with damage_reported(name):
            for batch in source.iter_batches(min(2048, _PARQUET_BATCH_BYTES // row_bytes + 1)):
                for cells in zip(*(each.to_pylist() for each in batch.columns), strict=True):
                    yield Row(next(numbers), list(cells), batch)

    return Table(name, "parquet", rows(), Notes(), schema, schema.names)
