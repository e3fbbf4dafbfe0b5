"""Cells as ratings: numbers on any scale, or yes/no labels. NaN marks an unrated pair."""

import math
from collections.abc import Iterable

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_label, as_number, as_text, is_blank, is_missing
from softsim.tables.notes import Notes
from softsim.tables.table import ReadOptions

# A cell as it is compared with a flag: its number, or else its text in small letters.
Mark = float | str


def read_ratings(
    cells: Iterable[tuple[int, object]], options: ReadOptions, name: str, notes: Notes
) -> np.ndarray:
    """`cells` come with their lines."""
    unrated = {_mark(each) for each in options.unrated}
    if options.positive is not None:
        return _two_labels(list(cells), _mark(options.positive), unrated, name, notes)

    ratings: list[float] = []
    # The error to raise if yes and no turn out to stand among other numbers.
    mixed: SoftsimError | None = None
    for line, cell in cells:
        number, label = as_number(cell), as_label(cell)
        if is_missing(cell) or _mark(cell) in unrated:
            ratings.append(math.nan)
            if not is_blank(cell):
                notes.counts[f"ratings of {as_text(cell).strip()!r} taken as unrated"] += 1
        elif number is not None:
            ratings.append(number)
        elif label is not None:
            ratings.append(label)
            mixed = mixed or _not_a_rating(name, line, cell)
        else:
            raise _not_a_rating(name, line, cell)

    found = np.array(ratings, float)
    rated = found[~np.isnan(found)]
    if mixed and not np.isin(rated, [0, 1]).all():
        raise mixed
    for value in _stand_ins(np.unique(rated).tolist()):
        notes.warnings.append(
            f"{(rated == value).sum()} of the ratings are {value:g}, apart from all the others. "
            f"If that marks an unrated pair, pass --unrated={value:g}"
        )
    return found


def _two_labels(
    cells: list[tuple[int, object]], positive: Mark, unrated: set[Mark], name: str, notes: Notes
) -> np.ndarray:
    """1 for `positive`, and 0 for the one other label."""
    first_lines: dict[Mark, int] = {}
    for line, cell in cells:
        if not is_blank(cell) and _mark(cell) not in unrated:
            first_lines.setdefault(_mark(cell), line)
    others = [mark for mark in first_lines if mark != positive]
    # `none` or `-` is a label, if there is no other.
    negatives = [mark for mark in others if not is_missing(mark)] or others[:1]
    if positive not in first_lines:
        cause = f"no label is {positive!r}; the first are {negatives[:3]}"
        raise SoftsimError(cause, "Correct --positive, or name the column with --gold", name)
    if len(negatives) > 1:
        negative, third = negatives[:2]
        cause = f"expected two labels, found {third!r} besides {positive!r} and {negative!r}"
        raise SoftsimError(cause, "Correct it, or name it with --unrated", name, first_lines[third])

    values = {positive: 1.0} | dict.fromkeys(negatives, 0.0)
    found = np.array([values.get(_mark(cell), math.nan) for _, cell in cells])
    notes.counts["pairs with neither label, taken as unrated"] += int(np.isnan(found).sum())
    return found


def _mark(cell: object) -> Mark:
    number = None if isinstance(cell, bool) else as_number(cell)
    return as_text(cell).strip().casefold() if number is None else number


def _not_a_rating(name: str, line: int, cell: object) -> SoftsimError:
    cause = f"expected a number as the gold score, found {as_text(cell)[:40]!r}"
    remedy = "Correct it; or see --unrated, --positive (for two words as labels) and --gold"
    return SoftsimError(cause, remedy, name, line)


def _stand_ins(values: list[float]) -> list[float]:
    """The lowest or highest of the sorted, distinct ratings, if it looks like -1 or 99."""
    if len(values) < 3:
        return []
    lowest, second_lowest = values[:2]
    second_highest, highest = values[-2:]
    found = []

    is_lone_negative = lowest < 0 and second_lowest >= 0 and values != [-1, 0, 1]
    is_far_below = len(values) > 3 and second_lowest - lowest >= highest - second_lowest
    if lowest.is_integer() and (is_lone_negative or is_far_below):
        found.append(lowest)

    is_far_above = highest - second_highest >= second_highest - lowest
    # Among a few values, a gap is common unless the value is such as 9 or 99.
    if highest.is_integer() and is_far_above and (len(values) > 4 or highest % 10 == 9):
        found.append(highest)
    return found
