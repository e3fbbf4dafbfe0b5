"""The `roles` columns: how the order of two texts' words differs."""

from collections import Counter
from itertools import pairwise
from math import sqrt

import numpy as np

from softsim.measures.meaning.links import Links
from softsim.measures.meaning.order import Order

_SWAPS = ("swapped", "reworded_swap")
_HARMLESS = ("listed", "both_ways", "moved")
# The kinds of exchange, from the one that changes the meaning most.
_KINDS = (*_SWAPS, "adjacent", *_HARMLESS)
NAMES = (
    *_KINDS,
    "crossing",
    "harmless_crossing",
    "rebound",
    "marker_changed",
    "voice",
    "only_reordered",
    "drift",
    "worst_drift",
    "broken_pairs",
)
_MOST_COUNTED = 2
_MOST_REASONS = 2


def roles(links: Links) -> dict[str, float]:
    """Order tells most where the texts are otherwise alike, so that scales every column."""
    order = Order(links)
    exchanges = order.exchanges()
    harmless = [each for each in exchanges if each.kind in _HARMLESS]
    harmful = [each for each in exchanges if each.kind not in _HARMLESS]
    reordered = order.voices_differ or bool(exchanges)
    same_words = [(a, b) for a, b in links.partners.items() if links.same[a, b]]
    mean_drift, worst_drift = _drift(links, same_words)
    values = {
        kind: max((each.strength for each in exchanges if each.kind == kind), default=0)
        for kind in _KINDS
    }
    values |= {
        "crossing": sqrt(sum(each.size for each in harmful)),
        "harmless_crossing": sqrt(sum(each.size for each in harmless)),
        "rebound": min(order.changed_neighbours(), _MOST_COUNTED),
        "marker_changed": min(order.changed_markers(), _MOST_COUNTED),
        "voice": order.voices_differ,
        "only_reordered": reordered and not harmful and _have_the_same_content(links, order),
        "drift": mean_drift,
        "worst_drift": worst_drift,
        "broken_pairs": _broken_pairs(same_words) / max(links.same.shape),
    }
    return {name: value * links.closeness for name, value in values.items()}


def _have_the_same_content(links: Links, order: Order) -> bool:
    grammar = links.first.language.grammar
    uncounted = grammar.determiners | grammar.auxiliaries | grammar.case_markers
    first = Counter(word for word in order.first.words if word not in uncounted)
    second = Counter(word for word in order.second.words if word not in uncounted)
    return first == second


def _drift(links: Links, same_words: list[tuple[int, int]]) -> tuple[float, float]:
    """How far a word's state moves from one text to the other, by rarity: the mean and the most."""
    if not same_words:
        return 0.0, 0.0
    in_first, in_second = np.array(same_words).T
    weights = links.first.rarity[in_first]
    drift = weights * (1 - links.in_context[in_first, in_second])
    return float(drift.sum() / weights.sum()), max(float(drift.max()), 0.0)


def _broken_pairs(same_words: list[tuple[int, int]]) -> int:
    """How often two shared words that come in turn are not side by side in both texts."""
    return sum(following != (a + 1, b + 1) for (a, b), following in pairwise(same_words))


def reasons(links: Links) -> list[str]:
    """Of the gravest kind of exchange that was found."""
    exchanges = Order(links).exchanges()
    if not exchanges:
        return []
    gravest = min((each.kind for each in exchanges), key=_KINDS.index)
    phrases = [", ".join(each.phrases) for each in exchanges if each.kind == gravest]
    if gravest in _SWAPS:
        return [f"roles swapped: {each}" for each in phrases[:_MOST_REASONS]]
    return [f"in another order: {phrases[0]}"]
