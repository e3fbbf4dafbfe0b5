"""`softsim.evaluate` and `softsim.compare`: the pipeline's statistics for anyone's scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from softsim.core.errors import SoftsimError, choices
from softsim.evaluation.bootstrap import AGGREGATES, Estimate, bootstrap, holm
from softsim.evaluation.correlation import MEASURES, rounded, why_undefined
from softsim.evaluation.ranks import LABEL_MEASURES
from softsim.evaluation.signature import checksum, signature
from softsim.evaluation.thresholds import decide
from softsim.tables.notes import Notes
from softsim.tables.pairs.ratings import read_ratings
from softsim.tables.table import ReadOptions

RESAMPLES = 2000
_DIGITS = 10
_WHOLE = "given"

Scores = ArrayLike | Mapping[str, ArrayLike]
Aggregate = Literal["weighted", "mean", "pooled"]
Measure = Literal["pearson", "spearman", "auc"]
COMPARED = (*MEASURES, "auc")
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
class LabelEvaluation(Evaluation):
    """For yes/no labels. A score of `threshold` or more is called a yes.

    `precision`, `recall` and `f1` are cross-validated. Where all four are None, `no_threshold`
    says why.
    """

    auc: float | None = None
    auc_ci: Interval = None
    average_precision: float | None = None
    average_precision_ci: Interval = None
    threshold: float | None = None
    precision: float | None = None
    recall: float | None = None
    f1: float | None = None
    no_threshold: str | None = None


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
    precision: float | None = None,
    positive: str | None = None,
) -> Evaluation:
    """Correlate predictions with gold scores, in which NaN or None marks an unrated pair.

    Given mappings from subset names to scores, the result is their `aggregate`, and holds each
    subset and each aggregate as well. Yes/no labels, of which `positive` may name the yes, also
    get AUC, average precision and a threshold: the best by F1, or one that reaches `precision`.
    """
    run = _Run(
        _as_ratings(gold, positive), {"predictions": predictions}, aggregate, resamples, seed
    )
    if precision is not None and not (run.labelled and 0 < precision <= 1):
        cause = f"a precision of {precision} is asked for"
        raise SoftsimError(cause, "Give yes/no labels, and a precision above 0 and at most 1")
    if not isinstance(gold, Mapping):
        return run.evaluation(_WHOLE, precision)
    subsets = {name: run.evaluation(name, precision) for name in run.gold}
    aggregates = {name: run.evaluation(name, precision) for name in AGGREGATES}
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
    positive: str | None = None,
) -> Comparison:
    """Test whether two systems' correlations with the same gold, or their AUCs, differ."""
    return compare_all(
        _as_ratings(gold, positive), {"a": a, "b": b}, measure, aggregate, resamples, seed
    )[0][2]


def compare_all(
    gold: Scores,
    systems: Mapping[str, Scores],
    measure: str,
    aggregate: str,
    resamples: int,
    seed: int,
) -> list[tuple[str, str, Comparison, float | None]]:
    """Every two systems, their test, and its p-value after Holm's correction."""
    if measure not in COMPARED:
        raise SoftsimError(f"unknown measure {measure!r}", choices(measure, COMPARED))
    run = _Run(gold, systems, aggregate, resamples, seed, [measure])
    if measure == "auc" and not run.labelled:
        raise SoftsimError("AUC needs yes/no labels, and these are ratings", "Use another measure")
    part = aggregate if isinstance(gold, Mapping) else _WHOLE
    tests = [(a, b, run.comparison(a, b, part, measure)) for a, b in combinations(systems, 2)]
    corrected = holm([np.nan if test.p_value is None else test.p_value for *_, test in tests])
    return [(*test, rounded(p, _DIGITS)) for test, p in zip(tests, corrected, strict=True)]


def are_labels(gold: Scores) -> bool:
    values = np.concatenate(list(_by_subset(gold, "gold", True).values()))
    return np.unique(values[~np.isnan(values)]).tolist() == [0, 1]


def _as_ratings(gold: Scores, positive: str | None) -> Scores:
    """Labels in words become 1 and 0."""
    if isinstance(gold, Mapping):
        return {name: _as_ratings(each, positive) for name, each in gold.items()}  # type: ignore[misc]
    cells = np.asarray(gold, object)
    if cells.ndim != 1 or (positive is None and not any(isinstance(each, str) for each in cells)):
        return gold
    return read_ratings(enumerate(cells, 1), ReadOptions(positive=positive), "gold", Notes())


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
        self,
        gold: Scores,
        systems: Mapping[str, Scores],
        aggregate: str,
        resamples: int,
        seed: int,
        measures: Sequence[str] = (),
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
        self.labelled = are_labels(self.gold)
        self.measures = measures or MEASURES + LABEL_MEASURES * self.labelled
        self.estimates = bootstrap(self.gold, self.systems, resamples, seed, False, self.measures)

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
        if np.isnan(self.estimates[system, part, self.measures[0]].value):
            for name in self._subsets(part):
                keep = ~np.isnan(self.gold[name])
                if reason := why_undefined(self.gold[name][keep], self.systems[system][name][keep]):
                    return reason if name == part else f"in {name}, {reason}"
        return None

    def evaluation(self, part: str, precision: float | None) -> Evaluation:
        system, rated = next(iter(self.systems)), self._rated(part)
        r, rho = (self.estimates[system, part, measure] for measure in MEASURES)
        found = Evaluation(
            n=int(rated.sum()),
            unrated=int((~rated).sum()),
            pearson=rounded(r.value, _DIGITS),
            spearman=rounded(rho.value, _DIGITS),
            pearson_ci=_interval(r),
            spearman_ci=_interval(rho),
            undefined=self._why(system, part),
            signature=self._signature(part),
        )
        return self._with_labels(found, system, part, precision) if self.labelled else found

    def _with_labels(
        self, found: Evaluation, system: str, part: str, precision: float | None
    ) -> LabelEvaluation:
        more: dict[str, Any] = {}
        for measure in LABEL_MEASURES:
            estimate = self.estimates[system, part, measure]
            more |= {
                measure: rounded(estimate.value, _DIGITS),
                f"{measure}_ci": _interval(estimate),
            }
        gold, scores = (
            np.concatenate([each[name] for name in self._subsets(part)])[self._rated(part)]
            for each in (self.gold, self.systems[system])
        )
        if len(np.unique(gold)) < 2:
            more["no_threshold"] = "every label is the same"
        elif (decision := decide(gold > 0, scores, precision, self.seed)).threshold is None:
            more["no_threshold"] = f"no threshold reaches a precision of {precision}"
        else:
            more |= vars(decision)
        return LabelEvaluation(**vars(found), **more)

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
