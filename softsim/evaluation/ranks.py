"""Rank statistics of many resamples at once. A resample is a count for each pair."""

import numpy as np

LABEL_MEASURES = ("auc", "average_precision")


class Ranker:
    def __init__(self, values: np.ndarray) -> None:
        self.order = np.argsort(values, kind="stable")
        _, self.group, sizes = np.unique(values, return_inverse=True, return_counts=True)
        self.last = np.cumsum(sizes) - 1

    def ranks(self, counts: np.ndarray) -> np.ndarray:
        """(resamples, pairs): twice each pair's average rank in the resample, centred on 0."""
        through = counts.take(self.order, axis=1).cumsum(axis=1, dtype=np.int32)
        through = through.take(self.last, axis=1)
        doubled = through - len(self.order)
        doubled[:, 1:] += through[:, :-1]
        return doubled.take(self.group, axis=1).astype(np.float64)

    def auc(self, counts: np.ndarray, positive: np.ndarray) -> np.ndarray:
        """(resamples,): how often a yes outranks a no, ties counting half. NaN without both."""
        yes = counts * positive
        pairs = (found := yes.sum(axis=1)) * (len(positive) - found)
        lead = np.einsum("ij,ij->i", yes, self.ranks(counts))
        return 0.5 + lead / (2 * np.where(pairs > 0, pairs, np.nan))

    def average_precision(self, counts: np.ndarray, positive: np.ndarray) -> np.ndarray:
        """(resamples,): the mean, over the yeses, of the precision at each one's score."""
        starts = np.append(0, self.last[:-1] + 1)
        yes, every = (
            np.add.reduceat(each.take(self.order, axis=1), starts, axis=1)[:, ::-1]
            for each in (counts * positive, counts)
        )
        precision = yes.cumsum(axis=1) / np.maximum(every.cumsum(axis=1), 1)
        found = yes.sum(axis=1)
        both = (found > 0) & (found < len(positive))
        return (yes * precision).sum(axis=1) / np.where(both, found, np.nan)
