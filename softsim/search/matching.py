"""The best rows of a collection for each query."""

from collections import deque
from collections.abc import Sequence
from itertools import islice

import numpy as np

from softsim.search.collection import Collection, Distinct
from softsim.search.method import progress
from softsim.search.neighbours import Nearest

# For each query, its matches from the best down: a row of the collection, from 0, and a score.
Matches = list[list[tuple[int, float]]]

# How many candidates a system rescores, and how many each query lays claim to.
_RESCORED, _CLAIMED = 8, 32
_TEMPERATURE = 0.05
# Between these weights of spelling, a collection goes from sentences to names.
_SENTENCES, _NAMES = 0.15, 0.4


def find_matches(
    collection: Collection,
    texts: Sequence[str],
    top: int,
    threshold: float | None = None,
    whole_file: bool = False,
    one_to_one: bool = False,
) -> Matches:
    """The queries of a `whole_file` compete for rows. Otherwise none depends on another."""
    method, matches = collection.method, [list[tuple[int, float]]() for _ in texts]
    queries = Distinct(texts, method.language)
    method.counts["blank texts, which match nothing"] += queries.blank + collection.distinct.blank
    if not queries.texts or not collection.distinct.texts:
        return matches
    points = collection.place(queries.texts, queries.spelt)
    competing = whole_file and method.kind == "mixed"
    count = max(top, _CLAIMED if competing or one_to_one else _RESCORED)
    places, scores = collection.neighbours.nearest(points, count, once=whole_file)
    scores = scores.astype(np.float64)
    if competing:
        # Many questions share an answer, but a product is listed once.
        strength = np.clip((points.weight - _SENTENCES) / (_NAMES - _SENTENCES), 0, 1)
        scores -= strength * _rival_claims(places, scores)
    if method.kind == "mixed":
        own = np.array([collection.by_spelling.get(spelt, -1) for spelt in queries.spelt])
        scores[(collection.first_alike[places] == own[:, None]) & (places >= 0)] = 1
    places, scores = _best(places, scores, count)
    if method.rescores:
        places, scores = _rescored(collection, queries, places[:, : max(top, _RESCORED)])
    if threshold is not None:
        places[scores < threshold] = -1
    if one_to_one:
        _share_out(matches, queries, collection.distinct, (places, scores), top)
        return matches
    rows_of = collection.distinct.rows
    for rows, *best in zip(queries.rows, places[:, :top], scores[:, :top], strict=True):
        found = zip(best[0].tolist(), best[1].tolist(), strict=True)
        each = ((row, score) for place, score in found if place >= 0 for row in rows_of[place])
        chosen = list(islice(each, top))
        for row in rows:
            matches[row] = chosen
    return matches


def _best(places: np.ndarray, scores: np.ndarray, count: int) -> Nearest:
    scores = scores.round(6)
    order = np.argsort(-scores, axis=1, kind="stable")[:, :count]
    return np.take_along_axis(places, order, 1), np.take_along_axis(scores, order, 1)


def _rival_claims(places: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """For each candidate: how far the soft maximum of all claims to it is above this query's."""
    listed = places >= 0
    claims = np.exp(np.where(listed, scores, 0) / _TEMPERATURE)
    counted = claims * (listed & (np.arange(places.shape[1]) < _CLAIMED))
    totals = np.bincount(places[listed], counted[listed], minlength=1)
    rivals = np.maximum(totals[places] - counted, 0)
    return _TEMPERATURE * np.log1p(rivals / claims)


def _rescored(collection: Collection, queries: Distinct, places: np.ndarray) -> Nearest:
    listed, scores = places >= 0, np.full(places.shape, -np.inf)
    sides = zip(np.nonzero(listed)[0].tolist(), places[listed].tolist(), strict=True)
    pairs = [(queries.texts[a], collection.distinct.texts[b]) for a, b in sides]
    with progress("Rescoring", len(pairs), "pairs") as shown:
        scores[listed] = collection.method.score(pairs, shown)
    return _best(places, scores, places.shape[1])


def _share_out(
    matches: Matches, queries: Distinct, targets: Distinct, nearest: Nearest, top: int
) -> None:
    """The best pairs choose first, and each row of the collection is given once."""
    places, scores = nearest
    top = min(top, sum(map(len, targets.rows)))
    wanted, given = [0] * len(queries.rows), [deque(rows) for rows in targets.rows]
    listed = np.flatnonzero(places >= 0)
    for at in listed[np.argsort(-scores.flat[listed], kind="stable")]:
        query, free = at // places.shape[1], given[places.flat[at]]
        rows = queries.rows[query]
        while free and wanted[query] < top * len(rows):
            row = rows[wanted[query] % len(rows)]
            matches[row].append((free.popleft(), float(scores.flat[at])))
            wanted[query] += 1
