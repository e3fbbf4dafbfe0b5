"""Counts of lemmas that stand near each other inside a sentence."""

from collections.abc import Iterable, Mapping
from functools import partial
from warnings import warn

import numpy as np
from scipy import sparse

from softsim.core.progress import counted
from softsim.core.workers import Workers
from softsim.corpus.store import Corpus, Shard

# New pairs of lemmas keep turning up as a corpus grows. Keeping this many bounds the memory.
MOST_PAIRS = 80_000_000
# The cutoff for rare pairs is estimated from about this many counts.
_SAMPLED_COUNTS = 1 << 20


def cooccurrence(
    corpus: Corpus,
    size: int,
    weights: Mapping[int, float],
    workers: Workers,
    *,
    skip: int = 0,
    contexts: int | None = None,
) -> sparse.csr_array:
    """(size, size): the weighted count of lemma j standing a distance after lemma i.

    `weights` maps distances to weights. The `skip` most frequent lemmas are taken out first.
    With `contexts`, one lemma of a pair must be among that many most frequent.
    """
    count = partial(
        _count_shard,
        corpus=corpus,
        size=size,
        weights=dict(weights),
        skip=skip,
        contexts=contexts or size,
    )
    shards = corpus.shards()
    return _total(counted(workers.map(count, shards), "Counting contexts", "shards", len(shards)))


def _total(matrices: Iterable[sparse.csr_array]) -> sparse.csr_array:
    """Adds matrices of like size first, so that a long run does not recopy the sum each time."""
    stack: list[sparse.csr_array] = []
    dropped = 0.0
    for matrix in matrices:
        while stack and stack[-1].nnz <= 2 * matrix.nnz:
            matrix = stack.pop() + matrix
            dropped += _drop_rarest(matrix)
        stack.append(matrix)
    total = stack.pop()
    while stack:
        total = total + stack.pop()
        dropped += _drop_rarest(total)
    if dropped:
        share = dropped / (dropped + total.data.sum(dtype=np.float64))
        warn(
            f"over {MOST_PAIRS:,} pairs of lemmas: the rarest were dropped, "
            f"{share:.1%} of all occurrences",
            stacklevel=1,
        )
    return total


def _drop_rarest(counts: sparse.csr_array) -> float:
    """Cut a matrix that has too many pairs to 90% of the limit. Return the sum that it lost."""
    if counts.nnz <= MOST_PAIRS:
        return 0.0
    stride = max(1, counts.nnz // _SAMPLED_COUNTS)
    kept_share = 0.9 * MOST_PAIRS / counts.nnz
    # Just above the quantile, so that the many counts that equal it are dropped too.
    cutoff = np.quantile(counts.data[::stride], 1 - kept_share) * 1.0001
    rare = counts.data < cutoff
    dropped = float(counts.data.sum(where=rare, dtype=np.float64))
    counts.data[rare] = 0
    counts.eliminate_zeros()
    return dropped


def _count_shard(
    shard: Shard,
    corpus: Corpus,
    size: int,
    weights: dict[int, float],
    skip: int,
    contexts: int,
) -> sparse.csr_array:
    tokens, bounds = corpus.span(shard)
    lemmas = corpus.lemma_of[tokens]
    sentence = np.repeat(np.arange(len(bounds) - 1, dtype=np.int32), np.diff(bounds))
    if skip:
        kept = lemmas >= skip
        lemmas = lemmas[kept]
        sentence = sentence[kept]

    def count_at(distance: int) -> sparse.csr_array:
        left, right = lemmas[:-distance], lemmas[distance:]
        wanted = sentence[:-distance] == sentence[distance:]
        wanted &= (left < size) & (right < size)
        wanted &= np.minimum(left, right) < contexts
        # Each pair as its place in the matrix, row by row. Sorted, they are in CSR's order.
        cells = left[wanted].astype(np.int64) * size + right[wanted]
        cells, counts = np.unique(cells, return_counts=True)
        starts = np.searchsorted(cells, np.arange(size + 1) * size).astype(np.int32)
        columns = (cells % size).astype(np.int32)
        values = (counts * weights[distance]).astype(np.float32)
        return sparse.csr_array((values, columns, starts), shape=(size, size))

    return _total(count_at(distance) for distance in weights)


def positive_pmi(counts: sparse.csr_array, smoothing: float = 1.0) -> sparse.csr_array:
    """max(0, ln p(word, context) / p(word) p(context)), context counts raised to `smoothing`."""
    word_totals = counts.sum(axis=1, dtype=np.float64).astype(np.float32)
    context_totals = counts.sum(axis=0, dtype=np.float64) ** smoothing
    context_shares = (context_totals / max(context_totals.sum(), 1)).astype(np.float32)
    expected = np.repeat(word_totals, np.diff(counts.indptr))
    expected *= context_shares[counts.indices]
    # The steps share one array, because it may have tens of millions of entries.
    values = np.divide(counts.data, expected, out=expected)
    np.log(values, out=values)
    np.maximum(values, 0, out=values)
    information = sparse.csr_array(
        (values, counts.indices.copy(), counts.indptr.copy()), shape=counts.shape
    )
    information.eliminate_zeros()
    return information
