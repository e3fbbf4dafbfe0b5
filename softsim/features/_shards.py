"""Features of many pairs: each distinct pair once, in shards that can run anywhere."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from softsim.features._base import Batch, Columns, Pair, Setup, canonical, compute
from softsim.parallel import Workers

SHARD_PAIRS = 2048


def _shard(pairs: list[Pair], families: list[str], setup: Setup) -> Columns:
    # BLAS rounds differently with more threads, and no result may depend on where a shard ran.
    with threadpool_limits(1):
        return compute(families, Batch(pairs, setup.language), setup)


def compute_all(
    families: list[str], pairs: Sequence[Pair], setup: Setup, workers: Workers
) -> Columns:
    numbers: dict[Pair, int] = {}
    rows = [numbers.setdefault(canonical(pair), len(numbers)) for pair in pairs]
    distinct = list(numbers)
    shards = [distinct[at : at + SHARD_PAIRS] for at in range(0, len(distinct), SHARD_PAIRS)]
    results = workers.map(partial(_shard, families=families, setup=setup), shards)
    parts = list(tqdm(results, "features", len(shards), unit="shard", leave=False, disable=None))
    order = np.array(rows)
    return {name: np.concatenate([part[name] for part in parts])[order] for name in parts[0]}
