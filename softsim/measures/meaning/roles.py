"""Word order: which phrases changed places, and whether that changes who does what.

In `from Paris to London` and `from London to Paris`, the prepositions stay while the names move:
a swap. In `to London from Paris` each name takes its preposition along: only a move.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from softsim.measures.meaning.links import Links
from softsim.measures.meaning.reading import Reading
from softsim.measures.meaning.voice import active_order, passives
from softsim.text import english

KINDS = ("swapped", "reworded_swap", "adjacent", "listed", "both_ways", "moved")
HARMLESS = ("listed", "both_ways", "moved")
NAMES = (
    *(*KINDS, "crossing", "harmless_crossing", "rebound", "marker_changed", "voice"),
    *("only_reordered", "drift", "worst_drift", "broken_pairs"),
)

_PAUSE = ","
_SEPARATORS = english.COORDINATORS | {_PAUSE}
_MARKERS = english.PREPOSITIONS | english.SUBORDINATORS
_SKIPPED = english.DETERMINERS | (english.AUXILIARIES - english.BE)
_UNCOUNTED = english.DETERMINERS | english.AUXILIARIES | {"by", "to", "of", "'s"}
# More phrases than this are a shuffle, and comparing every two would be slow.
_MOST_PHRASES = 24


@dataclass(frozen=True)
class Exchange:
    """Two phrases that come in the other order in the second text, as written in the first."""

    kind: str
    strength: float
    size: float
    phrases: tuple[str, str]


class _Side:
    """A text's words in the order to compare, and the ends of each phrase in that order."""

    def __init__(self, text: Reading, as_active: bool) -> None:
        self.order = active_order(text) if as_active else list(range(len(text.words)))
        self.place = {word: place for place, word in enumerate(self.order)}
        self.words = [text.words[word] for word in self.order]
        self.pause = [text.pause[word] for word in self.order]
        self.spans: list[tuple[int, int]] = []

    def between(self, one: int, other: int) -> list[str]:
        """The words and pauses between two phrases, without articles and the like."""
        (_, end), (start, _) = sorted((self.spans[one], self.spans[other]))
        found = []
        for place in range(end + 1, start + 1):
            found += [_PAUSE] * self.pause[place] + [self.words[place]] * (place < start)
        return [word for word in found if word not in _SKIPPED]

    def marker(self, start: int) -> str:
        """The preposition or conjunction that introduces the word at `start`, if any."""
        while start and not self.pause[start] and self.words[start - 1] in english.DETERMINERS:
            start -= 1
        before = self.words[start - 1] if start and not self.pause[start] else ""
        return before if before in _MARKERS else ""


class Order:
    """A phrase is a run of linked content words that follow one another in both texts."""

    def __init__(self, links: Links) -> None:
        self.links, texts = links, (links.first, links.second)
        self.voices_differ = len(passives(links.first)) != len(passives(links.second))
        self.sides = one, other = [_Side(text, self.voices_differ) for text in texts]
        # The places of the linked content words, and the weight of each link.
        self.linked = dict(
            sorted(
                ((one.place[a], other.place[b]), float(links.likeness[a, b]))
                for a, b in links.partners.items()
                if {texts[0].words[a], texts[1].words[b]}.isdisjoint(english.FUNCTION_WORDS)
                and a in one.place
                and b in other.place
            )
        )
        rank = {b: rank for rank, b in enumerate(sorted(b for _, b in self.linked))}
        self.phrases: list[list[tuple[int, int]]] = []
        for a, b in self.linked:
            if not self.phrases or rank[b] != rank[self.phrases[-1][-1][1]] + 1:
                self.phrases.append([])
            self.phrases[-1].append((a, b))
        for number, side in enumerate(self.sides):
            side.spans = [(phrase[0][number], phrase[-1][number]) for phrase in self.phrases]

    def exchanges(self) -> Iterator[Exchange]:
        later = [start for start, _ in self.sides[1].spans][:_MOST_PHRASES]
        total = sum(self.linked.values())
        for a, b in combinations(range(len(later)), 2):
            if later[a] > later[b]:
                inside = {n for n, start in enumerate(later) if later[b] < start < later[a]}
                weights = [[self.linked[link] for link in self.phrases[n]] for n in (a, b)]
                yield Exchange(
                    kind=self._kind(a, b, set(range(a + 1, b)), inside),
                    strength=min(map(max, weights)),
                    size=sum(weights[0]) * sum(weights[1]) / total**2,
                    phrases=(self._written(a), self._written(b)),
                )

    def _kind(self, a: int, b: int, inside1: set[int], inside2: set[int]) -> str:
        gaps = [side.between(a, b) for side in self.sides]
        if all(gap and {gap[0], _last(gap)} <= _SEPARATORS for gap in gaps) and (
            inside1 & inside2 or all({*gap} <= _SEPARATORS | _MARKERS for gap in gaps)
        ):
            return "listed"
        markers = [[side.marker(side.spans[n][0]) for n in (a, b)] for side in self.sides]
        if markers[0] == markers[1] and markers[0][0] != markers[0][1]:
            return "moved"
        gap1, gap2 = ([word for word in gap if word != _PAUSE] for gap in gaps)
        if not gap1 and not gap2:
            return "moved" if any(gaps) else "adjacent"
        content = [{*gap} - english.FUNCTION_WORDS for gap in (gap1, gap2)]
        heads = [words or {*gap} for words, gap in zip(content, (gap1, gap2), strict=True)]
        if all(words and words <= english.BOTH_WAYS for words in heads):
            return "both_ways"
        if (
            [w for w in gap1 if w not in english.BE]
            == [w for w in gap2 if w not in english.BE]
            != []
        ):
            return "swapped"
        return (
            "reworded_swap"
            if inside1 & inside2 or (all(content) and inside1 == inside2)
            else "moved"
        )

    def _written(self, phrase: int) -> str:
        side, (start, end) = self.sides[0], self.sides[0].spans[phrase]
        return " ".join(self.links.first.shown[word] for word in side.order[start : end + 1])

    def rebound(self) -> int:
        """How often a word stands right before one linked word here, and before another there."""
        forward, backward = dict(self.linked.keys()), {b for _, b in self.linked}
        one, other = self.sides
        return sum(
            a + 1 in forward
            and b + 1 in backward
            and forward[a + 1] != b + 1
            and not (one.pause[a + 1] or other.pause[b + 1])
            for a, b in self.linked
        )

    def changed_markers(self) -> int:
        """How many words have another preposition, which in the first text belongs to another."""
        pairs = [(self.sides[0].marker(a), self.sides[1].marker(b)) for a, b in self.linked]
        changed = {(x, y) for x, y in pairs if x != y}
        return sum((y, x) in changed for x, y in changed)


def _last(gap: list[str]) -> str:
    """The last of the words before a phrase, apart from its own preposition."""
    return next((word for word in reversed(gap) if word not in _MARKERS), "")


def roles(links: Links) -> list[float]:
    """By `NAMES`. Order tells most where the texts are otherwise alike, so that scales it."""
    order = Order(links)
    found = list(order.exchanges())
    strongest = [max((e.strength for e in found if e.kind == kind), default=0) for kind in KINDS]
    sizes = [sum(e.size for e in found if (e.kind in HARMLESS) == mild) for mild in (False, True)]
    counts = [min(order.rebound(), 2), min(order.changed_markers(), 2), order.voices_differ]
    content = [Counter(w for w in side.words if w not in _UNCOUNTED) for side in order.sides]
    reordered = order.voices_differ or bool(found)
    counts.append(content[0] == content[1] and reordered and {e.kind for e in found} <= {*HARMLESS})
    shared = [(a, b) for a, b in links.partners.items() if links.same[a, b]]
    weights = np.array([links.first.rarity[a] for a, _ in shared] + [1e-9])
    drift = weights * np.array([1 - links.in_context[pair] for pair in shared] + [0])
    in_step = sum(b2 - b1 == a2 - a1 == 1 for (a1, b1), (a2, b2) in pairwise(shared))
    broken = (max(0, len(shared) - 1) - in_step) / max(links.same.shape)
    values = [
        *strongest,
        *np.sqrt(sizes),
        *counts,
        drift.sum() / weights.sum(),
        drift.max(),
        broken,
    ]
    return [value * links.closeness for value in values]


def reasons(links: Links) -> list[str]:
    found = sorted(Order(links).exchanges(), key=lambda each: KINDS.index(each.kind))
    swaps = [each for each in found if each.kind in ("swapped", "reworded_swap")]
    if swaps:
        kept = (each for each in swaps if each.kind == swaps[0].kind)
        return [f"roles swapped: {', '.join(each.phrases)}" for each in kept][:2]
    return [f"in another order: {', '.join(each.phrases)}" for each in found[:1]]
