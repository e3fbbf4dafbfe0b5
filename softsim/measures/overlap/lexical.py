"""System 1's overlap of lemmas: cosine, BLEU of orders 1 to 4, and skip-bigrams."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from softsim.measures.base import Columns, Measure, named, paired
from softsim.measures.matching import cosine
from softsim.measures.overlap.bleu import BLEU_NAMES, bleu, ngrams_by_order, precision, skip_bigrams
from softsim.text.texts import Texts

_NAMES = ["cosine", *BLEU_NAMES, "skip_bigram"]


@dataclass(frozen=True)
class LemmaCounts:
    """A text's n-grams of lemmas by order, from 1 up, and its skip-bigrams."""

    ngrams: list[Counter]
    skips: Counter


class LemmaOverlap(Measure[list[LemmaCounts]]):
    families: ClassVar = {"lexical": "shared lemmas and their order"}

    def analyse(self, texts: Texts) -> list[LemmaCounts]:
        return [_count(lemmas) for lemmas in texts.lemmas]

    def compare(self, analysed: list[LemmaCounts], left: np.ndarray, right: np.ndarray) -> Columns:
        rows = [_row(a, b) for a, b in paired(analysed, left, right)]
        return named("lexical", _NAMES, rows)


def _count(lemmas: list[str]) -> LemmaCounts:
    skips = Counter((lemmas[i], lemmas[j]) for i, j in skip_bigrams(len(lemmas)))
    return LemmaCounts(ngrams_by_order(lemmas), skips)


def _row(a: LemmaCounts, b: LemmaCounts) -> list[float]:
    lemma_cosine = cosine(a.ngrams[0], b.ngrams[0])
    skip_bigram = (precision(a.skips, b.skips) + precision(b.skips, a.skips)) / 2
    return [lemma_cosine, *bleu(a.ngrams, b.ngrams), skip_bigram]
