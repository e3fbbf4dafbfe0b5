"""Texts in each form that measures read. A form is worked out once, when first asked for."""

import re
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from softsim.text.lemmas import lemmatiser
from softsim.text.precise import fold, precise_tokens
from softsim.text.tokens import cased_tokens, lower_case, normalise

_NOT_A_LATIN_LETTER = re.compile("[^\\W\\d_\0-\u024f\u1e00-\u1eff]")


class Texts:
    """`written` are the texts as given. Every other form follows from the `normalised` ones."""

    def __init__(self, written: Iterable[str], language: str) -> None:
        self.written = list(written)
        self.language = language

    @cached_property
    def normalised(self) -> list[str]:
        return [normalise(text).strip() for text in self.written]

    @cached_property
    def cased(self) -> list[list[str]]:
        return [cased_tokens(text) for text in self.normalised]

    @cached_property
    def tokens(self) -> list[list[str]]:
        return [lower_case(text) for text in self.cased]

    @cached_property
    def lemmas(self) -> list[list[str]]:
        lemma = lemmatiser(self.language)
        return [list(map(lemma, text)) for text in self.tokens]

    @cached_property
    def blank(self) -> np.ndarray:
        """(texts,): whether the text has no token at all."""
        return np.array([not text for text in self.cased], bool)

    @cached_property
    def precise(self) -> "Texts":
        """The same texts, read with their signs and symbols and without their accents."""
        return _PreciseTexts(self.written, self.language)

    @cached_property
    def other_script(self) -> np.ndarray:
        """(texts,): whether most of the letters are not Latin."""
        return np.array([_is_mostly_not_latin(text) for text in self.normalised], bool)


def _is_mostly_not_latin(text: str) -> bool:
    if text.isascii():
        return False
    letters = sum(character.isalpha() for character in text)
    return len(_NOT_A_LATIN_LETTER.findall(text)) > letters / 2


class _PreciseTexts(Texts):
    @cached_property
    def normalised(self) -> list[str]:
        return [fold(text, self.language) for text in self.written]

    @cached_property
    def cased(self) -> list[list[str]]:
        return [precise_tokens(text, self.language) for text in self.normalised]
