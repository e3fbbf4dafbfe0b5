"""Scored rows as Parquet."""

from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

import pyarrow as pa
from pyarrow.parquet import ParquetWriter

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_text, is_nan
from softsim.tables.formats.scored import Added, Column, NewCells, Scored
from softsim.tables.table import ABSENT, Row

_FAILURES = (pa.ArrowException, UnicodeError, OverflowError, TypeError)


def write_parquet(out: IO[bytes], scored: Scored) -> None:
    new_fields = [
        pa.field(name, _added_type(added))
        for name, added in zip(scored.new_names, scored.added, strict=True)
    ]
    if scored.source and scored.format == "parquet":
        given = scored.source.table.source
        schema = pa.schema([*given, *new_fields], given.metadata)
        batches = _extended_batches(scored, schema)
    else:
        own_fields = [pa.field(column.name, _arrow_type(column)) for column in scored.columns]
        schema = pa.schema(own_fields + new_fields)
        batches = (_new_batch(scored, rows, schema) for rows in scored.rectangular())
    with ParquetWriter(out, schema) as writer:
        for batch in batches:
            writer.write_batch(batch)


def _added_type(added: Added) -> Any:
    if added.is_text:
        return pa.string()
    return pa.int64() if added.whole else pa.float64()


def _extended_batches(scored: Scored, schema: Any) -> Iterator[Any]:
    """The input's own Arrow batches, so that no type and no metadata changes."""
    waiting: list[NewCells | None] = []
    for row, new in chain.from_iterable(scored.batches):
        waiting.append(new)
        if len(waiting) == row.original.num_rows:
            yield _extended(row.original, waiting, schema)
            waiting = []


def _extended(batch: Any, new_cells: list[NewCells | None], schema: Any) -> Any:
    kept = [new for new in new_cells if new is not None]
    if len(kept) < len(new_cells):
        batch = batch.filter([new is not None for new in new_cells])
    columns = list(batch.columns)
    for place, kind in enumerate(schema.types[batch.num_columns :]):
        columns.append(pa.array([new[place] for new in kept], kind))
    return pa.record_batch(columns, schema)


def _arrow_type(column: Column) -> Any:
    if column.arrow_type is not None:
        return column.arrow_type
    try:
        kind = pa.array(column.examples).type
    except _FAILURES:
        return pa.string()
    return pa.string() if pa.types.is_null(kind) else kind


def _new_batch(scored: Scored, rows: list[Row], schema: Any) -> Any:
    arrays = []
    for place, field in enumerate(schema):
        cells = [None if row.cells[place] is ABSENT else row.cells[place] for row in rows]
        holds_text = place < scored.width and scored.columns[place].holds_text
        if holds_text and field.type == pa.string():
            cells = [None if cell is None else as_text(cell) for cell in cells]
        array = _exact_array(cells, field.type)
        if array is None:
            raise _misfit(scored, rows, cells, field)
        arrays.append(array)
    return pa.record_batch(arrays, schema)


def _misfit(scored: Scored, rows: list[Row], cells: list[Any], field: Any) -> SoftsimError:
    """The error for the first cell that the column cannot hold."""
    place = 0
    for candidate, cell in enumerate(cells):
        if _exact_array([cell], field.type) is None:
            place = candidate
            break
    what = f"{as_text(cells[place])[:40]!r} in the column {field.name!r} of {field.type}"
    return scored.cannot_hold("Parquet", what, rows[place].line)


def _exact_array(cells: list[Any], kind: Any) -> Any:
    """An array of the cells, or None if one would not come back as it is."""
    try:
        array = pa.array(cells, kind)
    except _FAILURES:
        return None
    for cell, stored in zip(cells, array.to_pylist(), strict=True):
        # To Python, True equals 1.
        if isinstance(cell, bool) != isinstance(stored, bool):
            return None
        if cell != stored and not is_nan(cell):
            return None
    return array
