"""Templates that stand for words in a sentence. Every other template is dropped."""

import re
from collections.abc import Callable

_LINK_OR_BAR = re.compile(r"\[\[[^\[\]]*\]\]|\|")
_NAMED = re.compile(r"\s*([\w -]+?)\s*=")
_RANGE_WORDS = {"to", "and", "or", "by", "x", "×", "-", "–", "+/-", "±", "to(-)", "and(-)"}
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
_DATES = [
    f"{event}{gap}{unit}{age}"
    for event in ("birth", "death", "start", "end", "film", "release")
    for gap in (" ", "-", "")
    for unit in ("date", "year")
    for age in ("", " and age")
]
_UNITS = {"C": "°C", "F": "°F", "km2": "km²", "m2": "m²", "m3": "m³", "sqmi": "sq mi"}


def _convert(arguments: list[str]) -> str:
    """`12|km|mi` is `12 km`; `3|to|5|m` is `3 to 5 m`; `5|ft|3|in|m` is `5 ft 3 in`."""
    end = 1
    while end + 1 < len(arguments) and arguments[end] in _RANGE_WORDS:
        end += 2
    if end + 2 < len(arguments) and arguments[end + 1].isdigit():
        end += 2
    words = [word.removesuffix("(-)") for word in arguments[: end + 1]]
    return " ".join([*words[:-1], _UNITS.get(words[-1], words[-1])])


def _fraction(arguments: list[str]) -> str:
    *whole, over, under = ["1", *arguments] if len(arguments) == 1 else arguments
    return " ".join([*whole, f"{over}/{under}"])


def _date(arguments: list[str]) -> str:
    """`1901|3|4` is `4 March 1901`. An age's second date is left out; a date in words stays."""
    year, *rest = arguments[:3]
    if not rest or not rest[0].isdecimal() or not 1 <= int(rest[0][:9]) <= len(_MONTHS):
        return year
    day = [each.lstrip("0") for each in rest[1:] if each.isdecimal() and len(each) <= 2]
    return " ".join([*day, _MONTHS[int(rest[0][:9]) - 1], year])


def _first(arguments: list[str]) -> str:
    return arguments[0]


def _last(arguments: list[str]) -> str:
    return arguments[-1]


_RENDERERS: dict[str, Callable[[list[str]], str]] = {
    **dict.fromkeys(["convert", "cvt", "converti"], _convert),
    **dict.fromkeys(["frac", "sfrac", "fraction"], _fraction),
    **dict.fromkeys(["lang", "langx", "transl", "transliteration", "rtl-lang", "script"], _last),
    **dict.fromkeys(
        [
            *("nowrap", "nobr", "small", "big", "smallcaps", "sc", "em", "strong", "sic", "abbr"),
            *("math", "mvar", "var", "sup", "sub", "nihongo", "ill", "flag", "val", "code"),
            *("quote", "blockquote", "cquote", "unicode", "formatnum", "nts", "keypress"),
        ],
        _first,
    ),
    **dict.fromkeys([*_DATES, "bda", "dob", "dda", "dts", "date"], _date),
    **dict.fromkeys(["chem", "chem2"], "".join),
    **dict.fromkeys(["circa", "c."], lambda arguments: f"c. {arguments[0]}"),
    **dict.fromkeys(["us$", "usd"], lambda arguments: f"US${arguments[0]}"),
    "e": lambda arguments: f"×10^{arguments[0]}",
    "as of": lambda arguments: f"As of {arguments[0]}",
    "uss": lambda arguments: f"USS {arguments[0]}",
    "hms": lambda arguments: f"HMS {arguments[0]}",
}
_CONSTANTS = {
    **dict.fromkeys(["snd", "spnd", "spaced ndash"], " – "),
    **{"ndash": "–", "mdash": "—", "nbsp": " ", "'": "&#39;", "'s": "&#39;s", "=": "="},
    **{"circa": "c.", "c.": "c.", "pi": "π"},
}
_NAME = re.compile(r"\s*([^|:{}]{1,30}?)\s*(?:[|:]|\Z)")
LONGEST = 5000


def render(body: str) -> str:
    """The words of `{{body}}`, whose own templates are already rendered."""
    found = _NAME.match(body[:80])
    if found is None or len(body) > LONGEST:
        return ""
    name = found[1].lower().replace("_", " ")
    renderer = _first if name.startswith("lang-") else _RENDERERS.get(name)
    arguments = _positional(body[found.end() :]) if renderer else []
    return renderer(arguments) if renderer and arguments else _CONSTANTS.get(name, "")


def _positional(text: str) -> list[str]:
    bars = [found.start() for found in _LINK_OR_BAR.finditer(text) if found[0] == "|"]
    arguments = []
    for start, end in zip([-1, *bars], [*bars, len(text)], strict=True):
        argument = text[start + 1 : end].strip()
        named = _NAMED.match(argument[:40])
        if named and (named[1].isdigit() or named[1] == "text"):
            arguments.append(argument[named.end() :].strip())
        elif argument and not named:
            arguments.append(argument)
    return arguments
