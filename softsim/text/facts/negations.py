"""Negations, each with the word that it denies."""

from typing import NamedTuple

from softsim.text.facts.by_clause import negators_by_clause
from softsim.text.facts.words import Word
from softsim.text.languages.language import Language

# How many words after a negator its subject is looked for, as in `has not yet been sent`.
_REACH = 5


class Negated(NamedTuple):
    """`denied` is the stem of the first telling word after the `negator`; blank if none is.

    In a language that is read by clause, the last one before it stands in, as in `geht nicht`.
    """

    negator: Word
    denied: str


def read_negations(words: list[Word], language: Language) -> list[Negated]:
    if language.negation.by_clause:
        negators_found = negators_by_clause(words, language)
        return [_negated(clause, place, language) for clause, place in negators_found]
    negators = language.negation.negators | language.negation.prefixes
    found = []
    for place, word in enumerate(words):
        if word.key in negators and _negates(words, place, language):
            following = [each.key for each in words[place + 1 : place + 1 + _REACH]]
            telling = [key for key in following if key not in language.small_words]
            found.append(Negated(word, language.opposites.stem(telling[0]) if telling else ""))
    return found


def _negated(clause: list[Word], place: int, language: Language) -> Negated:
    following = clause[place + 1 : place + 1 + _REACH]
    earlier = clause[max(place - _REACH, 0) : place]
    for word in [*following, *reversed(earlier)]:
        if word.key not in language.small_words:
            return Negated(clause[place], language.opposites.stem(word.key))
    return Negated(clause[place], "")


def _negates(words: list[Word], place: int, language: Language) -> bool:
    negation, word = language.negation, words[place]
    if word.key in negation.continuing:
        return False
    if place > 0 and f"{words[place - 1].key} {word.key}" in negation.idioms:
        return False
    if place + 1 == len(words):
        return True
    following = words[place + 1]
    if word.key in negation.number_labels:
        # Neither `No. 5` nor `No, it is blue` denies what follows.
        return following.value is None and not following.gap.strip(" -\"'")
    return following.key not in negation.cancelling
