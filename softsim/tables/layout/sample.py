"""A table's first rows, and what their cells say about each column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from softsim.core.errors import SoftsimError, choices
from softsim.tables.cells import as_label, as_number, as_text, is_blank, is_missing
from softsim.tables.layout.names import is_id, key

Kind = Literal["empty", "number", "label", "code", "text"]

# One token with a digit or an address in it, or a date with its time.
_CODE = re.compile(r"(?=\S*(?:\d|@|://))\S+|[\d./-]+[ T][\d:.+]+(?: ?[AP]M|Z)?")
# Fewer whole numbers than this can stand in order by chance, as ratings.
_FEWEST_IN_A_RUN = 7
_HIGHEST_LIKELY_RATING = 100


def counts_up(numbers: Sequence[float]) -> bool:
    return all(b - a == 1 for a, b in pairwise(numbers))


def look_like_ids(numbers: Sequence[float]) -> bool:
    """Whole numbers that are too large for ratings, or are distinct and run on."""
    if not numbers or not all(each.is_integer() and each >= 0 for each in numbers):
        return False
    if min(numbers) > _HIGHEST_LIKELY_RATING:
        return True
    distinct = len(set(numbers)) == len(numbers) >= _FEWEST_IN_A_RUN
    in_order = list(numbers) == sorted(numbers) or counts_up(sorted(numbers))
    return distinct and (in_order or max(numbers) > _HIGHEST_LIKELY_RATING)


@dataclass(frozen=True)
class Sample:
    """`names` is the header, if there is one."""

    source: str
    names: list[str] | None
    rows: list[list[Any]]
    width: int

    def name(self, column: int) -> str:
        return self.names[column] if self.names else ""

    def show(self, columns: Sequence[int]) -> str:
        shown = (repr(self.name(c)) if self.name(c) else str(c + 1) for c in columns[:12])
        return ", ".join(shown) + ", ..." * (len(columns) > 12)

    def pick(self, wanted: str | int) -> int:
        names = self.names or []
        if wanted in names:
            return names.index(str(wanted))
        if str(wanted).isdecimal() and 1 <= int(wanted) <= self.width:
            return int(wanted) - 1
        if key(wanted) in (keys := [key(name) for name in names]):
            return keys.index(key(wanted))
        allowed = [*names[:50], f"a number from 1 to {self.width}"]
        raise SoftsimError(f"no column is called {wanted!r}", choices(wanted, allowed), self.source)

    def filled(self, column: int) -> list[Any]:
        return [row[column] for row in self.rows if column < len(row) and not is_blank(row[column])]

    def numbers(self, column: int) -> list[float]:
        return [each for each in map(as_number, self.filled(column)) if each is not None]

    def kind(self, column: int) -> Kind:
        """By most of its cells, so that one bad value is reported with its line."""
        cells = [cell for cell in self.filled(column) if not is_missing(cell)]
        if not cells:
            return "empty"
        if len(self.numbers(column)) >= len(cells) / 2:
            return "number"
        if sum(as_label(cell) is not None for cell in cells) > len(cells) / 2:
            return "label"
        texts = (as_text(cell).strip() for cell in cells if not isinstance(cell, list | dict))
        plain = sum(not _CODE.fullmatch(text[:200]) for text in texts)
        return "text" if plain > len(cells) / 10 else "code"

    def mean_words(self, column: int) -> float:
        """In a script without spaces, two characters count as a word."""
        texts = [as_text(cell) for cell in self.filled(column)]
        unspaced = sum(len(re.findall("[\u0e00-\u0e7f\u3040-\u9fff]", text)) for text in texts)
        return (sum(len(text.split()) for text in texts) + unspaced / 2) / max(1, len(texts))

    def distinct(self, column: int) -> int:
        return len(set(map(as_text, self.filled(column))))

    def holds_ids(self, column: int) -> bool:
        if is_id(self.name(column)):
            return True
        numbers = self.numbers(column) if self.kind(column) == "number" else []
        row_numbers = column == 0 and len(numbers) > 1 and counts_up(numbers)
        return row_numbers or look_like_ids(numbers)
