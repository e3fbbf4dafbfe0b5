"""A 95% interval on STS-B test. Ours gives Pearson's too, in the same time."""

from collections.abc import Iterator

import numpy as np
from scipy import stats

import softsim
from benchmarks._timing import Row, pairs_of, rates, seconds

RESAMPLES = 5000


def _spearman(first: np.ndarray, second: np.ndarray, axis: int) -> np.ndarray:
    ranks = (stats.rankdata(each, axis=axis) for each in (first, second))
    return stats.pearsonr(*ranks, axis=axis).statistic


def run() -> Iterator[Row]:
    first, second, gold = pairs_of("stsb")
    scores = softsim.load(None).score(first, second)
    # The first call loads the compiled code.
    softsim.evaluate(gold, scores, resamples=100)
    ours, theirs = seconds(
        lambda: softsim.evaluate(gold, scores, resamples=RESAMPLES),
        lambda: stats.bootstrap(
            (gold, scores),
            _spearman,
            paired=True,
            vectorized=True,
            batch=250,
            n_resamples=RESAMPLES,
            method="percentile",
        ),
    )
    peer = "SciPy's vectorised bootstrap"
    yield rates("Spearman's interval", RESAMPLES, "resamples", ours, peer, theirs)
