"""Judges a study's prediction files: scores and paired tests."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from softsim.core.settings import Settings
from softsim.evaluation.bootstrap import AGGREGATES, Estimates, bootstrap
from softsim.evaluation.correlation import MEASURES
from softsim.evaluation.ranks import LABEL_MEASURES
from softsim.evaluation.records import Record, tested, with_interval
from softsim.evaluation.signature import checksum, signature
from softsim.study.pair_sets import PairSets
from softsim.study.predictions import load_predictions

TESTED = (("weighted", "pearson"), ("pooled", "spearman"))
LABELS_TESTED = (("weighted", "auc"),)


class EvaluationSettings(Settings):
    """Every system is tested against `reference`; `comparisons` adds more pairs."""

    resamples: Annotated[int, Field(ge=100)]
    reference: str
    comparisons: list[Annotated[list[str], Field(min_length=2, max_length=2)]]
    development: list[str]


def subset_of(name: str) -> str:
    return name.partition("/")[2]


@dataclass(frozen=True)
class Judge:
    """`training` is the train stage's record of what each system saw."""

    sets: PairSets
    predictions: Path
    training: dict[str, Any]
    settings: EvaluationSettings
    seed: int

    def gold(self, name: str) -> np.ndarray:
        return self.sets.gold[self.sets.rows([name])]

    def predicted(self, system: str, name: str) -> np.ndarray:
        return load_predictions(self.predictions, system, name)

    def systems_on(self, benchmark: str) -> list[str]:
        return [
            s for s, about in self.training["systems"].items() if benchmark in about["benchmarks"]
        ]

    def is_labelled(self, benchmark: str) -> bool:
        return self.sets.about.get(benchmark, {}).get("labelled", False)

    def is_development(self, benchmark: str) -> bool:
        role = self.sets.about[benchmark]["role"]
        return role == "development" or benchmark in self.settings.development

    def measures(self, benchmark: str) -> tuple[str, ...]:
        return MEASURES + LABEL_MEASURES * self.is_labelled(benchmark)

    def estimate(
        self,
        systems: list[str],
        names: list[str],
        aligned: bool = False,
        measures: Sequence[str] = MEASURES,
        resamples: int = 0,
    ) -> Estimates:
        """`resamples` may ask for more than the settings do."""
        gold = {subset_of(name): self.gold(name) for name in names}
        scores = {s: {subset_of(name): self.predicted(s, name) for name in names} for s in systems}
        resamples = max(resamples, self.settings.resamples)
        return bootstrap(gold, scores, resamples, self.seed, aligned, measures)

    def scores(
        self, estimates: Estimates, systems: list[str], parts: dict[str, list[str]]
    ) -> list[Record]:
        """A row for each system and part. `parts` maps a subset or an aggregate to its sets."""
        records = []
        for part, names in parts.items():
            rows = self.sets.rows(names)
            gold = self.sets.gold[rows]
            aggregate = part if len(names) > 1 or part in AGGREGATES else "none"
            data = checksum([gold], chain.from_iterable(self.sets.pairs_at(rows)))
            benchmark = names[0].partition("/")[0]
            split = f"{benchmark}/{'+'.join(map(subset_of, names))}"
            for system in systems:
                record: Record = {"benchmark": benchmark, "subset": part, "system": system}
                record |= {"n": int((~np.isnan(gold)).sum()), "unrated": int(np.isnan(gold).sum())}
                for measure in self.measures(benchmark):
                    record |= with_interval(measure, estimates[system, part, measure])
                origin = self._origin(system, names)
                record["signature"] = signature(
                    data, split, aggregate, *origin, self.seed, self.settings.resamples
                )
                records.append(record)
        return records

    def _origin(self, system: str, names: list[str]) -> tuple[str, str]:
        about = self.training["systems"][system]
        sets = dict.fromkeys(each for name in names for each in about["trained_on"].get(name, []))
        encoder = self.training["encoders"].get(about["encoder"])
        model = f"{encoder['model']}@{encoder['revision'][:19]}" if encoder else "none"
        if about.get("outside"):
            return "unknown", "unknown"
        dropped = max(about["dropped"].get(name, 0) for name in names)
        return ("+".join(sets) or "none") + f"-minus-{dropped}-shared" * bool(dropped), model

    def benchmark(self, benchmark: str) -> "Judged":
        names, systems = self.training["benchmarks"][benchmark], self.systems_on(benchmark)
        estimates = self.estimate(systems, names, measures=self.measures(benchmark))
        parts = {subset_of(name): [name] for name in names} | dict.fromkeys(AGGREGATES, names)
        wanted = [
            *self.settings.comparisons,
            *([each, self.settings.reference] for each in systems),
        ]
        for system, about in self.training["systems"].items():
            wanted.append([system, about["encoder"]])
        pairs = {frozenset(p): p for p in wanted[::-1] if p[0] != p[1] and set(p) <= set(systems)}
        tests = []
        for aggregate, measure in TESTED + LABELS_TESTED * self.is_labelled(benchmark):
            labels = {"benchmark": benchmark, "aggregate": aggregate, "measure": measure}
            tests += tested(
                [
                    (
                        labels | {"a": a, "b": b},
                        estimates[a, aggregate, measure] - estimates[b, aggregate, measure],
                    )
                    for a, b in sorted(pairs.values(), key=lambda pair: systems.index(pair[0]))
                ]
            )
        return Judged(self.scores(estimates, systems, parts), tests, estimates)


@dataclass(frozen=True)
class Judged:
    """One benchmark's scores and paired tests, with the resamples behind them."""

    scores: list[Record]
    tests: list[Record]
    estimates: Estimates
