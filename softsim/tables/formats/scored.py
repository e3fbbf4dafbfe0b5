"""What the writers write: a user's rows, with the columns that a command adds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, count
from typing import Any

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_text, is_blank
from softsim.tables.layout.names import key
from softsim.tables.layout.rows import Rows
from softsim.tables.table import ABSENT, Row

NewCells = Sequence[float | None]
Batches = Iterable[Sequence[tuple[Row, NewCells | None]]]


@dataclass(frozen=True)
class Column:
    """A column that `holds_text` is compared, so it stays text however it looks. One that is not
    `typed` is from a format in which everything is text. `examples` are some of its filled cells.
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


SCORE = Added(("score", "softsim_score"))
DECISION = Added(("softsim_decision",), whole=True)


def columns_of(rows: Rows, texts: Mapping[int, str]) -> list[Column]:
    """With distinct names. `texts` has a name for each column of text, in case it has none."""
    given, table = rows.sample.names or [], rows.table
    taken, names = set(given), dict[str, None]()
    # Some rows of the original STS-B file name their two sources as well.
    for place in range(rows.sample.width + 2 * rows.stsb):
        name = given[place] if place < len(given) else ""
        if (not name and table.keys is None) or name in names:
            made = chain([texts.get(place, f"column{place + 1}")], (f"column{n}" for n in count(1)))
            name = next(each for each in made if each not in taken and each not in names)
        names[name] = None
    typed = table.format not in ("csv", "tsv")
    kinds = table.source.types if table.format == "parquet" else [None] * len(names)
    return [
        Column(name, place in texts, typed, rows.sample.filled(place), kinds[place])
        for place, name in enumerate(names)
    ]


@dataclass(frozen=True)
class Scored:
    """Rows, each with its new cells, or with None if it is left out. The score is the last.

    `source` is the table that the rows are from, if they are all one table's. It can then be
    written in its own format as it was. `name` is for messages.
    """

    name: str
    columns: list[Column]
    batches: Batches
    added: Sequence[Added] = (SCORE,)
    source: Rows | None = None

    @property
    def format(self) -> str | None:
        return self.source.table.format if self.source else None

    @property
    def width(self) -> int:
        return len(self.columns)

    @cached_property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @cached_property
    def new_names(self) -> list[str]:
        keys = set(map(key, self.names))

        def free(*wanted: str) -> str:
            numbered = (f"{wanted[-1]}{n}" for n in count(2))
            return next(name for name in chain(wanted, numbered) if key(name) not in keys)

        return [free(*each.names) for each in self.added]

    @property
    def header(self) -> list[str]:
        """As it was written, or the made-up names of a file that had none."""
        given = self.source.header if self.source else None
        written = [as_text(cell) for cell in given.cells] if given else self.names
        return [*(written + [""] * self.width)[: self.width], *self.new_names]

    def kept(self) -> Iterator[list[tuple[Row, NewCells]]]:
        return ([(row, new) for row, new in batch if new is not None] for batch in self.batches)

    def rectangular(self) -> Iterator[list[Row]]:
        """Batches of rows of one width, with the new cells last."""
        for batch in self.kept():
            yield [Row(r.line, [*of_width(r, self.width, self.name), *new]) for r, new in batch]

    def cannot_hold(self, format: str, what: str, line: int) -> SoftsimError:
        remedy = "Correct the cell, or keep the input's format"
        return SoftsimError(f"{format} cannot hold {what}", remedy, self.name, line)


def of_width(row: Row, width: int, source: str) -> list[Any]:
    if not all(map(is_blank, row.cells[width:])):
        cause = "this row has a column that the first rows do not"
        remedy = "Give every row the same columns; JSON can also stay JSON"
        raise SoftsimError(cause, remedy, source, row.line)
    return (row.cells + [ABSENT] * (width - len(row.cells)))[:width]
