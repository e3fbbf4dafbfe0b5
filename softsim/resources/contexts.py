"""Counts of lemmas that stand near each other inside a sentence."""

from collections.abc import Iterable, Mapping
from functools import partial
from warnings import warn

import numpy as np
from scipy import sparse

from softsim.core.workers import Workers
from softsim.corpus.store import Corpus

# Pairs of lemmas keep turning up as a corpus grows. This many bound the memory.
MOST_PAIRS = 80_000_000


def cooccurrence(
    corpus: Corpus,
    size: int,
    weights: Mapping[int, float],
    workers: Workers,
    skip: int = 0,
    contexts: int | None = None,
) -> sparse.csr_array:
    """(size, size): the weighted count of lemma j standing a distance after lemma i.

    `weights` maps distances to weights. The `skip` most frequent lemmas are taken out first.
    With `contexts`, one lemma of a pair must be among that many most frequent.
    """
    contexts = contexts or size
    count = partial(
        _count, corpus=corpus, size=size, weights=dict(weights), skip=skip, contexts=contexts
    )
    return _total(workers.map(count, corpus.shards()))


def _total(matrices: Iterable[sparse.csr_array]) -> sparse.csr_array:
    """Adds matrices of like size first, so that a long run does not recopy the sum each time."""
    stack: list[sparse.csr_array] = []
    dropped = 0.0

    def added(first: sparse.csr_array, second: sparse.csr_array) -> sparse.csr_array:
        nonlocal dropped
        both = first + second
        if both.nnz > MOST_PAIRS:
            sample = both.data[:: max(1, both.nnz >> 20)]
            rare = both.data < np.quantile(sample, 1 - 0.9 * MOST_PAIRS / both.nnz) * 1.0001
            dropped += float(both.data.sum(where=rare, dtype=np.float64))
            both.data[rare] = 0
            both.eliminate_zeros()
        return both

    for matrix in matrices:
        while stack and stack[-1].nnz <= 2 * matrix.nnz:
            matrix = added(stack.pop(), matrix)
        stack.append(matrix)
    total = stack.pop()
    while stack:
        total = added(total, stack.pop())
    if dropped:
        share = dropped / (dropped + total.data.sum(dtype=np.float64))
        kept = f"over {MOST_PAIRS:,} pairs of lemmas"
        warn(f"{kept}: the rarest were dropped, {share:.1%} of all occurrences", stacklevel=1)
    return total


def _count(
    shard: tuple[int, int],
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
        lemmas, sentence = lemmas[lemmas >= skip], sentence[lemmas >= skip]

    def at(distance: int) -> sparse.csr_array:
        left, right = lemmas[:-distance], lemmas[distance:]
        keep = (sentence[:-distance] == sentence[distance:]) & (left < size) & (right < size)
        keep &= np.minimum(left, right) < contexts
        cells, counts = np.unique(
            left[keep].astype(np.int64) * size + right[keep], return_counts=True
        )
        starts = np.searchsorted(cells, np.arange(size + 1) * size).astype(np.int32)
        values = (counts * weights[distance]).astype(np.float32)
        return sparse.csr_array((values, (cells % size).astype(np.int32), starts), (size, size))

    return _total(map(at, weights))


def positive_pmi(counts: sparse.csr_array, smoothing: float = 1.0) -> sparse.csr_array:
    """max(0, ln p(word, context) / p(word) p(context)), context counts raised to `smoothing`."""
    words = counts.sum(axis=1, dtype=np.float64).astype(np.float32)
    contexts = counts.sum(axis=0, dtype=np.float64) ** smoothing
    chance = (contexts / max(contexts.sum(), 1)).astype(np.float32)
    values = np.repeat(words, np.diff(counts.indptr))
    values *= chance[counts.indices]
    np.log(np.divide(counts.data, values, out=values), out=values)
    structure = counts.indices.copy(), counts.indptr.copy()
    result = sparse.csr_array((np.maximum(values, 0, out=values), *structure), counts.shape)
    result.eliminate_zeros()
    return result
