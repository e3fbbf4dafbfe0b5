"""`softsim.evaluate` and `softsim.compare`: the pipeline's statistics for anyone's scores."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from softsim.core.errors import SoftsimError, choices
from softsim.evaluation.bootstrap import AGGREGATES, Estimate, Estimates, bootstrap, holm
from softsim.evaluation.correlation import MEASURES, rounded, why_undefined
from softsim.evaluation.signature import checksum, signature

RESAMPLES = 2000
_DIGITS = 10
_WHOLE = "given"

Scores = ArrayLike | Mapping[str, ArrayLike]
Aggregate = Literal["weighted", "mean", "pooled"]
Measure = Literal["pearson", "spearman"]
Interval = tuple[float, float] | None


@dataclass(frozen=True)
class Evaluation:
    """Correlations with 95% intervals. Where they are None, `undefined` says why."""

    n: int
    unrated: int
    pearson: float | None
    spearman: float | None
    pearson_ci: Interval
    spearman_ci: Interval
    undefined: str | None
    signature: str
    subsets: dict[str, "Evaluation"] = field(default_factory=dict)
    aggregates: dict[str, "Evaluation"] = field(default_factory=dict)


@dataclass(frozen=True)
class Comparison:
    """A paired bootstrap test. `difference` is a's correlation minus b's."""

    n: int
    measure: str
    a: float | None
    b: float | None
    difference: float | None
    difference_ci: Interval
    p_value: float | None
    undefined: str | None
    signature: str


def evaluate(
    gold: Scores,
    predictions: Scores,
    *,
    aggregate: Aggregate = "weighted",
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> Evaluation:
    """Correlate predictions with gold scores, in which NaN or None marks an unrated pair.

    Given mappings from subset names to scores, the result is their `aggregate`, and holds each
    subset and each aggregate as well.
    """
    run = _Run(gold, {"predictions": predictions}, aggregate, resamples, seed)
    if not isinstance(gold, Mapping):
        return run.evaluation(_WHOLE)
    subsets = {name: run.evaluation(name) for name in run.gold}
    aggregates = {name: run.evaluation(name) for name in AGGREGATES}
    return replace(aggregates[aggregate], subsets=subsets, aggregates=aggregates)


def compare(
    gold: Scores,
    a: Scores,
    b: Scores,
    *,
    measure: Measure = "pearson",
    aggregate: Aggregate = "weighted",
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> Comparison:
    """Test whether two systems' correlations with the same gold scores differ."""
    return compare_all(gold, {"a": a, "b": b}, measure, aggregate, resamples, seed)[0][2]


def compare_all(
    gold: Scores,
    systems: Mapping[str, Scores],
    measure: str,
    aggregate: str,
    resamples: int,
    seed: int,
) -> list[tuple[str, str, Comparison, float | None]]:
    """Every two systems, their test, and its p-value after Holm's correction."""
    if measure not in MEASURES:
        raise SoftsimError(f"unknown measure {measure!r}", choices(measure, MEASURES))
    run = _Run(gold, systems, aggregate, resamples, seed)
    part = aggregate if isinstance(gold, Mapping) else _WHOLE
    tests = [(a, b, run.comparison(a, b, part, measure)) for a, b in combinations(systems, 2)]
    corrected = holm([np.nan if test.p_value is None else test.p_value for *_, test in tests])
    return [(*test, rounded(p, _DIGITS)) for test, p in zip(tests, corrected, strict=True)]


def _interval(estimate: Estimate) -> Interval:
    low, high = (rounded(bound, _DIGITS) for bound in estimate.interval)
    return None if low is None or high is None else (low, high)


def _by_subset(scores: Scores, what: str, gaps: bool) -> dict[str, np.ndarray]:
    found = {}
    for name, values in scores.items() if isinstance(scores, Mapping) else [(_WHOLE, scores)]:
        try:
            array = np.asarray(values, float)
        except (TypeError, ValueError) as error:
            raise SoftsimError(f"{what}: {error}", "Give a sequence of numbers") from None
        if array.ndim != 1:
            raise SoftsimError(f"{what} has shape {array.shape}", "Give one number for each pair")
        if len(bad := np.flatnonzero(np.isinf(array) if gaps else ~np.isfinite(array))):
            raise SoftsimError(f"{what}[{bad[0]}] is {array[bad[0]]}", "Give finite numbers")
        found[name] = array
    return found


class _Run:
    def __init__(
        self, gold: Scores, systems: Mapping[str, Scores], aggregate: str, resamples: int, seed: int
    ) -> None:
        if aggregate not in AGGREGATES:
            raise SoftsimError(f"unknown aggregate {aggregate!r}", choices(aggregate, AGGREGATES))
        if resamples < 1 or seed < 0:
            raise SoftsimError("resamples is under 1, or seed under 0", "Raise it")
        self.gold, self.resamples, self.seed = _by_subset(gold, "gold", True), resamples, seed
        if not self.gold or set(self.gold) & set(AGGREGATES):
            cause = f"the subsets are called {list(self.gold)}"
            raise SoftsimError(cause, f"Give one or more, none called {', '.join(AGGREGATES)}")
        self.systems = {name: _by_subset(each, name, False) for name, each in systems.items()}
        expected = {name: len(values) for name, values in self.gold.items()}
        for name, scores in self.systems.items():
            if (found := {subset: len(values) for subset, values in scores.items()}) != expected:
                cause = f"gold has {expected.get(_WHOLE, expected)} scores, but {name} has "
                raise SoftsimError(f"{cause}{found.get(_WHOLE, found)}", "Give one for each pair")
        self.estimates: Estimates = bootstrap(self.gold, self.systems, resamples, seed)

    def _subsets(self, part: str) -> list[str]:
        return list(self.gold) if part in AGGREGATES else [part]

    def _rated(self, part: str) -> np.ndarray:
        return np.concatenate([~np.isnan(self.gold[name]) for name in self._subsets(part)])

    def _signature(self, part: str) -> str:
        names = self._subsets(part)
        data = checksum(self.gold[n] for n in names)
        aggregate = part if part in AGGREGATES else "none"
        return signature(
            data, "+".join(names), aggregate, "unknown", "unknown", self.seed, self.resamples
        )

    def _why(self, system: str, part: str) -> str | None:
        if np.isnan(self.estimates[system, part, "pearson"].value):
            for name in self._subsets(part):
                keep = ~np.isnan(self.gold[name])
                if reason := why_undefined(self.gold[name][keep], self.systems[system][name][keep]):
                    return reason if name == part else f"in {name}, {reason}"
        return None

    def evaluation(self, part: str) -> Evaluation:
        system, rated = next(iter(self.systems)), self._rated(part)
        r, rho = (self.estimates[system, part, measure] for measure in MEASURES)
        return Evaluation(
            n=int(rated.sum()),
            unrated=int((~rated).sum()),
            pearson=rounded(r.value, _DIGITS),
            spearman=rounded(rho.value, _DIGITS),
            pearson_ci=_interval(r),
            spearman_ci=_interval(rho),
            undefined=self._why(system, part),
            signature=self._signature(part),
        )

    def comparison(self, a: str, b: str, part: str, measure: str) -> Comparison:
        first, second = self.estimates[a, part, measure], self.estimates[b, part, measure]
        difference = first - second
        return Comparison(
            n=int(self._rated(part).sum()),
            measure=measure,
            a=rounded(first.value, _DIGITS),
            b=rounded(second.value, _DIGITS),
            difference=rounded(difference.value, _DIGITS),
            difference_ci=_interval(difference),
            p_value=rounded(difference.p_value, _DIGITS),
            undefined=self._why(a, part) or self._why(b, part),
            signature=self._signature(part),
        )
