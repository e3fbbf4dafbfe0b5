"""Baselines that need no study: the organisers' token cosine, and character n-gram TF-IDF."""

from collections import Counter
from functools import cache, lru_cache
from itertools import chain
from math import log
from typing import ClassVar
from unicodedata import normalize

import numpy as np

from softsim.measures.base import Columns, Measure, named, paired
from softsim.measures.matching import cosine
from softsim.text.rarity import word_counts
from softsim.text.texts import Texts

Bag = dict[str, float]

_WORDS_PER_TEXT = 10
# A sign has one n-gram where a word has several. This makes it count as a rare word does.
_SIGN_WEIGHT = 3


@lru_cache(maxsize=1 << 15)
def _grams(word: str) -> tuple[str, ...]:
    padded = f" {word} "
    return tuple(padded[i : i + n] for n in (3, 4) for i in range(len(padded) - n + 1))


@cache
def _idf() -> tuple[dict[str, float], float]:
    """IDF by n-gram, and that of an unseen one.

    It comes from the English word counts that TextBlob ships, not from the texts being scored,
    so a score depends on no other row. Ten words count as one document.
    """
    counts: Counter[str] = Counter()
    for word, count in word_counts().items():
        for gram in _grams.__wrapped__(word):
            counts[gram] += count
    documents = sum(word_counts().values()) / _WORDS_PER_TEXT
    idf = {gram: 1 + log(documents / (count + _WORDS_PER_TEXT)) for gram, count in counts.items()}
    return idf, 1 + log(documents / _WORDS_PER_TEXT)


def _tfidf(words: list[str]) -> dict[str, float]:
    idf, unseen = _idf()
    counts = Counter(chain.from_iterable(map(_grams, words)))
    weights = {gram: (1 + log(count)) * idf.get(gram, unseen) for gram, count in counts.items()}
    for sign in {word for word in words if len(word) == 1 and not word.isalnum()}:
        weights[f" {sign} "] *= _SIGN_WEIGHT
    return weights


def _token_set(written: str) -> Bag:
    """The organisers' published figures tell a curly apostrophe from a straight one."""
    return dict.fromkeys(normalize("NFC", written).split(), 1)


class Baselines(Measure[list[tuple[Bag, Bag]]]):
    families: ClassVar = {"baseline": "shared tokens or characters"}
    version = 2
    corrects: ClassVar = {2: (1,)}
    precise = ("baseline.char_tfidf",)

    def analyse(self, texts: Texts) -> list[tuple[Bag, Bag]]:
        grams = map(_tfidf, texts.precise.tokens)
        return list(zip(map(_token_set, texts.written), grams, strict=True))

    def compare(
        self, analysed: list[tuple[Bag, Bag]], left: np.ndarray, right: np.ndarray
    ) -> Columns:
        rows = (list(map(cosine, a, b)) for a, b in paired(analysed, left, right))
        return named("baseline", ["token_cosine", "char_tfidf"], rows)
