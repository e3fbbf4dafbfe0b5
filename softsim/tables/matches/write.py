"""Matches as a table: a row for each, with the cells of both sides."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, islice

from softsim.tables.formats.scored import Column, NewCells, Scored
from softsim.tables.lists.listing import Listing
from softsim.tables.table import Row

OWN_COLUMNS = {"left_row": 1, "right_row": 1, "rank": 1, "score": 0.5}
_ROWS_PER_BATCH = 2048


def match_table(
    left: Listing, right: Listing, matches: Sequence[Sequence[tuple[int, float]]]
) -> Scored:
    """A left row with no match is kept, with nothing on the right."""
    columns = {name: Column(name, examples=[example]) for name, example in OWN_COLUMNS.items()}
    for side, listing in (("left", left), ("right", right)):
        for column in listing.whole_columns():
            wanted = f"{side}_{column.name}"
            names = chain([wanted], (f"{wanted}_{n}" for n in count(2)))
            name = next(each for each in names if each not in columns)
            columns[name] = replace(column, name=name)

    def rows() -> Iterator[tuple[Row, NewCells]]:
        nothing = [None] * len(right.columns)
        for number, (row, found) in enumerate(zip(left.rows, matches, strict=True), 1):
            for rank, (other, score) in enumerate(found, 1):
                cells = [number, other + 1, rank, score, *row.cells, *right.rows[other].cells]
                yield Row(row.line, cells), ()
            if not found:
                yield Row(row.line, [number, None, None, None, *row.cells, *nothing]), ()

    each = rows()
    batches = iter(lambda: list(islice(each, _ROWS_PER_BATCH)), [])
    return Scored(f"{left.name} (or its match in {right.name})", [*columns.values()], batches, ())
