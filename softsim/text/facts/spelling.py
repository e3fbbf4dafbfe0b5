"""Texts rewritten so that one value has one spelling, for models that compare spellings."""

from collections import defaultdict

from softsim.text.facts.fact import Value
from softsim.text.facts.reading import Facts, read_facts
from softsim.text.tokens import Pair


def with_plain_values(text: str, language: str) -> str:
    """`IV` and `four` are `4`, `2:30 pm` is `14:30`, and `2024-03-05` is `5 March 2024`.

    Units, codes and identifiers stay. A text with nothing to change is returned as it is.
    """
    facts = read_facts(text, language)
    changes = {}
    for value in facts.values:
        if value.plain is not None and value.plain != facts.written(value):
            changes[value] = value.plain
    return _rewritten(facts, changes) or text


def spelt_alike(pair: Pair, first: Facts, second: Facts) -> Pair:
    """The pair, with one spelling for each value that its texts spell differently.

    `first` and `second` are the facts of its texts. Nothing else is changed.
    """
    first_values, second_values = _stated_by_key(first), _stated_by_key(second)
    first_changes: dict[Value, str] = {}
    second_changes: dict[Value, str] = {}
    for key in first_values.keys() & second_values.keys():
        in_first = {value: first.written(value) for value in first_values[key]}
        in_second = {value: second.written(value) for value in second_values[key]}
        first_spellings = {spelling.lower() for spelling in in_first.values()}
        if any(spelling.lower() in first_spellings for spelling in in_second.values()):
            continue
        common = _common_spelling([*in_first.items(), *in_second.items()])
        first_changes |= _changes(in_first, common)
        second_changes |= _changes(in_second, common)
    first_text, second_text = pair
    return (
        _rewritten(first, first_changes) or first_text,
        _rewritten(second, second_changes) or second_text,
    )


def _stated_by_key(facts: Facts) -> dict[str, list[Value]]:
    found = defaultdict(list)
    for value in facts.values:
        if value.stated:
            found[value.key].append(value)
    return found


def _common_spelling(written: list[tuple[Value, str]]) -> str | None:
    """The shortest. None for the like of `twice` and `2nd`, which cannot stand for each other."""
    spellings = [value.plain or spelling for value, spelling in written]
    is_a_number = all(value.kind == "number" for value, _ in written)
    if is_a_number and any(character.isalpha() for character in "".join(spellings)):
        return None
    return min(spellings, key=lambda spelling: (len(spelling), spelling))


def _changes(written: dict[Value, str], common: str | None) -> dict[Value, str]:
    changes = {value: common or value.plain or old for value, old in written.items()}
    return {value: new for value, new in changes.items() if new != written[value]}


def _rewritten(facts: Facts, changes: dict[Value, str]) -> str | None:
    """None if nothing is changed. The numbers within codes and identifiers never are."""
    if not changes:
        return None
    fixed = {word.start for joint in facts.codes for word in joint}
    for identifier in facts.identifiers:
        fixed.update(range(identifier.start, identifier.end))
    parts = []
    done = 0
    for value in sorted(changes, key=lambda value: value.start):
        if value.start not in fixed:
            parts += [facts.text[done : value.start], changes[value]]
            done = value.end
    return "".join(parts) + facts.text[done:] if parts else None
