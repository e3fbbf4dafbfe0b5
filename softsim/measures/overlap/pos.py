"""System 1's part-of-speech features: BLEU over tags, match and miss, and skip-bigram POS."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from softsim.measures.base import Columns, Measure, named, paired
from softsim.measures.overlap.bleu import BLEU_NAMES, bleu, ngrams_by_order, skip_bigrams
from softsim.text.tags import TAGS, tag_numbers
from softsim.text.texts import Texts

LONGEST_FOR_SKIP_BIGRAMS = 10

# The rows of a table of counts that has a column for each tag. Row `_FIRST_SKIP + tag` is for
# the skip-bigrams that start with that tag.
_MATCH, _MISS, _FIRST_SKIP = 0, 1, 2
_ROW_NAMES = ["match", "miss"] + [f"skip_{tag}" for tag in TAGS]
_NAMES = BLEU_NAMES + [f"{row}_{tag}" for row in _ROW_NAMES for tag in TAGS]


@dataclass(frozen=True)
class TaggedText:
    lemmas: list[str]
    tags: list[int]
    tag_ngrams: list[Counter]


class TagOverlap(Measure[list[TaggedText]]):
    families: ClassVar = {"pos": "parts of speech matched and missed"}

    def analyse(self, texts: Texts) -> list[TaggedText]:
        tagged = []
        for lemmas, words in zip(texts.lemmas, texts.cased, strict=True):
            tags = tag_numbers(words)
            tagged.append(TaggedText(lemmas, tags, ngrams_by_order(tags)))
        return tagged

    def compare(self, analysed: list[TaggedText], left: np.ndarray, right: np.ndarray) -> Columns:
        rows = [_row(a, b) for a, b in paired(analysed, left, right)]
        return named("pos", _NAMES, rows)


def _row(a: TaggedText, b: TaggedText) -> np.ndarray:
    both_ways = (_tag_table(a, b.lemmas) + _tag_table(b, a.lemmas)) / 2
    return np.concatenate([bleu(a.tag_ngrams, b.tag_ngrams), both_ways.ravel()])


def _tag_table(text: TaggedText, other: list[str]) -> np.ndarray:
    """(rows, tags): what of the text is among the `other` lemmas, as shares of its length."""
    lemmas, tags = text.lemmas, text.tags
    counts = np.zeros((len(_ROW_NAMES), len(TAGS)))
    other_lemmas = set(other)
    for lemma, tag in zip(lemmas, tags, strict=True):
        row = _MATCH if lemma in other_lemmas else _MISS
        counts[row, tag] += 1
    if max(len(lemmas), len(other)) <= LONGEST_FOR_SKIP_BIGRAMS:
        other_skips = {(other[i], other[j]) for i, j in skip_bigrams(len(other))}
        for i, j in skip_bigrams(len(lemmas)):
            if (lemmas[i], lemmas[j]) in other_skips:
                counts[_FIRST_SKIP + tags[i], tags[j]] += 1
    return counts / max(1, len(lemmas))
