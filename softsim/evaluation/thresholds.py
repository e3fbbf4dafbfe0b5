"""The score from which a pair is called a yes, and what that achieves on other rows."""

from dataclasses import dataclass

import numpy as np

_FOLDS, _REPEATS = 5, 4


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
    values, group = np.unique(-scores, return_inverse=True)
    found, called = np.bincount(group, yes).cumsum(), np.bincount(group).cumsum()
    if precision is None:
        merit = found / (called + yes.sum())
    else:
        merit = np.where(found >= precision * called - 1e-9, found, 0)
    if not merit.max(initial=0):
        return None
    best = int(merit.argmax())
    return float(-values[best : best + 2].mean())


def decide(yes: np.ndarray, scores: np.ndarray, precision: float | None, seed: int) -> Decision:
    """The threshold is chosen on all rows. Its merit is that of thresholds chosen on the other
    folds, since one that is judged on the rows that chose it looks better than it is."""
    if (threshold := choose_threshold(yes, scores, precision)) is None:
        return Decision()
    rng, right, called = np.random.default_rng(seed), 0, 0
    for _ in range(_REPEATS):
        # By score, so that the folds do not depend on the order of the rows.
        order = rng.permutation(np.lexsort([yes, scores]))
        order = order[np.argsort(yes[order], kind="stable")]
        for fold in range(_FOLDS):
            held = order[fold::_FOLDS]
            rest = np.delete(order, np.s_[fold::_FOLDS])
            if (own := choose_threshold(yes[rest], scores[rest], precision)) is not None:
                right += int(yes[held][scores[held] >= own].sum())
                called += int((scores[held] >= own).sum())
    wanted = _REPEATS * int(yes.sum())
    return Decision(
        threshold, right / called if called else None, right / wanted, 2 * right / (called + wanted)
    )
