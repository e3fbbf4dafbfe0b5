"""Writes a pair file's rows back with a score column, a batch at a time."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from datetime import date, time
from typing import IO, Any

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_number, as_text, guarded, is_blank
from softsim.tables.columns import key
from softsim.tables.formats import ABSENT
from softsim.tables.pairs import PairFile, PairRow
from softsim.tables.score_lists import SCORE_FORMAT

FORMATS = ("csv", "tsv", "jsonl", "parquet", "xlsx", "lines")
BINARY_FORMATS = ("parquet", "xlsx")
_XLSX_ROWS, _XLSX_CHARACTERS = 1_048_576, 32_767
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:[.,]\d{1,15})?")

Batches = Iterable[list[tuple[PairRow, float]]]


def write_scored(out: IO[bytes], format: str, source: PairFile, batches: Batches) -> None:
    if format == "lines":
        for batch in batches:
            out.write("".join(f"{score:{SCORE_FORMAT}}\n" for _, score in batch).encode())
    elif format == "jsonl":
        _write_json(out, source, batches)
    elif format == "parquet":
        _write_parquet(out, source, batches)
    elif format == "xlsx":
        _write_xlsx(out, source, batches)
    else:
        _write_delimited(out, format, source, batches)


def _names(source: PairFile, width: int = 0) -> list[str]:
    """Distinct names for the user's columns, then one for the score that is none of theirs."""
    columns = source.rows.columns
    texts = dict(zip(source.texts, ("text1", "text2"), strict=True))
    given = source.rows.table.keys or columns.names or []
    names: list[str] = []
    for place in range(max(columns.width, width)):
        name = given[place] if place < len(given) else ""
        names.append(name if name and name not in names else texts.get(place, f"column{place + 1}"))
    taken = set(map(key, names))
    candidates = [
        "score",
        "softsim_score",
        *(f"softsim_score{n}" for n in range(2, len(names) + 2)),
    ]
    return [*names, next(name for name in candidates if key(name) not in taken)]


def _rectangular(source: PairFile, batches: Batches) -> Iterator[list[tuple[int, list[Any]]]]:
    """Each row's line, and its cells with the score last, all of one width."""
    width = _width(source)
    for batch in batches:
        for row, _ in batch:
            if not all(map(is_blank, row.cells[width:])):
                cause = "this row has a column that the first rows do not"
                remedy = "Give every row the same columns, or use --format jsonl"
                raise SoftsimError(cause, remedy, source.rows.name, row.line)
        yield [(row.line, [*(row.cells + [None] * width)[:width], score]) for row, score in batch]


def _width(source: PairFile) -> int:
    """Some rows of the original STS-B file name their two sources as well."""
    return source.rows.columns.width + 2 * source.rows.stsb


def _write_delimited(out: IO[bytes], format: str, source: PairFile, batches: Batches) -> None:
    table, columns = source.rows.table, source.rows.columns
    same = table.format == format
    delimiter = table.delimiter if same else {"csv": ",", "tsv": "\t"}[format]
    cells = (cell for row in columns.rows for cell in row if isinstance(cell, str))
    comma = same and delimiter != "," and any("," in c and as_number(c) is not None for c in cells)
    header = columns.names and [*columns.names, _names(source)[-1]]
    pending = [list(map(guarded, header))] if header else []
    for batch in _rectangular(source, batches):
        for _, (*row, score) in batch:
            shown = f"{score:{SCORE_FORMAT}}".replace(".", "," if comma else ".")
            pending.append([*(guarded(as_text(cell)) for cell in row), shown])
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(pending)
        out.write(text.getvalue().encode(errors="replace"))
        pending = []


def _write_json(out: IO[bytes], source: PairFile, batches: Batches) -> None:
    for batch in batches:
        *names, column = _names(source, max(len(row.cells) for row, _ in batch))
        for row, score in batch:
            cells = zip(names, row.cells, strict=False)
            record = {name: None if c != c else c for name, c in cells if c is not ABSENT}
            line = json.dumps({**record, column: score}, ensure_ascii=False, default=str)
            out.write(line.encode(errors="backslashreplace") + b"\n")


def _write_parquet(out: IO[bytes], source: PairFile, batches: Batches) -> None:
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

    names, given = _names(source, _width(source)), source.rows.table.schema
    types = list(given.types) if given is not None else []
    for place in range(len(types), len(names) - 1):
        kinds = {type(cell) for cell in source.rows.columns.filled(place)}
        known: dict[tuple, Any] = {(int,): pa.int64(), (bool,): pa.bool_(), (float,): pa.float64()}
        types.append(pa.float64() if kinds == {int, float} else known.get((*kinds,), pa.string()))
    schema = pa.schema(zip(names, [*types, pa.float64()], strict=True))

    def column(cells: tuple[Any, ...], kind: Any) -> Any:
        if given is not None:
            return pa.array(cells, kind)
        if kind == pa.string():
            return pa.array([None if c is None else as_text(c) for c in cells], kind)
        return pa.array([None if is_blank(cell) else cell for cell in cells]).cast(kind)

    with ParquetWriter(out, schema) as writer:
        for batch in _rectangular(source, batches):
            try:
                cells = zip(*(row for _, row in batch), strict=True)
                writer.write_batch(pa.record_batch(list(map(column, cells, schema.types)), schema))
            except (pa.ArrowException, UnicodeError, OverflowError) as error:
                cause = f"from here on, a column does not fit one Parquet type ({error})"
                raise SoftsimError(
                    cause, "Use --format jsonl", source.rows.name, batch[0][0]
                ) from None


def _write_xlsx(out: IO[bytes], source: PairFile, batches: Batches) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book = Workbook(write_only=True)
    sheet = book.create_sheet("scores")
    untyped = source.rows.table.format in ("csv", "tsv")

    def refuse(cause: str, line: int) -> SoftsimError:
        return SoftsimError(
            f"a sheet cannot hold {cause}", "Use --format csv", source.rows.name, line
        )

    def cell(value: Any, numeric: bool, line: int) -> Any:
        if numeric and isinstance(value, str) and _PLAIN_NUMBER.fullmatch(value):
            return as_number(value)
        plain = isinstance(value, int | float | date | time) and not getattr(value, "tzinfo", None)
        if plain or not (text := as_text(value)):
            return None if is_blank(value) else value
        if len(text) > _XLSX_CHARACTERS or ILLEGAL_CHARACTERS_RE.search(text):
            raise refuse(f"control characters, or over {_XLSX_CHARACTERS:,} in a cell", line)
        written = WriteOnlyCell(sheet, text)
        written.data_type = "s"
        return written

    sheet.append([cell(name, False, 1) for name in _names(source, _width(source))])
    try:
        rows = (row for batch in _rectangular(source, batches) for row in batch)
        for count, (line, cells) in enumerate(rows, 2):
            if count > _XLSX_ROWS:
                raise refuse(f"over {_XLSX_ROWS:,} rows", line)
            sheet.append(
                [cell(c, untyped and i not in source.texts, line) for i, c in enumerate(cells)]
            )
    except BaseException:
        sheet.close()
        raise
    book.save(out)
