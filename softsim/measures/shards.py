"""A measure over many pairs: each distinct pair once, in batches that can run anywhere."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from threadpoolctl import threadpool_limits

from softsim.core.artifact import numbered
from softsim.core.progress import Progress
from softsim.core.workers import Workers
from softsim.measures.base import Columns, Measure
from softsim.measures.registry import compute
from softsim.text.batch import Batch, batched
from softsim.text.tokens import Pair


def _on_one_thread(measure: Measure, batch: Batch) -> Columns:
    # BLAS rounds differently with more threads, and no result may depend on where a batch ran.
    with threadpool_limits(1):
        return compute([measure], batch)


def _grouped(pairs: list[Pair]) -> list[Pair]:
    """Pairs that share a text are put side by side, so that one batch analyses it for them all."""
    texts = numbered(dict.fromkeys(chain.from_iterable(pairs)))
    left = [texts[first] for first, _ in pairs]
    right = [texts[second] for _, second in pairs]
    paired = sparse.coo_array((np.ones(len(pairs)), (left, right)), shape=(len(texts), len(texts)))
    _, group_of_text = connected_components(paired, directed=False)
    return [pairs[row] for row in np.argsort(group_of_text[left], kind="stable")]


def compute_all(
    measure: Measure, pairs: Sequence[Pair], language: str, workers: Workers
) -> Columns:
    unordered = [(min(pair), max(pair)) for pair in pairs]
    distinct = _grouped(list(dict.fromkeys(unordered)))
    numbers = {pair: number for number, pair in enumerate(distinct)}
    rows = np.array([numbers[pair] for pair in unordered])
    batches = batched(distinct, language)
    if measure.threaded:
        results: Iterator[Columns] = (compute([measure], batch) for batch in batches)
    else:
        results = workers.map(partial(_on_one_thread, measure), batches)
    parts = []
    with Progress(", ".join(measure.families), len(distinct), "pairs") as progress:
        for columns in results:
            parts.append(columns)
            first_column = next(iter(columns.values()))
            progress.advance(len(first_column))
    return {name: np.concatenate([part[name] for part in parts])[rows] for name in parts[0]}
