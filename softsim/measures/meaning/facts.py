"""Small differences that decide the meaning: numbers, signs and negation."""

from dataclasses import dataclass

from softsim.measures.base import NEGATED, against
from softsim.measures.meaning.links import Links
from softsim.text.english import NEGATIONS

NAMES = (
    *("only_number_changed", "number_changed", "number_added", "sign_changed", "sign_added"),
    *("negated", "opposites", "negations", "reversed"),
)


@dataclass(frozen=True)
class Facts:
    """For each text: the numbers and the signs that the other lacks, and how often it negates."""

    numbers: list[list[str]]
    signs: list[list[str]]
    negations: list[int]
    opposed: list[tuple[str, str]]


def find_facts(links: Links) -> Facts:
    sides = links.first.words, links.second.words
    own = [
        [w for w in dict.fromkeys(words) if w not in other] for words, other in (sides, sides[::-1])
    ]
    numbers = [[word for word in words if any(map(str.isdigit, word))] for words in own]
    signs = [
        [
            word
            for word in words
            if not word[-1].isalnum() and word[-1] != "." and word not in counted
        ]
        for words, counted in zip(own, numbers, strict=True)
    ]
    return Facts(numbers, signs, list(map(_negations, sides)), links.opposed)


def _negations(words: list[str]) -> int:
    """Neither `not only` nor the `no` of `No. 5` negates, and `neither ... nor` does so once."""
    after = [*words[1:], ""]
    return sum(
        word in NEGATIONS
        and word != "nor"
        and next_ != "only"
        and not (word == "no" and next_.isdigit())
        for word, next_ in zip(words, after, strict=True)
    )


def facts(links: Links) -> list[float]:
    """By `NAMES`, each scaled by how alike the texts are otherwise."""
    found = find_facts(links)
    rests = [
        {*text.words} - {*own}
        for text, own in zip((links.first, links.second), found.numbers, strict=True)
    ]
    negated = sum(found.negations) % 2
    # `not cold` is reversed twice, and so may well mean `hot`.
    values = [
        all(found.numbers) and rests[0] == rests[1],
        *(all(found.numbers), any(found.numbers), all(found.signs), any(found.signs)),
        *(negated, bool(found.opposed), min(*found.negations, 1), negated != bool(found.opposed)),
    ]
    return [value * links.closeness for value in values]


def reasons(found: Facts) -> list[str]:
    said = against(*found.numbers) + against(*found.signs)
    said += [f"opposites: {a}, {b}" for a, b in found.opposed]
    return said + [NEGATED] * (sum(found.negations) % 2)
