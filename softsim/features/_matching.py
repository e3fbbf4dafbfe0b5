"""Equations 2 and 3 of the first paper, and the n-gram counts that several families compare."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from math import sqrt
from typing import Any

import numpy as np

from softsim.features._base import Batch, Columns, named, paired
from softsim.resources.vectors import WordVectors, unit

_ROWS = 1024


def best_matches(first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each row's highest cosine with a row of the other matrix, in bounded memory."""
    second = unit(second)
    forward, backward = [], np.full(len(second), -1, np.float32)
    for at in range(0, len(first), _ROWS):
        cosines = unit(first[at : at + _ROWS]) @ second.T
        forward.append(cosines.max(axis=1))
        np.maximum(backward, cosines.max(axis=0), out=backward)
    return np.concatenate(forward), backward


def window_columns(
    batch: Batch,
    vectors: WordVectors,
    sizes: Sequence[int],
    encode: Callable[[np.ndarray, int], np.ndarray],
) -> Columns:
    """For each size, the mean of best cosines between encoded windows, both ways."""

    def row(first: list[str], second: list[str]) -> list[float]:
        # Without this, texts about which nothing is known would match through their padding.
        unknown = any(vectors.rows.keys().isdisjoint(text) for text in (first, second))
        if unknown and set(first).isdisjoint(second):
            return [0] * len(sizes)
        texts = vectors.of(first), vectors.of(second)
        found = (best_matches(*(encode(vectors.windows(t, n), n) for t in texts)) for n in sizes)
        return [(forward.mean() + backward.mean()) / 2 for forward, backward in found]

    return named([f"n{size}" for size in sizes], (row(*pair) for pair in paired(batch.tokens)))


def ngrams(items: Sequence[Hashable], size: int) -> Counter[tuple]:
    return Counter(zip(*(items[i:] for i in range(size)), strict=False))


def skip_bigrams(length: int) -> list[tuple[int, int]]:
    """Ordered pairs of places at most three apart."""
    return [(i, j) for i in range(length) for j in range(i + 1, min(i + 4, length))]


def cosine(first: Mapping[Any, float], second: Mapping[Any, float]) -> float:
    product = sum(value * second[key] for key, value in first.items() if key in second)
    squares = sum(v * v for v in first.values()) * sum(v * v for v in second.values())
    return product / sqrt(squares) if squares else 0.0
