"""A shortlist by spelling, through a query's rarest n-grams.

Its cost does not grow with the collection, because only so many postings are followed.
"""

from dataclasses import dataclass
from importlib.util import find_spec

import numpy as np
from scipy import sparse

from softsim.matrices import strongest

# It is about twice as fast as SciPy here, but is not built for every platform.
_HAS_TOP_N = find_spec("sparse_dot_topn") is not None


@dataclass(frozen=True)
class _Segment:
    """postings: (n-grams, `members`)"""

    members: np.ndarray
    postings: sparse.csr_array


class Postings:
    """For each n-gram, the members that have it, but at most `longest` in one segment.

    spelling: (points, n-grams). Segments of like size are merged, so a member is copied only a
    few times however many are added after it.
    """

    def __init__(self, spelling: sparse.csr_array, longest: int) -> None:
        self.size = 0
        self._spelling = spelling
        self._longest = longest
        self._segments: list[_Segment] = []
        self._lengths = np.zeros(spelling.shape[1], np.int64)

    def add(self, members: np.ndarray) -> None:
        self.size += len(members)
        while self._segments and len(self._segments[-1].members) < 2 * len(members):
            last = self._segments.pop()
            self._lengths -= np.diff(last.postings.indptr)
            members = np.concatenate([last.members, members])
        postings = self._spelling[members].T.tocsr()
        if np.diff(postings.indptr).max() > self._longest:
            postings = strongest(postings, self._longest)
        self._segments.append(_Segment(members, postings))
        self._lengths += np.diff(postings.indptr)

    def shortlist(
        self, queries: sparse.csr_array, count: int, budget: int, threads: int
    ) -> np.ndarray:
        """(queries, count): the members that share most with each query; -1 for none.

        Each query's n-grams are followed, from the rarest, until `budget` postings are reached.
        """
        rarest = self._rarest(queries, budget)
        places, products = [], []
        for segment in self._segments:
            highest = _highest_products(rarest, segment.postings, count, threads)
            lengths = np.diff(highest.indptr)
            is_filled = np.arange(count) < lengths[:, None]
            places.append(np.full(is_filled.shape, -1))
            places[-1][is_filled] = segment.members[highest.indices[: lengths.sum()]]
            products.append(np.zeros(is_filled.shape))
            products[-1][is_filled] = highest.data[: lengths.sum()]
        best = np.argsort(-np.hstack(products), axis=1, kind="stable")[:, :count]
        return np.take_along_axis(np.hstack(places), best, axis=1)

    def _rarest(self, queries: sparse.csr_array, budget: int) -> sparse.csr_array:
        query_of_entry = np.repeat(np.arange(queries.shape[0]), np.diff(queries.indptr))
        costs = self._lengths[queries.indices]
        # Each query's entries stay together, and go from its rarest n-gram to its commonest.
        query_then_cost = query_of_entry * (costs.max(initial=0) + 1) + costs
        order = np.argsort(query_then_cost, kind="stable")
        spent_before_entry = np.concatenate([[0], np.cumsum(costs[order])])
        spent_before_query = spent_before_entry[queries.indptr[query_of_entry]]
        is_over_budget = spent_before_entry[:-1] - spent_before_query >= budget
        kept = queries.copy()
        kept.data[order[is_over_budget]] = 0
        kept.eliminate_zeros()
        return kept


def _highest_products(
    queries: sparse.csr_array, postings: sparse.csr_array, count: int, threads: int
) -> sparse.csr_array:
    """(queries, members), with at most `count` entries in a row."""
    if not _HAS_TOP_N:
        return strongest(queries @ postings, count)
    from sparse_dot_topn import sp_matmul_topn

    sides = sparse.csr_matrix(queries), sparse.csr_matrix(postings)
    return sp_matmul_topn(*sides, count, threshold=0, n_threads=threads)
