"""Percentile bootstrap over pairs, for many systems on the same resamples."""

import zlib
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Self

import numpy as np

from softsim.core.progress import counted
from softsim.evaluation.correlation import MEASURES
from softsim.evaluation.resamples import Sample, draw_counts

AGGREGATES = ("weighted", "mean", "pooled")
CONFIDENCE = 0.95
LEVEL = 0.05
# With this many resamples for each test, Holm's correction can still reach p = 0.02.
RESAMPLES_PER_TEST = 100
# A batch of resamples has about this many counts, so that it stays in the processor's cache.
_COUNTS_PER_BATCH = 1 << 16
_THREADS = 2
# A smaller difference is rounding, and counts for both sides of a test.
_TIE = 1e-12


@dataclass(frozen=True)
class Estimate:
    """A statistic, and its value in each resample: (resamples,), NaN where undefined."""

    value: float
    draws: np.ndarray

    def __sub__(self, other: Self) -> "Estimate":
        return Estimate(self.value - other.value, self.draws - other.draws)

    def _defined_draws(self) -> np.ndarray:
        """Empty if the statistic itself is undefined."""
        if np.isnan(self.value):
            return np.zeros(0)
        return self.draws[~np.isnan(self.draws)]

    @property
    def interval(self) -> tuple[float, float]:
        draws = self._defined_draws()
        if not len(draws):
            return np.nan, np.nan
        low, high = np.quantile(draws, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
        return float(low), float(high)

    @property
    def p_value(self) -> float:
        """Two-sided, of a difference: twice the share of resamples on the rarer side of 0."""
        draws = self._defined_draws()
        if not len(draws):
            return np.nan
        rarer = min((draws <= _TIE).sum(), (draws >= -_TIE).sum())
        return float(min(1, 2 * (rarer + 1) / (len(draws) + 1)))

    @property
    def at_floor(self) -> bool:
        """No resample was on the other side, so the p-value is only a bound."""
        resamples = len(self._defined_draws())
        return resamples > 1 and self.p_value <= 2 / (resamples + 1)


# By system, subset or aggregate, and statistic.
Estimates = dict[tuple[str, str, str], Estimate]
# By subset and statistic: (systems, resamples).
_Draws = dict[tuple[str, str], np.ndarray]
# By subset: (resamples, pairs).
_Counts = dict[str, np.ndarray]


def average(estimates: Sequence[Estimate], weights: Sequence[int] | None = None) -> Estimate:
    """Undefined if any part is: an undefined correlation is never averaged as 0."""
    if weights is not None and sum(weights) == 0:
        weights = None
    value = np.average([each.value for each in estimates], weights=weights)
    draws = np.average([each.draws for each in estimates], axis=0, weights=weights)
    return Estimate(float(value), draws)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down correction. Undefined tests stay undefined, and are not counted."""
    defined = [test for test, p in enumerate(p_values) if not np.isnan(p)]
    smallest_first = sorted(defined, key=lambda test: p_values[test])
    corrected = [np.nan for _ in p_values]
    largest_so_far = 0.0
    for place, test in enumerate(smallest_first):
        tests_left = len(defined) - place
        largest_so_far = max(largest_so_far, float(p_values[test]) * tests_left)
        corrected[test] = min(1.0, largest_so_far)
    return corrected


def bootstrap(
    gold: Mapping[str, np.ndarray],
    predictions: Mapping[str, Mapping[str, np.ndarray]],
    resamples: int,
    seed: int,
    aligned: bool = False,
    measures: Sequence[str] = MEASURES,
) -> Estimates:
    """`gold` is by subset. `predictions` are by system, and then by subset.

    Pairs whose gold is NaN are left out. For `LABEL_MEASURES`, a gold score above 0 is a yes.
    Each subset is resampled on its own, so its interval is the same alone and among others.
    `aligned` subsets are translations of the same rows. They share their resamples, and are
    not pooled.
    """
    subsets = {}
    for subset, ratings in gold.items():
        rated = ~np.isnan(ratings)
        scores = [by_subset[subset][rated] for by_subset in predictions.values()]
        subsets[subset] = Sample(ratings[rated], np.array(scores))
    samples = dict(subsets)
    pooled = len(subsets) > 1 and not aligned
    if pooled:
        samples["pooled"] = Sample(
            gold=np.hstack([sample.gold for sample in subsets.values()]),
            predictions=np.hstack([sample.predictions for sample in subsets.values()]),
        )

    compiled = "spearman" in measures
    batches = _batches(subsets, resamples, seed, aligned=aligned, pooled=pooled, compiled=compiled)
    estimates: Estimates = {}
    for (part, statistic), draws in _all_draws(samples, measures, batches).items():
        values = samples[part].values(statistic)
        for row, system in enumerate(predictions):
            estimates[system, part, statistic] = Estimate(values[row], draws[row])

    sizes = [len(sample.gold) for sample in subsets.values()]
    for system in predictions:
        for statistic in measures:
            parts = [estimates[system, subset, statistic] for subset in subsets]
            estimates[system, "weighted", statistic] = average(parts, weights=sizes)
            estimates[system, "mean", statistic] = average(parts)
            if len(parts) == 1:
                estimates[system, "pooled", statistic] = parts[0]
    return estimates


def _batches(
    subsets: Mapping[str, Sample],
    resamples: int,
    seed: int,
    *,
    aligned: bool,
    pooled: bool,
    compiled: bool,
) -> Iterator[_Counts]:
    """The resamples, a few at a time. A pooled resample is those of the subsets, side by side."""
    rngs = {}
    for subset, sample in subsets.items():
        # Other subsets of equal size must not share resamples, so the gold picks the stream.
        stream = 0 if aligned else zlib.crc32(sample.gold.astype("<f8").tobytes())
        rngs[subset] = np.random.default_rng([seed, stream])
    pairs = sum(len(sample.gold) for sample in subsets.values())
    batch_size = max(1, _COUNTS_PER_BATCH // max(1, pairs))
    starts = range(0, resamples, batch_size)
    for start in counted(starts, "Resampling", "batches"):
        size = min(batch_size, resamples - start)
        counts = {
            subset: draw_counts(rngs[subset], size, len(sample.gold), compiled)
            for subset, sample in subsets.items()
        }
        if pooled:
            counts["pooled"] = np.hstack(list(counts.values()))
        yield counts


def _all_draws(
    samples: Mapping[str, Sample], statistics: Sequence[str], batches: Iterable[_Counts]
) -> _Draws:
    """Batches are drawn on this thread, in order, while other threads score the earlier ones."""

    def score(counts: _Counts) -> _Draws:
        draws = {}
        for part, sample in samples.items():
            for statistic in statistics:
                draws[part, statistic] = sample.draws(statistic, counts[part])
        return draws

    scored: list[_Draws] = []
    waiting: deque[Future[_Draws]] = deque()
    with ThreadPoolExecutor(_THREADS) as pool:
        for counts in batches:
            waiting.append(pool.submit(score, counts))
            # Drawing is the faster, so without a wait all the counts would pile up in memory.
            if len(waiting) > _THREADS:
                scored.append(waiting.popleft().result())
        scored += [future.result() for future in waiting]
    return {key: np.hstack([batch[key] for batch in scored]) for key in scored[0]}
