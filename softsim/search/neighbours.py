"""Each query's nearest points: exactly while that is fast, then from shortlists.

One shortlist is by meaning and the other by spelling. Both are then scored exactly.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from joblib import cpu_count

from softsim.core.progress import Progress
from softsim.core.threads import side_by_side
from softsim.search.graph import add_to_graph, new_graph, search_graph
from softsim.search.points import Points
from softsim.search.postings import Postings

# Up to this many points, or this many pairs of a query and a point, the search is exact.
EXACT_POINTS = 20_000
EXACT_PAIRS = EXACT_POINTS**2
_CELLS_PER_BLOCK = 1 << 22
_QUERIES_PER_BLOCK = 256
# How many more than the wanted points a shortlist has, and how many postings may lead to them.
_SHORTLIST = 96
_POSTINGS = 30_000
# The same, where only very close points matter.
_SHORTLIST_WHEN_CLOSE = 8
_POSTINGS_WHEN_CLOSE = 1_500
_MOSTLY_SPELLING = 0.5

# Points and their similarities, both (queries, count). The point -1 is none.
Nearest = tuple[np.ndarray, np.ndarray]
Search = Callable[[Points, int], Nearest]


class Neighbours:
    """Searches the `members` among `points`. `graph` may already hold the first of them."""

    def __init__(self, points: Points, members: np.ndarray, graph: Any = None) -> None:
        self.points = points
        self.known_graph = graph
        self._members = np.empty(len(points), np.int64)
        self._size = 0
        self._postings = Postings(points.spelling, _POSTINGS)
        self._own: Points | None = None
        self.add(members)

    @property
    def members(self) -> np.ndarray:
        return self._members[: self._size]

    def add(self, members: np.ndarray) -> None:
        self._members[self._size : self._size + len(members)] = members
        self._size += len(members)
        self._own = None

    def graph(self) -> Any:
        """With every member in it. None where the search needs none."""
        if self.points.weight == 1 or self._size <= EXACT_POINTS:
            return None
        if self.known_graph is None:
            self.known_graph = new_graph(self.points.meaning.shape[1])
        missing = self.members[len(self.known_graph) :]
        add_to_graph(self.known_graph, missing, self.points.meaning)
        return self.known_graph

    def nearest(
        self, queries: Points, count: int, close: bool = False, once: bool = False
    ) -> Nearest:
        """The nearest first.

        `close` says that only similarities above a half matter, which are quicker to find. `once`
        says that no other search follows, so a graph is built only if these queries repay it.
        """
        count = min(count, self._size)
        places = np.empty((len(queries), count), np.int32)
        similarities = np.empty((len(queries), count), np.float32)
        if count == 0:
            return places, similarities
        search, block_size = self._search_for(len(queries), close, once)

        def search_block(start: int) -> None:
            block = slice(start, start + block_size)
            found = search(queries[block], count)
            places[block], similarities[block] = nearest_first(found, count)
            progress.advance(len(found[0]))

        with Progress("Searching", len(queries), "texts") as progress:
            if len(queries) < block_size:
                search_block(0)
            else:
                side_by_side(search_block, range(0, len(queries), block_size))
        return places, similarities

    def _search_for(self, queries: int, close: bool, once: bool) -> tuple[Search, int]:
        """How to search, and for how many queries at a time."""
        are_few = once and self.known_graph is None and self._size * queries <= EXACT_PAIRS
        is_large = self._size > EXACT_POINTS and not are_few
        # Close spellings are all found through postings, unless texts are long or nearly alike.
        if is_large or (close and self.points.weight == 1):
            if self.points.weight > 0 and self._postings.size < self._size:
                self._postings.add(self.members[self._postings.size :])
            extra = _SHORTLIST_WHEN_CLOSE if close else _SHORTLIST
            budget = _POSTINGS_WHEN_CLOSE if close and is_large else _POSTINGS
            # Where spelling outweighs meaning, a close point is close in spelling.
            graph = None if close and self.points.weight > _MOSTLY_SPELLING else self.graph()
            return partial(self._shortlisted, graph, extra, budget), _QUERIES_PER_BLOCK
        if self._own is None:
            is_whole = self._size == len(self.points)
            self._own = self.points if is_whole else self.points[self.members]
            # Made here, or else each thread would make them.
            _ = self._own.postings
        return partial(self._exact, self._own), _CELLS_PER_BLOCK // self._size + 1

    def _exact(self, own: Points, queries: Points, count: int) -> Nearest:
        table = queries.against_all(own)
        best = np.argpartition(table, -count, axis=1)[:, -count:]
        return self.members[best], np.take_along_axis(table, best, axis=1)

    def _shortlisted(
        self, graph: Any, extra: int, budget: int, queries: Points, count: int
    ) -> Nearest:
        shortlists = []
        if queries.weight > 0:
            # sparse_dot_topn holds the interpreter, so it needs threads of its own. They would
            # hang a forked process if the main thread had started them, and a full block never
            # runs on the main thread.
            threads = cpu_count() if len(queries) == _QUERIES_PER_BLOCK else 1
            by_spelling = self._postings.shortlist(queries.spelling, count + extra, budget, threads)
            shortlists.append(by_spelling)
        if graph is not None:
            shortlists.append(search_graph(graph, queries.meaning, count + extra))
        places = np.sort(np.hstack(shortlists), axis=1)
        is_repeated = np.diff(places, axis=1, prepend=-1) == 0
        places[is_repeated] = -1
        return places, queries.against_some(self.points, places)


def nearest_first(found: Nearest, count: int) -> Nearest:
    """The `count` nearest. Of equal ones, the earlier comes first."""
    places, similarities = found
    similarities = np.minimum(similarities.round(6), 1)
    order = np.lexsort((places, -similarities), axis=1)[:, :count]
    places = np.take_along_axis(places, order, axis=1)
    similarities = np.take_along_axis(similarities, order, axis=1)
    return np.where(similarities > -np.inf, places, -1), similarities
