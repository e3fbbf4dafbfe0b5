"""A measure over many pairs: each distinct pair once, in batches that can run anywhere."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from softsim.core.workers import Workers
from softsim.measures.base import Columns, Measure
from softsim.measures.registry import compute
from softsim.text.batch import Batch, batched
from softsim.text.tokens import Pair


def _on_one_thread(measure: Measure, batch: Batch) -> Columns:
    # BLAS rounds differently with more threads, and no result may depend on where a batch ran.
    with threadpool_limits(1):
        return compute([measure], batch)


def compute_all(
    measure: Measure, pairs: Sequence[Pair], language: str, workers: Workers
) -> Columns:
    numbers: dict[Pair, int] = {}
    rows = np.array([numbers.setdefault((min(pair), max(pair)), len(numbers)) for pair in pairs])
    batches = batched(numbers, language)
    if measure.threaded:
        results: Iterator[Columns] = (compute([measure], batch) for batch in batches)
    else:
        results = workers.map(partial(_on_one_thread, measure), batches)
    parts = list(tqdm(results, type(measure).__name__, unit=" batches", leave=False, disable=None))
    return {name: np.concatenate([part[name] for part in parts])[rows] for name in parts[0]}
