"""Baselines that need no study: the organisers' token cosine, and character n-gram TF-IDF."""

from functools import cache
from typing import ClassVar
from unicodedata import normalize

import numpy as np
from scipy import sparse

from softsim.measures.base import Columns, Measure, paired
from softsim.measures.grams import Grams, count_grams, grams_of_words, row_products
from softsim.text.rarity import word_counts
from softsim.text.texts import Texts

_WORDS_PER_TEXT = 10

Analysed = tuple[Texts, sparse.csr_array]


@cache
def _english() -> tuple[np.ndarray, np.ndarray]:
    """The keys of English n-grams, and their IDF, with that of an unseen one last."""
    grams = grams_of_words(list(word_counts()))
    uses = np.array(list(word_counts().values()), np.float64)
    gram_uses = np.append(uses @ grams.counts, 0)
    documents = uses.sum() / _WORDS_PER_TEXT
    return grams.keys, 1 + np.log(documents / (gram_uses + _WORDS_PER_TEXT))


def english_idf(grams: Grams) -> np.ndarray:
    """From the English word counts that TextBlob ships. Ten words count as one document.

    It is not fitted on the texts being scored, so a score depends on no other row.
    """
    keys, idf = _english()
    return idf[grams.places_in(keys)]


class Baselines(Measure[Analysed]):
    families: ClassVar = {"baseline": "shared tokens or characters"}
    version = 3
    corrects: ClassVar = {3: (1, 2)}
    precise = ("baseline.char_tfidf",)

    def analyse(self, texts: Texts) -> Analysed:
        grams = count_grams(texts.precise.tokens)
        return texts, grams.tfidf(english_idf(grams))

    def compare(self, analysed: Analysed, left: np.ndarray, right: np.ndarray) -> Columns:
        texts, vectors = analysed
        # The organisers' published figures tell a curly apostrophe from a straight one.
        sets = [set(normalize("NFC", text).split()) for text in texts.written]
        sizes = np.array(list(map(len, sets)), np.float64)
        shared = [len(first & second) for first, second in paired(sets, left, right)]
        return {
            "baseline.token_cosine": shared / np.sqrt(np.maximum(sizes[left] * sizes[right], 1)),
            "baseline.char_tfidf": row_products(vectors, left, vectors, right),
        }
