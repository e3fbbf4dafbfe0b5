"""Fits the probability of a yes, and its threshold, on out-of-fold ratings."""

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.evaluation.thresholds import choose_threshold
from softsim.systems.head import Calibration


def calibrate(yes: np.ndarray, ratings: np.ndarray, precision: float | None) -> Calibration:
    from sklearn.linear_model import LogisticRegression

    # Platt's softened targets keep the curve finite where the labels separate perfectly.
    target = np.where(yes, (yes.sum() + 1) / (yes.sum() + 2), 1 / ((~yes).sum() + 2))
    both, labels = np.tile(ratings, 2)[:, None], np.repeat([1, 0], len(yes))
    fitted = LogisticRegression(C=1e6).fit(both, labels, np.concatenate([target, 1 - target]))
    slope, intercept = float(fitted.coef_[0, 0]), float(fitted.intercept_[0])
    if slope <= 0:
        cause = "the system does no better than chance on these labels"
        raise SoftsimError(cause, "Try another --system, or label more pairs")
    curve = Calibration(slope=slope, intercept=intercept, threshold=0.5)
    if (threshold := choose_threshold(yes, curve.probability(ratings), precision)) is None:
        cause = f"no threshold reaches a precision of {precision}"
        raise SoftsimError(cause, "Ask for less, try another --system, or label more pairs")
    return curve.model_copy(update={"threshold": threshold})
