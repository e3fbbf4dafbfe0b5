"""Pearson and Spearman. An undefined correlation is NaN here, and `null` in every output."""

import numpy as np

MEASURES = ("pearson", "spearman")


def why_undefined(gold: np.ndarray, predictions: np.ndarray) -> str | None:
    if len(gold) < 2:
        return "there are fewer than two rated pairs"
    # The range is exactly 0 for equal values, where the deviation need not be.
    if np.ptp(gold) == 0:
        return "every gold score is the same"
    if np.ptp(predictions) == 0:
        return "every prediction is the same"
    return None


def standardised(values: np.ndarray) -> np.ndarray:
    """Mean 0 and range 1, which keeps squares clear of overflow and underflow."""
    values = (values - values.min()) / (np.ptp(values) or 1)
    return values - values.mean()


def pearson(gold: np.ndarray, predictions: np.ndarray) -> float:
    if why_undefined(gold, predictions):
        return np.nan
    x, y = standardised(gold), standardised(predictions)
    return float(np.clip(x @ y / np.sqrt((x @ x) * (y @ y)), -1, 1))


def average_ranks(values: np.ndarray) -> np.ndarray:
    """From 1 up. Equal values share the mean of their ranks."""
    # SciPy's `rankdata` does the same, but `scipy.stats` is slow to import.
    _, group, sizes = np.unique(values, return_inverse=True, return_counts=True)
    highest_ranks = np.cumsum(sizes)
    mean_ranks = highest_ranks - (sizes - 1) / 2
    return mean_ranks[group]


def spearman(gold: np.ndarray, predictions: np.ndarray) -> float:
    """Pearson of average ranks. The second paper's formula equals it only without ties."""
    return pearson(average_ranks(gold), average_ranks(predictions))


def correlation(statistic: str, gold: np.ndarray, predictions: np.ndarray) -> float:
    if statistic == "pearson":
        return pearson(gold, predictions)
    return spearman(gold, predictions)


def rounded(value: float, digits: int = 4) -> float | None:
    if np.isnan(value):
        return None
    # Adding zero turns -0.0 into 0.0.
    return round(float(value), digits) + 0.0
