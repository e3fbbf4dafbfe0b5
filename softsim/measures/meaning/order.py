"""Word order: which phrases changed places, and whether that changes who does what.

In `from Paris to London` and `from London to Paris`, the prepositions stay while the names move:
a swap. In `to London from Paris` each name takes its preposition along: only a move.
"""

from dataclasses import dataclass
from itertools import combinations

from softsim.measures.meaning.links import Links
from softsim.measures.meaning.reading import Reading
from softsim.measures.meaning.voice import active_order, passives

_PAUSE = ","
# More phrases than this are a shuffle, and comparing every two would be slow.
_MOST_PHRASES = 24

# A word's place in the first text, and its partner's in the second.
Link = tuple[int, int]


@dataclass(frozen=True)
class Exchange:
    """Two phrases that come in the other order in the second text.

    strength: how surely both phrases are linked. size: the product of their shares of the text.
    phrases: as written in the first text.
    """

    kind: str
    strength: float
    size: float
    phrases: tuple[str, str]


class Side:
    """A text's words in the order to compare. `spans` are each phrase's first and last place."""

    def __init__(self, text: Reading, *, as_active: bool) -> None:
        order = active_order(text) if as_active else range(len(text.words))
        self.place = {word: place for place, word in enumerate(order)}
        self.words = [text.words[word] for word in order]
        self.shown = [text.shown[word] for word in order]
        self.pause = [text.pause[word] for word in order]
        self.spans: list[tuple[int, int]] = []
        self._grammar = text.language.grammar

    def between(self, one: int, other: int) -> list[str]:
        """The words and pauses between two phrases, without articles and the like."""
        (_, end), (start, _) = sorted([self.spans[one], self.spans[other]])
        found = []
        for place in range(end + 1, start + 1):
            if self.pause[place]:
                found.append(_PAUSE)
            if place < start:
                found.append(self.words[place])
        grammar = self._grammar
        skipped = grammar.determiners | (grammar.auxiliaries - grammar.copulas)
        return [word for word in found if word not in skipped]

    def marker(self, place: int) -> str:
        """The preposition or conjunction that introduces the word at `place`, if any."""
        while place > 0 and not self.pause[place]:
            before = self.words[place - 1]
            if before not in self._grammar.determiners:
                return before if before in self._grammar.markers else ""
            place -= 1
        return ""

    def phrase_marker(self, phrase: int) -> str:
        start, _ = self.spans[phrase]
        return self.marker(start)

    def written(self, phrase: int) -> str:
        start, end = self.spans[phrase]
        return " ".join(self.shown[start : end + 1])


class Order:
    """A phrase is a run of linked content words that follow one another in both texts."""

    def __init__(self, links: Links) -> None:
        self._grammar = links.first.language.grammar
        self.voices_differ = len(passives(links.first)) != len(passives(links.second))
        self.first = Side(links.first, as_active=self.voices_differ)
        self.second = Side(links.second, as_active=self.voices_differ)
        self._weights = self._content_links(links)
        self._phrases = _phrases(list(self._weights))
        for phrase in self._phrases:
            (first_start, second_start), (first_end, second_end) = phrase[0], phrase[-1]
            self.first.spans.append((first_start, first_end))
            self.second.spans.append((second_start, second_end))

    def _content_links(self, links: Links) -> dict[Link, float]:
        """The weight of each link between content words, in the first text's order."""
        weights = {}
        for a, b in links.partners.items():
            words = links.first.words[a], links.second.words[b]
            # The active order has no place for a passive's `by`.
            has_place = a in self.first.place and b in self.second.place
            if has_place and self._grammar.function_words.isdisjoint(words):
                weights[self.first.place[a], self.second.place[b]] = float(links.likeness[a, b])
        return dict(sorted(weights.items()))

    def exchanges(self) -> list[Exchange]:
        starts = [start for start, _ in self.second.spans[:_MOST_PHRASES]]
        total = sum(self._weights.values())
        found = []
        for a, b in combinations(range(len(starts)), 2):
            if starts[a] < starts[b]:
                continue
            inside_first = set(range(a + 1, b))
            inside_second = {n for n, start in enumerate(starts) if starts[b] < start < starts[a]}
            weights_a = [self._weights[link] for link in self._phrases[a]]
            weights_b = [self._weights[link] for link in self._phrases[b]]
            exchange = Exchange(
                kind=self._kind(a, b, inside_first, inside_second),
                strength=min(max(weights_a), max(weights_b)),
                size=sum(weights_a) * sum(weights_b) / total**2,
                phrases=(self.first.written(a), self.first.written(b)),
            )
            found.append(exchange)
        return found

    def _kind(self, a: int, b: int, inside_first: set[int], inside_second: set[int]) -> str:
        """`inside_first` and `inside_second` are the phrases that lie between `a` and `b`."""
        gaps = [self.first.between(a, b), self.second.between(a, b)]
        same_phrase_inside = not inside_first.isdisjoint(inside_second)
        parts_a_list = all(self._has_separators_at_ends(gap) for gap in gaps)
        if parts_a_list and (same_phrase_inside or all(self._only_separates(gap) for gap in gaps)):
            return "listed"
        if self._take_their_markers_along(a, b):
            return "moved"
        first_gap = [word for word in gaps[0] if word != _PAUSE]
        second_gap = [word for word in gaps[1] if word != _PAUSE]
        if not first_gap and not second_gap:
            has_pause = any(gaps)
            return "moved" if has_pause else "adjacent"
        if self._holds_both_ways(first_gap) and self._holds_both_ways(second_gap):
            return "both_ways"
        relation = self._without_copulas(first_gap)
        if relation and relation == self._without_copulas(second_gap):
            return "swapped"
        both_have_content = self._content(first_gap) and self._content(second_gap)
        if same_phrase_inside or (both_have_content and inside_first == inside_second):
            return "reworded_swap"
        return "moved"

    def _is_separator(self, word: str) -> bool:
        return word == _PAUSE or word in self._grammar.coordinators

    def _has_separators_at_ends(self, gap: list[str]) -> bool:
        """The preposition of the phrase after the gap does not count as the gap's end."""
        unmarked = [word for word in gap if word not in self._grammar.markers]
        return bool(unmarked) and self._is_separator(gap[0]) and self._is_separator(unmarked[-1])

    def _only_separates(self, gap: list[str]) -> bool:
        return all(self._is_separator(word) or word in self._grammar.markers for word in gap)

    def _take_their_markers_along(self, a: int, b: int) -> bool:
        in_first = self.first.phrase_marker(a), self.first.phrase_marker(b)
        in_second = self.second.phrase_marker(a), self.second.phrase_marker(b)
        return in_first == in_second and in_first[0] != in_first[1]

    def _content(self, gap: list[str]) -> set[str]:
        return set(gap) - self._grammar.function_words

    def _holds_both_ways(self, gap: list[str]) -> bool:
        relation = self._content(gap) or set(gap)
        return bool(relation) and relation <= self._grammar.both_ways

    def _without_copulas(self, gap: list[str]) -> list[str]:
        return [word for word in gap if word not in self._grammar.copulas]

    def changed_neighbours(self) -> int:
        """How often a word stands right before one linked word here, and before another there."""
        partner = dict(self._weights.keys())
        linked_in_second = set(partner.values())
        count = 0
        for a, b in partner.items():
            if a + 1 not in partner or b + 1 not in linked_in_second:
                continue
            has_pause = self.first.pause[a + 1] or self.second.pause[b + 1]
            if partner[a + 1] != b + 1 and not has_pause:
                count += 1
        return count

    def changed_markers(self) -> int:
        """How many prepositions gave way to one that in turn gave way to them."""
        markers = {(self.first.marker(a), self.second.marker(b)) for a, b in self._weights}
        return sum(old != new and (new, old) in markers for old, new in markers)


def _phrases(links: list[Link]) -> list[list[Link]]:
    """`links` are in the first text's order. A phrase goes on while they are in the second's."""
    rank = {b: rank for rank, b in enumerate(sorted(b for _, b in links))}
    phrases: list[list[Link]] = []
    next_rank = None
    for a, b in links:
        if rank[b] != next_rank:
            phrases.append([])
        phrases[-1].append((a, b))
        next_rank = rank[b] + 1
    return phrases
