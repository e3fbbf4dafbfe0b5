"""Baselines that need no study: the organisers' token cosine, and character n-gram TF-IDF."""

from functools import cache
from typing import ClassVar
from unicodedata import normalize

import numpy as np
from scipy import sparse

from softsim.measures.base import Columns, Measure
from softsim.measures.grams import Grams, count_grams, row_products
from softsim.text.rarity import word_counts
from softsim.text.texts import Texts

_WORDS_PER_TEXT = 10

Analysed = tuple[Texts, sparse.csr_array]


@cache
def _english() -> tuple[np.ndarray, np.ndarray]:
    """The keys of English n-grams, and their IDF, with that of an unseen one last."""
    grams, uses = count_grams([[word] for word in word_counts()]), list(word_counts().values())
    counts = np.append(np.array(uses, np.float64) @ grams.counts, 0)
    return grams.keys, 1 + np.log(sum(uses) / _WORDS_PER_TEXT / (counts + _WORDS_PER_TEXT))


def english_idf(grams: Grams) -> np.ndarray:
    """From the English word counts that TextBlob ships, not from the texts being scored, so a
    score depends on no other row. Ten words count as one document."""
    keys, idf = _english()
    return idf[grams.places_in(keys)]


class Baselines(Measure[Analysed]):
    families: ClassVar = {"baseline": "shared tokens or characters"}
    version = 2
    corrects: ClassVar = {2: (1,)}
    precise = ("baseline.char_tfidf",)

    def analyse(self, texts: Texts) -> Analysed:
        grams = count_grams(texts.precise.tokens)
        return texts, grams.tfidf(english_idf(grams))

    def compare(self, analysed: Analysed, left: np.ndarray, right: np.ndarray) -> Columns:
        texts, vectors = analysed
        # The organisers' published figures tell a curly apostrophe from a straight one.
        sets = [set(normalize("NFC", text).split()) for text in texts.written]
        sizes = np.array(list(map(len, sets)), np.float64)
        shared = [
            len(sets[a] & sets[b]) for a, b in zip(left.tolist(), right.tolist(), strict=True)
        ]
        return {
            "baseline.token_cosine": shared / np.sqrt(np.maximum(sizes[left] * sizes[right], 1)),
            "baseline.char_tfidf": row_products(vectors, left, vectors, right),
        }

    def vectors(self, analysed: Analysed) -> sparse.csr_array:
        return analysed[1]
