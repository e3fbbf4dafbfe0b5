"""What keeps two texts apart, however high their score."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

from softsim.search.duplicates.passages import differing_passages
from softsim.search.method import Method
from softsim.text.facts import Facts, conflicts, read_facts
from softsim.text.identify import languages_of_pair
from softsim.text.languages.language import Language
from softsim.text.readable import can_read

# A text is compared with several others in a short while, so its facts are kept for that long.
_TEXTS_REMEMBERED = 4096
# The code for a language that is not known. Digits, signs and identifiers are still read.
_ANY_LANGUAGE = "und"
# In a shorter word, one letter makes another word.
_SHORTEST_MISTYPED = 4
_LONGEST_PREFIX = 3
_LETTERS_OF_A_STEM = 5
_PASSAGES_PER_STEP = 16


class Differences:
    def __init__(self, method: Method, threshold: float) -> None:
        self._method = method
        self._threshold = threshold
        self._reads_any = method.rules.languages is None
        self._usual_language = method.language
        if self._reads_any and method.texts_language:
            self._usual_language = method.texts_language
        self._facts = lru_cache(_TEXTS_REMEMBERED)(read_facts)
        self._is_in = lru_cache(_TEXTS_REMEMBERED)(can_read)

    def can_read(self, text: str) -> bool:
        """Whether the system can. One that cannot gives high scores to texts that differ."""
        return self._is_in(text, tuple(self._method.rules.languages or ()))

    def numbers(self, text: str) -> frozenset[str]:
        language, _ = self._languages_of(text, text)
        return self._facts(text, language).numbers_key

    def facts_conflict(self, first: str, second: str) -> bool:
        first_language, second_language = self._languages_of(first, second)
        first_facts = self._facts(first, first_language)
        second_facts = self._facts(second, second_language)
        if _have_a_conflict(first_facts, second_facts):
            return True
        if self._are_in(self._method.own_language, first, second):
            return False
        first_own, second_own = self._own_words(first, second)
        # Spelling cannot tell whether a word of another language turns the sense round.
        if self._method.finder.kind == "spelling":
            return _differ_by_more_than_slips(first_own, second_own)
        if self._method.rules.rescores:
            return _may_turn_the_sense(first_own, second_own, first_facts.language)
        return False

    def a_sentence_differs(self, first: str, second: str) -> bool:
        """What two long texts share raises their score, so the rest must reach the threshold."""
        passages = differing_passages(first, second, self._usual_language)
        for one, other in passages:
            if not one or not other or self.facts_conflict(one, other):
                return True
        for start in range(0, len(passages), _PASSAGES_PER_STEP):
            scores = self._method.score(passages[start : start + _PASSAGES_PER_STEP])
            if scores.min() < self._threshold:
                return True
        return False

    def _languages_of(self, first: str, second: str) -> tuple[str, str]:
        """Names and codes are in every language, so they are read in the usual one."""
        if self._are_in(self._usual_language, first, second):
            return self._usual_language, self._usual_language
        if self._reads_any:
            return languages_of_pair(first, second, self._method.texts_language)
        return _ANY_LANGUAGE, _ANY_LANGUAGE

    def _are_in(self, language: str, first: str, second: str) -> bool:
        return self._is_in(first, (language,)) and self._is_in(second, (language,))

    def _own_words(self, first: str, second: str) -> tuple[set[str], set[str]]:
        first_words = set(self._method.finder.spell(first).split())
        second_words = set(self._method.finder.spell(second).split())
        return first_words - second_words, second_words - first_words


def _have_a_conflict(first: Facts, second: Facts) -> bool:
    # This test is much the quicker, and settles most pairs of a list of orders or products.
    if first.language is second.language and first.numbers_key != second.numbers_key:
        return True
    return bool(conflicts(first, second))


def _may_turn_the_sense(first_own: set[str], second_own: set[str], language: Language) -> bool:
    """Of the words that differ, in a language with no list of opposites.

    A prefix often makes an opposite, as in `sperren` and `entsperren`. Where even the negators
    are not known, the one word that differs may be one.
    """
    first_prefixes, second_prefixes = _prefixes_by_stem(first_own), _prefixes_by_stem(second_own)
    for stem in first_prefixes.keys() & second_prefixes.keys():
        if first_prefixes[stem].isdisjoint(second_prefixes[stem]):
            return True
    if language.negation.negators or len(first_own) > 1 or len(second_own) > 1:
        return False
    return _differ_by_more_than_slips(first_own, second_own)


def _prefixes_by_stem(words: set[str]) -> dict[str, set[str]]:
    """Each way to read a word as a prefix, which may be blank, and the start of a stem."""
    found = defaultdict(set)
    for word in words:
        for cut in range(min(_LONGEST_PREFIX, len(word) - _LETTERS_OF_A_STEM) + 1):
            found[word[cut : cut + _LETTERS_OF_A_STEM]].add(word[:cut])
    return found


def _differ_by_more_than_slips(first_own: set[str], second_own: set[str]) -> bool:
    return not (_are_slips(first_own, second_own) and _are_slips(second_own, first_own))


def _are_slips(words: Iterable[str], meant: set[str]) -> bool:
    for word in words:
        if len(word) < _SHORTEST_MISTYPED:
            return False
        if not any(OSA.distance(word, other, score_cutoff=1) <= 1 for other in meant):
            return False
    return True
