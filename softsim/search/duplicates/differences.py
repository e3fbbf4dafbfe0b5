"""What keeps two texts apart, however high their score."""

from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

from softsim.search.duplicates.passages import differing_passages
from softsim.search.method import Method
from softsim.text.facts import Facts, conflicts, read_facts
from softsim.text.readable import can_read

# A text is compared with several others in a short while, so its facts are kept for that long.
_TEXTS_REMEMBERED = 4096
# The code for a language that is not known. Digits, signs and identifiers are still read.
_ANY_LANGUAGE = "und"
# In a shorter word, one letter makes another word.
_SHORTEST_MISTYPED = 4
_PASSAGES_PER_STEP = 16


class Differences:
    def __init__(self, method: Method, threshold: float) -> None:
        self._method = method
        self._threshold = threshold
        self._facts = lru_cache(_TEXTS_REMEMBERED)(read_facts)
        self._is_in = lru_cache(_TEXTS_REMEMBERED)(can_read)

    def can_read(self, text: str) -> bool:
        """Whether the system can. One that cannot gives high scores to texts that differ."""
        return self._is_in(text, tuple(self._method.rules.languages or ()))

    def numbers(self, text: str) -> frozenset[str]:
        return self._facts(text, self._language_of(text)).numbers_key

    def facts_conflict(self, first: str, second: str) -> bool:
        language = self._language_of(first, second)
        if _have_a_conflict(self._facts(first, language), self._facts(second, language)):
            return True
        # Spelling cannot tell whether a word of an unknown language is a negation.
        if language == _ANY_LANGUAGE and self._method.finder.kind == "spelling":
            return self._a_word_differs(first, second)
        return False

    def a_sentence_differs(self, first: str, second: str) -> bool:
        """What two long texts share raises their score, so the rest must reach the threshold."""
        passages = differing_passages(first, second, self._method.language)
        for one, other in passages:
            if not one or not other or self.facts_conflict(one, other):
                return True
        for start in range(0, len(passages), _PASSAGES_PER_STEP):
            scores = self._method.score(passages[start : start + _PASSAGES_PER_STEP])
            if scores.min() < self._threshold:
                return True
        return False

    def _language_of(self, *texts: str) -> str:
        language = self._method.language
        if all(self._is_in(text, (language,)) for text in texts):
            return language
        return _ANY_LANGUAGE

    def _a_word_differs(self, first: str, second: str) -> bool:
        """By more than a slip of the keyboard."""
        first_words = set(self._method.finder.spell(first).split())
        second_words = set(self._method.finder.spell(second).split())
        first_own, second_own = first_words - second_words, second_words - first_words
        return not (_are_slips(first_own, second_own) and _are_slips(second_own, first_own))


def _have_a_conflict(first: Facts, second: Facts) -> bool:
    # The first test is much the quicker, and settles most pairs of a list of orders or products.
    return first.numbers_key != second.numbers_key or bool(conflicts(first, second))


def _are_slips(words: Iterable[str], meant: set[str]) -> bool:
    for word in words:
        if len(word) < _SHORTEST_MISTYPED:
            return False
        if not any(OSA.distance(word, other, score_cutoff=1) <= 1 for other in meant):
            return False
    return True
