"""System 1's overlap of lemmas: cosine, BLEU of orders 1 to 4, and skip-bigrams."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from softsim.measures.base import Columns, Measure, named, paired
from softsim.measures.matching import cosine
from softsim.measures.overlap.bleu import ORDERS, bleu, ngrams_by_order, precision, skip_bigrams
from softsim.text.texts import Texts

_NAMES = ["cosine", *(f"bleu{order}" for order in ORDERS), "skip_bigram"]


@dataclass(frozen=True)
class LemmaCounts:
    ngrams: list[Counter]
    skips: Counter


def _row(a: LemmaCounts, b: LemmaCounts) -> list[float]:
    skipped = (precision(a.skips, b.skips) + precision(b.skips, a.skips)) / 2
    return [cosine(a.ngrams[0], b.ngrams[0]), *bleu(a.ngrams, b.ngrams), skipped]


class LemmaOverlap(Measure[list[LemmaCounts]]):
    families: ClassVar = {"lexical": "shared lemmas and their order"}

    def analyse(self, texts: Texts) -> list[LemmaCounts]:
        return [
            LemmaCounts(
                ngrams_by_order(text),
                Counter((text[i], text[j]) for i, j in skip_bigrams(len(text))),
            )
            for text in texts.lemmas
        ]

    def compare(self, analysed: list[LemmaCounts], left: np.ndarray, right: np.ndarray) -> Columns:
        return named("lexical", _NAMES, (_row(*pair) for pair in paired(analysed, left, right)))
