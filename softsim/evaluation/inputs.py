"""Checks the scores that `evaluate` and `compare` are given, and turns them into arrays."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from softsim.core.errors import SoftsimError
from softsim.evaluation.bootstrap import AGGREGATES

# The name of the one subset, where scores come as a plain sequence.
WHOLE = "given"

Scores = ArrayLike | Mapping[str, ArrayLike]
BySubset = dict[str, np.ndarray]


def gold_by_subset(gold: Scores) -> BySubset:
    """NaN marks an unrated pair."""
    return _by_subset(gold, "gold", allow_nan=True)


def check_subset_names(gold: BySubset) -> None:
    if not gold or any(subset in AGGREGATES for subset in gold):
        cause = f"the subsets are called {list(gold)}"
        raise SoftsimError(cause, f"Give one or more, none called {', '.join(AGGREGATES)}")


def predictions_by_subset(predictions: Scores, system: str, gold: BySubset) -> BySubset:
    """They must have a number for each pair of `gold`."""
    arrays = _by_subset(predictions, system, allow_nan=False)
    if _sizes(arrays) != _sizes(gold):
        expected, found = _sizes_to_show(gold), _sizes_to_show(arrays)
        cause = f"gold has {expected} scores, but {system} has {found}"
        raise SoftsimError(cause, "Give one for each pair")
    return arrays


def _sizes(scores: BySubset) -> dict[str, int]:
    return {subset: len(values) for subset, values in scores.items()}


def _sizes_to_show(scores: BySubset) -> int | dict[str, int]:
    return len(scores[WHOLE]) if WHOLE in scores else _sizes(scores)


def _by_subset(scores: Scores, name: str, *, allow_nan: bool) -> BySubset:
    subsets = scores if isinstance(scores, Mapping) else {WHOLE: scores}
    return {subset: _array(values, name, allow_nan=allow_nan) for subset, values in subsets.items()}


def _array(values: ArrayLike, name: str, *, allow_nan: bool) -> np.ndarray:
    try:
        array = np.asarray(values, float)
    except (TypeError, ValueError) as error:
        raise SoftsimError(f"{name}: {error}", "Give a sequence of numbers") from None
    if array.ndim != 1:
        raise SoftsimError(f"{name} has shape {array.shape}", "Give one number for each pair")
    bad = np.isinf(array) if allow_nan else ~np.isfinite(array)
    if bad.any():
        place = bad.argmax()
        raise SoftsimError(f"{name}[{place}] is {array[place]}", "Give finite numbers")
    return array
