"""Texts rewritten so that one value has one spelling, for models that compare spellings."""

from softsim.text.facts.fact import Value
from softsim.text.facts.reading import Facts, read_facts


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


def _rewritten(facts: Facts, changes: dict[Value, str]) -> str | None:
    """None if nothing is changed. The numbers within codes and identifiers never are."""
    if not changes:
        return None
    fixed = {word.start for joint in facts.codes for word in joint}
    for identifier in facts.identifiers:
        fixed.update(range(identifier.start, identifier.end))
    parts = []
    done = 0
    for value, spelling in changes.items():
        if value.start not in fixed:
            parts += [facts.text[done : value.start], spelling]
            done = value.end
    return "".join(parts) + facts.text[done:] if parts else None
