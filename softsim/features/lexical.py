"""System 1's overlap of lemmas: cosine, BLEU of orders 1 to 4, and skip-bigrams."""

from collections import Counter

from softsim.features._base import Batch, Columns, Setup, named, paired
from softsim.features._bleu import ORDERS, bleu, precision
from softsim.features._matching import cosine, skip_bigrams

NEEDS = ()


def _row(first: list[str], second: list[str]) -> list[float]:
    a, b = (Counter((t[i], t[j]) for i, j in skip_bigrams(len(t))) for t in (first, second))
    skipped = (precision(a, b) + precision(b, a)) / 2
    return [cosine(Counter(first), Counter(second)), *bleu(first, second), skipped]


def compute(batch: Batch, setup: Setup) -> Columns:
    names = ["cosine", *(f"bleu{order}" for order in ORDERS), "skip_bigram"]
    return named(names, (_row(*pair) for pair in paired(batch.lemmas)))
