"""Judges a study's prediction files: correlations, paired tests and overlap."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from softsim.core.settings import Settings
from softsim.evaluation.bootstrap import AGGREGATES, Estimates, bootstrap
from softsim.evaluation.correlation import MEASURES, pearson, rounded
from softsim.evaluation.overlap import Seen
from softsim.evaluation.records import Record, tested, with_interval
from softsim.evaluation.signature import checksum, signature
from softsim.study.pair_sets import PairSets
from softsim.study.predictions import load_predictions

TESTED = (("weighted", "pearson"), ("pooled", "spearman"))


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

    def _gold(self, name: str) -> np.ndarray:
        return self.sets.gold[self.sets.rows([name])]

    def estimate(self, systems: list[str], names: list[str], aligned: bool = False) -> Estimates:
        gold = {subset_of(name): self._gold(name) for name in names}
        scores = {
            system: {subset_of(n): load_predictions(self.predictions, system, n) for n in names}
            for system in systems
        }
        return bootstrap(gold, scores, self.settings.resamples, self.seed, aligned)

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
                for measure in MEASURES:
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
        return "+".join(sets) or "none", model

    def benchmark(self, benchmark: str) -> tuple[list[Record], list[Record]]:
        """Its scores, and its paired tests."""
        names, systems = self.training["benchmarks"][benchmark], list(self.training["systems"])
        estimates = self.estimate(systems, names)
        parts = {subset_of(name): [name] for name in names} | dict.fromkeys(AGGREGATES, names)
        wanted = [
            *self.settings.comparisons,
            *([each, self.settings.reference] for each in systems),
        ]
        for system, about in self.training["systems"].items():
            wanted.append([system, about["encoder"]])
        pairs = {frozenset(p): p for p in wanted[::-1] if p[0] != p[1] and set(p) <= set(systems)}
        tests = []
        for aggregate, measure in TESTED:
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
        return self.scores(estimates, systems, parts), tests

    def overlap(self) -> Iterator[Record]:
        """For every fit and the set that it is scored on: Pearson with and without shared pairs."""
        seen: dict[tuple[str, ...], Seen] = {}
        audits = {}
        for system, about in self.training["systems"].items():
            for name, listed in about["trained_on"].items():
                if not (sets := tuple(listed)):
                    continue
                if sets not in seen:
                    seen[sets] = Seen(self.sets.pairs_at(self.sets.rows(sets)))
                if (sets, name) not in audits:
                    audits[sets, name] = seen[sets].audit(
                        self.sets.pairs_at(self.sets.rows([name]))
                    )
                gold, scores = self._gold(name), load_predictions(self.predictions, system, name)
                rated = ~np.isnan(gold)
                fresh = rated & ~audits[sets, name].shared
                yield {
                    "system": system,
                    "test": name,
                    "train": "+".join(sets),
                    **audits[sets, name].counts(),
                    "pearson": rounded(pearson(gold[rated], scores[rated])),
                    "pearson_without_shared": rounded(pearson(gold[fresh], scores[fresh])),
                }

    def cross_overlap(self) -> Iterator[Record]:
        """Every training benchmark against every scored set, whether or not a system pairs them."""
        systems = self.training["systems"].values()
        used = {each for about in systems for sets in about["trained_on"].values() for each in sets}
        for source in sorted({name.partition("/")[0] for name in used}):
            seen = Seen(self.sets.pairs_at(self.sets.rows(self.sets.under(source))))
            for benchmark, names in self.training["benchmarks"].items():
                for name in names if benchmark != source else []:
                    counts = seen.audit(self.sets.pairs_at(self.sets.rows([name]))).counts()
                    yield {"train": source, "test": name, **counts}
