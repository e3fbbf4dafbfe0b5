"""Matches as a table: a row for each, with the cells of both sides."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import merge

from softsim.tables.formats.scored import Column, Scored, in_batches, numbered_name
from softsim.tables.lists.listing import Listing
from softsim.tables.table import Row

# For each left row: the place of each of its right rows, and their score.
Matches = Sequence[Sequence[tuple[int, float]]]

# Each with an example of its values, which gives the column its type.
OWN_COLUMNS = {"left_row": 1, "right_row": 1, "rank": 1, "score": 0.5}


def match_table(left: Listing, right: Listing, matches: Matches) -> Scored:
    """A left row with no match is kept, with nothing on the right. So is a title or a total."""
    columns = {name: Column(name, examples=[example]) for name, example in OWN_COLUMNS.items()}
    for side, listing in (("left", left), ("right", right)):
        for column in listing.whole_columns():
            name = f"{side}_{column.name}"
            if name in columns:
                name = numbered_name(f"{name}_", 2, columns)
            columns[name] = replace(column, name=name)

    asides = [_unmatched(None, row, right) for row in left.asides]
    rows = merge(_matched_rows(left, right, matches), asides, key=lambda row: row.line)
    batches = in_batches((row, ()) for row in rows)
    name = f"{left.name} (or its match in {right.name})"
    return Scored(name, list(columns.values()), batches, added=())


def _matched_rows(left: Listing, right: Listing, matches: Matches) -> Iterator[Row]:
    for number, (row, found) in enumerate(zip(left.rows, matches, strict=True), 1):
        for rank, (place, score) in enumerate(found, 1):
            own = [number, place + 1, rank, score]
            yield Row(row.line, [*own, *row.cells, *right.rows[place].cells])
        if not found:
            yield _unmatched(number, row, right)


def _unmatched(number: int | None, row: Row, right: Listing) -> Row:
    nothing = [None] * len(right.columns)
    return Row(row.line, [number, None, None, None, *row.cells, *nothing])
