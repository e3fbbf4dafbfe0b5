"""What the writers write: a user's rows, with the columns that a command adds."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice
from typing import Any, Self

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_text, filled_texts, is_blank
from softsim.tables.layout.names import key
from softsim.tables.layout.rows import Rows
from softsim.tables.table import ABSENT, Row

NewCells = Sequence[float | str | None]
# A row with None in place of its new cells is left out.
ScoredRow = tuple[Row, NewCells | None]
Batches = Iterable[Sequence[ScoredRow]]

_ROWS_PER_BATCH = 2048


@dataclass(frozen=True)
class Column:
    """One of the user's columns.

    One that `holds_text` is compared, so it stays text however it looks. One that is not `typed`
    is from a format in which everything is text. `examples` are some of its filled cells.
    """

    name: str
    holds_text: bool = False
    typed: bool = True
    examples: list[Any] = field(default_factory=list)
    arrow_type: Any = None


@dataclass(frozen=True)
class Added:
    """A new column. It takes the first of its `names` that the user's columns do not have."""

    names: tuple[str, ...]
    whole: bool = False
    is_text: bool = False


SCORE = Added(("score", "softsim_score"))
DECISION = Added(("softsim_decision",), whole=True)
REASONS = Added(("softsim_reasons",), is_text=True)


def in_batches(rows: Iterable[ScoredRow]) -> Batches:
    rest = iter(rows)
    while batch := list(islice(rest, _ROWS_PER_BATCH)):
        yield batch


def numbered_name(stem: str, first: int, taken: Container[str]) -> str:
    """The stem, with the lowest number from `first` on that makes a free name."""
    number = first
    while f"{stem}{number}" in taken:
        number += 1
    return f"{stem}{number}"


def columns_of(rows: Rows, texts: Mapping[int, str]) -> list[Column]:
    """With distinct names. `texts` has a name for each column of text, in case it has none."""
    table, given = rows.table, rows.sample.names or []
    # Some rows of the original STS-B file name their two sources as well.
    width = rows.sample.width + 2 if rows.stsb else rows.sample.width
    taken, used, columns = set(given), set(), []
    for place in range(width):
        name = given[place] if place < len(given) else ""
        is_unnamed = not name and table.keys is None
        if is_unnamed or name in used:
            name = texts.get(place, f"column{place + 1}")
            if name in taken:
                name = numbered_name("column", 1, taken)
        taken.add(name)
        used.add(name)
        column = Column(
            name,
            holds_text=place in texts,
            typed=table.format not in ("csv", "tsv"),
            examples=rows.sample.filled(place),
            arrow_type=table.source.field(place).type if table.format == "parquet" else None,
        )
        columns.append(column)
    return columns


def title_as_row(title: Row, columns: Sequence[Column]) -> Row:
    """For an output with no place above its header: the title goes in the first column of text."""
    cells: list[Any] = [None] * len(columns)
    place = [column.holds_text for column in columns].index(True)
    cells[place] = " ".join(filled_texts(title.cells))
    return Row(title.line, cells)


@dataclass(frozen=True)
class Scored:
    """Batches of rows, each with its new cells, of which the score is the last.

    `source` is the table that the rows are from, if they are all one table's. It can then be
    written in its own format as it was. `titles` go above the header. `name` is for messages.
    """

    name: str
    columns: list[Column]
    batches: Batches
    added: Sequence[Added] = (SCORE,)
    source: Rows | None = None
    titles: Sequence[Row] = ()

    @property
    def format(self) -> str | None:
        """That of the `source`."""
        return self.source.table.format if self.source else None

    @property
    def width(self) -> int:
        return len(self.columns)

    @cached_property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @cached_property
    def new_names(self) -> list[str]:
        taken = set(map(key, self.names))
        names = []
        for added in self.added:
            free = [name for name in added.names if key(name) not in taken]
            number = 2
            while not free:
                name = f"{added.names[-1]}{number}"
                if key(name) not in taken:
                    free.append(name)
                number += 1
            names.append(free[0])
        return names

    @property
    def header(self) -> list[str]:
        """As it was written, or the made-up names of a file that had none."""
        own = self.names
        if self.source and self.source.header:
            written = [as_text(cell) for cell in self.source.header.cells]
            own = (written + [""] * self.width)[: self.width]
        return own + self.new_names

    def with_titles_as_rows(self) -> Self:
        if not self.titles:
            return self
        unscored = [None] * len(self.added)
        first = [(title_as_row(title, self.columns), unscored) for title in self.titles]
        return replace(self, batches=chain([first], self.batches), titles=())

    def kept(self) -> Iterator[list[tuple[Row, NewCells]]]:
        """The batches, without the rows that are left out."""
        for batch in self.batches:
            yield [(row, new) for row, new in batch if new is not None]

    def rectangular(self) -> Iterator[list[Row]]:
        """Batches of rows of one width, with the new cells last."""
        for batch in self.kept():
            rows = []
            for row, new in batch:
                rows.append(Row(row.line, [*of_width(row, self.width, self.name), *new]))
            yield rows

    def cannot_hold(self, format: str, what: str, line: int) -> SoftsimError:
        remedy = "Correct the cell, or keep the input's format"
        return SoftsimError(f"{format} cannot hold {what}", remedy, self.name, line)


def of_width(row: Row, width: int, source: str) -> list[Any]:
    """The row's cells, padded or cut. No filled cell is cut off."""
    if not all(map(is_blank, row.cells[width:])):
        cause = "this row has a column that the first rows do not"
        remedy = "Give every row the same columns; JSON can also stay JSON"
        raise SoftsimError(cause, remedy, source, row.line)
    return (row.cells + [ABSENT] * (width - len(row.cells)))[:width]
