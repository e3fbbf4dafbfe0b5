"""The parts of a language. Each may be left out. All words are in lower case."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

Words = frozenset[str]

_SHORTEST_REST = 3


def words(listed: str) -> Words:
    return frozenset(listed.split())


def phrases(listed: str) -> Words:
    return frozenset(listed.split(", "))


@dataclass(frozen=True)
class Negation:
    """negators: the words that can negate.
    continuing: those that only continue a negation, as `nor` does.
    cancelling: words after which a negator does not negate, as in `not only`.
    number_labels: negators that mean "number" before a number, as in `No. 5`.
    prefixes: those that negate the word after their hyphen, as `non` does.
    idioms: a word and a negator that deny nothing, as in `whether or not`.
    implying: words that can do a negator's work, as in `unable to pay`.
    by_clause: negators are counted clause by clause. Then one that is `continuing` does count,
        once, in a sentence with no other, and these apply too:
    agreeing: those that add nothing after another in their clause, as in `no vio nada`.
    supported: words that are such negators only beside one of the `supports`, as
        `plus` is in `ne fume plus`.
    false_negators: where there are no spaces, a pattern for the words that only hold a negator.
    """

    negators: Words = frozenset()
    continuing: Words = frozenset()
    cancelling: Words = frozenset()
    number_labels: Words = frozenset()
    prefixes: Words = frozenset()
    idioms: Words = frozenset()
    implying: Words = frozenset()
    by_clause: bool = False
    agreeing: Words = frozenset()
    supported: Words = frozenset()
    supports: Words = frozenset()
    false_negators: str = ""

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
    spelt_in: the code under which text2num reads the language's number words. With none, they
        are read by `words`, `ordinals` and `multipliers`.
    also_articles: words for 1 that state no number alone, as `un` does not.
    both: words that can stand for the 2 of another language, as `both` does for `los dos`.
    vague_alone: other words that state none alone, as `millones` does not.
    vague, idioms: words and pairs of words that it takes for numbers: `hundreds`, `no one`.
    unstated: words for 1 that often count nothing, as in `a new one`.
    endings: what follows a number and leaves it as it is, as in `3rd`.
    labels: words for what is numbered and not measured, as in `section 3.10`.
    before_amounts: words after which a number measures something, as in `costs 3.10`.

    Where there are no spaces, `idioms` are words that only hold a numeral, a multiplier after
    one of the `vague` is no number, and these apply too:
    counters: what a numeral of one character must count, if no unit follows it.
    drops_last_multiplier: 一百五 is short for 一百五十, and is not 105.
    percent_before: what makes a percentage of the number after it.
    """

    words: Mapping[str, int] = field(default_factory=dict)
    multipliers: Mapping[str, int] = field(default_factory=dict)
    article: str | None = None
    decimal_mark: str | None = None
    spelt_in: str | None = None
    vague: Words = frozenset()
    idioms: Words = frozenset()
    unstated: Words = frozenset()
    minus: Words = frozenset()
    and_a_half: Words = frozenset()
    endings: Words = frozenset()
    labels: Words = frozenset()
    before_amounts: Words = frozenset()
    ordinals: Mapping[str, int] = field(default_factory=dict)
    also_articles: Words = frozenset()
    both: Words = frozenset()
    vague_alone: Words = frozenset()
    counters: Words = frozenset()
    drops_last_multiplier: bool = False
    percent_before: str = ""


@dataclass(frozen=True)
class Units:
    """names: the symbol of each, as `facts/units.py` lists it.
    only_attached: symbols that are words too, so that `5in` has a unit and `5 in` has none.
    fillers: words that may come before a unit, as in `3 working days`.
    one_of, half_a: words that stand for 1 and for a half before a unit, as in `per day`.
    phrases: the count and the unit of words such as `twice` and `daily`.
    also_money: the currency that a unit's name means in a text with one of the `money_words`.
    """

    names: Mapping[str, str] = field(default_factory=dict)
    only_attached: Words = frozenset()
    fillers: Words = frozenset()
    one_of: Words = frozenset()
    half_a: Words = frozenset()
    phrases: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    also_money: Mapping[str, str] = field(default_factory=dict)
    money_words: Words = frozenset()


@dataclass(frozen=True)
class Calendar:
    """month_names: as they are written, in order. months: the number of each spelling.
    joiners: words between the parts of a date, as in `5th of March`.
    hours_added: by what follows a time on a clock of 12 hours, as `pm` does.
    minutes_added: by what comes before an hour, as `half past` does.
    on_the_hour: `o'clock`. named_hours: `noon`.
    after_years: names of units that only mark a year as one, as in `2019 року`.
    """

    month_names: Sequence[str] = ()
    months: Mapping[str, int] = field(default_factory=dict)
    joiners: Words = frozenset()
    hours_added: Mapping[str, int] = field(default_factory=dict)
    minutes_added: Mapping[str, int] = field(default_factory=dict)
    on_the_hour: Words = frozenset()
    named_hours: Mapping[str, int] = field(default_factory=dict)
    after_years: Words = frozenset()


@dataclass(frozen=True)
class Names:
    """dictionary: the code of simplemma's. With none, no word is taken for a name, unless:
    by_capitals: within a sentence, only names have capitals.
    inflected: a name's ending changes with its case, as in `Київ` and `Києва`.
    also_words: names that the dictionary has only as ordinary words.
    in_capitals: small words that are names in capitals, as `US` is.
    small_words: those that can be part of a name, as in `Bank of England`.
    neutral: titles and legal forms, which make no other name.
    editions: words that do make another, as in `iPhone Pro`.
    endings: those of the words made from a name, as in `Syrian`.
    aliases: for a name, the others that may stand for it.
    """

    dictionary: str | None = None
    also_words: Words = frozenset()
    in_capitals: Words = frozenset()
    small_words: Words = frozenset()
    neutral: Words = frozenset()
    editions: Words = frozenset()
    endings: Words = frozenset()
    aliases: Mapping[str, set[str]] = field(default_factory=dict)
    by_capitals: bool = False
    inflected: bool = False


@dataclass(frozen=True)
class Grammar:
    """The small words that say how the others relate.

    copulas: the forms of `be`. They are among the `auxiliaries` too.
    particles: function words of no other class.
    light_words: pronouns, modal verbs and others that say little of what a text is about.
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
    light_words: Words = frozenset()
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

    @classmethod
    def of(cls, grammar: Grammar, verbs: Words, agent_markers: Words) -> "Voice":
        """With the other parts taken from the `grammar`."""
        return cls(
            verbs=verbs,
            helpers=grammar.auxiliaries | grammar.particles,
            agent_markers=agent_markers,
            after_agent=(grammar.markers - grammar.case_markers) | grammar.auxiliaries,
            before_clause=grammar.subordinators,
        )


def _no_words(word: str) -> Sequence[str]:
    return ()


@dataclass(frozen=True)
class Opposites:
    """stem: one form for `drop`, `drops` and `dropped`.
    opposite_stems: the stems of all the opposites of a word.
    reversed_words: the words, at most two, that a word reverses by its prefix.
    prefixes: pairs that make opposites of one rest, as in `import` and `export`.
    alternatives: sets of choices, such as the days of the week. `/` parts a choice's spellings.
    """

    stem: Callable[[str], str] = str
    opposite_stems: Callable[[str], Sequence[str]] = _no_words
    reversed_words: Callable[[str], Sequence[str]] = _no_words
    prefixes: Sequence[tuple[str, ...]] = ()
    alternatives: Sequence[Sequence[str]] = ()

    def are_opposite(self, one: str, other: str) -> bool:
        return self._reverses(one, other) or self._reverses(other, one)

    def _reverses(self, one: str, other: str) -> bool:
        if self.stem(other) in self.opposite_stems(one):
            return True
        for prefix, opposite in self.prefixes:
            rest = one.removeprefix(prefix)
            has_prefix = rest != one and len(rest) >= _SHORTEST_REST
            if has_prefix and self.stem(opposite + rest) == self.stem(other):
                return True
        return False

    def are_alternatives(self, one: str, other: str) -> bool:
        if one not in self._choices or other not in self._choices:
            return False
        one_set, one_choice = self._choices[one]
        other_set, other_choice = self._choices[other]
        return one_set == other_set and one_choice != other_choice

    @cached_property
    def _choices(self) -> dict[str, tuple[int, str]]:
        """By spelling, the number of its set and its choice there."""
        found = {}
        for number, choices in enumerate(self.alternatives):
            for choice in choices:
                found.update(dict.fromkeys(choice.split("/"), (number, choice)))
        return found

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
    elided: words that an apostrophe joins to the next, as the `l` of `l'homme`.
    unspaced: it is written without spaces, in Chinese or Japanese characters.
    """

    negation: Negation = Negation()
    numbers: Numbers = Numbers()
    units: Units = Units()
    calendar: Calendar = Calendar()
    names: Names = Names()
    grammar: Grammar = Grammar()
    voice: Voice = Voice()
    opposites: Opposites = Opposites()
    pronouns: Mapping[str, str] = field(default_factory=dict)
    contractions: Mapping[str, str] = field(default_factory=dict)
    plain_latin: bool = False
    elided: Words = frozenset()
    unspaced: bool = False

    @cached_property
    def small_words(self) -> Words:
        """Those that say little of what a text is about."""
        return self.grammar.function_words | self.grammar.light_words | self.negation.negators
