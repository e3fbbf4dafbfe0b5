"""The user's labelled pairs, checked."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.evaluation.api import are_labels
from softsim.evaluation.scale import Scale, from_scale
from softsim.evaluation.signature import checksum
from softsim.systems.model import checked_pairs
from softsim.tables.notes import Notes
from softsim.tables.pairs.ratings import read_ratings
from softsim.tables.table import ReadOptions
from softsim.text.tokens import Pair

FEWEST_PAIRS = 10


@dataclass(frozen=True)
class Labelled:
    """`source` names the pairs. gold: (pairs,), all rated, within `scale`."""

    source: str
    pairs: list[Pair]
    gold: np.ndarray
    scale: Scale
    unrated: int

    @property
    def texts(self) -> list[str]:
        return [text for pair in self.pairs for text in pair]

    @property
    def checksum(self) -> str:
        return checksum([self.gold], self.texts)

    @property
    def ratings(self) -> np.ndarray:
        """The gold, on 0..5."""
        return from_scale(self.gold, self.scale)

    @property
    def are_yes_or_no(self) -> bool:
        return are_labels(self.gold) and self.scale == (0, 1)


def read_labelled(
    texts1: Iterable[str],
    texts2: Iterable[str],
    gold: Iterable[Any],
    scale: Scale | None,
    positive: str | None,
    source: str,
) -> Labelled:
    """The three are taken by position. A pair with no label is left out, and counted."""
    _check_columns({"texts1": texts1, "texts2": texts2, "gold": gold})
    pairs = checked_pairs(texts1, texts2)
    cells = [_plain(cell) for cell in gold]
    if len(cells) != len(pairs):
        cause = f"there are {len(pairs)} pairs, and gold has {len(cells)} labels"
        raise SoftsimError(cause, "Give one for each pair; None for an unrated one")
    ratings = read_ratings(enumerate(cells, 1), ReadOptions(positive=positive), "gold", Notes())
    rated = np.flatnonzero(~np.isnan(ratings))
    if len(rated) < FEWEST_PAIRS:
        cause = f"{len(rated)} rated pairs are too few to train on"
        raise SoftsimError(cause, f"Rate at least {FEWEST_PAIRS}; hundreds are better", source)
    return Labelled(
        source=source,
        pairs=[pairs[row] for row in rated],
        gold=ratings[rated],
        scale=_checked_scale(ratings, scale),
        unrated=len(pairs) - len(rated),
    )


def _check_columns(given: dict[str, Any]) -> None:
    import pandas as pd

    for name, column in given.items():
        is_a_column = isinstance(column, Iterable) and not isinstance(column, str | dict | set)
        if not is_a_column or getattr(column, "ndim", 1) != 1:
            cause = f"{name} is a {type(column).__name__}"
            raise SoftsimError(cause, "Give a list or a Series, with one item for each pair")
    indexes = [column.index for column in given.values() if isinstance(column, pd.Series)]
    for index in indexes[1:]:
        if not index.equals(indexes[0]) and set(index) == set(indexes[0]):
            cause = "the Series have the same index labels in different orders"
            raise SoftsimError(cause, "Sort them alike, or give lists to pair them by position")


def _plain(cell: Any) -> Any:
    """As a file's reader would give it."""
    import pandas as pd

    if cell is pd.NA:
        return None
    return cell.item() if isinstance(cell, np.generic) else cell


def _checked_scale(ratings: np.ndarray, given: Scale | None) -> Scale:
    lowest, highest = float(np.nanmin(ratings)), float(np.nanmax(ratings))
    if lowest == highest:
        cause = f"every label is {lowest:g}"
        raise SoftsimError(cause, "Label some pairs that mean the same, and some that do not")
    if given is None:
        return lowest, highest
    if np.shape(given) != (2,) or not np.isfinite(given).all():
        raise SoftsimError(f"the scale is {given!r}", "Give its lowest and its highest rating")
    low, high = given
    outside = np.flatnonzero((ratings < low) | (ratings > high))
    if len(outside):
        place = outside[0]
        cause = f"gold[{place}] is {ratings[place]:g}, outside the scale {low:g}..{high:g}"
        raise SoftsimError(cause, "Correct it or the scale")
    return float(low), float(high)
