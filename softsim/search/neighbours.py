"""Each query's nearest points: exactly while that is fast, then from shortlists.

One shortlist is by meaning, from an HNSW graph. The other is by spelling, through the query's
rarest n-grams, so that its cost does not grow with the collection. Both are then scored exactly.
"""

from functools import cached_property, partial
from typing import Any

import numpy as np
from joblib import cpu_count
from scipy import sparse

from softsim.core.threads import side_by_side
from softsim.matrices import strongest
from softsim.search.method import progress
from softsim.search.points import Points

# Up to this many points, or this many pairs of a query and a point, the search is exact.
EXACT_POINTS = 20_000
EXACT_PAIRS = EXACT_POINTS**2
_CELLS = 1 << 22
_QUERIES = 256
_LINKS, _EFFORT_TO_ADD = 24, 96
_SHORTLIST = 96
# How many texts a query's n-grams may lead to: in a search, and where only the closest matter.
_POSTINGS, _POSTINGS_WHEN_CLOSE = 30_000, 1_500
_SHORTLIST_WHEN_CLOSE = 8

Nearest = tuple[np.ndarray, np.ndarray]


class Neighbours:
    """Searches the `members` among `points`. `graph` may already hold the first of them."""

    def __init__(self, points: Points, members: np.ndarray, graph: Any = None) -> None:
        self.points, self.members, self._graph = points, members, graph

    def with_more(self, members: np.ndarray) -> "Neighbours":
        grown = Neighbours(self.points, np.append(self.members, members), self._graph)
        if "all_postings" in vars(self):
            # Much faster than turning every member's n-grams around again.
            both = [self.all_postings, self.points[members].postings]
            grown.all_postings = sparse.hstack(both, format="csr")
        return grown

    @cached_property
    def _own(self) -> Points:
        return self.points if len(self.members) == len(self.points) else self.points[self.members]

    @cached_property
    def all_postings(self) -> sparse.csr_array:
        """(n-grams, members)"""
        return self.points.spelling[self.members].T.tocsr()

    @cached_property
    def _postings(self) -> sparse.csr_matrix:
        """The same, with the commonest n-grams cut short."""
        postings = self.all_postings
        if np.diff(postings.indptr).max() > _POSTINGS:
            postings = strongest(postings, _POSTINGS)
        return sparse.csr_matrix(postings)

    def graph(self) -> Any:
        """None where the search needs none. Built on one thread, so that it is always the same."""
        if self.points.weight == 1 or len(self.members) <= EXACT_POINTS:
            return None
        if self._graph is None:
            self._graph = new_graph(self.points.meaning.shape[1])
        missing = self.members[len(self._graph) :]
        if len(missing):
            with progress("Indexing", len(missing), "texts") as shown:
                for keys in np.array_split(missing, len(missing) // 1024 + 1):
                    self._graph.add(keys, _eight_bit(self.points.meaning[keys]), threads=1)
                    shown.update(len(keys))
        return self._graph

    def nearest(
        self, queries: Points, count: int, floor: float | None = None, once: bool = False
    ) -> Nearest:
        """Points and their similarities, both (queries, count), the nearest first; -1 for none.

        With a `floor`, only those at least that similar. `once` says that no other search follows,
        so a graph is built only if these queries repay it.
        """
        size = len(self.members)
        count = min(count, size)
        places, similarities = (np.empty((len(queries), count), kind) for kind in "if")
        few = once and self._graph is None and size * len(queries) <= EXACT_PAIRS
        if not count:
            return places, similarities
        close, step = floor is not None and floor >= 0.5, _QUERIES
        if size > EXACT_POINTS and not few:
            budget = _POSTINGS_WHEN_CLOSE if close else _POSTINGS
            search = partial(self._shortlisted, self.graph(), self._postings, budget, close)
        elif self.points.weight == 1 and close:
            # Exact too, unless the texts are long or so alike that it would cost too much.
            search = partial(self._shortlisted, None, self._postings, _POSTINGS, close)
        else:
            search, step = partial(self._exact, self._own.postings), _CELLS // size + 1

        def work(at: int) -> None:
            block = slice(at, at + step)
            found = _in_order(*search(queries[block], count), count, floor)
            places[block], similarities[block] = found
            shown.update(len(found[0]))

        with progress("Searching", len(queries), "texts") as shown:
            starts = range(0, len(queries), step)
            side_by_side(work, starts) if len(queries) >= step else list(map(work, starts))
        return places, similarities

    def _exact(self, _: object, queries: Points, count: int) -> Nearest:
        table = queries.against_all(self._own)
        best = np.argpartition(table, -count, axis=1)[:, -count:]
        return self.members[best], np.take_along_axis(table, best, axis=1)

    def _shortlisted(
        self,
        graph: Any,
        postings: sparse.csr_matrix,
        budget: int,
        close: bool,
        queries: Points,
        count: int,
    ) -> Nearest:
        length = count + (_SHORTLIST_WHEN_CLOSE if close else _SHORTLIST)
        lists = []
        if queries.weight > 0:
            rarest = _rarest(queries.spelling, postings.indptr, budget)
            lists.append(self._highest(rarest, postings, length))
        if graph is not None:
            found = graph.search(_eight_bit(queries.meaning), length, threads=1)
            keys = np.atleast_2d(found.keys).astype(np.int64)
            # A single query is answered with a type of its own.
            counts = np.reshape(found.counts if len(queries) > 1 else len(found), (-1, 1))
            lists.append(np.where(np.arange(keys.shape[1]) < counts, keys, -1))
        places = np.sort(np.hstack(lists), axis=1)
        places[:, 1:][places[:, 1:] == places[:, :-1]] = -1
        return places, queries.against_some(self.points, places)

    def _highest(self, spelling: sparse.csr_array, postings: Any, count: int) -> np.ndarray:
        """(queries, count): the points with the highest products; -1 for none."""
        from sparse_dot_topn import sp_matmul_topn

        # It holds the interpreter, so it needs threads of its own. They would hang a forked
        # process if the main thread had started them, and a full block never runs there.
        threads = cpu_count() if spelling.shape[0] == _QUERIES else 1
        rows = sparse.csr_matrix(spelling)
        found = sp_matmul_topn(rows, postings, count, threshold=0, n_threads=threads)
        places, lengths = np.full((spelling.shape[0], count), -1), np.diff(found.indptr)
        places[np.arange(count) < lengths[:, None]] = self.members[found.indices[: lengths.sum()]]
        return places


def new_graph(dimensions: int) -> Any:
    from usearch.index import Index

    settings = {"connectivity": _LINKS, "expansion_add": _EFFORT_TO_ADD}
    return Index(ndim=dimensions, metric="cos", dtype="i8", **settings)  # type: ignore[arg-type]


def _eight_bit(vectors: np.ndarray) -> np.ndarray:
    """A cosine ignores length, so each vector is stretched to use all the bits."""
    largest = np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1e-12)
    return np.rint(vectors * (127 / largest)).astype(np.int8)


def _rarest(spelling: sparse.csr_array, starts: np.ndarray, budget: int) -> sparse.csr_array:
    """Each row's rarest n-grams, up to the one at which `budget` postings are reached."""
    rows = np.repeat(np.arange(spelling.shape[0]), np.diff(spelling.indptr))
    costs = starts[spelling.indices + 1] - starts[spelling.indices]
    order = np.argsort(rows << 32 | costs, kind="stable")
    spent = np.append(0, np.cumsum(costs[order]))
    kept = spelling.copy()
    kept.data[order[spent[:-1] - spent[spelling.indptr[rows]] >= budget]] = 0
    kept.eliminate_zeros()
    return kept


def _in_order(
    places: np.ndarray, similarities: np.ndarray, count: int, floor: float | None
) -> Nearest:
    """Of equal ones, the earlier comes first."""
    similarities = np.minimum(similarities.round(6), 1)
    if floor is not None:
        similarities[similarities < np.float32(floor)] = -np.inf
    order = np.lexsort((places, -similarities), axis=1)[:, :count]
    places, similarities = (np.take_along_axis(each, order, 1) for each in (places, similarities))
    return np.where(similarities > -np.inf, places, -1), similarities
