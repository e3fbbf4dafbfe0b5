"""Percentile bootstrap over pairs, for many systems on the same resamples.

A resample is held as a count for each pair. Pearson is then one matrix product, and Spearman's
ranks are running sums over one fixed sort, so no resample is ever sorted.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Self

import numpy as np
from tqdm import tqdm

from softsim.evaluation.correlation import MEASURES, correlation, standardised
from softsim.evaluation.ranks import LABEL_MEASURES, Ranker

AGGREGATES = ("weighted", "mean", "pooled")
CONFIDENCE = 0.95
LEVEL = 0.05
# With this many resamples for each test, Holm's correction can still reach p = 0.02.
RESAMPLES_PER_TEST = 100
_CELLS = 1 << 16
_THREADS = 2


@dataclass(frozen=True)
class Estimate:
    """A statistic, and its value in each resample: (resamples,), NaN where undefined."""

    value: float
    draws: np.ndarray

    def __sub__(self, other: Self) -> "Estimate":
        return Estimate(self.value - other.value, self.draws - other.draws)

    def _defined(self) -> np.ndarray:
        return self.draws[~np.isnan(self.draws + self.value)]

    @property
    def interval(self) -> tuple[float, float]:
        if not len(draws := self._defined()):
            return np.nan, np.nan
        low, high = np.quantile(draws, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
        return float(low), float(high)

    @property
    def p_value(self) -> float:
        """Two-sided, of a difference: twice the share of resamples on the rarer side of 0."""
        if not len(draws := self._defined()):
            return np.nan
        rarer = min((draws <= 1e-12).sum(), (draws >= -1e-12).sum())
        return float(min(1, 2 * (rarer + 1) / (len(draws) + 1)))

    @property
    def at_floor(self) -> bool:
        """No resample was on the other side, so the p-value is only a bound."""
        return len(draws := self._defined()) > 1 and self.p_value <= 2 / (len(draws) + 1)


def average(estimates: Sequence[Estimate], weights: Sequence[int] | None = None) -> Estimate:
    """Undefined if any part is: an undefined correlation is never averaged as 0."""
    if weights is not None and not sum(weights):
        weights = None
    value = np.average([each.value for each in estimates], weights=weights)
    return Estimate(float(value), np.average([e.draws for e in estimates], 0, weights))


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down correction. Undefined tests stay undefined, and are not counted."""
    raw = np.array(p_values, float)
    order = np.argsort(raw)[: (~np.isnan(raw)).sum()]
    raw[order] = np.minimum(1, np.maximum.accumulate(raw[order] * np.arange(len(order), 0, -1)))
    return raw.tolist()


class _Sample:
    """One gold column, and several systems' predictions for it: (systems, pairs)."""

    def __init__(
        self, gold: np.ndarray, predictions: np.ndarray, measures: Sequence[str] = MEASURES
    ) -> None:
        self.gold, self.predictions, self.measures = gold, predictions, measures
        if len(gold) > 1:
            x, y = standardised(gold), np.stack([standardised(each) for each in predictions])
            self.moments = np.vstack([x, x * x, y, y * y, x * y]).T / len(gold)
            self.rankers = [Ranker(values) for values in (gold, *predictions)]
            self.groups = np.array([each.group for each in self.rankers], np.uint32)

    def draws(self, counts: np.ndarray) -> np.ndarray:
        """(measures, systems, resamples), from counts: (resamples, pairs)."""
        if len(self.gold) <= 2:
            return np.full((len(self.measures), len(self.predictions), len(counts)), np.nan)
        return np.stack([self._draws(each, counts) for each in self.measures])

    def _draws(self, measure: str, counts: np.ndarray) -> np.ndarray:
        """(systems, resamples)"""
        if measure in LABEL_MEASURES:
            return np.array([getattr(r, measure)(counts, self.gold > 0) for r in self.rankers[1:]])
        if measure == "pearson":
            x, xx, *rest = (counts.astype(np.float64) @ self.moments).T
            y, yy, xy = np.split(np.array(rest), 3)
            return _ratio(xy - x * y, xx - x * x, yy - y * y)
        with_gold, squares = _kernels().rank_products(counts, self.groups)
        return _ratio(with_gold[1:], squares[0], squares[1:])

    def _values(self, measure: str) -> Sequence[float]:
        if measure in LABEL_MEASURES and len(self.gold) > 1:
            return self._draws(measure, np.ones((1, len(self.gold)), np.int32))[:, 0].tolist()
        return [correlation(measure, self.gold, each) for each in self.predictions]

    def estimates(self, chunks: Sequence[np.ndarray]) -> Iterator[tuple[str, int, Estimate]]:
        for measure, draws in zip(self.measures, np.concatenate(chunks, axis=2), strict=True):
            for system, value in enumerate(self._values(measure)):
                yield measure, system, Estimate(value, draws[system])


def _ratio(covariance: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    defined = (first > 1e-14) & (second > 1e-14)
    return np.clip(covariance / np.sqrt(np.where(defined, first * second, np.nan)), -1, 1)


def _counts(rng: np.random.Generator, resamples: int, size: int) -> np.ndarray:
    return _kernels().tally(rng.integers(max(1, size), size=(resamples, size), dtype=np.uint32))


def _kernels() -> ModuleType:
    """Numba is slow to import, and many callers of this module never resample."""
    return import_module("softsim.evaluation.kernels")


Estimates = dict[tuple[str, str, str], Estimate]


def bootstrap(
    gold: Mapping[str, np.ndarray],
    predictions: Mapping[str, Mapping[str, np.ndarray]],
    resamples: int,
    seed: int,
    aligned: bool = False,
    measures: Sequence[str] = MEASURES,
) -> Estimates:
    """Estimates by (system, subset or aggregate, measure), from scores by subset.

    Pairs whose gold is NaN are left out. Each subset is resampled on its own, from a stream
    that starts at `seed`, so its interval is the same alone and among others. `aligned` subsets
    are translations of the same rows: they share their resamples, and are not pooled.
    For `LABEL_MEASURES`, a gold score above 0 is a yes.
    """
    systems, rated = list(predictions), {name: ~np.isnan(gold[name]) for name in gold}
    samples = {
        name: _Sample(
            gold[name][keep], np.array([predictions[s][name][keep] for s in systems]), measures
        )
        for name, keep in rated.items()
    }
    parts, sizes = list(samples.values()), [int(keep.sum()) for keep in rated.values()]
    pooled = len(parts) > 1 and not aligned
    if pooled:
        joined = np.hstack([p.gold for p in parts]), np.hstack([p.predictions for p in parts])
        samples["pooled"] = _Sample(*joined, measures)
    streams = [np.random.default_rng([seed, 0 if aligned else _stream(p.gold)]) for p in parts]
    step = max(1, _CELLS // max(1, sum(sizes)))

    def draws(counts: list[np.ndarray]) -> list[np.ndarray]:
        counts += [np.hstack(counts)] if pooled else []
        return [sample.draws(each) for sample, each in zip(samples.values(), counts, strict=True)]

    # Resamples are drawn here, in order, while threads score those before them.
    chunks: list[Future[list[np.ndarray]]] = []
    with ThreadPoolExecutor(_THREADS) as pool:
        starts = range(0, resamples, step)
        for done in tqdm(starts, "Resampling", leave=False, disable=None, delay=2):
            count = min(step, resamples - done)
            counts = [_counts(rng, count, size) for rng, size in zip(streams, sizes, strict=True)]
            chunks.append(pool.submit(draws, counts))
            if len(chunks) > _THREADS:
                chunks[-1 - _THREADS].result()
    by_sample = zip(*(chunk.result() for chunk in chunks), strict=True)
    found: Estimates = {
        (systems[system], name, measure): estimate
        for (name, sample), own in zip(samples.items(), by_sample, strict=True)
        for measure, system, estimate in sample.estimates(own)
    }
    for name in systems:
        for measure in measures:
            by_subset = [found[name, subset, measure] for subset in gold]
            found[name, "weighted", measure] = average(by_subset, sizes)
            found[name, "mean", measure] = average(by_subset)
            if len(parts) == 1:
                found[name, "pooled", measure] = by_subset[0]
    return found


def _stream(gold: np.ndarray) -> int:
    """Subsets of equal size must not share resamples, so the gold scores pick the stream."""
    return zlib.crc32(gold.astype("<f8").tobytes())
