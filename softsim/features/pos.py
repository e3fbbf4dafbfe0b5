"""System 1's part-of-speech features: BLEU over tags, match and miss, and skip-bigram POS."""

import numpy as np

from softsim.features._base import Batch, Columns, Setup, named, paired
from softsim.features._bleu import ORDERS, bleu
from softsim.features._matching import skip_bigrams
from softsim.text.tags import TAGS, tag_numbers

NEEDS = ()
LONGEST_FOR_SKIP_BIGRAMS = 10

_NAMES = [
    *(f"bleu{order}" for order in ORDERS),
    *(f"{kind}_{tag}" for kind in ("match", "miss") for tag in TAGS),
    *(f"skip_{first}_{second}" for first in TAGS for second in TAGS),
]


def _directed(lemmas: list[str], tags: list[int], other: list[str]) -> np.ndarray:
    """(2 + tags, tags): matches, misses, then matched skip-bigrams by their first tag."""
    counts, present = np.zeros((2 + len(TAGS), len(TAGS))), set(other)
    for lemma, tag in zip(lemmas, tags, strict=True):
        counts[int(lemma not in present), tag] += 1
    if max(len(lemmas), len(other)) <= LONGEST_FOR_SKIP_BIGRAMS:
        others = {(other[i], other[j]) for i, j in skip_bigrams(len(other))}
        for i, j in skip_bigrams(len(lemmas)):
            counts[2 + tags[i], tags[j]] += (lemmas[i], lemmas[j]) in others
    return counts / max(1, len(lemmas))


def compute(batch: Batch, setup: Setup) -> Columns:
    tags = [tag_numbers(text) for text in batch.cased]
    rows = (
        np.concatenate([bleu(s, t), (_directed(a, s, b) + _directed(b, t, a)).ravel() / 2])
        for (a, b), (s, t) in zip(paired(batch.lemmas), paired(tags), strict=True)
    )
    return named(_NAMES, rows)
