"""The score from which a pair is called a yes, and what that achieves on other rows."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

_FOLDS = 5
_REPEATS = 4


@dataclass(frozen=True)
class Decision:
    """All None if no threshold serves."""

    threshold: float | None = None
    precision: float | None = None
    recall: float | None = None
    f1: float | None = None


def choose_threshold(yes: np.ndarray, scores: np.ndarray, precision: float | None) -> float | None:
    """The one with the best F1; or, of those that reach `precision`, the one with the most recall.

    It lies halfway to the next lower score, which leaves room on both sides.
    """
    # Negated, the distinct scores come from the highest down.
    negated, group = np.unique(-scores, return_inverse=True)
    # With each as the threshold: the pairs that are called a yes, and those that are so rightly.
    called = np.bincount(group).cumsum()
    right = np.bincount(group, weights=yes).cumsum()
    if precision is None:
        # Half of F1.
        merit = right / (called + yes.sum())
    else:
        precise_enough = right >= precision * called - 1e-9
        merit = np.where(precise_enough, right, 0)
    if not merit.any():
        return None
    best = int(merit.argmax())
    return float(-negated[best : best + 2].mean())


def decide(yes: np.ndarray, scores: np.ndarray, precision: float | None, seed: int) -> Decision:
    """The threshold is chosen on all rows. Its precision, recall and F1 are cross-validated.

    A threshold looks better than it is on the rows that chose it.
    """
    threshold = choose_threshold(yes, scores, precision)
    if threshold is None:
        return Decision()
    right = 0
    called = 0
    for training, held_out in _splits(yes, scores, seed):
        fold_threshold = choose_threshold(yes[training], scores[training], precision)
        if fold_threshold is not None:
            called_yes = held_out[scores[held_out] >= fold_threshold]
            called += len(called_yes)
            right += int(yes[called_yes].sum())
    yeses = _REPEATS * int(yes.sum())
    return Decision(
        threshold=threshold,
        precision=right / called if called else None,
        recall=right / yeses,
        f1=2 * right / (called + yeses),
    )


def _splits(
    yes: np.ndarray, scores: np.ndarray, seed: int
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The training rows and the held-out rows of each fold, in each repeat."""
    rng = np.random.default_rng(seed)
    # Sorted first, so that the folds do not depend on the order of the rows.
    by_score = np.lexsort([yes, scores])
    fold_at = np.arange(len(yes)) % _FOLDS
    for _ in range(_REPEATS):
        shuffled = rng.permutation(by_score)
        # The noes are dealt and then the yeses, so that each fold gets its share of both.
        rows = shuffled[np.argsort(yes[shuffled], kind="stable")]
        for fold in range(_FOLDS):
            yield rows[fold_at != fold], rows[fold_at == fold]
