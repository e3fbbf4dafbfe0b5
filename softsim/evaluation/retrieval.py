"""How good a list of matches is: shares of left rows, each with Wilson's 95% interval."""

from typing import Any

import numpy as np
from scipy.stats import binomtest

from softsim.evaluation.bootstrap import CONFIDENCE

_RANKS = (1, 3, 5, 10, 20, 50, 100)
_THRESHOLDS = 10


def _share(name: str, hits: np.ndarray) -> dict[str, Any]:
    if not len(hits):
        return {name: None, f"{name}_ci": None}
    interval = binomtest(int(hits.sum()), len(hits)).proportion_ci(CONFIDENCE, "wilson")
    return {name: float(hits.mean()), f"{name}_ci": [float(bound) for bound in interval]}


def rate_matches(
    has_truth: np.ndarray, first_right: np.ndarray, score: np.ndarray, deepest: int
) -> dict[str, Any]:
    """Arrays by left row. Recall is over the rows that have a true match.

    Precision is over the rows whose first match reaches a threshold, whether they have one or not.
    """
    ranks, right = sorted({k for k in _RANKS if k < deepest} | {deepest}), first_right == 1
    scores = score[~np.isnan(score)]
    spread = np.quantile(scores, np.arange(_THRESHOLDS) / _THRESHOLDS) if len(scores) else scores
    digits = 2 - int(np.floor(np.log10(np.ptp(scores)))) if len(set(scores)) > 1 else 6
    thresholds = np.unique(np.floor(spread * 10.0**digits) / 10.0**digits)
    return {
        "rows": len(score),
        "n": int(has_truth.sum()),
        **_share("rank1", right[has_truth]),
        "recall_at": [{"k": k, **_share("recall", first_right[has_truth] <= k)} for k in ranks],
        "thresholds": [
            {
                "threshold": threshold,
                "matched": int((score >= threshold).sum()),
                **_share("precision", right[score >= threshold]),
                **_share("recall", (right & (score >= threshold))[has_truth]),
            }
            for threshold in thresholds.tolist()
        ],
    }
