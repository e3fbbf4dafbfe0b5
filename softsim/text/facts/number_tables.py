"""Numbers read by a language's own table of words, where text2num does not have the language."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from softsim.text.facts.fact import any_of
from softsim.text.languages.language import Language, Numbers
from softsim.text.languages.tables import ORDINAL
from softsim.text.tokens import UNSPACED

_DIGITS = r"\d{1,12}(?:,\d{3}){0,3}(?:\.\d{1,6})?"
_IS_UNSPACED = re.compile(f"[{UNSPACED}]")
# From here on, a character multiplies all that is before it: 三千万 is 3000 times 万.
_MYRIAD = 10**4
_LONGEST_NUMBER = 24
_LONGEST_IDIOM = 4


def numbers_in_words(words: list[str], numbers: Numbers) -> Iterator[tuple[int, int, str]]:
    """The places of each number's first and last word, and its digits."""
    first = 0
    while first < len(words):
        end, digits = _number_from(first, words, numbers)
        if end > first:
            yield first, end - 1, digits
        first = max(end, first + 1)


def _number_from(first: int, words: list[str], numbers: Numbers) -> tuple[int, str]:
    """Where the number ends, and its digits. Its parts grow smaller: `сто сорок два`."""
    total = group = 0
    room = last_multiplier = float("inf")
    for place in range(first, len(words)):
        word = words[place]
        value = numbers.words.get(word, numbers.ordinals.get(word))
        multiplier = numbers.multipliers.get(word)
        if value is not None and value < room:
            group += value
            if word not in numbers.words:
                return place + 1, f"{total + group}{ORDINAL}"
            room = _room_after(value)
        elif multiplier and multiplier < last_multiplier and (group or place == first):
            total += (group or 1) * multiplier
            group = 0
            room = last_multiplier = multiplier
        else:
            return place, str(total + group)
    return len(words), str(total + group)


def _room_after(value: int) -> int:
    """What follows within one number is less than this."""
    if value >= 100:
        return 100
    return 10 if value >= 20 else 0


@cache
def _character_patterns(language: Language) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """That of a whole number, and that of what may be counted."""
    numbers = language.numbers
    characters = "".join([*numbers.words, *numbers.multipliers])
    percent = any_of([numbers.percent_before] if numbers.percent_before else [])
    # The 千 of 千米 belongs to the unit.
    units = any_of(name for name in language.units.names if name[0] in characters)
    spaced = rf"(?: (?=[{''.join(numbers.multipliers)}]))?"  # 30 万
    part = rf"(?:{_DIGITS}(?!\d){spaced}|(?!{units})[{characters}])"
    number = re.compile(rf"(?P<percent>{percent})?(?<![\d.])(?P<number>{part}++)")
    return number, re.compile(any_of([*numbers.counters, *language.units.names]))


def numbers_in_characters(text: str, language: Language) -> Iterator[tuple[int, int, str]]:
    """The start, the end and the digits of the like of 三十五, 二〇一九 and 1.5万."""
    pattern, _ = _character_patterns(language)
    for found in pattern.finditer(text):
        if not found["percent"] and not _states_a_number(found, language):
            continue
        value = _value_of(re.findall(rf"{_DIGITS}|\S", found["number"]), language.numbers)
        if value is not None:
            sign = "%" if found["percent"] else ""
            yield found.start(), found.end(), f"{value.normalize():f}{sign}"


def _states_a_number(found: re.Match[str], language: Language) -> bool:
    """One character alone is often a part of a word, so it must count something."""
    numbers, text, written = language.numbers, found.string, found[0]
    start, end = found.span()
    if written.isascii() or _is_in_an_idiom(found, numbers):
        return False
    if written[0] in numbers.multipliers and text[start - 1 : start] in numbers.vague:
        return False
    if len(written) > 1:
        return numbers.multipliers.get(written[0], 0) < _MYRIAD
    _, countable = _character_patterns(language)
    counted = countable.match(text, end)
    if written in numbers.also_articles:
        return counted is not None and counted[0] in language.units.names
    return counted is not None or not _IS_UNSPACED.match(text, end)


def _is_in_an_idiom(found: re.Match[str], numbers: Numbers) -> bool:
    text, (start, end) = found.string, found.span()
    for first in range(max(end - _LONGEST_IDIOM, 0), start + 1):
        for last in range(end, first + _LONGEST_IDIOM + 1):
            if text[first:last] in numbers.idioms:
                return True
    return False


def _value_of(parts: list[str], numbers: Numbers) -> Decimal | None:
    """None for what is no one number, as 三四 (three or four) is not."""
    if len(parts) > _LONGEST_NUMBER:
        return None
    if len(parts) > 2 and all(part in numbers.words for part in parts):
        return Decimal("".join(str(numbers.words[part]) for part in parts))
    total = group = digit = largest = Decimal(0)
    for part in parts:
        multiplier = numbers.multipliers.get(part)
        if multiplier is None:
            if digit:
                return None
            digit = Decimal(numbers.words.get(part, part.replace(",", "")))
        elif multiplier < _MYRIAD:
            group += (digit or 1) * multiplier
            digit = Decimal(0)
        else:
            if multiplier > largest:
                total = (total + group + digit or Decimal(1)) * multiplier
                largest = Decimal(multiplier)
            else:
                total += (group + digit) * multiplier
            group = digit = Decimal(0)
    if numbers.drops_last_multiplier and len(parts) > 2 and parts[-1] in numbers.words:
        digit *= numbers.multipliers.get(parts[-2], 10) // 10
    return total + group + digit
