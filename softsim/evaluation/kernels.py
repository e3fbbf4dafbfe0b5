"""The bootstrap's inner loops. A resample is a count for each pair."""

import numpy as np

from softsim.core.compiled import compiled


@compiled(nogil=True)
def tally(picks: np.ndarray) -> np.ndarray:
    """(resamples, pairs): how often each pair is among a resample's picks."""
    counts = np.zeros(picks.shape, np.int32)
    for resample in range(picks.shape[0]):
        for i in range(picks.shape[1]):
            counts[resample, picks[resample, i]] += 1
    return counts


@compiled(nogil=True, fastmath={"reassoc"})
def rank_products(counts: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Two of (columns, resamples): the sum of each column's ranks times the first's, and its own.

    groups: (columns, pairs), the place of each pair's value among the column's distinct values.
    Ranks are doubled and centred on 0, which keeps them whole.
    """
    columns, pairs = groups.shape
    with_first, squares = np.empty((columns, len(counts))), np.empty((columns, len(counts)))
    ranks, first = np.empty(pairs, np.int32), np.empty(pairs)
    for resample in range(len(counts)):
        for column in range(columns):
            for i in range(pairs):
                ranks[i] = 0
            for i in range(pairs):
                ranks[groups[column, i]] += counts[resample, i]
            before = 0
            for group in range(pairs):
                tied = ranks[group]
                ranks[group] = 2 * before + tied - pairs
                before += tied
            if not column:
                for i in range(pairs):
                    first[i] = ranks[groups[0, i]]
            product = square = 0.0
            for i in range(pairs):
                rank = float(ranks[groups[column, i]])
                product += counts[resample, i] * rank * first[i]
                square += counts[resample, i] * rank * rank
            with_first[column, resample], squares[column, resample] = product, square
    return with_first, squares
