"""Scored rows as Parquet."""

from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

import pyarrow as pa
from pyarrow.parquet import ParquetWriter

from softsim.tables.cells import as_text
from softsim.tables.pairs import PairFile
from softsim.tables.table import ABSENT, Row
from softsim.tables.writers import Scored

_FAILURES = (pa.ArrowException, UnicodeError, OverflowError, TypeError)


def write_parquet(out: IO[bytes], scored: Scored) -> None:
    source, kinds = scored.source, [pa.int64(), pa.float64()][-len(scored.new_names) :]
    new = list(map(pa.field, scored.new_names, kinds))
    if source.rows.table.format == "parquet":
        given = source.rows.table.source
        schema = pa.schema([*given, *new], given.metadata)
        written = _extended(scored, schema)
    else:
        own = [pa.field(name, _kind(source, place)) for place, name in enumerate(scored.names)]
        schema = pa.schema([*own, *new])
        written = (_converted(scored, rows, schema) for rows in scored.rectangular())
    with ParquetWriter(out, schema) as writer:
        for batch in written:
            writer.write_batch(batch)


def _extended(scored: Scored, schema: Any) -> Iterator[Any]:
    """The input's own Arrow batches, so that no type and no metadata changes."""
    cells = []
    for row, score in chain.from_iterable(scored.batches):
        cells.append(scored.new_cells(score))
        if len(cells) == len(row.original):
            new = map(pa.array, zip(*cells, strict=True), schema.types[row.original.num_columns :])
            yield pa.record_batch([*row.original.columns, *new], schema)
            cells = []


def _kind(source: PairFile, column: int) -> Any:
    try:
        kind = pa.array(source.rows.sample.filled(column)).type
    except _FAILURES:
        return pa.string()
    return pa.string() if pa.types.is_null(kind) else kind


def _converted(scored: Scored, rows: list[Row], schema: Any) -> Any:
    columns = []
    for place, field in enumerate(schema):
        cells = [None if row.cells[place] is ABSENT else row.cells[place] for row in rows]
        if field.type == pa.string() and place in scored.source.columns:
            cells = [cell if cell is None else as_text(cell) for cell in cells]
        if (array := _exactly(cells, field.type)) is None:
            bad = next((i for i, c in enumerate(cells) if _exactly([c], field.type) is None), 0)
            what = f"{as_text(cells[bad])[:40]!r} in the column {field.name!r} of {field.type}"
            raise scored.cannot_hold("Parquet", what, rows[bad].line)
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
