"""Names: which words are names, and whether two spellings can be one name."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from softsim.text.facts.words import Word
from softsim.text.languages.language import Language

_ENDS_A_SENTENCE = re.compile(r"[.!?:\n\"(]")
_SAME_SOUNDS = [("ph", "f"), ("ck", "k"), ("h", ""), ("c", "k"), ("v", "f"), ("z", "s"), ("y", "i")]
_DOUBLED = re.compile(r"(.)\1")
_VOWELS = re.compile("[aeiou]+")
_LONG_NAME = 6
_LONGEST_NAME = 40


@cache
def _dictionary(code: str) -> Mapping[str, str]:
    from simplemma.strategies import DefaultDictionaryFactory

    return DefaultDictionaryFactory().get_dictionary(code)


def is_ordinary(key: str, language: Language) -> bool:
    """Whether the dictionary has the word in lower case."""
    code = language.names.dictionary
    return code is not None and key in _dictionary(code)


def _is_listed_name(key: str, language: Language) -> bool:
    code = language.names.dictionary
    if code is None:
        return False
    return key in language.names.also_words or key.capitalize() in _dictionary(code)


def read_names(text: str, words: list[Word], language: Language) -> list[Word]:
    """A word that no dictionary has is a name. So is one with a capital that nothing explains."""
    if language.names.dictionary is None and not language.names.by_capitals:
        return []
    plain = [word for word in words if word.value is None]
    telling = [word for word in plain if _can_be_a_name(word, text, language)]
    capitalised = [word for word in telling if text[word.start].isupper()]
    if language.names.by_capitals:
        if len(capitalised) == len(telling):
            # It may be a heading, or all in capitals.
            return []
        return [word for word in capitalised if not _opens_a_sentence(word)]
    names = {word for word in telling if not is_ordinary(word.key, language) or len(word.key) == 1}
    # A text without capitals has lost them.
    candidates = telling if text.islower() else capitalised
    names.update(word for word in candidates if _is_listed_name(word.key, language))

    has_lower_case = any(text[word.start].islower() for word in telling)
    keys = {word.key for word in plain}
    reads_as_sentence = not keys.isdisjoint(language.small_words - language.names.small_words)
    if has_lower_case or (reads_as_sentence and _has_small_letters(text, plain, language)):
        names.update(word for word in capitalised if not _opens_a_sentence(word))
    elif not reads_as_sentence and not keys.isdisjoint(language.names.neutral):
        # All of `Summit Tools Ltd` is a name.
        names.update(capitalised)
    elif not reads_as_sentence and names:
        names.update(word for word in capitalised if not _opens_a_sentence(word))
    return [word for word in telling if word in names]


def _can_be_a_name(word: Word, text: str, language: Language) -> bool:
    if word.key in language.names.neutral or len(word.key) > _LONGEST_NAME:
        return False
    if word.key not in language.small_words:
        return True
    is_an_initial = len(word.key) == 1 and text.startswith(". ", word.end)
    if is_an_initial and word.key in language.names.in_capitals:
        return True
    # The `A` of `plan A`, and the `US` of `the US army`.
    in_capitals = text[word.start : word.end].isupper() and not text.isupper()
    return in_capitals and word.key in language.names.in_capitals and not _opens_a_sentence(word)


def _has_small_letters(text: str, words: list[Word], language: Language) -> bool:
    """Whether a word that Title Case would give a capital has none."""
    verbs = language.grammar.auxiliaries
    return any(word.key in verbs and text[word.start].islower() for word in words)


def _opens_a_sentence(word: Word) -> bool:
    return word.start == len(word.gap) or _ENDS_A_SENTENCE.search(word.gap) is not None


def can_be_one_name(first: str, second: str, language: Language) -> bool:
    """Whether one may be the other misspelt, shortened or inflected."""
    shorter, longer = sorted([first, second], key=len)
    if _sound(first) == _sound(second) or _abbreviates(shorter, longer):
        return True
    if _is_inflection(shorter, longer, language):
        return True
    edits = OSA.distance(first, second)
    if language.names.inflected and _start_alike(first, second, edits):
        return True
    if edits > 2:
        return False
    if len(shorter) > _LONG_NAME and _consonants(first) == _consonants(second):
        return True
    if _is_known(first, language) and _is_known(second, language):
        # `Andersen` may be a slip for `Anderson`, but `Iraq` is none for `Iran`.
        is_long = len(shorter) == len(longer) and len(shorter) > _LONG_NAME
        return is_long and edits == 1 and first[0] == second[0]
    if len(longer) <= 3:
        one_is_known = _is_known(first, language) or _is_known(second, language)
        return edits == 1 and len(longer) == 3 and one_is_known
    return edits <= (2 if len(shorter) >= _LONG_NAME else 1)


def _start_alike(first: str, second: str, edits: int) -> bool:
    """As `Львів` and `Львові` do. A vowel of the stem may change too, as in `Київ` and `Києва`."""
    shared = 2 if edits <= 2 else 3
    return first[:shared] == second[:shared]


def is_slip(first: str, second: str, language: Language) -> bool:
    """Whether one is surely the other misspelt. `Marta` can be `Maria`, but is not surely so."""
    shortest = min(len(first), len(second))
    if shortest < 3 or language.names.dictionary is None:
        return False
    if OSA.distance(first, second, score_cutoff=2) > 2 or not (first + second).isalpha():
        return False
    if is_ordinary(first, language) and is_ordinary(second, language):
        return False
    if _sound(first) == _sound(second):
        return True
    if OSA.distance(first, second) > 1 or _is_known(first, language) == _is_known(second, language):
        return shortest > _LONG_NAME and can_be_one_name(first, second, language)
    is_a_changed_letter = len(first) == len(second) and sorted(first) != sorted(second)
    return shortest >= (_LONG_NAME if is_a_changed_letter else 4)


@lru_cache(maxsize=1 << 15)
def _is_known(key: str, language: Language) -> bool:
    return is_ordinary(key, language) or _is_listed_name(key, language)


@lru_cache(maxsize=1 << 15)
def _sound(name: str) -> str:
    """The same for `John` and `Jon`, and for `Stephen` and `Steven`."""
    if len(name) < 3:
        return name
    for letters, sound in _SAME_SOUNDS:
        name = name.replace(letters, sound)
    return _DOUBLED.sub(r"\1", name)


def _consonants(name: str) -> str:
    """With a mark where vowels stand. The same for `Mohammed` and `Muhammad`."""
    return name[0] + _VOWELS.sub("*", _sound(name)[1:])


def _abbreviates(shorter: str, longer: str) -> bool:
    """As `J` does `John`, `Corp` does `Corporation`, and `Mfg` does `Manufacturing`."""
    if shorter[0] != longer[0]:
        return False
    if len(shorter) == 1:
        return True
    if longer.startswith(shorter) and len(longer) - len(shorter) >= 3:
        return True
    is_contracted = not _VOWELS.search(shorter[1:]) and len(longer) - len(shorter) >= 2
    return is_contracted and OSA.distance(shorter, longer) == len(longer) - len(shorter)


def _is_inflection(shorter: str, longer: str, language: Language) -> bool:
    """As `Syrian` is of `Syria`, and `Chinese` of `China`."""
    if shorter[:2] != longer[:2]:
        return False
    for ending in language.names.endings:
        stem = longer.removesuffix(ending)
        if stem == longer or len(stem) < 3:
            continue
        if len(shorter) < len(longer) and stem in (shorter, shorter[:-1]):
            return True
    return False
