"""Fits the probability of a yes, and its threshold, on out-of-fold ratings."""

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.evaluation.thresholds import choose_threshold
from softsim.systems.head import Calibration


def calibrate(yes: np.ndarray, ratings: np.ndarray, precision: float | None) -> Calibration:
    slope, intercept = _platt_scaling(yes, ratings)
    if slope <= 0:
        raise _no_better_than_chance()
    curve = Calibration(slope=slope, intercept=intercept, threshold=0.5)
    threshold = checked_threshold(yes, curve.probability(ratings), precision)
    return curve.model_copy(update={"threshold": threshold})


def checked_threshold(yes: np.ndarray, scores: np.ndarray, precision: float | None) -> float:
    if scores[yes].mean() <= scores[~yes].mean():
        raise _no_better_than_chance()
    threshold = choose_threshold(yes, scores, precision)
    if threshold is None:
        cause = f"no threshold reaches a precision of {precision}"
        raise SoftsimError(cause, "Ask for less, try another --system, or label more pairs")
    return threshold


def _no_better_than_chance() -> SoftsimError:
    cause = "the system does no better than chance on these labels"
    return SoftsimError(cause, "Try another --system, or label more pairs")


def _platt_scaling(yes: np.ndarray, ratings: np.ndarray) -> tuple[float, float]:
    """The slope and intercept of a logistic curve through the labels."""
    from sklearn.linear_model import LogisticRegression

    # Platt's softened targets keep the curve finite where the labels separate perfectly.
    yeses, noes = yes.sum(), (~yes).sum()
    targets = np.where(yes, (yeses + 1) / (yeses + 2), 1 / (noes + 2))
    # scikit-learn takes only hard labels. So each pair is given twice, as a yes and as a no,
    # with weights that make up its target.
    fitted = LogisticRegression(C=1e6).fit(
        X=np.concatenate([ratings, ratings])[:, None],
        y=np.repeat([1, 0], len(yes)),
        sample_weight=np.concatenate([targets, 1 - targets]),
    )
    return float(fitted.coef_[0, 0]), float(fitted.intercept_[0])
