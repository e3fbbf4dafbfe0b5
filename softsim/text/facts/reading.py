"""The facts of one text."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

from softsim.text.facts.fact import Mention, Value
from softsim.text.facts.marks import read_identifiers, read_signs
from softsim.text.facts.names import read_names
from softsim.text.facts.negations import Negated, read_negations
from softsim.text.facts.units import units_of
from softsim.text.facts.values import read_values
from softsim.text.facts.words import Word, neighbours_of, read_words
from softsim.text.forms import plain_forms
from softsim.text.languages import language_of
from softsim.text.languages.language import Language
from softsim.text.tokens import UNSPACED

# `F-16` and `KDL-40` are codes, and `24-hour` is not.
_MOST_LETTERS_AT_A_HYPHEN = 3
_UNSPACED = re.compile(f"[{UNSPACED}、。「」]")


@dataclass(frozen=True)
class Facts:
    """Each part is read when it is first asked for. Places are in `text`.

    That is the text as it was given, with plain forms for ligatures, wide letters and the like.
    """

    text: str
    language: Language

    @cached_property
    def values(self) -> list[Value]:
        return read_values(self.text, self.language)

    @cached_property
    def identifiers(self) -> list[Mention]:
        if self.language.unspaced:
            return read_identifiers(_UNSPACED.sub(" ", self.text))
        return read_identifiers(self.text)

    @cached_property
    def signs(self) -> list[Mention]:
        return read_signs(self.text, [*self.values, *self.identifiers])

    @cached_property
    def words(self) -> list[Word]:
        return read_words(self.text, self.values, self.language)

    @cached_property
    def keys(self) -> frozenset[str]:
        """Of all its words and values."""
        return frozenset(word.key for word in self.words)

    @cached_property
    def stems(self) -> frozenset[str]:
        """Of the words that say what the text is about."""
        telling = self.keys - self.language.small_words
        return frozenset(map(self.language.opposites.stem, telling))

    @cached_property
    def neighbours(self) -> dict[str, set[tuple[str, str]]]:
        """By a word's key, what stands before and after it. Two words in one place share one."""
        return neighbours_of(self.words, self.language)

    @cached_property
    def names(self) -> list[Word]:
        in_codes = {word for joint in self.codes for word in joint}
        names = read_names(self.text, self.words, self.language)
        return [name for name in names if name not in in_codes]

    @cached_property
    def negations(self) -> list[Negated]:
        return read_negations(self.words, self.language)

    @cached_property
    def codes(self) -> list[tuple[Word, Word]]:
        """The joints of model codes: each two parts that touch, of which one is a number."""
        return [pair for pair in pairwise(self.words) if self._are_one_code(*pair)]

    def _are_one_code(self, first: Word, second: Word) -> bool:
        if (first.value is None) == (second.value is None):
            return False
        letters, number = (first, second) if second.value else (second, first)
        if not any(character.isdigit() for character in self.written(number)):
            return False
        if self.language.unspaced and _UNSPACED.match(letters.key):
            return False
        if second.gap == "-":
            is_short = len(letters.key) <= _MOST_LETTERS_AT_A_HYPHEN
            return is_short and letters is first and letters.key not in self.language.small_words
        return second.gap == "" and letters.key != "x"

    @cached_property
    def numbers_key(self) -> frozenset[str]:
        """Two texts of one language whose keys differ have a conflict, even if one key is empty.

        Texts with equal keys may have one too. It holds each number, quantity, date and time,
        but for 1 and for one of any unit, since `a day` may or may not be meant as a quantity.
        """
        return frozenset(value.key for value in self.values if value.stated) - _ones(self.language)

    def may_state(self, value: Value) -> bool:
        """Whether it has a value of another text. An article such as `un` may be its 1."""
        if value.key in self.keys:
            return True
        return value.key == "=1 " and not self.language.numbers.also_articles.isdisjoint(self.keys)

    def written(self, part: Value | Mention | Word) -> str:
        return self.text[part.start : part.end]


@cache
def _ones(language: Language) -> frozenset[str]:
    keys = {"=1 "}
    for unit in units_of(language).values():
        keys.add(f"={unit.size.normalize():f} {unit.base}")
    return frozenset(keys)


def read_facts(text: str, language: str) -> Facts:
    """The time that this takes, and `conflicts` after it, is in step with the text's length."""
    return Facts(plain_forms(text), language_of(language))
