"""The texts that a text might repeat: its nearest, and the nearest that have its numbers.

Among thousands of `Order N has shipped`, the nearest all have another number. The one that says
the same in other words is found by its number.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cached_property

import numpy as np

from softsim.search.duplicates.judge import Candidate, Judge
from softsim.search.neighbours import Neighbours
from softsim.search.points import Points

_NEAREST = 8
# Of the texts with the same numbers, this many of the latest are compared.
_WITH_SAME_NUMBERS = 32
_QUERIES_PER_STEP = 1024


class ByNumbers:
    """The members of a search, sorted by their numbers when those are first asked for."""

    def __init__(self) -> None:
        self._members: dict[Hashable, list[int]] = defaultdict(list)
        self._sorted = 0

    def latest(self, numbers: Hashable, members: np.ndarray, judge: Judge) -> list[int]:
        if not numbers:
            return []
        for member in members[self._sorted :].tolist():
            self._members[judge.numbers_of_other(member)].append(member)
        self._sorted = len(members)
        return self._members.get(numbers, [])[-_WITH_SAME_NUMBERS:]


class Searched:
    """The texts that can be joined: the representatives so far, or another collection."""

    def __init__(
        self, neighbours: Neighbours, judge: Judge, by_numbers: ByNumbers | None = None
    ) -> None:
        self.neighbours = neighbours
        self._judge = judge
        self._by_numbers = by_numbers or ByNumbers()

    def candidates(
        self, texts: Sequence[int], points: Points, once: bool = False
    ) -> list[list[Candidate]]:
        """For each of the texts, whose `points` these are."""
        close = self._judge.floor >= 0.5
        places, similarities = self.neighbours.nearest(points, _NEAREST, close, once)
        found = []
        for start in range(0, len(texts), _QUERIES_PER_STEP):
            step = slice(start, start + _QUERIES_PER_STEP)
            nearest = self._close_enough(points[step], places[step], similarities[step])
            self._add_same_numbers(nearest, texts[step], points[step])
            found += nearest
        return found

    def _add_same_numbers(
        self, found: list[list[Candidate]], texts: Sequence[int], points: Points
    ) -> None:
        """Only where every place among the nearest is taken can one have been crowded out."""
        places = np.full((len(texts), _WITH_SAME_NUMBERS), -1)
        for row, text in enumerate(texts):
            if len(found[row]) == _NEAREST:
                numbers = self._judge.numbers_of(text)
                same = self._by_numbers.latest(numbers, self.neighbours.members, self._judge)
                places[row, : len(same)] = same
        rows = np.flatnonzero(places[:, 0] >= 0)
        if len(rows):
            similarities = points[rows].against_some(self.neighbours.points, places[rows])
            more = self._close_enough(points[rows], places[rows], similarities)
            for row, each in zip(rows.tolist(), more, strict=True):
                found[row] += each

    def _close_enough(
        self, points: Points, places: np.ndarray, similarities: np.ndarray
    ) -> list[list[Candidate]]:
        return close_candidates(self._judge, points, self.neighbours.points, places, similarities)


def close_candidates(
    judge: Judge, points: Points, others: Points, places: np.ndarray, similarities: np.ndarray
) -> list[list[Candidate]]:
    """For each point, those of its `places` among the `others` that are worth judging."""
    is_close = (places >= 0) & judge.is_close(similarities, points.cosines(others, places))
    found: list[list[Candidate]] = [[] for _ in places]
    for row, rank in np.argwhere(is_close).tolist():
        found[row].append(_candidate(int(places[row, rank]), similarities[row, rank]))
    return found


class Block:
    """Some texts, each compared with the representatives before it, in this block and outside.

    `stays` says which of them are representatives. One not yet decided is taken to be.
    """

    def __init__(self, texts: list[int], points: Points, earlier: Searched, judge: Judge) -> None:
        self.stays = np.ones(len(texts), bool)
        self._texts = texts
        self._judge = judge
        self._from_outside = earlier.candidates(texts, points)
        self._similarities = points.against_all(points)
        is_close = judge.is_close(self._similarities, points.meaning @ points.meaning.T)
        self._is_close_and_earlier = np.tril(is_close, k=-1)
        self._has_any = np.count_nonzero(self._is_close_and_earlier, axis=1) > 0

    def candidates(self, place: int) -> list[Candidate]:
        """For the text at this place of the block."""
        if not self._has_any[place]:
            return self._from_outside[place]
        similarities = self._similarities[place]
        close = np.flatnonzero(self._is_close_and_earlier[place] & self.stays)
        close = close[np.argsort(-similarities[close], kind="stable")]
        chosen = close[:_NEAREST].tolist()
        if len(close) > _NEAREST:
            chosen += self._with_same_numbers(place, close[_NEAREST:])
        inside = [_candidate(self._texts[each], similarities[each]) for each in chosen]
        return self._from_outside[place] + inside

    def ahead(self, place: int, most_unsettled: int) -> list[int]:
        """The places from this one on. Of those with candidates in the block, only so many."""
        unsettled = place + np.flatnonzero(self._has_any[place:])
        end = unsettled[most_unsettled] if len(unsettled) > most_unsettled else len(self._texts)
        return list(range(place, end))

    def _with_same_numbers(self, place: int, others: np.ndarray) -> list[int]:
        kinds = self._kinds_of_numbers
        if kinds[place] == 0:
            return []
        return others[kinds[others] == kinds[place]][:_NEAREST].tolist()

    @cached_property
    def _kinds_of_numbers(self) -> np.ndarray:
        """(texts,): equal for texts with the same numbers, and 0 for one with none."""
        kinds: dict[Hashable, int] = {}
        found = np.zeros(len(self._texts), int)
        for place, text in enumerate(self._texts):
            numbers = self._judge.numbers_of(text)
            if numbers:
                found[place] = kinds.setdefault(numbers, len(kinds) + 1)
        return found


def _candidate(text: int, similarity: np.floating) -> Candidate:
    return Candidate(text, min(1.0, round(float(similarity), 6)))
