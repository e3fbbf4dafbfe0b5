"""A shortlist by meaning, from an HNSW graph of 8-bit vectors."""

from typing import Any

import numpy as np

from softsim.core.progress import Progress

_LINKS = 24
_EFFORT_TO_ADD = 96
_KEYS_PER_STEP = 1024


def new_graph(dimensions: int) -> Any:
    from usearch.index import Index

    return Index(
        ndim=dimensions,
        metric="cos",
        dtype="i8",
        connectivity=_LINKS,
        expansion_add=_EFFORT_TO_ADD,
    )


def add_to_graph(graph: Any, keys: np.ndarray, meaning: np.ndarray) -> None:
    """The rows `keys` of `meaning`. On one thread, so that the graph is always the same."""
    with Progress("Indexing", len(keys), "texts") as progress:
        for start in range(0, len(keys), _KEYS_PER_STEP):
            step = keys[start : start + _KEYS_PER_STEP]
            graph.add(step, _eight_bit(meaning[step]), threads=1)
            progress.advance(len(step))


def search_graph(graph: Any, queries: np.ndarray, count: int) -> np.ndarray:
    """(queries, at most `count`): the keys nearest to each; -1 for none."""
    found = graph.search(_eight_bit(queries), count, threads=1)
    keys = np.atleast_2d(found.keys).astype(np.int64)
    # A single query is answered with a type of its own, which has no empty places.
    if len(queries) > 1:
        keys[np.arange(keys.shape[1]) >= found.counts[:, None]] = -1
    return keys


def _eight_bit(vectors: np.ndarray) -> np.ndarray:
    """A cosine ignores length, so each vector is stretched to use all the bits."""
    largest = np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1e-12)
    return np.rint(vectors * (127 / largest)).astype(np.int8)
