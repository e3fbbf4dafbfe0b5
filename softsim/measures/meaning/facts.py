"""The `facts` columns: small differences in values, names, signs and negation.

Those here compare the texts' words. Those of `conflicts.py` compare their facts.
"""

from dataclasses import dataclass

from softsim.measures.base import NEGATED
from softsim.measures.meaning import conflicts
from softsim.measures.meaning.links import Links
from softsim.measures.meaning.reading import Reading

NAMES = (
    "only_number_changed",
    "number_changed",
    "number_added",
    "sign_changed",
    "sign_added",
    "negated",
    "opposites",
    "negations",
    "reversed",
    *conflicts.NAMES,
)


@dataclass(frozen=True)
class _Own:
    """The numbers and the signs of a text that the other lacks, and how often it negates."""

    numbers: list[str]
    signs: list[str]
    negations: int


def _own(text: Reading, other: Reading) -> _Own:
    numbers, signs = [], []
    for word in dict.fromkeys(text.words):
        if word in other.words:
            continue
        if any(character.isdigit() for character in word):
            numbers.append(word)
        elif not word[-1].isalnum() and not word.endswith("."):
            signs.append(word)
    return _Own(numbers, signs, len(text.language.negation.places(text.words)))


def facts(links: Links) -> dict[str, float]:
    """Each column is scaled by how alike the texts are otherwise."""
    first, second = _own(links.first, links.second), _own(links.second, links.first)
    number_changed = bool(first.numbers and second.numbers)
    first_rest = set(links.first.words) - set(first.numbers)
    second_rest = set(links.second.words) - set(second.numbers)
    negated = (first.negations + second.negations) % 2 == 1
    opposed = bool(links.opposed)
    values = {
        "only_number_changed": number_changed and first_rest == second_rest,
        "number_changed": number_changed,
        "number_added": bool(first.numbers or second.numbers),
        "sign_changed": bool(first.signs and second.signs),
        "sign_added": bool(first.signs or second.signs),
        "negated": negated,
        "opposites": opposed,
        "negations": first.negations > 0 and second.negations > 0,
        # `not cold` is reversed twice, and so may well mean `hot`.
        "reversed": negated != opposed,
    }
    scaled = {name: value * links.closeness for name, value in values.items()}
    return scaled | conflicts.conflict_columns(links)


def reasons(links: Links) -> list[str]:
    first, second = _own(links.first, links.second), _own(links.second, links.first)
    said = conflicts.reasons(links)
    said += [f"opposites: {one}, {other}" for one, other in links.opposed]
    if (first.negations + second.negations) % 2 == 1:
        said.append(NEGATED)
    return said
