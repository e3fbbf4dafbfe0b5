"""System 1's part-of-speech features: BLEU over tags, match and miss, and skip-bigram POS."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from softsim.measures.base import Columns, Measure, named, paired
from softsim.measures.overlap.bleu import ORDERS, bleu, ngrams_by_order, skip_bigrams
from softsim.text.tags import TAGS, tag_numbers
from softsim.text.texts import Texts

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


@dataclass(frozen=True)
class TaggedText:
    lemmas: list[str]
    tags: list[int]
    tag_ngrams: list[Counter]


def _row(a: TaggedText, b: TaggedText) -> np.ndarray:
    both_ways = _directed(a.lemmas, a.tags, b.lemmas) + _directed(b.lemmas, b.tags, a.lemmas)
    return np.concatenate([bleu(a.tag_ngrams, b.tag_ngrams), both_ways.ravel() / 2])


class TagOverlap(Measure[list[TaggedText]]):
    families: ClassVar = {"pos": "parts of speech matched and missed"}

    def analyse(self, texts: Texts) -> list[TaggedText]:
        tagged = zip(texts.lemmas, map(tag_numbers, texts.cased), strict=True)
        return [TaggedText(lemmas, tags, ngrams_by_order(tags)) for lemmas, tags in tagged]

    def compare(self, analysed: list[TaggedText], left: np.ndarray, right: np.ndarray) -> Columns:
        return named("pos", _NAMES, (_row(*pair) for pair in paired(analysed, left, right)))
