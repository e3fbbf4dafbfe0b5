"""All the values of a text. The more particular a reading is, the earlier it is tried."""

import re
from collections.abc import Iterable
from decimal import Decimal

from softsim.text.facts import dates, numerals
from softsim.text.facts.amounts import AmountReader
from softsim.text.facts.fact import Value
from softsim.text.facts.spelt_numbers import InDigits
from softsim.text.languages.language import Language

_DIGIT = re.compile(r"\d")
# The closing mark of "Room 6" is not the sign for inches.
_QUOTED = re.compile(r"""(?<![^\s(\[])(?:"(?=\S)[^"]{1,200}+"|'(?=\S)[^']{1,200}+'(?!\w))""")
_PLAIN_AMOUNT = re.compile(r"\d{1,12}(?:\.\d{1,2})?")
_READ = "\0"
# A pattern that ignores case would take the two Turkish letters for `i`.
_HARMLESS = str.maketrans({_READ: " ", "İ": "Ï", "ı": "ï"})


class _Unread:
    """A text in which each value is blanked out once it is found, so that none is read twice."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.values: list[Value] = []

    def take(self, found: Iterable[Value]) -> None:
        values = list(found)
        if not values:
            return
        characters = list(self.text)
        for value in values:
            if _READ not in characters[value.start : value.end]:
                characters[value.start : value.end] = _READ * (value.end - value.start)
                self.values.append(value)
        self.text = "".join(characters)


def read_values(text: str, language: Language) -> list[Value]:
    """In the order of the text."""
    unquoted = _QUOTED.sub(lambda quoted: f" {quoted[0][1:-1]} ", text.translate(_HARMLESS))
    in_digits = InDigits(unquoted, language)
    plain = numerals.with_decimal_points(in_digits.text, language)
    unread = _Unread(plain)
    reader = AmountReader(plain, language)
    has_digits = _DIGIT.search(plain) is not None
    if has_digits:
        unread.take(dates.dates_in_digits(unread.text, language))
        unread.take(dates.dates_in_words(unread.text, language))
    unread.take(dates.times(unread.text, language))
    if has_digits:
        unread.take(numerals.grouped_numbers(unread.text))
        unread.take(reader.amounts(unread.text))
    unread.take(reader.units_alone(unread.text))
    unread.take(numerals.roman_numerals(unread.text, language))

    values = []
    for value in sorted(unread.values, key=lambda value: value.start):
        start, end = in_digits.as_written(value.start), in_digits.as_written(value.end)
        value = value._replace(start=start, end=end)
        if _is_a_turn_of_speech(value, text, language):
            value = value._replace(stated=False, plain=None)
        values.append(value)
    return _with_sums(values, text)


def _is_a_turn_of_speech(value: Value, text: str, language: Language) -> bool:
    """`one` and `first` are, unless they number something, as in `part one`."""
    written = text[value.start : value.end]
    if value.key != "=1 " or written.lower() not in language.numbers.unstated:
        return False
    return numerals.word_before(text, value.start).lower() not in language.numbers.labels


def _with_sums(values: list[Value], text: str) -> list[Value]:
    """`1 hour 30 minutes` is one value, and so is `5 ft 11 in`."""
    joined: list[Value] = []
    for value in values:
        if joined and _continues(joined[-1], value, text):
            total = Decimal(joined[-1].amount) + Decimal(value.amount)
            amount = f"{total.normalize():f}"
            joined[-1] = Value("quantity", amount, value.unit, joined[-1].start, value.end)
        else:
            joined.append(value)
    return joined


def _continues(larger: Value, smaller: Value, text: str) -> bool:
    if larger.unit != smaller.unit or larger.unit not in ("s", "in", "oz"):
        return False
    if text[larger.end : smaller.start] not in ("", " ") or not smaller.stated:
        return False
    if not _PLAIN_AMOUNT.fullmatch(larger.amount) or not _PLAIN_AMOUNT.fullmatch(smaller.amount):
        return False
    return Decimal(larger.amount) > Decimal(smaller.amount)
