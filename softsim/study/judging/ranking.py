"""Which system is best, which cannot be told from it, and which beats which."""

from collections.abc import Iterator, Mapping
from itertools import combinations

import numpy as np

from softsim.evaluation.bootstrap import LEVEL, RESAMPLES_PER_TEST, Estimate, average, holm
from softsim.evaluation.records import Record, tested, with_interval
from softsim.study.judging.judge import Judge, Judged

# The sets whose mean pooled Spearman papers on sentence embeddings report.
SEVEN = ("sts2012", "sts2013", "sts2014", "sts2015", "sts2016", "stsb", "sick")


def leaders(estimates: Mapping[str, Estimate]) -> dict[str, list[str]]:
    """The `best` systems, and those `tied`: not significantly worse, after Holm's correction."""
    defined = {name: each for name, each in estimates.items() if not np.isnan(each.value)}
    if not defined:
        return {"best": [], "tied": []}
    top = max(defined.values(), key=lambda each: each.value)
    others = [name for name, each in defined.items() if each.value < top.value]
    corrected = holm([(top - defined[name]).p_value for name in others])
    tied = []
    for name, p_holm in zip(others, corrected, strict=True):
        if p_holm >= LEVEL or np.isnan(p_holm):
            tied.append(name)
    return {"best": [name for name in defined if name not in others], "tied": tied}


def column_leaders(judged: Mapping[str, Judged]) -> Iterator[Record]:
    """The leaders for each benchmark, subset and measure."""
    for benchmark, each in judged.items():
        columns: dict[tuple[str, str], dict[str, Estimate]] = {}
        for (system, subset, measure), estimate in each.estimates.items():
            columns.setdefault((subset, measure), {})[system] = estimate
        for (subset, measure), estimates in columns.items():
            labels = {"benchmark": benchmark, "subset": subset, "measure": measure}
            yield labels | leaders(estimates)


def seven_sets(judge: Judge, judged: Mapping[str, Judged]) -> Record:
    """The mean over the seven sets, for each system that ran on all."""
    means = {}
    for system, about in judge.training["systems"].items():
        if set(SEVEN).issubset(about["benchmarks"]):
            seven = [judged[name].estimates[system, "pooled", "spearman"] for name in SEVEN]
            means[system] = average(seven)
    scores = {system: with_interval("spearman", mean) for system, mean in means.items()}
    return {"sets": SEVEN, "means": scores, **leaders(means)}


def round_robin(judge: Judge, benchmark: str) -> list[Record]:
    """Every two systems on the benchmark's main measure, with resamples enough for so many."""
    systems = judge.systems_on(benchmark)
    pairs = list(combinations(systems, 2))
    if not pairs:
        return []
    measure = "auc" if judge.is_labelled(benchmark) else "pearson"
    estimates = judge.estimate(
        systems,
        judge.training["benchmarks"][benchmark],
        measures=[measure],
        min_resamples=RESAMPLES_PER_TEST * len(pairs),
    )
    differences = []
    for a, b in pairs:
        difference = estimates[a, "weighted", measure] - estimates[b, "weighted", measure]
        differences.append(({"benchmark": benchmark, "a": a, "b": b}, difference))
    return tested(differences)
