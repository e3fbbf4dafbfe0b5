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
    tied = [name for name, p in zip(others, corrected, strict=True) if not p < LEVEL]
    return {"best": [name for name in defined if name not in others], "tied": tied}


def column_leaders(judged: Mapping[str, Judged]) -> Iterator[Record]:
    for benchmark, each in judged.items():
        columns: dict[tuple[str, str], dict[str, Estimate]] = {}
        for (system, subset, measure), estimate in each.estimates.items():
            columns.setdefault((subset, measure), {})[system] = estimate
        for (subset, measure), estimates in columns.items():
            yield {"benchmark": benchmark, "subset": subset, "measure": measure} | leaders(
                estimates
            )


def seven_sets(judge: Judge, judged: Mapping[str, Judged]) -> Record:
    """The mean over the seven sets, for each system that ran on all."""
    systems = [s for s in judge.training["systems"] if all(s in judge.systems_on(b) for b in SEVEN)]
    means = {
        s: average([judged[b].estimates[s, "pooled", "spearman"] for b in SEVEN]) for s in systems
    }
    scores = {system: with_interval("spearman", mean) for system, mean in means.items()}
    return {"sets": SEVEN, "means": scores, **leaders(means)}


def round_robin(judge: Judge, benchmark: str) -> list[Record]:
    """Every two systems on the benchmark's main measure, with resamples enough for so many."""
    systems, measure = (
        judge.systems_on(benchmark),
        "auc" if judge.is_labelled(benchmark) else "pearson",
    )
    pairs, names = list(combinations(systems, 2)), judge.training["benchmarks"][benchmark]
    found = judge.estimate(systems, names, False, [measure], RESAMPLES_PER_TEST * len(pairs))
    scores = {system: found[system, "weighted", measure] for system in systems}
    return tested(
        [({"benchmark": benchmark, "a": a, "b": b}, scores[a] - scores[b]) for a, b in pairs]
    )
