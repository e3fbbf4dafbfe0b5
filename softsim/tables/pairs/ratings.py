"""Cells as ratings: numbers on any scale, or yes/no labels. NaN marks an unrated pair."""

import math
from collections.abc import Iterable

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.tables.cells import as_label, as_number, as_text, is_blank, is_missing
from softsim.tables.notes import Notes
from softsim.tables.table import ReadOptions

Mark = float | str


def read_ratings(
    cells: Iterable[tuple[int, object]], options: ReadOptions, name: str, notes: Notes
) -> np.ndarray:
    """`cells` come with their lines."""
    unrated = {_mark(each) for each in options.unrated}
    if options.positive is not None:
        return _two_labels(list(cells), _mark(options.positive), unrated, name, notes)
    ratings: list[float] = []
    first_label: tuple[int, object] | None = None
    for line, cell in cells:
        if is_missing(cell) or _mark(cell) in unrated:
            ratings.append(math.nan)
            if not is_blank(cell):
                notes.counts[f"ratings of {as_text(cell).strip()!r} taken as unrated"] += 1
        elif (number := as_number(cell)) is not None:
            ratings.append(number)
        elif (label := as_label(cell)) is not None:
            ratings.append(label)
            first_label = first_label or (line, cell)
        else:
            raise _not_a_rating(name, line, cell)
    found = np.array(ratings, float)
    rated = found[~np.isnan(found)]
    if first_label and not np.isin(rated, [0, 1]).all():
        raise _not_a_rating(name, *first_label)
    for value in _stand_ins(np.unique(rated)):
        notes.warnings.append(
            f"{(rated == value).sum()} of the ratings are {value:g}, apart from all the others. "
            f"If that marks an unrated pair, pass --unrated={value:g}"
        )
    return found


def _two_labels(
    cells: list[tuple[int, object]], positive: Mark, unrated: set[Mark], name: str, notes: Notes
) -> np.ndarray:
    """1 for `positive`, and 0 for the one other label."""
    marks = [None if is_blank(cell) or _mark(cell) in unrated else _mark(cell) for _, cell in cells]
    others = [mark for mark in dict.fromkeys(marks) if mark not in (None, positive)]
    # `none` or `-` is a label, if there is no other.
    others = [mark for mark in others if not is_missing(mark)] or others[:1]
    if positive not in marks:
        cause = f"no label is {positive!r}; the first are {others[:3]}"
        raise SoftsimError(cause, "Correct --positive, or name the column with --gold", name)
    if len(others) > 1:
        cause = f"expected two labels, found {others[1]!r} besides {positive!r} and {others[0]!r}"
        remedy = "Correct it, or name it with --unrated"
        raise SoftsimError(cause, remedy, name, cells[marks.index(others[1])][0])
    values = {positive: 1.0} | dict.fromkeys(others, 0.0)
    found = np.array([math.nan if mark is None else values.get(mark, math.nan) for mark in marks])
    notes.counts["pairs with neither label, taken as unrated"] += int(np.isnan(found).sum())
    return found


def _mark(cell: object) -> Mark:
    cell = str(cell) if isinstance(cell, bool) else cell
    return number if (number := as_number(cell)) is not None else as_text(cell).strip().casefold()


def _not_a_rating(name: str, line: int, cell: object) -> SoftsimError:
    cause = f"expected a number as the gold score, found {as_text(cell)[:40]!r}"
    remedy = "Correct it; or see --unrated, --positive (for two words as labels) and --gold"
    return SoftsimError(cause, remedy, name, line)


def _stand_ins(values: np.ndarray) -> list[float]:
    """The lowest or highest of the sorted, distinct ratings, if it looks like -1 or 99."""
    if len(values) < 3:
        return []
    found = []
    lone_negative = values[0] < 0 <= values[1] and values.tolist() != [-1, 0, 1]
    far_below = len(values) > 3 and values[1] - values[0] >= values[-1] - values[1]
    if (lone_negative or far_below) and values[0].is_integer():
        found.append(float(values[0]))
    far_above = values[-1] - values[-2] >= values[-2] - values[0]
    if far_above and values[-1].is_integer() and (len(values) > 4 or values[-1] % 10 == 9):
        found.append(float(values[-1]))
    return found
