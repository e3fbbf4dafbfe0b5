"""Codes, identifiers and signs that differ."""

from collections import Counter
from itertools import pairwise

from softsim.text.facts.compare.shown import conflict, quoted
from softsim.text.facts.fact import Conflict, Mention
from softsim.text.facts.marks import PROSE_SIGNS
from softsim.text.facts.reading import Facts

_ORDER_MATTERS = {"-", "/", "//", "%", "^", "**", "<", ">", "<=", ">=", "->", "<<", ">>"}


def codes(first: Facts, second: Facts) -> list[Conflict]:
    """`KDL-40V3000` agrees with `kdl40v3000`, and `PS5` with `PS 5`; `A4` does not with `B4`."""
    in_first, in_second = _own_codes(first, second), _own_codes(second, first)
    if not in_first and not in_second:
        return []
    return [Conflict("code", quoted(in_first), quoted(in_second))]


def _own_codes(facts: Facts, other: Facts) -> list[str]:
    """As written. Those with a number that the other text lacks are a conflict of numbers."""
    if not facts.codes:
        return []
    joints = {(one.key, following.key) for one, following in pairwise(other.words)}
    found = []
    for one, following in facts.codes:
        number = one if one.value else following
        if number.key in other.keys and (one.key, following.key) not in joints:
            found.append(facts.text[one.start : following.end])
    return found


def identifiers(first: Facts, second: Facts) -> list[Conflict]:
    """Each text must have one of its own, since `Amazon.com` may well be `Amazon`."""
    in_first = _surplus(first.identifiers, second.identifiers)
    in_second = _surplus(second.identifiers, first.identifiers)
    if in_first and in_second:
        return [conflict("identifier", first, in_first, second, in_second)]
    return []


def signs(first: Facts, second: Facts) -> list[Conflict]:
    """A sign on one side may be a word on the other, so it counts only if no word differs."""
    if not first.signs and not second.signs:
        return []
    in_first = _surplus(first.signs, second.signs)
    in_second = _surplus(second.signs, first.signs)
    if not in_first and not in_second:
        return _exchanged_operands(first, second)
    telling = [sign for sign in in_first + in_second if sign.key not in PROSE_SIGNS]
    if in_first and in_second:
        differ = bool(telling) or bool(_operands(first, in_first) & _operands(second, in_second))
    else:
        ends_a_name = any(sign.key in ("++", "#") for sign in telling)
        differ = ends_a_name or (bool(telling) and first.keys == second.keys)
    return [conflict("sign", first, in_first, second, in_second)] if differ else []


def _surplus(mentions: list[Mention], others: list[Mention]) -> list[Mention]:
    """Those that one text has more often than the other."""
    if not mentions:
        return []
    more = Counter(each.key for each in mentions) - Counter(each.key for each in others)
    return [each for each in mentions if each.key in more]


def _operands(facts: Facts, chosen: list[Mention]) -> set[tuple[str, str]]:
    """The words on both sides of each sign. Those of `Acme - Leeds` have capitals, and are none."""
    places = {sign.start for sign in chosen}
    found = set()
    for left, right in pairwise(facts.words):
        is_prose = facts.written(left).istitle() and len(left.key) > 1
        if not is_prose and not places.isdisjoint(range(left.end, right.start)):
            found.add((left.key, right.key))
    return found


def _exchanged_operands(first: Facts, second: Facts) -> list[Conflict]:
    """As in `a / b` and `b / a`."""
    in_first = _operands(first, [sign for sign in first.signs if sign.key in _ORDER_MATTERS])
    in_second = _operands(second, [sign for sign in second.signs if sign.key in _ORDER_MATTERS])
    for left, right in sorted(in_first - in_second):
        # Numbers that change places are a conflict of values.
        if (right, left) in in_second - in_first and (left.isalpha() or right.isalpha()):
            written = {word.key: first.written(word) for word in first.words}
            return [Conflict("order", written[left], written[right])]
    return []
