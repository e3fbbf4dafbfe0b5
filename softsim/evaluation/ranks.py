"""Statistics of yes/no labels, for many resamples at once. A resample is a count for each pair."""

import numpy as np

LABEL_MEASURES = ("auc", "average_precision")


class Ranker:
    """Sorts some scores once, for all resamples.

    Equal scores form a group, and groups are numbered from the lowest score up.
    group: (pairs,), each pair's group. counts: (resamples, pairs). positive: (pairs,), the yeses.
    """

    def __init__(self, values: np.ndarray) -> None:
        self._order = np.argsort(values, kind="stable")
        _, self.group, sizes = np.unique(values, return_inverse=True, return_counts=True)
        # The places in the sorted order of each group's first pair, and of its last.
        self._firsts = np.cumsum(sizes) - sizes
        self._lasts = np.cumsum(sizes) - 1

    def auc(self, counts: np.ndarray, positive: np.ndarray) -> np.ndarray:
        """(resamples,): how often a yes outranks a no, ties counting half. NaN without both."""
        yes_counts = counts * positive
        yeses = yes_counts.sum(axis=1)
        contests = yeses * (len(positive) - yeses)
        # Mann and Whitney: this sum of ranks is the contests that a yes wins, less those it loses.
        lead = np.einsum("ij,ij->i", yes_counts, self._ranks(counts))
        return 0.5 + lead / (2 * np.where(contests > 0, contests, np.nan))

    def average_precision(self, counts: np.ndarray, positive: np.ndarray) -> np.ndarray:
        """(resamples,): the mean, over the yeses, of the precision at each one's score."""
        yes_counts = self._by_group_from_top(counts * positive)
        all_counts = self._by_group_from_top(counts)
        precision = yes_counts.cumsum(axis=1) / np.maximum(all_counts.cumsum(axis=1), 1)
        yeses = yes_counts.sum(axis=1)
        has_both = (yeses > 0) & (yeses < len(positive))
        return (yes_counts * precision).sum(axis=1) / np.where(has_both, yeses, np.nan)

    def _ranks(self, counts: np.ndarray) -> np.ndarray:
        """(resamples, pairs): twice each pair's average rank in the resample, centred on 0.

        That is the number of lower scores in the resample, less the number of higher ones.
        """
        running = counts.take(self._order, axis=1).cumsum(axis=1, dtype=np.int32)
        up_to_group = running.take(self._lasts, axis=1)
        ranks = up_to_group - len(self._order)
        ranks[:, 1:] += up_to_group[:, :-1]
        return ranks.take(self.group, axis=1).astype(np.float64)

    def _by_group_from_top(self, counts: np.ndarray) -> np.ndarray:
        """(resamples, groups): each group's count, starting with the highest score's."""
        in_order = counts.take(self._order, axis=1)
        return np.add.reduceat(in_order, self._firsts, axis=1)[:, ::-1]
