"""The paper's Lex-only: equations 2 and 3, where two windows match exactly or not at all."""

from collections import Counter

from softsim.features._base import Batch, Columns, Setup, named, paired
from softsim.features._matching import ngrams

NEEDS = ()


def _matched(first: list[str], second: list[str], size: int) -> float:
    if not first or not second:
        return 0
    # A short text is one padded window, which only the same text matches.
    a, b = (ngrams(text, size) or Counter([tuple(text)]) for text in (first, second))
    shared = a.keys() & b.keys()
    return sum(sum(side[window] for window in shared) / side.total() for side in (a, b)) / 2


def compute(batch: Batch, setup: Setup) -> Columns:
    sizes = [1, *setup.windows]
    rows = ([_matched(a, b, size) for size in sizes] for a, b in paired(batch.tokens))
    return named([f"n{size}" for size in sizes], rows)
