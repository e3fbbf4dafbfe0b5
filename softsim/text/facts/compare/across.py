"""What can be known of two texts in different languages: their values, and their negations."""

import re

from softsim.text.facts.compare.shown import conflict
from softsim.text.facts.fact import Conflict, Value
from softsim.text.facts.reading import Facts

_NUMERAL = re.compile(r"\d+(?:[.,]\d+)*")


def values(first: Facts, second: Facts) -> list[Conflict]:
    in_first, in_second = _unmatched(first, second), _unmatched(second, first)
    first_differs = bool(in_first) and (bool(in_second) or _reads_number_words(second))
    second_differs = bool(in_second) and (bool(in_first) or _reads_number_words(first))
    if not first_differs and not second_differs:
        return []
    kind = min(value.kind for value in in_first + in_second)
    return [conflict(kind, first, in_first, second, in_second)]


def _reads_number_words(facts: Facts) -> bool:
    """If not, a number that the text seems to lack may be there in words."""
    numbers = facts.language.numbers
    return numbers.spelt_in is not None or bool(numbers.words)


def _unmatched(facts: Facts, other: Facts) -> list[Value]:
    """A unit or a month may be a word that is not known, so `5 years` agrees with a bare `5`."""
    units_by_numeral: dict[str, set[str]] = {}
    for value in other.values:
        for numeral in _numerals(value, other):
            units_by_numeral.setdefault(numeral, set()).add(value.unit)
    found = []
    for value in facts.values:
        if not value.stated or other.may_state(value):
            continue
        if value.key == "=2 " and not other.language.numbers.both.isdisjoint(other.keys):
            continue
        units = set().union(*(units_by_numeral.get(each, ()) for each in _numerals(value, facts)))
        is_bare_on_one_side = not value.unit or "" in units
        if not (units and is_bare_on_one_side):
            found.append(value)
    return found


def _numerals(value: Value, facts: Facts) -> set[str]:
    """As written, and in plain digits. Those of a negative number keep its sign.

    The two marks are one, as a translation may or may not have changed them.
    """
    sign = "-" if value.amount.startswith("-") and value.kind != "date" else ""
    spellings = f"{facts.written(value)} {value.plain or ''}"
    return {sign + numeral.replace(",", ".") for numeral in _NUMERAL.findall(spellings)}


def negations(first: Facts, second: Facts) -> list[Conflict]:
    if not first.language.negation.negators or not second.language.negation.negators:
        return []
    if len(first.negations) % 2 == len(second.negations) % 2:
        return []
    in_first = [negated.negator for negated in first.negations[:1]]
    in_second = [negated.negator for negated in second.negations[:1]]
    return [conflict("negation", first, in_first, second, in_second)]
