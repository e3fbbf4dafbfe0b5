"""Best matches, n-gram counts and their cosine, which several measures use."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from math import sqrt
from typing import Any

import numpy as np

from softsim.matrices import unit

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


def ngrams(items: Sequence[Hashable], size: int) -> Counter[tuple]:
    return Counter(zip(*(items[i:] for i in range(size)), strict=False))


def cosine(first: Mapping[Any, float], second: Mapping[Any, float]) -> float:
    product = sum(value * second[key] for key, value in first.items() if key in second)
    squares = sum(v * v for v in first.values()) * sum(v * v for v in second.values())
    return product / sqrt(squares) if squares else 0.0
