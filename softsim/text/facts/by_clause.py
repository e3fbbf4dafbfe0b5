"""Negations read clause by clause, so that the words of `ne ... jamais rien` count once."""

import re
from collections.abc import Callable, Iterator

from softsim.text.facts.words import Word
from softsim.text.languages.language import Language, Negation

_ENDS_A_SENTENCE = re.compile(r"[.!?;。\n]")
_ENDS_A_CLAUSE = re.compile(r"[,:()、—–]| - ")
# As in `ne le lui a plus dit`.
_REACH_OF_A_SUPPORT = 4


def negators_by_clause(words: list[Word], language: Language) -> Iterator[tuple[list[Word], int]]:
    """Each negation as its clause, and the place of its negator there."""
    negation = language.negation
    coordinators = language.grammar.coordinators - negation.negators

    def opens_a_clause(word: Word) -> bool:
        if _ENDS_A_CLAUSE.search(word.gap):
            return True
        # Without spaces, a coordinator may be a part of another word.
        return word.key in coordinators and not language.unspaced

    for sentence in _parts(words, lambda word: bool(_ENDS_A_SENTENCE.search(word.gap))):
        found, continuing = [], []
        for clause in _parts(sentence, opens_a_clause):
            if len(clause) == 1 and clause[0] is words[0] and len(words) > 1:
                # The answer of `No, es azul` denies nothing.
                continue
            for place in _negating(clause, negation):
                if clause[place].key in negation.continuing:
                    continuing.append((clause, place))
                else:
                    found.append((clause, place))
        yield from found or continuing[:1]


def _parts(words: list[Word], opens_a_part: Callable[[Word], bool]) -> list[list[Word]]:
    parts: list[list[Word]] = []
    for word in words:
        if not parts or opens_a_part(word):
            parts.append([])
        parts[-1].append(word)
    return parts


def _negating(clause: list[Word], negation: Negation) -> Iterator[int]:
    """The places of its negators, but for those that agree with an earlier one."""
    is_negated = False
    for place, word in enumerate(clause):
        if not _is_a_negator(clause, place, negation):
            continue
        agrees = word.key in negation.agreeing or word.key in negation.supported
        if not (agrees and is_negated):
            yield place
        if word.key not in negation.continuing:
            is_negated = True


def _is_a_negator(clause: list[Word], place: int, negation: Negation) -> bool:
    if clause[place].key in negation.supported:
        # The support is a little before it, or next after it: `personne ne`.
        nearby = clause[max(place - _REACH_OF_A_SUPPORT, 0) : place + 2]
        return any(word.key in negation.supports for word in nearby)
    is_listed = clause[place].key in negation.negators
    return is_listed and not _is_a_turn_of_speech(clause, place, negation)


def _is_a_turn_of_speech(clause: list[Word], place: int, negation: Negation) -> bool:
    word = clause[place]
    if place > 0 and f"{clause[place - 1].key} {word.key}" in negation.idioms:
        return True
    if place + 1 == len(clause):
        return False
    following = clause[place + 1]
    if word.key in negation.number_labels and following.value is not None:
        return True
    return following.key in negation.cancelling
