"""Dates, and times of day."""

import re
from collections.abc import Iterator
from functools import cache

from softsim.text.facts.fact import Value, any_of
from softsim.text.languages.language import Language

_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])"
_YEAR = r"(?P<year>[12]\d{3})"
_BEFORE = r"(?<!\d)(?<!\d[-/.:,])"
_AFTER = r"(?!\d|[/.:]\d)"
_YEAR_FIRST = re.compile(
    rf"{_BEFORE}{_YEAR}(?P<mark>[-/.])(?P<month>1[0-2]|0?[1-9])(?P=mark){_DAY}{_AFTER}(?:T(?=\d))?"
)
_YEAR_LAST = re.compile(
    rf"{_BEFORE}(?P<first>[0-3]?\d)(?P<mark>[-/.])(?P<second>[0-3]?\d)(?P=mark){_YEAR}{_AFTER}"
)
_IN_CHARACTERS = re.compile(
    rf"{_BEFORE}(?:{_YEAR} ?年 ?)?(?P<month>1[0-2]|0?[1-9]) ?月(?: ?{_DAY} ?[日号])?"
)


@cache
def _worded_date_patterns(language: Language) -> list[re.Pattern[str]]:
    calendar = language.calendar
    month = rf"(?P<month>{any_of(calendar.months)})(?![^\W\d])"
    day = rf"{_DAY}{any_of(language.numbers.endings)}?"
    joiner = rf"(?:{any_of(calendar.joiners)} )?"
    year = rf"(?:\.?(?: ?, ?|[ -]){joiner}{_YEAR}{_AFTER})"
    patterns = [
        rf"\b{_BEFORE}{day}\.?[ -]?{joiner}{month}{year}?",  # 5th of March 2024
        rf"\b{month}\.? {joiner}{day}\b{_AFTER}{year}?",  # March 5, 2024
        rf"\b{month}{year}",  # March 2024
    ]
    return [re.compile(pattern, re.IGNORECASE) for pattern in patterns]


@cache
def _time_pattern(language: Language) -> re.Pattern[str]:
    calendar = language.calendar
    suffix = rf" ?(?P<suffix>{any_of(calendar.hours_added)})(?!\w)"
    return re.compile(
        rf"(?:\b(?P<offset>{any_of(calendar.minutes_added)}) )?"
        r"(?<![\d.:,])(?P<hour>2[0-4]|[01]?\d)"
        r"(?:(?P<mark>[:.])(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?)?(?![\d:]\d|\d)"
        rf"(?: (?P<on_the_hour>{any_of(calendar.on_the_hour)}))?(?:{suffix})?"
        rf"|\b(?P<named>{any_of(calendar.named_hours)})\b",
        re.IGNORECASE,
    )


def _date(
    found: re.Match[str], year: str | None, month: int, day: str | None, language: Language
) -> Value:
    day_number = int(day) if day else None
    amount = f"{year or ''}-{month}-{day_number or ''}"
    names = language.calendar.month_names
    if names:
        parts = [day_number, names[month - 1], year]
        plain = " ".join(str(part) for part in parts if part)
    else:
        plain = f"{year}-{month:02}-{day_number:02}"
    if found[0].endswith("T") and found.re is _YEAR_FIRST:
        plain += " "
    return Value("date", amount, "date", *found.span(), plain)


def dates_in_digits(text: str, language: Language) -> Iterator[Value]:
    for found in _YEAR_FIRST.finditer(text):
        yield _date(found, found["year"], int(found["month"]), found["day"], language)
    for found in _YEAR_LAST.finditer(text):
        first, second = int(found["first"]), int(found["second"])
        # No country puts the month first in 5.3.2024.
        day_is_first = first > 12 or first == second or found["mark"] == "."
        if day_is_first and 1 <= second <= 12 and first > 0:
            yield _date(found, found["year"], second, found["first"], language)
        elif second > 12 and 1 <= first <= 12:
            yield _date(found, found["year"], first, found["second"], language)
        else:
            # 3/5/2024 may be in March or in May, so it agrees with neither.
            yield Value("date", f"{first}/{second}/{found['year']}", "date", *found.span())


def dates_in_words(text: str, language: Language) -> Iterator[Value]:
    """Some overlap. Those with a day come first."""
    if language.unspaced:
        yield from _dates_in_characters(text)
    for pattern in _worded_date_patterns(language):
        for found in pattern.finditer(text):
            month = language.calendar.months.get(found["month"].lower())
            if month:
                yield _date(found, found["year"], month, found.groupdict().get("day"), language)


def _dates_in_characters(text: str) -> Iterator[Value]:
    """A month alone is not stated, as it is no value where it has a name."""
    for found in _IN_CHARACTERS.finditer(text):
        year, day = found["year"] or "", found["day"] or ""
        amount = f"{year}-{int(found['month'])}-{day.lstrip('0')}"
        yield Value("date", amount, "date", *found.span(), found[0], stated=bool(year or day))


def times(text: str, language: Language) -> Iterator[Value]:
    """With no `am` or `pm`, the clock has 24 hours."""
    calendar = language.calendar
    for found in _time_pattern(language).finditer(text):
        said = {name: part.lower() for name, part in found.groupdict().items() if part}
        if said.get("mark") != ":" and said.keys() <= {"hour", "mark", "minute", "second"}:
            continue
        hour = int(said.get("hour") or calendar.named_hours.get(said["named"], 0))
        if "suffix" in said and hour <= 12:
            hour = hour % 12 + calendar.hours_added.get(said["suffix"], 0)
        minutes = 60 * hour + int(said.get("minute", 0))
        minutes += calendar.minutes_added.get(said.get("offset", ""), 0)
        amount = f"{minutes // 60}:{minutes % 60:02}"
        if said.get("second", "00") != "00":
            amount += f":{said['second']}"
        yield Value("time", amount, "time", *found.span(), amount)
