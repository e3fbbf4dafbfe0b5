"""A table's first rows, and what their cells say about each column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from softsim.core.errors import SoftsimError, choices
from softsim.tables.cells import as_label, as_number, as_text, count_words, is_blank, is_missing
from softsim.tables.layout.names import is_id, key

Kind = Literal["empty", "number", "label", "code", "text"]

# One token with a digit or an address in it, or a date with its time.
_CODE = re.compile(r"(?=\S*(?:\d|@|://))\S+|[\d./-]+[ T][\d:.+]+(?: ?[AP]M|Z)?")
_LONGEST_CODE = 200
# Fewer whole numbers than this can stand in order by chance, as ratings.
_FEWEST_IN_A_RUN = 7
_HIGHEST_LIKELY_RATING = 100
_MOST_COLUMNS_SHOWN = 12
_MOST_NAMES_OFFERED = 50


def is_code(cell: object) -> bool:
    return bool(_CODE.fullmatch(as_text(cell).strip()[:_LONGEST_CODE]))


def counts_up(numbers: Sequence[float]) -> bool:
    return all(later - earlier == 1 for earlier, later in pairwise(numbers))


def look_like_ids(numbers: Sequence[float]) -> bool:
    """Whole numbers that are too large for ratings, or are distinct and run on."""
    if not numbers or not all(number.is_integer() and number >= 0 for number in numbers):
        return False
    if min(numbers) > _HIGHEST_LIKELY_RATING:
        return True
    if len(numbers) < _FEWEST_IN_A_RUN or len(set(numbers)) < len(numbers):
        return False
    in_order = list(numbers) == sorted(numbers) or counts_up(sorted(numbers))
    return in_order or max(numbers) > _HIGHEST_LIKELY_RATING


@dataclass(frozen=True)
class Sample:
    """`source` names the file, for messages. `names` is the header, if there is one."""

    source: str
    names: list[str] | None
    rows: list[list[Any]]
    width: int

    @property
    def columns(self) -> range:
        return range(self.width)

    def name(self, column: int) -> str:
        return self.names[column] if self.names else ""

    def show(self, columns: Sequence[int]) -> str:
        """For a message: each column's name, or its number."""
        shown = []
        for column in columns[:_MOST_COLUMNS_SHOWN]:
            name = self.name(column)
            shown.append(repr(name) if name else str(column + 1))
        if len(columns) > _MOST_COLUMNS_SHOWN:
            shown.append("...")
        return ", ".join(shown)

    def pick(self, wanted: str | int) -> int:
        """The column that a flag names."""
        names = self.names or []
        if wanted in names:
            return names.index(str(wanted))
        if str(wanted).isdecimal() and int(wanted) - 1 in self.columns:
            return int(wanted) - 1
        keys = [key(name) for name in names]
        if key(wanted) in keys:
            return keys.index(key(wanted))
        allowed = [*names[:_MOST_NAMES_OFFERED], f"a number from 1 to {self.width}"]
        raise SoftsimError(f"no column is called {wanted!r}", choices(wanted, allowed), self.source)

    def filled(self, column: int) -> list[Any]:
        return [row[column] for row in self.rows if column < len(row) and not is_blank(row[column])]

    def numbers(self, column: int) -> list[float]:
        return [number for number in map(as_number, self.filled(column)) if number is not None]

    def kind(self, column: int) -> Kind:
        """By most of its cells, so that one bad value is reported with its line."""
        cells = [cell for cell in self.filled(column) if not is_missing(cell)]
        if not cells:
            return "empty"
        if len(self.numbers(column)) >= len(cells) / 2:
            return "number"
        if sum(as_label(cell) is not None for cell in cells) > len(cells) / 2:
            return "label"
        texts = [cell for cell in cells if not isinstance(cell, list | dict) and not is_code(cell)]
        return "text" if len(texts) > len(cells) / 10 else "code"

    def holds_values(self, column: int) -> bool:
        return self.kind(column) in ("number", "label")

    def holds_ids(self, column: int) -> bool:
        if is_id(self.name(column)):
            return True
        if self.kind(column) != "number":
            return False
        numbers = self.numbers(column)
        are_row_numbers = column == 0 and len(numbers) > 1 and counts_up(numbers)
        return are_row_numbers or look_like_ids(numbers)

    def mean_words(self, column: int) -> float:
        counts = [count_words(as_text(cell)) for cell in self.filled(column)]
        return sum(counts) / max(1, len(counts))

    def distinct(self, column: int) -> int:
        return len(set(map(as_text, self.filled(column))))
