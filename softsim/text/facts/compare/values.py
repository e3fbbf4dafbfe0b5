"""Values that only one text has, and values that have changed places."""

from collections import Counter, defaultdict
from itertools import pairwise

from softsim.text.facts.compare.shown import conflict
from softsim.text.facts.fact import Conflict, Value
from softsim.text.facts.reading import Facts
from softsim.text.facts.words import Word

# How many small words are passed over to find the word after a value, as in `5 kg of the rice`.
_REACH = 3

# A side, the word on that side of a value, and the value's unit.
Slot = tuple[str, str, str]


def differing(first: Facts, second: Facts) -> list[Conflict]:
    """A stated value must be in both texts. `a day` only conflicts with the like of `a week`."""
    first_own = [value for value in first.values if not second.may_state(value)]
    second_own = [value for value in second.values if not first.may_state(value)]
    in_first = _counted(first_own, second_own)
    in_second = _counted(second_own, first_own)
    if not in_first and not in_second:
        return []
    kind = min(value.kind for value in in_first + in_second)
    return [conflict(kind, first, in_first, second, in_second)]


def _counted(own: list[Value], others: list[Value]) -> list[Value]:
    rivals = {value.kind for value in others}
    return [value for value in own if value.stated or value.kind in rivals]


def displaced(first: Facts, second: Facts) -> list[Conflict]:
    """A value is displaced if another has taken its neighbours, and it has kept none of them."""
    first_stated = {value.key: value for value in first.values if value.stated}
    shared = first_stated.keys() & {value.key for value in second.values if value.stated}
    if len(shared) < 2:
        return []
    first_slots, second_slots = _slots(first, shared), _slots(second, shared)
    kept: set[str] = set()
    contested = []
    for slot, in_first in first_slots.items():
        in_second = second_slots.get(slot, set())
        kept |= in_first & in_second
        if in_second and in_first.isdisjoint(in_second):
            contested.append((in_first, in_second))
    for in_first, in_second in contested:
        if kept.isdisjoint(in_first | in_second):
            one, other = first_stated[min(in_first)], first_stated[min(in_second)]
            return [conflict("order", first, [one], first, [other])]
    return []


def _slots(facts: Facts, shared: set[str]) -> dict[Slot, set[str]]:
    """The keys of the values in each slot. Both of `in 2019 and 2020` come after `in`."""
    slots = defaultdict(set)
    words, grammar = facts.words, facts.language.grammar
    labels = Counter(label.key for label, word in pairwise(words) if word.value)
    before = "the start"
    for place, word in enumerate(words):
        if word.value is None:
            continues_a_list = word.key in grammar.coordinators and _is_value(words, place - 1)
            if not continues_a_list and word.key not in grammar.determiners:
                # In `from room 1 to room 2`, only the prepositions tell the values apart.
                is_repeated = labels[word.key] > 1 and word.key not in facts.language.small_words
                follows_a_marker = before in grammar.prepositions
                before = f"{before} {word.key}" if is_repeated and follows_a_marker else word.key
            continue
        if word.key in shared:
            if _is_value(words, place - 1):
                before = "a value"
            slots["before", before, word.value.unit].add(word.key)
            after = _telling_word(words[place + 1 : place + 1 + _REACH], facts)
            if after:
                slots["after", after, word.value.unit].add(word.key)
    return slots


def _is_value(words: list[Word], place: int) -> bool:
    return place >= 0 and words[place].value is not None


def _telling_word(following: list[Word], facts: Facts) -> str | None:
    """The first that is no small word, unless another value or clause comes first."""
    for word in following:
        if word.value or word.key in facts.language.grammar.coordinators or "," in word.gap:
            return None
        if word.key not in facts.language.small_words:
            return word.key
    return None
