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
    """The sums of each column's ranks times the first column's, and of their squares.

    Both are (columns, resamples).
    groups: (columns, pairs), the place of each pair's value among the column's distinct values.
    Ranks are doubled and centred on 0, which keeps them whole.
    """
    columns, pairs = groups.shape
    resamples = len(counts)
    with_first = np.empty((columns, resamples))
    squares = np.empty((columns, resamples))
    # By group. It holds the group's count in the resample, and then its rank.
    by_group = np.empty(pairs, np.int32)
    first_ranks = np.empty(pairs)
    for resample in range(resamples):
        for column in range(columns):
            for group in range(pairs):
                by_group[group] = 0
            for pair in range(pairs):
                by_group[groups[column, pair]] += counts[resample, pair]

            lower = 0
            for group in range(pairs):
                tied = by_group[group]
                by_group[group] = 2 * lower + tied - pairs
                lower += tied
            if column == 0:
                for pair in range(pairs):
                    first_ranks[pair] = by_group[groups[0, pair]]

            product = 0.0
            square = 0.0
            for pair in range(pairs):
                rank = float(by_group[groups[column, pair]])
                product += counts[resample, pair] * rank * first_ranks[pair]
                square += counts[resample, pair] * rank * rank
            with_first[column, resample] = product
            squares[column, resample] = square
    return with_first, squares
