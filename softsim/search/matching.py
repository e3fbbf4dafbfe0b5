"""The best rows of a collection for each query."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from softsim.core.progress import Progress
from softsim.search.collection import Collection, Distinct
from softsim.search.neighbours import Nearest

# For each query, its matches from the best down: a row of the collection, from 0, and a score.
Matches = list[list[tuple[int, float]]]

# How many candidates a system rescores.
_RESCORED = 8
# How many rows each query lays claim to, and how softly the claims are compared.
_CLAIMED = 32
_TEMPERATURE = 0.05
# Between these weights of spelling, a collection goes from sentences to names.
_SENTENCES = 0.15
_NAMES = 0.4


def find_matches(
    collection: Collection,
    texts: Sequence[str],
    top: int,
    threshold: float | None = None,
    whole_file: bool = False,
    one_to_one: bool = False,
) -> Matches:
    """The queries of a `whole_file` compete for rows. Otherwise none depends on another."""
    method, targets = collection.method, collection.distinct
    queries = Distinct(method.finder, texts)
    method.counts["blank texts, which match nothing"] += queries.blank + targets.blank
    if not queries.texts or not targets.texts:
        return [[] for _ in texts]
    is_mixed = method.finder.kind == "mixed"
    competing = whole_file and is_mixed
    count = max(top, _CLAIMED if competing or one_to_one else _RESCORED)
    points = collection.place(queries, range(len(queries.texts)))
    places, similarities = collection.neighbours().nearest(points, count, once=whole_file)
    scores = similarities.astype(np.float64)
    if competing:
        # Many questions share an answer, but a product is listed once.
        strength = np.clip((points.weight - _SENTENCES) / (_NAMES - _SENTENCES), 0, 1)
        scores -= strength * _rival_claims(places, scores)
    if is_mixed:
        scores[_is_same_text(queries, targets, places)] = 1
    places, scores = _best_first(queries, targets, places, scores)
    if method.rules.rescores:
        places = places[:, : max(top, _RESCORED)]
        scores = _rescored(collection, queries, places)
        places, scores = _best_first(queries, targets, places, scores)
    if threshold is not None:
        places[scores < threshold] = -1
    if one_to_one:
        return _shared_out(queries, targets, (places, scores), top)
    return _by_row(queries, targets, (places, scores), top)


def _is_same_text(queries: Distinct, targets: Distinct, places: np.ndarray) -> np.ndarray:
    """For each candidate: whether it is its query's own text."""
    found = np.zeros(places.shape, bool)
    for query, text in enumerate(queries.texts):
        same = targets.same_as(text)
        if same is not None:
            found[query] = [at >= 0 and targets.first_same[at] == same for at in places[query]]
    return found


def _best_first(
    queries: Distinct, targets: Distinct, places: np.ndarray, scores: np.ndarray
) -> Nearest:
    """Of equal scores, the query's own text comes first."""
    scores = scores.round(6)
    order = np.lexsort((~_is_same_text(queries, targets, places), -scores), axis=1)
    return np.take_along_axis(places, order, axis=1), np.take_along_axis(scores, order, axis=1)


def _rival_claims(places: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """For each candidate: how far the soft maximum of all claims to it is above this query's."""
    listed = places >= 0
    claims = np.exp(np.where(listed, scores, 0) / _TEMPERATURE)
    counted = np.where(listed, claims, 0)
    counted[:, _CLAIMED:] = 0
    totals = np.bincount(places[listed], weights=counted[listed], minlength=1)
    rivals = np.maximum(totals[places] - counted, 0)
    return _TEMPERATURE * np.log1p(rivals / claims)


def _rescored(collection: Collection, queries: Distinct, places: np.ndarray) -> np.ndarray:
    listed = places >= 0
    pairs = [
        (queries.texts[query], collection.distinct.texts[places[query, rank]])
        for query, rank in np.argwhere(listed)
    ]
    scores = np.full(places.shape, -np.inf)
    with Progress("Rescoring", len(pairs), "pairs") as progress:
        scores[listed] = collection.method.score(pairs, progress)
    return scores


def _by_row(queries: Distinct, targets: Distinct, nearest: Nearest, top: int) -> Matches:
    """From distinct texts back to rows, on both sides."""
    matches: Matches = [[] for _ in range(queries.row_count)]
    for rows, places, scores in zip(queries.rows, *nearest, strict=True):
        found: list[tuple[int, float]] = []
        for place, score in zip(places[:top].tolist(), scores[:top].tolist(), strict=True):
            if place >= 0:
                room = top - len(found)
                found += [(row, score) for row in targets.rows[place][:room]]
        for row in rows:
            matches[row] = found
    return matches


def _shared_out(queries: Distinct, targets: Distinct, nearest: Nearest, top: int) -> Matches:
    """The best pairs choose first, and each row of the collection is given once."""
    places, scores = nearest
    matches: Matches = [[] for _ in range(queries.row_count)]
    free_rows = [deque(rows) for rows in targets.rows]
    given = [0] * len(queries.rows)
    listed = places >= 0
    for query, rank in np.argwhere(listed)[np.argsort(-scores[listed], kind="stable")].tolist():
        free, rows = free_rows[places[query, rank]], queries.rows[query]
        while free and given[query] < top * len(rows):
            # Rows with the same query take turns.
            row = rows[given[query] % len(rows)]
            matches[row].append((free.popleft(), float(scores[query, rank])))
            given[query] += 1
    return matches
