"""Number words put into digits, so that one set of patterns reads `five km` and `5 km`."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from text_to_num import Token, alpha2digit, find_numbers

from softsim.text.facts.number_tables import numbers_in_characters, numbers_in_words
from softsim.text.languages.language import Language, Numbers
from softsim.text.languages.tables import ORDINAL

_TOKEN = re.compile(r"\w+(?:'\w+)?|(?<=\w)-(?=\w)|\S ?")
_YEAR_IN_TWO = re.compile(r"(?:1[89]|20) [1-9]\d")
_ORDINAL_MARK = re.compile("[.ºªᵒᵃˢᵉʳ]+$")


class _Word(Token):
    def __init__(self, written: str) -> None:
        self._written = written

    def text(self) -> str:
        return self._written


class InDigits:
    """`text` has digits for the number words of the text that was given."""

    def __init__(self, written: str, language: Language) -> None:
        # The end of each number in `text`, and how much further on it is in `written`.
        self._ends = [0]
        self._shifts = [0]
        parts = []
        done = 0
        for start, end, digits in spelt_numbers(written, language):
            parts += [written[done:start], digits]
            shift = self._shifts[-1] + (end - start) - len(digits)
            self._ends.append(end - shift)
            self._shifts.append(shift)
            done = end
        self.text = "".join(parts) + written[done:]

    def as_written(self, place: int) -> int:
        """Where a place of `text` is in the text that was given."""
        return place + self._shifts[bisect_right(self._ends, place) - 1]


def spelt_numbers(text: str, language: Language) -> list[tuple[int, int, str]]:
    """The start, the end and the digits of each. `nineteen eighty-four` is one, a year."""
    found: list[tuple[int, int, str]] = []
    for start, end, digits in _numbers_one_by_one(text, language):
        if found:
            earlier_start, earlier_end, earlier = found[-1]
            if text[earlier_end:start] == " " and _YEAR_IN_TWO.fullmatch(f"{earlier} {digits}"):
                found[-1] = earlier_start, end, earlier + digits
                continue
        found.append((start, end, digits))
    return found


def _numbers_one_by_one(text: str, language: Language) -> Iterator[tuple[int, int, str]]:
    numbers = language.numbers
    if language.unspaced:
        yield from numbers_in_characters(text, language)
        return
    if not _may_have_numbers(text, numbers):
        return
    tokens = list(_TOKEN.finditer(text))
    words = [token[0].lower() for token in tokens]
    for first, last, digits in _numbers_among(words, numbers):
        before = words[first - 1] if first > 0 else ""
        if words[last] in numbers.vague or f"{before} {words[first]}" in numbers.idioms:
            continue
        if first == last and words[first] in numbers.also_articles | numbers.vague_alone:
            continue
        names_a_unit = words[first] in numbers.multipliers or words[first] in language.units.names
        if names_a_unit and _follows_an_amount(words, first, language):
            # The `million` of `2.5 million` and the `second` of `ten second` are read later.
            continue
        follows_an_article = before == numbers.article or before in numbers.also_articles
        if words[first] in numbers.multipliers and follows_an_article:
            first -= 1
        yield tokens[first].start(), tokens[last].end(), digits


def _may_have_numbers(text: str, numbers: Numbers) -> bool:
    """Most texts have none, and this is the quick way to learn it."""
    if numbers.spelt_in is None:
        return bool(numbers.words)
    unhyphenated = text.replace("-", " ")
    return alpha2digit(unhyphenated, numbers.spelt_in, threshold=0) != unhyphenated


def _numbers_among(words: list[str], numbers: Numbers) -> Iterator[tuple[int, int, str]]:
    """The places of each number's first and last word, and its digits."""
    if numbers.spelt_in is None:
        yield from numbers_in_words(words, numbers)
        return
    for found in find_numbers([_Word(word) for word in words], numbers.spelt_in, threshold=0):
        yield found.start, found.end - 1, _ORDINAL_MARK.sub(ORDINAL, found.text)


def _follows_an_amount(words: list[str], place: int, language: Language) -> bool:
    earlier = [word for word in words[max(place - 2, 0) : place] if word != "-"]
    return bool(earlier) and (earlier[-1][-1].isdigit() or earlier[-1] in language.numbers.words)
