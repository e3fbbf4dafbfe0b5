"""Scored rows as Parquet."""

from collections.abc import Iterator
from typing import IO, Any

import pyarrow as pa
from pyarrow.parquet import ParquetWriter

from softsim.tables.cells import as_text
from softsim.tables.pairs import PairFile
from softsim.tables.table import ABSENT, Row
from softsim.tables.writers import Batches, cannot_hold, column_names, rectangular

_FAILURES = (pa.ArrowException, UnicodeError, OverflowError, TypeError)


def write_parquet(out: IO[bytes], source: PairFile, batches: Batches) -> None:
    *names, column = column_names(source)
    if source.rows.table.format == "parquet":
        schema = source.rows.table.source.append(pa.field(column, pa.float64()))
        written = _extended(batches, schema)
    else:
        kinds = [_kind(source, place) for place in range(len(names))]
        schema = pa.schema([*zip(names, kinds, strict=True), (column, pa.float64())])
        written = (_converted(source, list(rectangular(source, b)), schema) for b in batches)
    with ParquetWriter(out, schema) as writer:
        for batch in written:
            writer.write_batch(batch)


def _extended(batches: Batches, schema: Any) -> Iterator[Any]:
    """The input's own Arrow batches, so that no type and no metadata changes."""
    scores = []
    for batch in batches:
        for row, score in batch:
            scores.append(score)
            if len(scores) == len(row.original):
                yield pa.record_batch([*row.original.columns, pa.array(scores, "f8")], schema)
                scores = []


def _kind(source: PairFile, column: int) -> Any:
    try:
        kind = pa.array(source.rows.sample.filled(column)).type
    except _FAILURES:
        return pa.string()
    return pa.string() if pa.types.is_null(kind) else kind


def _converted(source: PairFile, rows: list[Row], schema: Any) -> Any:
    columns = []
    for place, field in enumerate(schema):
        cells = [None if row.cells[place] is ABSENT else row.cells[place] for row in rows]
        if field.type == pa.string() and place in source.columns:
            cells = [cell if cell is None else as_text(cell) for cell in cells]
        if (array := _exactly(cells, field.type)) is None:
            bad = next((i for i, c in enumerate(cells) if _exactly([c], field.type) is None), 0)
            what = f"{as_text(cells[bad])[:40]!r} in the column {field.name!r} of {field.type}"
            raise cannot_hold(source, "Parquet", what, rows[bad].line)
        columns.append(array)
    return pa.record_batch(columns, schema)


def _exactly(cells: list[Any], kind: Any) -> Any:
    """An array of the cells, or None if one would not come back as it is."""
    try:
        array = pa.array(cells, kind)
    except _FAILURES:
        return None
    pairs = zip(cells, array.to_pylist(), strict=True)
    same = ((a == b or a != a) and isinstance(a, bool) == isinstance(b, bool) for a, b in pairs)
    return array if all(same) else None
