"""BLEU as System 1 has it: clipped counts, Laplace smoothing, no brevity penalty."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import prod

from softsim.measures.matching import ngrams

ORDERS = (1, 2, 3, 4)


def precision(target: Counter, source: Counter) -> float:
    """A text too short to have an n-gram scores 0, where smoothing alone would give it 1."""
    return ((target & source).total() + 1) / (target.total() + 1) if target and source else 0.0


def skip_bigrams(length: int) -> list[tuple[int, int]]:
    """Ordered pairs of places at most three apart."""
    return [(i, j) for i in range(length) for j in range(i + 1, min(i + 4, length))]


def ngrams_by_order(items: Sequence[Hashable]) -> list[Counter]:
    return [ngrams(items, order) for order in ORDERS]


def bleu(first: list[Counter], second: list[Counter]) -> list[float]:
    """For each order, the geometric mean of the precisions up to it, averaged over both ways."""
    ways = list(map(precision, first, second)), list(map(precision, second, first))
    return [sum(prod(way[:order]) ** (1 / order) for way in ways) / 2 for order in ORDERS]
