"""`softsim.evaluate` and `softsim.compare`: the pipeline's statistics for anyone's scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any, Literal

import numpy as np

from softsim.core.errors import SoftsimError, choices
from softsim.evaluation.bootstrap import AGGREGATES, Estimate, bootstrap, holm
from softsim.evaluation.correlation import MEASURES, rounded, why_undefined
from softsim.evaluation.inputs import (
    WHOLE,
    Scores,
    check_subset_names,
    gold_by_subset,
    predictions_by_subset,
)
from softsim.evaluation.ranks import LABEL_MEASURES
from softsim.evaluation.signature import checksum, signature
from softsim.evaluation.thresholds import decide
from softsim.tables.notes import Notes
from softsim.tables.pairs.ratings import read_ratings
from softsim.tables.table import ReadOptions

RESAMPLES = 2000
_DIGITS = 10
# What errors call the one system that `evaluate` is given.
_SYSTEM = "predictions"

Aggregate = Literal["weighted", "mean", "pooled"]
Statistic = Literal["pearson", "spearman", "auc"]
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
    _check_settings(aggregate, resamples, seed)
    run = _Run(_as_ratings(gold, positive), {_SYSTEM: predictions}, resamples, seed)
    if precision is not None and not (run.labelled and 0 < precision <= 1):
        cause = f"a precision of {precision} is asked for"
        raise SoftsimError(cause, "Give yes/no labels, and a precision above 0 and at most 1")
    if not isinstance(gold, Mapping):
        return run.evaluation(_SYSTEM, WHOLE, precision)
    subsets = {name: run.evaluation(_SYSTEM, name, precision) for name in run.gold}
    aggregates = {name: run.evaluation(_SYSTEM, name, precision) for name in AGGREGATES}
    return replace(aggregates[aggregate], subsets=subsets, aggregates=aggregates)


def compare(
    gold: Scores,
    a: Scores,
    b: Scores,
    *,
    measure: Statistic = "pearson",
    aggregate: Aggregate = "weighted",
    resamples: int = RESAMPLES,
    seed: int = 0,
    positive: str | None = None,
) -> Comparison:
    """Test whether two systems' correlations with the same gold, or their AUCs, differ."""
    ratings = _as_ratings(gold, positive)
    tests = compare_all(ratings, {"a": a, "b": b}, measure, aggregate, resamples, seed)
    _, _, comparison, _ = tests[0]
    return comparison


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
    _check_settings(aggregate, resamples, seed)
    run = _Run(gold, systems, resamples, seed, statistics=[measure])
    if measure == "auc" and not run.labelled:
        raise SoftsimError("AUC needs yes/no labels, and these are ratings", "Use another measure")
    part = aggregate if isinstance(gold, Mapping) else WHOLE
    rivals = list(combinations(systems, 2))
    tests = [run.comparison(a, b, part, measure) for a, b in rivals]
    corrected = holm([np.nan if test.p_value is None else test.p_value for test in tests])
    return [
        (a, b, test, rounded(p_holm, _DIGITS))
        for (a, b), test, p_holm in zip(rivals, tests, corrected, strict=True)
    ]


def are_labels(gold: Scores) -> bool:
    """Whether the rated pairs have 0 and 1, and no other score."""
    values = np.concatenate(list(gold_by_subset(gold).values()))
    return np.unique(values[~np.isnan(values)]).tolist() == [0, 1]


def _check_settings(aggregate: str, resamples: int, seed: int) -> None:
    if aggregate not in AGGREGATES:
        raise SoftsimError(f"unknown aggregate {aggregate!r}", choices(aggregate, AGGREGATES))
    if resamples < 1 or seed < 0:
        raise SoftsimError("resamples is under 1, or seed under 0", "Raise it")


def _as_ratings(gold: Scores, positive: str | None) -> Scores:
    """Labels in words become 1 and 0."""
    if isinstance(gold, Mapping):
        return {name: _as_ratings(each, positive) for name, each in gold.items()}  # type: ignore[misc]
    cells = np.asarray(gold, object)
    if cells.ndim != 1:
        # `gold_by_subset` refuses it, and names its shape.
        return gold
    if positive is None and not any(isinstance(cell, str) for cell in cells):
        return gold
    return read_ratings(enumerate(cells, 1), ReadOptions(positive=positive), "gold", Notes())


def _value(estimate: Estimate) -> float | None:
    return rounded(estimate.value, _DIGITS)


def _interval(estimate: Estimate) -> Interval:
    exact_low, exact_high = estimate.interval
    low = rounded(exact_low, _DIGITS)
    high = rounded(exact_high, _DIGITS)
    if low is None or high is None:
        return None
    return low, high


class _Run:
    """One bootstrap of some systems' scores. A `part` is the name of a subset or an aggregate."""

    def __init__(
        self,
        gold: Scores,
        systems: Mapping[str, Scores],
        resamples: int,
        seed: int,
        statistics: Sequence[str] | None = None,
    ) -> None:
        """With no `statistics` named, all that suit the gold scores are estimated."""
        self.gold = gold_by_subset(gold)
        check_subset_names(self.gold)
        self.systems = {
            name: predictions_by_subset(scores, name, self.gold) for name, scores in systems.items()
        }
        self.resamples = resamples
        self.seed = seed
        self.labelled = are_labels(self.gold)
        if statistics is None:
            statistics = MEASURES + LABEL_MEASURES if self.labelled else MEASURES
        self.estimates = bootstrap(self.gold, self.systems, resamples, seed, measures=statistics)

    def evaluation(self, system: str, part: str, precision: float | None) -> Evaluation:
        pairs = sum(len(self.gold[subset]) for subset in self._subsets(part))
        gold, _ = self._rated_pairs(system, part)
        pearson = self.estimates[system, part, "pearson"]
        spearman = self.estimates[system, part, "spearman"]
        evaluation = Evaluation(
            n=len(gold),
            unrated=pairs - len(gold),
            pearson=_value(pearson),
            spearman=_value(spearman),
            pearson_ci=_interval(pearson),
            spearman_ci=_interval(spearman),
            undefined=self._why_undefined(system, part, "pearson"),
            signature=self._signature(part),
        )
        if not self.labelled:
            return evaluation
        auc = self.estimates[system, part, "auc"]
        average_precision = self.estimates[system, part, "average_precision"]
        return LabelEvaluation(
            **vars(evaluation),
            auc=_value(auc),
            auc_ci=_interval(auc),
            average_precision=_value(average_precision),
            average_precision_ci=_interval(average_precision),
            **self._threshold_fields(system, part, precision),
        )

    def comparison(self, a: str, b: str, part: str, statistic: str) -> Comparison:
        first = self.estimates[a, part, statistic]
        second = self.estimates[b, part, statistic]
        difference = first - second
        reason = self._why_undefined(a, part, statistic) or self._why_undefined(b, part, statistic)
        gold, _ = self._rated_pairs(a, part)
        return Comparison(
            n=len(gold),
            measure=statistic,
            a=_value(first),
            b=_value(second),
            difference=_value(difference),
            difference_ci=_interval(difference),
            p_value=rounded(difference.p_value, _DIGITS),
            undefined=reason,
            signature=self._signature(part),
        )

    def _rated_pairs(self, system: str, part: str) -> tuple[np.ndarray, np.ndarray]:
        """Their gold scores, and the system's."""
        subsets = self._subsets(part)
        gold = np.concatenate([self.gold[subset] for subset in subsets])
        scores = np.concatenate([self.systems[system][subset] for subset in subsets])
        rated = ~np.isnan(gold)
        return gold[rated], scores[rated]

    def _subsets(self, part: str) -> list[str]:
        return list(self.gold) if part in AGGREGATES else [part]

    def _threshold_fields(self, system: str, part: str, precision: float | None) -> dict[str, Any]:
        gold, scores = self._rated_pairs(system, part)
        if len(np.unique(gold)) < 2:
            return {"no_threshold": "every label is the same"}
        decision = decide(gold > 0, scores, precision, self.seed)
        if decision.threshold is None:
            return {"no_threshold": f"no threshold reaches a precision of {precision}"}
        return vars(decision)

    def _why_undefined(self, system: str, part: str, statistic: str) -> str | None:
        if not np.isnan(self.estimates[system, part, statistic].value):
            return None
        for subset in self._subsets(part):
            reason = why_undefined(*self._rated_pairs(system, subset))
            if reason:
                return reason if subset == part else f"in {subset}, {reason}"
        return None

    def _signature(self, part: str) -> str:
        subsets = self._subsets(part)
        return signature(
            data=checksum(self.gold[subset] for subset in subsets),
            split="+".join(subsets),
            aggregate=part if part in AGGREGATES else "none",
            train="unknown",
            model="unknown",
            seed=self.seed,
            resamples=self.resamples,
        )
