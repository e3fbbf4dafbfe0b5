"""Scored rows as Parquet."""

from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

import pyarrow as pa
from pyarrow.parquet import ParquetWriter

from softsim.tables.cells import as_text
from softsim.tables.formats.scored import Column, Scored
from softsim.tables.table import ABSENT, Row

_FAILURES = (pa.ArrowException, UnicodeError, OverflowError, TypeError)


def write_parquet(out: IO[bytes], scored: Scored) -> None:
    kinds = [pa.int64() if each.whole else pa.float64() for each in scored.added]
    new = list(map(pa.field, scored.new_names, kinds))
    if scored.source and scored.format == "parquet":
        given = scored.source.table.source
        schema = pa.schema([*given, *new], given.metadata)
        written = _extended(scored, schema)
    else:
        schema = pa.schema([*(pa.field(each.name, _kind(each)) for each in scored.columns), *new])
        written = (_converted(scored, rows, schema) for rows in scored.rectangular())
    with ParquetWriter(out, schema) as writer:
        for batch in written:
            writer.write_batch(batch)


def _extended(scored: Scored, schema: Any) -> Iterator[Any]:
    """The input's own Arrow batches, so that no type and no metadata changes."""
    added = []
    for row, new in chain.from_iterable(scored.batches):
        added.append(new)
        if len(added) == len(row.original):
            kept, own = [each for each in added if each is not None], row.original
            if len(kept) < len(added):
                own = own.filter([each is not None for each in added])
            kinds = enumerate(schema.types[own.num_columns :])
            columns = (pa.array([each[place] for each in kept], kind) for place, kind in kinds)
            yield pa.record_batch([*own.columns, *columns], schema)
            added = []


def _kind(column: Column) -> Any:
    if column.arrow_type is not None:
        return column.arrow_type
    try:
        kind = pa.array(column.examples).type
    except _FAILURES:
        return pa.string()
    return pa.string() if pa.types.is_null(kind) else kind


def _converted(scored: Scored, rows: list[Row], schema: Any) -> Any:
    columns = []
    for place, field in enumerate(schema):
        cells = [None if row.cells[place] is ABSENT else row.cells[place] for row in rows]
        if field.type == pa.string() and place < scored.width and scored.columns[place].holds_text:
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
