"""Templates that stand for words in a sentence. Every other template is dropped."""

import re
from collections.abc import Callable
from itertools import product

# A renderer turns a template's positional arguments, of which there is one at least, into words.
Renderer = Callable[[list[str]], str]

_LONGEST_TEMPLATE = 5000
# A template's name ends at a bar, or at the colon of `{{formatnum:1000}}`.
_NAME = re.compile(r"\s*([^|:{}]{1,30}?)\s*(?:[|:]|\Z)")
# A link is matched whole, so that a bar inside it does not end an argument.
_LINK_OR_BAR = re.compile(r"\[\[[^\[\]]*\]\]|\|")
_ARGUMENT_NAME = re.compile(r"\s*([\w -]+?)\s*=")

_RANGE_WORDS = {"to", "and", "or", "by", "x", "×", "-", "–", "+/-", "±", "to(-)", "and(-)"}
_UNITS = {"C": "°C", "F": "°F", "km2": "km²", "m2": "m²", "m3": "m³", "sqmi": "sq mi"}
_MONTHS = [
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
]  # fmt: skip

_SHOWING_FIRST_ARGUMENT = [
    "nowrap", "nobr", "small", "big", "smallcaps", "sc", "em", "strong", "sic", "abbr",
    "math", "mvar", "var", "sup", "sub", "nihongo", "ill", "flag", "val", "code",
    "quote", "blockquote", "cquote", "unicode", "formatnum", "nts", "keypress",
]  # fmt: skip
_SHOWING_LAST_ARGUMENT = ["lang", "langx", "transl", "transliteration", "rtl-lang", "script"]
# These show their first argument after some words.
_PREFIXES = {
    "circa": "c. ",
    "c.": "c. ",
    "us$": "US$",
    "usd": "US$",
    "e": "×10^",
    "as of": "As of ",
    "uss": "USS ",
    "hms": "HMS ",
}
# These need no argument. An apostrophe is an entity, so that it is not taken for emphasis.
_CONSTANTS = {
    "snd": " – ",
    "spnd": " – ",
    "spaced ndash": " – ",
    "ndash": "–",
    "mdash": "—",
    "nbsp": " ",
    "'": "&#39;",
    "'s": "&#39;s",
    "=": "=",
    "circa": "c.",
    "c.": "c.",
    "pi": "π",
}


def render(body: str) -> str:
    """The words of `{{body}}`, whose own templates are already rendered."""
    found = _NAME.match(body[:80])
    if found is None or len(body) > _LONGEST_TEMPLATE:
        return ""
    name = found[1].lower().replace("_", " ")
    renderer = _first if name.startswith("lang-") else _RENDERERS.get(name)
    if renderer:
        arguments = _positional_arguments(body[found.end() :])
        if arguments:
            return _PREFIXES.get(name, "") + renderer(arguments)
    return _CONSTANTS.get(name, "")


def _positional_arguments(text: str) -> list[str]:
    """Arguments written as `1=...` or `text=...` count as positional."""
    arguments = []
    for argument in _split_at_bars(text):
        argument = argument.strip()
        named = _ARGUMENT_NAME.match(argument[:40])
        if named is None:
            if argument:
                arguments.append(argument)
        elif named[1].isdigit() or named[1] == "text":
            arguments.append(argument[named.end() :].strip())
    return arguments


def _split_at_bars(text: str) -> list[str]:
    pieces = []
    start = 0
    for found in _LINK_OR_BAR.finditer(text):
        if found[0] == "|":
            pieces.append(text[start : found.start()])
            start = found.end()
    pieces.append(text[start:])
    return pieces


def _first(arguments: list[str]) -> str:
    return arguments[0]


def _last(arguments: list[str]) -> str:
    return arguments[-1]


def _convert(arguments: list[str]) -> str:
    """`12|km|mi` is `12 km`; `3|to|5|m` is `3 to 5 m`; `5|ft|3|in|m` is `5 ft 3 in`."""
    # The place of the last unit that is shown. What follows it is the unit to convert to.
    unit_place = 1
    while unit_place + 1 < len(arguments) and arguments[unit_place] in _RANGE_WORDS:
        unit_place += 2
    if unit_place + 2 < len(arguments) and arguments[unit_place + 1].isdigit():
        unit_place += 2
    words = [word.removesuffix("(-)") for word in arguments[: unit_place + 1]]
    words[-1] = _UNITS.get(words[-1], words[-1])
    return " ".join(words)


def _fraction(arguments: list[str]) -> str:
    """`4` is `1/4`; `3|4` is `3/4`; `2|3|4` is `2 3/4`."""
    if len(arguments) == 1:
        return f"1/{arguments[0]}"
    *whole, numerator, denominator = arguments
    return " ".join([*whole, f"{numerator}/{denominator}"])


def _date(arguments: list[str]) -> str:
    """`1901|3|4` is `4 March 1901`. An age's second date is left out; a date in words stays."""
    year = arguments[0]
    month = arguments[1] if len(arguments) > 1 else ""
    day = arguments[2] if len(arguments) > 2 else ""
    # `int` refuses thousands of digits, so it is given only the first few.
    month_number = int(month[:9]) if month.isdecimal() else 0
    if not 1 <= month_number <= len(_MONTHS):
        return year
    month_and_year = f"{_MONTHS[month_number - 1]} {year}"
    if day.isdecimal() and len(day) <= 2:
        return f"{day.lstrip('0')} {month_and_year}"
    return month_and_year


def _date_templates() -> list[str]:
    """Such as `birth date and age` and `start-date`."""
    events = ["birth", "death", "start", "end", "film", "release"]
    spellings = product(events, [" ", "-", ""], ["date", "year"], ["", " and age"])
    return ["".join(parts) for parts in spellings] + ["bda", "dob", "dda", "dts", "date"]


_NAMES_BY_RENDERER: dict[Renderer, list[str]] = {
    _first: _SHOWING_FIRST_ARGUMENT + list(_PREFIXES),
    _last: _SHOWING_LAST_ARGUMENT,
    _convert: ["convert", "cvt", "converti"],
    _fraction: ["frac", "sfrac", "fraction"],
    _date: _date_templates(),
    "".join: ["chem", "chem2"],
}
_RENDERERS = {name: renderer for renderer, names in _NAMES_BY_RENDERER.items() for name in names}
