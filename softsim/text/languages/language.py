"""The parts of a language. Each may be left out. All words are in lower case."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

Words = frozenset[str]


def words(listed: str) -> Words:
    return frozenset(listed.split())


@dataclass(frozen=True)
class Negation:
    """negators: the words that can negate.
    continuing: those that only continue a negation, as `nor` does.
    cancelling: words after which a negator does not negate, as in `not only`.
    number_labels: negators that mean "number" before a number, as in `No. 5`.
    """

    negators: Words = frozenset()
    continuing: Words = frozenset()
    cancelling: Words = frozenset()
    number_labels: Words = frozenset()

    def places(self, text: Sequence[str]) -> list[int]:
        """The places of the words that negate."""
        found = []
        for place, word in enumerate(text):
            if word not in self.negators or word in self.continuing:
                continue
            following = text[place + 1] if place + 1 < len(text) else ""
            labels_a_number = word in self.number_labels and following.isdigit()
            if following not in self.cancelling and not labels_a_number:
                found.append(place)
        return found


@dataclass(frozen=True)
class Numbers:
    """words, multipliers: the value of `twelve`, and of `million`.
    article: the word that stands for 1 before a multiplier, as in `a dozen`.
    decimal_mark: None where it is not known.
    """

    words: Mapping[str, int] = field(default_factory=dict)
    multipliers: Mapping[str, int] = field(default_factory=dict)
    article: str | None = None
    decimal_mark: str | None = None


@dataclass(frozen=True)
class Grammar:
    """The small words that say how the others relate.

    copulas: the forms of `be`. They are among the `auxiliaries` too.
    particles: function words of no other class.
    case_markers: prepositions that a rewording adds or drops, as in `gave it to her`.
    both_ways: what holds of A and B with one of these between them holds of B and A too.
    """

    determiners: Words = frozenset()
    copulas: Words = frozenset()
    auxiliaries: Words = frozenset()
    coordinators: Words = frozenset()
    prepositions: Words = frozenset()
    subordinators: Words = frozenset()
    particles: Words = frozenset()
    case_markers: Words = frozenset()
    both_ways: Words = frozenset()

    @cached_property
    def markers(self) -> Words:
        """The words that introduce a phrase or a clause."""
        return self.prepositions | self.subordinators

    @cached_property
    def function_words(self) -> Words:
        return (
            self.determiners | self.auxiliaries | self.coordinators | self.markers | self.particles
        )


@dataclass(frozen=True)
class Voice:
    """What marks a passive clause, such as `it has been seen by the owl at night`.

    verbs: `been`. helpers: `has`. agent_markers: `by`. after_agent: `at`.
    before_clause: words that end the clause before it.
    """

    verbs: Words = frozenset()
    helpers: Words = frozenset()
    agent_markers: Words = frozenset()
    after_agent: Words = frozenset()
    before_clause: Words = frozenset()


def _no_words(word: str) -> Sequence[str]:
    return ()


@dataclass(frozen=True)
class Opposites:
    """stem: one form for `drop`, `drops` and `dropped`.
    opposite_stems: the stems of all the opposites of a word.
    reversed_words: the words, at most two, that a word reverses by its prefix.
    """

    stem: Callable[[str], str] = str
    opposite_stems: Callable[[str], Sequence[str]] = _no_words
    reversed_words: Callable[[str], Sequence[str]] = _no_words

    def between(self, first: Sequence[str], second: Sequence[str]) -> list[tuple[str, str]]:
        """Words of `first`, each with its opposite in `second`. No word is in two pairs."""
        found = self._opposites_in(first, second)
        found += [(one, other) for other, one in self._opposites_in(second, first)]
        kept: dict[str, str] = {}
        taken = set()
        for one, other in found:
            if one not in kept and other not in taken:
                kept[one] = other
                taken.add(other)
        return list(kept.items())

    def _opposites_in(self, own: Sequence[str], others: Sequence[str]) -> list[tuple[str, str]]:
        by_stem = {self.stem(word): word for word in others}
        return [
            (word, by_stem[stem])
            for word in own
            for stem in self.opposite_stems(word)
            if stem in by_stem
        ]


@dataclass(frozen=True, eq=False)
class Language:
    """pronouns: the subject form of each pronoun that has another, as `he` for `him`.
    contractions: by a spelling that lacks its apostrophe, the ending that follows it.
    plain_latin: it is written in Latin letters, and an accent makes no other word.
    """

    negation: Negation = Negation()
    numbers: Numbers = Numbers()
    grammar: Grammar = Grammar()
    voice: Voice = Voice()
    opposites: Opposites = Opposites()
    pronouns: Mapping[str, str] = field(default_factory=dict)
    contractions: Mapping[str, str] = field(default_factory=dict)
    plain_latin: bool = False
