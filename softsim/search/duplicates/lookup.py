"""Looks up one text at a time, in a collection that may grow between any two.

Setting the weights of spelling takes time in step with the whole collection. So the latest texts
are compared apart from the earlier ones, until there are enough of them to repay that.
"""

from collections.abc import Set
from math import isqrt

import numpy as np

from softsim.search.collection import Collection, Distinct
from softsim.search.duplicates.candidates import ByNumbers, Searched, close_candidates
from softsim.search.duplicates.judge import Candidate, Judge
from softsim.search.points import Space

_FEWEST_LATEST = 64


class Lookup:
    """Add rows to the collection itself. Before any other use of that, call `settle`."""

    def __init__(self, collection: Collection) -> None:
        self._collection = collection
        self._removed: set[int] = set()
        self.settle()

    def remove(self, rows: Set[int]) -> None:
        """They leave the collection only when a query comes near them, or at `settle`."""
        self._removed |= rows

    def settle(self) -> None:
        if self._removed:
            self._collection.remove(self._removed)
            self._removed = set()
        self._earlier: Space | None = None
        self._latest: Space | None = None
        self._by_numbers = ByNumbers()

    def find(self, text: str, threshold: float | None) -> tuple[int, float] | None:
        """The row that the text repeats, and their score."""
        method, stored = self._collection.method.confirming, self._collection.distinct
        query = Distinct(method.finder, [text])
        judge = Judge(method, threshold, False, query.texts, stored.texts)
        if not query.texts or not stored.texts:
            return None
        same = stored.same_as(text)
        if same is not None:
            candidates = [Candidate(same, 1.0)]
        elif judge.readable([0]):
            candidates = self._candidates(query, judge)
        else:
            return None
        if any(stored.rows[each.other][0] in self._removed for each in candidates):
            self.settle()
            return self.find(text, threshold)
        if same is not None:
            return stored.rows[same][0], judge.top
        other, score = judge.first_repeat(0, candidates)
        return (stored.rows[other][0], score) if score >= judge.threshold else None

    def _candidates(self, query: Distinct, judge: Judge) -> list[Candidate]:
        earlier, latest = self._spaces()
        meaning = self._collection.method.finder.encode(query.texts)
        point = earlier.place(query.texts, query.spelt, meaning)
        searched = Searched(self._neighbours, judge, self._by_numbers)
        (found,) = searched.candidates([0], point, once=True)
        if latest is not None:
            point = latest.place(query.texts, query.spelt, meaning)
            places = np.arange(len(latest.points))[None]
            similarities = point.against_all(latest.points)
            (close,) = close_candidates(judge, point, latest.points, places, similarities)
            found += [
                Candidate(len(earlier.points) + each.other, each.similarity) for each in close
            ]
        return found

    def _spaces(self) -> tuple[Space, Space | None]:
        collection, distinct = self._collection, self._collection.distinct
        count = len(distinct.texts)
        # A small collection is weighed anew as soon as it has doubled.
        most_latest = min(count // 2, max(_FEWEST_LATEST, isqrt(count)))
        if self._earlier is None or count - len(self._earlier.points) > most_latest:
            self._earlier, self._neighbours = collection.space(), collection.neighbours()
            self._latest = None
        start = len(self._earlier.points)
        placed = start if self._latest is None else start + len(self._latest.points)
        if placed < count:
            self._latest = Space(
                collection.method.finder,
                distinct.texts[start:],
                distinct.spelt[start:],
                collection.meaning()[start:],
                weight=self._earlier.points.weight,
            )
        return self._earlier, self._latest
