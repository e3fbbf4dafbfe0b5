"""Best matches, n-gram counts and their cosine, which several measures use."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from math import sqrt
from typing import Any

import numpy as np

from softsim.matrices import unit

_ROWS_AT_ONCE = 1024


def best_matches(first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each row's highest cosine with a row of the other matrix, in bounded memory."""
    second = unit(second)
    forward = []
    backward = np.full(len(second), -1, np.float32)
    for start in range(0, len(first), _ROWS_AT_ONCE):
        cosines = unit(first[start : start + _ROWS_AT_ONCE]) @ second.T
        forward.append(cosines.max(axis=1))
        np.maximum(backward, cosines.max(axis=0), out=backward)
    return np.concatenate(forward), backward


def ngrams(items: Sequence[Hashable], size: int) -> Counter[tuple]:
    shifted = [items[shift:] for shift in range(size)]
    return Counter(zip(*shifted, strict=False))


def cosine(first: Mapping[Any, float], second: Mapping[Any, float]) -> float:
    """Of two sparse vectors. It is 0 if either is empty."""
    product = sum(value * second[key] for key, value in first.items() if key in second)
    squares = _sum_of_squares(first) * _sum_of_squares(second)
    return product / sqrt(squares) if squares else 0.0


def _sum_of_squares(vector: Mapping[Any, float]) -> float:
    return sum(value * value for value in vector.values())
