"""Lemmas, by simplemma's dictionaries."""

from collections.abc import Callable
from functools import cache, lru_cache

_LONGEST_WORD = 39


@cache
def lemmatiser(language: str) -> Callable[[str], str]:
    """Lower-case token to lower-case lemma. A language with no dictionary keeps its words."""
    from simplemma import Lemmatizer

    lemmatize = Lemmatizer(cache_max_size=0).lemmatize
    try:
        lemmatize("a", language)
    except ValueError:
        return str

    @lru_cache(maxsize=1 << 16)
    def lemma(word: str) -> str:
        if not word.isalpha() or len(word) > _LONGEST_WORD:
            return word
        return lemmatize(word, language).lower()

    return lemma
