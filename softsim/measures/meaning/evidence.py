"""What is shown, and what training can learn, of the readings of a pair's pieces."""

from collections.abc import Callable, Iterable, Mapping

import numpy as np

from softsim.measures.base import Evidence, Match
from softsim.measures.meaning.links import Links
from softsim.measures.meaning.reading import Reading

# To be gone through once: a pair may be read only as it is taken.
Readings = Iterable[tuple[Reading, Reading]]


def word_evidence(
    readings: Readings,
    reasons_by_family: Mapping[str, Callable[[Links], list[str]]],
    link: type[Links] = Links,
) -> Evidence:
    """Of long texts, only the pieces that differ."""
    pairs = list(readings)
    differing = [(a, b) for a, b in pairs if a is not b]
    matched: list[Match] = []
    first_unmatched: list[str] = []
    second_unmatched: list[str] = []
    reasons: dict[str, list[str]] = {family: [] for family in reasons_by_family}
    for first, second in differing or pairs:
        if not first.words or not second.words:
            continue
        links = link(first, second)
        for i, j in links.partners.items():
            likeness = round(float(links.likeness[i, j]), 3)
            matched.append(Match(first.shown[i], second.shown[j], likeness))
        first_unmatched += _all_but(first.shown, set(links.partners))
        second_unmatched += _all_but(second.shown, set(links.partners.values()))
        for family, reasons_of in reasons_by_family.items():
            reasons[family] += reasons_of(links)
    return Evidence(matched, first_unmatched, second_unmatched, reasons=reasons)


def _all_but(words: list[str], places: set[int]) -> list[str]:
    return [word for place, word in enumerate(words) if place not in places]


def vector_states(readings: Readings) -> np.ndarray:
    """|u - v| and u * v of each two texts' vectors, as in Conneau et al. (2017)."""
    pairs = list(readings)
    first = np.array([a.vector for a, _ in pairs])
    second = np.array([b.vector for _, b in pairs])
    return np.hstack([abs(first - second), first * second])
