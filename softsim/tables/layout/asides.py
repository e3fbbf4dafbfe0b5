"""Rows under a header that are not data: totals, units, and the header again.

Such a row gets no score, but stays in the output.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from softsim.tables.cells import as_number, as_text, filled_texts, is_blank, is_missing
from softsim.tables.layout.sample import Sample

Cells = list[Any]

_SUMS = {"total", "totals", "sum", "gesamt", "summe"}
_MEANS = {"mean", "average", "avg"}
_OTHER_STATISTICS = {"median", "std", "stdev"}
# These are also people's names. They sum up only in the rows right under a total.
_ALSO_NAMES = {"max", "min", "count"}
_WORDS = _SUMS | _MEANS | _OTHER_STATISTICS | _ALSO_NAMES
_SUMMARY = re.compile(rf"(?:grand |sub ?)?({'|'.join(sorted(_WORDS))})(?: (?:score|rating)s?)?:?")
# A mean is often shown with one decimal.
_ROUNDING = 0.051


def summary_word(cells: Cells) -> str | None:
    """`total`, for a row such as `Grand total,,218`: one such word, then only numbers."""
    filled = (cell for cell in cells if not is_blank(cell))
    found = _SUMMARY.fullmatch(as_text(next(filled, "")).strip().lower())
    if not found:
        return None
    numbers = [as_number(cell) for cell in filled]
    return found[1] if numbers and None not in numbers else None


def says_total(cells: Cells, under_a_total: bool) -> bool:
    word = summary_word(cells)
    if word in _ALSO_NAMES:
        return under_a_total
    return word is not None


class _Tally:
    """By column, the sum and the count of some rows' numbers."""

    def __init__(self) -> None:
        self.sums: dict[int, float] = defaultdict(float)
        self.counts: Counter[int] = Counter()

    def add(self, numbers: dict[int, float]) -> None:
        for column, number in numbers.items():
            self.sums[column] += number
            self.counts[column] += 1

    def agrees_with(self, word: str | None, numbers: dict[int, float]) -> bool:
        for column, number in numbers.items():
            total, count = self.sums[column], self.counts[column]
            if count < 2:
                continue
            if word in _SUMS and math.isclose(number, total, abs_tol=_ROUNDING):
                return True
            if word in _MEANS and math.isclose(number, total / count, abs_tol=_ROUNDING):
                return True
        return False


def rows_that_add_up(rows: Sequence[Cells]) -> set[int]:
    """The places of the rows that say that they are a sum or a mean of those above, and are.

    In a list, the word may stand where the texts do, and `Total` is also a company.
    """
    words = [summary_word(cells) for cells in rows]
    found: set[int] = set()
    if not any(words):
        return found
    overall, section = _Tally(), _Tally()
    for place, cells in enumerate(rows):
        values = enumerate(map(as_number, cells))
        numbers = {column: number for column, number in values if number is not None}
        if overall.agrees_with(words[place], numbers) or section.agrees_with(words[place], numbers):
            found.add(place)
            section = _Tally()
        else:
            overall.add(numbers)
            section.add(numbers)
    return found


def are_units(cells: Cells, below: Sample) -> bool:
    """Such as `,,(0 to 10)`: words over columns of numbers, and nothing else out of brackets."""
    # Among numbers alone, a dash is a missing value. Beside blank texts it says "no unit".
    has_texts = any(below.kind(column) == "text" for column in below.columns)
    over_numbers = False
    for column, cell in enumerate(cells):
        if is_blank(cell):
            continue
        if below.kind(column) == "number":
            if as_number(cell) is not None or (is_missing(cell) and not has_texts):
                return False
            over_numbers = True
        elif not re.fullmatch(r"\(.*\)|\[.*\]", as_text(cell).strip()):
            return False
    return over_numbers


def repeats_header(cells: Cells, header: Cells) -> bool:
    """As where two files were joined. In two columns, the same words may be a pair of texts.

    The row is blank under the names that softsim added to the header.
    """
    if cells[:2] != header[:2] or len(header) < 3:
        return False
    own = filled_texts(cells)
    return len(own) > 2 and own == filled_texts(header)[: len(own)]
