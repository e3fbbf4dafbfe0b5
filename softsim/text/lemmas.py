"""Lemmas, by simplemma's dictionaries."""

from collections.abc import Callable
from functools import cache, lru_cache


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
        return lemmatize(word, language).lower() if word.isalpha() and len(word) < 40 else word

    return lemma
