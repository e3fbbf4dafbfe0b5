"""BLEU as System 1 has it: clipped counts, Laplace smoothing, no brevity penalty."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import prod

from softsim.measures.matching import ngrams

ORDERS = (1, 2, 3, 4)
BLEU_NAMES = [f"bleu{order}" for order in ORDERS]


def precision(target: Counter, source: Counter) -> float:
    """The smoothed share of the target's n-grams that the source has too."""
    # Smoothing alone would give 1 to a text that is too short to have an n-gram.
    if not target or not source:
        return 0.0
    shared = (target & source).total()
    return (shared + 1) / (target.total() + 1)


def skip_bigrams(length: int) -> list[tuple[int, int]]:
    """Ordered pairs of places at most three apart."""
    return [
        (first, second)
        for first in range(length)
        for second in range(first + 1, min(first + 4, length))
    ]


def ngrams_by_order(items: Sequence[Hashable]) -> list[Counter]:
    return [ngrams(items, order) for order in ORDERS]


def bleu(first: list[Counter], second: list[Counter]) -> list[float]:
    """For each order, the geometric mean of the precisions up to it, averaged over both ways.

    Both arguments come from `ngrams_by_order`.
    """
    forward = list(map(precision, first, second))
    backward = list(map(precision, second, first))
    return [
        (_geometric_mean(forward[:order]) + _geometric_mean(backward[:order])) / 2
        for order in ORDERS
    ]


def _geometric_mean(values: list[float]) -> float:
    return prod(values) ** (1 / len(values))
