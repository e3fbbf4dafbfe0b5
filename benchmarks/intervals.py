"""A 95% interval on STS-B test. Ours gives Pearson's too, in the same time."""

from collections.abc import Iterator

from scipy import stats

import softsim
from benchmarks._timing import Row, pairs_of, rates, seconds

RESAMPLES = 2000


def run() -> Iterator[Row]:
    first, second, gold = pairs_of("stsb")
    scores = softsim.load(None).score(first, second)
    ours, theirs = seconds(
        lambda: softsim.evaluate(gold, scores, resamples=RESAMPLES),
        lambda: stats.bootstrap(
            (gold, scores),
            lambda a, b: stats.spearmanr(a, b)[0],
            paired=True,
            n_resamples=RESAMPLES,
            method="percentile",
        ),
    )
    yield rates(
        "Spearman's interval", RESAMPLES, "resamples", ours, "scipy.stats.bootstrap", theirs
    )
