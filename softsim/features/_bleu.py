"""BLEU as System 1 has it: clipped counts, Laplace smoothing, no brevity penalty."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import prod

from softsim.features._matching import ngrams

ORDERS = (1, 2, 3, 4)


def precision(target: Counter, source: Counter) -> float:
    """A text too short to have an n-gram scores 0, where smoothing alone would give it 1."""
    return ((target & source).total() + 1) / (target.total() + 1) if target and source else 0.0


def bleu(first: Sequence[Hashable], second: Sequence[Hashable]) -> list[float]:
    """For each order, the geometric mean of the precisions up to it, averaged over both ways."""
    counts = [(ngrams(first, order), ngrams(second, order)) for order in ORDERS]
    ways = [precision(a, b) for a, b in counts], [precision(b, a) for a, b in counts]
    return [sum(prod(way[:order]) ** (1 / order) for way in ways) / 2 for order in ORDERS]
