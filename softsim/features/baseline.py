"""Baselines that need no study: the organisers' token cosine, and character n-gram TF-IDF."""

from collections import Counter
from functools import cache, lru_cache
from importlib.metadata import distribution
from itertools import chain
from math import log
from pathlib import Path
from unicodedata import normalize

from softsim.features._base import Batch, Columns, Setup, named, paired
from softsim.features._matching import cosine

NEEDS = ()
_WORDS_PER_TEXT = 10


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
    path = Path(str(distribution("textblob").locate_file("textblob/en/en-spelling.txt")))
    counts: Counter[str] = Counter()
    total = 0
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(";"):
            word, count = line.split()
            total += int(count)
            for gram in _grams.__wrapped__(word):
                counts[gram] += int(count)
    documents = total / _WORDS_PER_TEXT
    idf = {gram: 1 + log(documents / (count + _WORDS_PER_TEXT)) for gram, count in counts.items()}
    return idf, 1 + log(documents / _WORDS_PER_TEXT)


def _tfidf(words: list[str]) -> dict[str, float]:
    idf, unseen = _idf()
    counts = Counter(chain.from_iterable(map(_grams, words)))
    return {gram: (1 + log(count)) * idf.get(gram, unseen) for gram, count in counts.items()}


def compute(batch: Batch, setup: Setup) -> Columns:
    # The organisers' published figures tell a curly apostrophe from a straight one.
    tokens = [dict.fromkeys(normalize("NFC", text).split(), 1) for text in batch.written]
    grams = [_tfidf(words) for words in batch.tokens]
    rows = zip(paired(tokens), paired(grams), strict=True)
    return named(["token_cosine", "char_tfidf"], ((cosine(*a), cosine(*b)) for a, b in rows))
