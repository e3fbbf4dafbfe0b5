"""Numbers, with their signs, multipliers and units."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache, cached_property

from softsim.text.facts.fact import Value, any_of
from softsim.text.facts.units import CURRENCIES, Unit, units_of
from softsim.text.languages.language import Language
from softsim.text.tokens import UNSPACED

_COMMAS_PART_THOUSANDS = r"[1-9]\d{0,2}(?:,\d\d){0,3}(?:,\d{3})++(?:\.\d+)?"  # 1,250.50
_POINTS_PART_THOUSANDS = r"[1-9]\d{0,2}(?:(?:\.\d{3}){1,3},\d\d?|(?:\.\d{3}){2})(?!\.\d)"
_SPACES_PART_THOUSANDS = r"[1-9]\d{0,2}(?:(?: \d{3}){2,4}| 000)"
_NUMBER = (
    rf"(?:(?P<by_commas>{_COMMAS_PART_THOUSANDS})"
    rf"|(?P<by_points>{_POINTS_PART_THOUSANDS})"
    rf"|(?P<by_spaces>{_SPACES_PART_THOUSANDS})"
    r"|(?:(?P<whole>\d{1,3}) )?(?P<fraction>(?<![\d/])(?:1/2|[13]/4|[1357]/8))(?!/)"
    r"|(?<!\d,)\d++,\d\d?(?!,\d)"  # 2,5
    r"|(?<!\w)\d(?:\.\d{1,9})?e[-+]?\d\d?\b"  # 1e-5
    r"|\d++(?:\.\d++)*+"  # 7, 2.5 and 3.10.2
    r"|(?<![\w.])\.\d++"  # .5
    r")(?!\d)"
)
_SHORT_MULTIPLIERS = {"k": 10**3, "m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}
# A mark before three digits parts thousands in some countries, and decimals in the others.
_EITHER_MARK = re.compile(r"[1-9]\d{0,2}(?P<mark>[.,])\d{3}")
# More digits than these are an identifier, and arithmetic would round them.
_COMPUTABLE = re.compile(r"(?!0\d\d)\d{0,18}(?:\.\d{1,12})?(?:e[-+]?\d+)?")
_YEAR = re.compile(r"(?:1[89]|20)\d\d")
_ANY_YEAR = re.compile(r"[12]\d{3}")
_LAST_WORD = re.compile(r"(\w+|=)\W*$")
_LONGEST_CUE = 20
_NO_UNIT = Unit("", Decimal(1))


def _end_of_unit(language: Language) -> str:
    if language.unspaced:
        return rf"(?:(?<=[{UNSPACED}])|(?![^\W{UNSPACED}]))"
    if language.elided:
        # The `l` of `en 2019 l'usine` is no litre.
        return r"(?!\w|'[^\W\d])"
    return r"(?!\w)"


@cache
def _amount_pattern(language: Language) -> re.Pattern[str]:
    numbers, units = language.numbers, language.units
    currency = any_of(CURRENCIES)
    apart = any_of(set(units_of(language)) - units.only_attached)
    end = _end_of_unit(language)
    return re.compile(
        # Most places are far from any digit. Settling that first only saves time.
        r"(?=\D{0,14}+\d)"
        rf"(?P<minus>(?<![^\s(\[=:<>~])[-–]|\b{any_of(numbers.minus)} )?"
        r"(?:(?<!\S)\+(?=\d))?"
        rf"(?:(?P<currency>(?=\W){currency}|\b{currency}) ?(?P<inner_minus>-)?|\bv(?=\d))?"
        rf"(?P<number>{_NUMBER})"
        rf"(?P<half> {any_of(numbers.and_a_half)}\b)?"
        rf"(?:[ -]?(?P<multiplier>{any_of(numbers.multipliers)})\b"
        # Without a currency, `5m` is five metres.
        rf"|(?P<short_multiplier>(?(currency) ?{any_of(_SHORT_MULTIPLIERS)}|(?:k|bn)))\b)?"
        rf"(?:(?P<ending>{any_of(numbers.endings)})\b"
        rf"|(?:[ -](?:{any_of(units.fillers)} )?(?={apart}{end}))?"
        rf"(?P<unit>{any_of(units_of(language))})(?:{end}|(?<=')(?=\d)))?",
        re.IGNORECASE,
    )


@cache
def _unit_alone_pattern(language: Language) -> re.Pattern[str]:
    units = language.units
    spelt_out = [name for name in units.names if len(name) > 2]
    return re.compile(
        rf"\b(?:(?P<half>{any_of(units.half_a)})|{any_of(units.one_of)}) "
        rf"(?P<name>{any_of(spelt_out)})\b"
        rf"|(?<=\0)/(?P<symbol>{any_of(units_of(language))})(?!\w)"
        rf"|\b(?P<phrase>{any_of(units.phrases)})\b",
        re.IGNORECASE,
    )


def _spelling(amount: Decimal) -> str:
    return f"{amount.normalize():f}"


class AmountReader:
    """Reads the amounts of one text. What else the text says can decide what an amount is."""

    def __init__(self, text: str, language: Language) -> None:
        self._text = text
        self._language = language

    @cached_property
    def _words(self) -> set[str]:
        return set(re.findall(r"\w+", self._text.lower()))

    def amounts(self, unread: str) -> Iterator[Value]:
        """`unread` is the text with what has been read as something else blanked out."""
        for found in _amount_pattern(self._language).finditer(unread):
            yield self._value(found)

    def units_alone(self, unread: str) -> Iterator[Value]:
        """Amounts with no number, as in `half an hour`, `twice`, `per day` and `daily`."""
        for found in _unit_alone_pattern(self._language).finditer(unread):
            if found["phrase"]:
                count, name = self._language.units.phrases[found["phrase"].casefold()]
            else:
                count, name = ("0.5" if found["half"] else "1"), found["name"] or found["symbol"]
            unit = self._unit(name)
            amount = _spelling(Decimal(count) * unit.size)
            kind = "quantity" if unit.base else "number"
            # `a dozen` can be written `12`, but `twice` cannot be written `2`.
            is_a_count = found[0].split()[-1].lower() in self._language.numbers.multipliers
            plain = amount if is_a_count else None
            yield Value(kind, amount, unit.base, *found.span(), plain, stated=count != "1")

    def _unit(self, name: str | None) -> Unit:
        if not name:
            return _NO_UNIT
        units, known = self._language.units, units_of(self._language)
        if name.lower() in units.also_money and not units.money_words.isdisjoint(self._words):
            return known[units.also_money[name.lower()]]
        return known.get(name) or known.get(name.lower(), _NO_UNIT)

    def _value(self, found: re.Match[str]) -> Value:
        unit = self._unit(found["currency"] or found["unit"])
        if self._is_a_year(found):
            unit = _NO_UNIT
        kind = "quantity" if unit.base else "number"
        start, end = found.span()
        sign = "-" if found["minus"] or found["inner_minus"] else ""
        number = self._number(found)
        if number is None:
            scale = self._multiplier(found) * unit.size
            amount = sign + found["number"] + ("" if scale == 1 else f"×{_spelling(scale)}")
            # The `v` of `v3.10` is no part of the version.
            plain = amount if found[0].lower() == f"v{amount}" else None
            return Value(kind, amount, unit.base, start, end, plain)

        number *= self._multiplier(found)
        amount = sign + _spelling(number * unit.size)
        if self._may_be_a_debit(found):
            return Value(kind, f"({amount})", unit.base, start - 1, end + 1)
        return Value(kind, amount, unit.base, start, end, _plain(found, sign, number))

    def _is_a_year(self, found: re.Match[str]) -> bool:
        is_marked = (found["unit"] or "").lower() in self._language.calendar.after_years
        return is_marked and _ANY_YEAR.fullmatch(found["number"]) is not None

    def _multiplier(self, found: re.Match[str]) -> int:
        if found["multiplier"]:
            return self._language.numbers.multipliers.get(found["multiplier"].lower(), 1)
        return _SHORT_MULTIPLIERS.get((found["short_multiplier"] or "").strip().lower(), 1)

    def _number(self, found: re.Match[str]) -> Decimal | None:
        """None for what agrees only with the same spelling: `1.000`, `3.10`, `3.1.4` and `007`."""
        if found["fraction"]:
            above, below = found["fraction"].split("/")
            return Decimal(found["whole"] or 0) + Decimal(above) / Decimal(below)
        digits = found["number"].lower()
        either_mark = _EITHER_MARK.fullmatch(digits)
        if either_mark and not self._parts_thousands(either_mark["mark"]):
            return None
        if found["by_commas"] or found["by_spaces"]:
            digits = digits.replace(",", "").replace(" ", "")
        elif found["by_points"] or either_mark:
            digits = digits.replace(".", "")
        digits = digits.replace(",", ".")
        if not _COMPUTABLE.fullmatch(digits) or self._may_be_a_version(found):
            return None
        return Decimal(digits) + (Decimal("0.5") if found["half"] else 0)

    def _parts_thousands(self, mark: str) -> bool:
        """A language's decimal commas have been made points, by `with_decimal_points`."""
        return mark == "," and self._language.numbers.decimal_mark is not None

    def _may_be_a_version(self, found: re.Match[str]) -> bool:
        """`3.10` is 3.1 only where it measures something, as in `3.10 kg` and `it costs 3.10`."""
        whole, _, decimals = found["number"].partition(".")
        if not whole.isdigit() or not decimals.isdigit():
            return False
        if not decimals.endswith("0") or int(decimals[:12]) == 0:
            return False
        if any(found.group("minus", "currency", "multiplier", "short_multiplier", "unit")):
            return False
        numbers = self._language.numbers
        before = self._text[max(found.start() - _LONGEST_CUE, 0) : found.start()]
        cue = _LAST_WORD.search(before.lower())
        follows_a_cue = cue is not None and cue[1] in numbers.before_amounts
        return not follows_a_cue or not numbers.labels.isdisjoint(self._words)

    def _may_be_a_debit(self, found: re.Match[str]) -> bool:
        """Accounts write -500 as (500)."""
        start, end = found.span()
        in_brackets = self._text[start - 1 : start] == "(" and self._text[end : end + 1] == ")"
        return in_brackets and not found["unit"] and not _YEAR.fullmatch(found[0])


def _plain(found: re.Match[str], sign: str, number: Decimal) -> str | None:
    """The amount with its number in plain digits, and its currency and unit as they are."""
    if found["short_multiplier"] and not found["currency"]:
        # `4K` is more often a name than 4000.
        return None
    number_end = max(found.end(part) for part in ("number", "half", "multiplier"))
    number_end = max(number_end, found.end("short_multiplier"))
    currency = found["currency"] or ""
    space = " " if currency.isalpha() else ""
    return sign + currency + space + _spelling(number) + found.string[number_end : found.end()]
