"""How good a list of matches is: shares of left rows, each with Wilson's 95% interval."""

from typing import Any

import numpy as np
from scipy.stats import binomtest

from softsim.evaluation.bootstrap import CONFIDENCE

_RANKS = (1, 3, 5, 10, 20, 50, 100)
_THRESHOLDS = 10


def rate_matches(
    has_truth: np.ndarray, first_right: np.ndarray, score: np.ndarray, deepest: int
) -> dict[str, Any]:
    """The arrays have an entry for each left row.

    has_truth: whether it has a true match. first_right: the rank of its first true match.
    score: that of its first match, or NaN. `deepest` is the greatest rank in the list.
    Recall is over the rows that have a true match.
    Precision is over the rows whose first match reaches a threshold, whether they have one or not.
    """
    ranks = [rank for rank in _RANKS if rank < deepest] + [deepest]
    recall_at = [{"k": rank, **_share("recall", first_right[has_truth] <= rank)} for rank in ranks]
    right = first_right == 1
    by_threshold = []
    for threshold in _thresholds(score[~np.isnan(score)]):
        matched = score >= threshold
        by_threshold.append(
            {
                "threshold": threshold,
                "matched": int(matched.sum()),
                **_share("precision", right[matched]),
                **_share("recall", (right & matched)[has_truth]),
            }
        )
    return {
        "rows": len(score),
        "n": int(has_truth.sum()),
        **_share("rank1", right[has_truth]),
        "recall_at": recall_at,
        "thresholds": by_threshold,
    }


def _thresholds(scores: np.ndarray) -> list[float]:
    """The scores' deciles, rounded down to about three digits of their range."""
    if not len(scores):
        return []
    deciles = np.quantile(scores, np.arange(_THRESHOLDS) / _THRESHOLDS)
    score_range = np.ptp(scores)
    decimals = 2 - int(np.floor(np.log10(score_range))) if score_range > 0 else 6
    factor = 10.0**decimals
    return np.unique(np.floor(deciles * factor) / factor).tolist()


def _share(name: str, hits: np.ndarray) -> dict[str, Any]:
    if not len(hits):
        return {name: None, f"{name}_ci": None}
    test = binomtest(int(hits.sum()), len(hits))
    low, high = test.proportion_ci(CONFIDENCE, method="wilson")
    return {name: float(hits.mean()), f"{name}_ci": [float(low), float(high)]}
