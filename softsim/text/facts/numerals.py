"""Roman numerals, long numbers that are written in groups, and decimal commas."""

import re
from collections.abc import Iterator
from itertools import pairwise

from softsim.text.facts.fact import Value
from softsim.text.languages.language import Language

_ROMAN = re.compile(
    r"(?<![\w'.])(?=[ivxl])(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})(?<=[ivxl])(?![\w+#]|'[^s]|\.\w)",
    re.IGNORECASE,
)
_LETTER_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
# These are sizes and names too. The second kind are numerals where they are in capitals.
_SELDOM_NUMERALS = {"l", "xl", "li", "lv", "lx", "xc", "xx", "xxx"}
_ALSO_NAMES = {"vi", "xi", "liv", "lix"}
_WORD_BEFORE = re.compile(r"(\w+) $")
_ENDS_A_PHRASE = re.compile(r"\s*(?:$|[,:;?!()]|\.$| -)")
_BEGINS_A_NAME = re.compile(r"\.? [A-Z]|-")
_LONGEST_WORD = 30

_GROUPED = re.compile(r"(?<![\d.,-])\(?\d++\)?(?:[ -]\(?\d++\)?){1,7}(?![.,]?\d)")
_FEWEST_GROUPED_DIGITS = 10

_WITH_DECIMAL_COMMA = re.compile(
    r"(?<![\d.,])"
    r"(?:[1-9]\d{0,2}(?:(?:\.\d{3})++|(?: \d{3})++)(?:,\d++)?"  # 1.500,5 and 1 500
    r"|\d++,\d{3,}+)"  # 0,125. Fewer decimals are read with either mark.
    r"(?![.,]?\d)"
)
_OTHER_MARKS = str.maketrans(". ,", ",,.")


def with_decimal_points(text: str, language: Language) -> str:
    """The German `1.500,5` is `1,500.5`. Every character keeps its place."""
    if language.numbers.decimal_mark != ",":
        return text
    return _WITH_DECIMAL_COMMA.sub(lambda found: found[0].translate(_OTHER_MARKS), text)


def word_before(text: str, place: int) -> str:
    """The word that one space parts from `place`, if there is one."""
    found = _WORD_BEFORE.search(text[max(place - _LONGEST_WORD, 0) : place])
    return found[1] if found else ""


def roman_numerals(text: str, language: Language) -> Iterator[Value]:
    for found in _ROMAN.finditer(text):
        if _is_numeral(found, language):
            amount = str(_roman_value(found[0].lower()))
            yield Value("number", amount, "", *found.span(), amount)


def _is_numeral(found: re.Match[str], language: Language) -> bool:
    """`IV` always is. `V` and `I` are after `part`, and where they end a name, as in `Henry V`."""
    written, letters = found[0], found[0].lower()
    if letters in _SELDOM_NUMERALS:
        return False
    if len(letters) > 1 and (written.isupper() or letters not in _ALSO_NAMES):
        return True
    before = word_before(found.string, found.start())
    after = found.string[found.end() : found.end() + 3]
    ends_a_phrase = _ENDS_A_PHRASE.match(after) is not None
    if before.lower() in language.numbers.labels:
        # The `I` of `the version I have` is no numeral.
        return letters != "i" or ends_a_phrase or before.istitle()
    follows_a_name = before != before.lower() and before.lower() not in language.small_words
    if not follows_a_name or not written.isupper():
        return False
    # The `V` of `John V. Smith` is an initial.
    return ends_a_phrase if letters == "i" else not _BEGINS_A_NAME.match(after)


def _roman_value(letters: str) -> int:
    values = [_LETTER_VALUES[letter] for letter in letters]
    total = values[-1]
    for value, following in pairwise(values):
        total += -value if value < following else value
    return total


def grouped_numbers(text: str) -> Iterator[Value]:
    """A telephone or account number is the same however its digits are grouped."""
    for found in _GROUPED.finditer(text):
        groups = re.findall(r"\d+", found[0])
        digits = "".join(groups)
        has_long_group = max(map(len, groups)) >= 4
        if len(digits) >= _FEWEST_GROUPED_DIGITS and has_long_group:
            yield Value("number", digits, "", *found.span())
