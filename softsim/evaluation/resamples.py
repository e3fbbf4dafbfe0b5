"""The statistics of many resamples at once. A resample is held as a count for each pair.

Pearson is then one matrix product, and Spearman's ranks are running sums over one fixed sort.
So no resample is ever sorted.

Only Spearman needs the compiled loops. Numba takes longer to load than Pearson takes to resample,
so they are imported where they are used.
"""

import numpy as np

from softsim.evaluation.correlation import correlation, standardised
from softsim.evaluation.ranks import LABEL_MEASURES, Ranker

# A smaller variance is what rounding leaves of a constant column.
_LEAST_VARIANCE = 1e-14


def draw_counts(
    rng: np.random.Generator, resamples: int, pairs: int, compiled: bool = False
) -> np.ndarray:
    """(resamples, pairs): how often each pair is drawn. `compiled` gives the same, faster."""
    picks = rng.integers(max(1, pairs), size=(resamples, pairs), dtype=np.uint32)
    if compiled:
        from softsim.evaluation import kernels

        return kernels.tally(picks)
    counts = np.empty((resamples, pairs), np.int32)
    for resample, own_picks in enumerate(picks):
        counts[resample] = np.bincount(own_picks, minlength=pairs)
    return counts


class Sample:
    """gold: (pairs,). predictions: (systems, pairs)."""

    def __init__(self, gold: np.ndarray, predictions: np.ndarray) -> None:
        self.gold = gold
        self.predictions = predictions
        if len(gold) < 2:
            return
        x = standardised(gold)
        y = np.stack([standardised(scores) for scores in predictions])
        # A resample's counts times this table give the means that Pearson's r is made of.
        self._moments = np.vstack([x, x * x, y, y * y, x * y]).T / len(gold)
        self._rankers = [Ranker(scores) for scores in predictions]
        groups = [Ranker(gold).group] + [ranker.group for ranker in self._rankers]
        self._groups = np.array(groups, np.uint32)

    def values(self, statistic: str) -> list[float]:
        """Each system's statistic on the pairs as they are."""
        if len(self.gold) < 2:
            return [np.nan for _ in self.predictions]
        if statistic in LABEL_MEASURES:
            each_pair_once = np.ones((1, len(self.gold)), np.int32)
            return self._label_statistic(statistic, each_pair_once)[:, 0].tolist()
        return [correlation(statistic, self.gold, scores) for scores in self.predictions]

    def draws(self, statistic: str, counts: np.ndarray) -> np.ndarray:
        """(systems, resamples), from counts: (resamples, pairs)."""
        if len(self.gold) <= 2:
            return np.full((len(self.predictions), len(counts)), np.nan)
        if statistic == "pearson":
            return self._pearson(counts)
        if statistic == "spearman":
            return self._spearman(counts)
        return self._label_statistic(statistic, counts)

    def _pearson(self, counts: np.ndarray) -> np.ndarray:
        means = (counts.astype(np.float64) @ self._moments).T
        x, xx = means[:2]
        y, yy, xy = np.split(means[2:], 3)
        return _correlation(xy - x * y, xx - x * x, yy - y * y)

    def _spearman(self, counts: np.ndarray) -> np.ndarray:
        from softsim.evaluation import kernels

        # The gold scores are the first row of both.
        with_gold, squares = kernels.rank_products(counts, self._groups)
        return _correlation(with_gold[1:], squares[0], squares[1:])

    def _label_statistic(self, statistic: str, counts: np.ndarray) -> np.ndarray:
        yes = self.gold > 0
        if statistic == "auc":
            return np.array([ranker.auc(counts, yes) for ranker in self._rankers])
        return np.array([ranker.average_precision(counts, yes) for ranker in self._rankers])


def _correlation(
    covariance: np.ndarray, gold_variance: np.ndarray, score_variance: np.ndarray
) -> np.ndarray:
    """NaN where either side is constant."""
    defined = (gold_variance > _LEAST_VARIANCE) & (score_variance > _LEAST_VARIANCE)
    divisor = np.sqrt(np.where(defined, gold_variance * score_variance, np.nan))
    return np.clip(covariance / divisor, -1, 1)
