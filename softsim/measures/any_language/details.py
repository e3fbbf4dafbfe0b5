"""The `details` columns: values and negation that differ, within a language or across two."""

from softsim.measures.base import NEGATED
from softsim.measures.meaning import conflicts
from softsim.measures.meaning.links import Links
from softsim.text.facts import Facts

NAMES = ("value_changed", "value_added", "negated", "only_negated", *conflicts.NAMES)


def detail_columns(links: Links) -> dict[str, float]:
    """They are scaled by the cosine, as words match less well across languages.

    The cosine sees most negations. `only_negated` is for one that it misses between look-alikes.
    """
    first, second = links.first.facts, links.second.facts
    own_values = _has_own_value(first, second), _has_own_value(second, first)
    values: dict[str, float] = {
        "value_changed": all(own_values),
        "value_added": any(own_values),
        "negated": _is_negated_once(first, second),
    }
    values["only_negated"] = values["negated"] * links.closeness**3
    alike = max(links.cosine, 0) ** 2
    scaled = {name: value * alike for name, value in values.items()}
    return scaled | conflicts.conflict_columns(links)


def reasons(links: Links) -> list[str]:
    said = conflicts.reasons(links)
    if _is_negated_once(links.first.facts, links.second.facts):
        said.append(NEGATED)
    return said


def _has_own_value(facts: Facts, other: Facts) -> bool:
    others = {value.key for value in other.values}
    return any(value.stated and value.key not in others for value in facts.values)


def _is_negated_once(first: Facts, second: Facts) -> bool:
    """A language with no module may well negate, unseen."""
    if not first.language.negation.negators or not second.language.negation.negators:
        return False
    return (len(first.negations) + len(second.negations)) % 2 == 1
