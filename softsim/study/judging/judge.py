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
from softsim.study.pair_sets import PairSets, benchmark_of, subset_of
from softsim.study.predictions import load_predictions

# The aggregates and measures that get paired tests: on any set, and on one with yes/no labels.
TESTED = (("weighted", "pearson"), ("pooled", "spearman"))
LABELS_TESTED = (("weighted", "auc"),)


class EvaluationSettings(Settings):
    """Every system is tested against `reference`; `comparisons` adds more pairs."""

    resamples: Annotated[int, Field(ge=100)]
    reference: str
    comparisons: list[Annotated[list[str], Field(min_length=2, max_length=2)]]
    development: list[str]


@dataclass(frozen=True)
class Judged:
    """One benchmark's scores and paired tests, with the resamples behind them."""

    scores: list[Record]
    tests: list[Record]
    estimates: Estimates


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
        systems = self.training["systems"]
        return [system for system in systems if benchmark in systems[system]["benchmarks"]]

    def is_labelled(self, benchmark: str) -> bool:
        return self.sets.about.get(benchmark, {}).get("labelled", False)

    def is_development(self, benchmark: str) -> bool:
        role = self.sets.about[benchmark]["role"]
        return role == "development" or benchmark in self.settings.development

    def measures(self, benchmark: str) -> tuple[str, ...]:
        if self.is_labelled(benchmark):
            return MEASURES + LABEL_MEASURES
        return MEASURES

    def estimate(
        self,
        systems: list[str],
        names: list[str],
        *,
        aligned: bool = False,
        measures: Sequence[str] = MEASURES,
        min_resamples: int = 0,
    ) -> Estimates:
        """The systems on the sets of these `names`, all on the same resamples."""
        gold = {subset_of(name): self.gold(name) for name in names}
        predictions = {}
        for system in systems:
            predictions[system] = {subset_of(name): self.predicted(system, name) for name in names}
        resamples = max(min_resamples, self.settings.resamples)
        return bootstrap(
            gold, predictions, resamples, self.seed, aligned=aligned, measures=measures
        )

    def scores(
        self, estimates: Estimates, systems: list[str], parts: dict[str, list[str]]
    ) -> list[Record]:
        """A row for each system and part. `parts` maps a subset or an aggregate to its sets."""
        records = []
        for part, names in parts.items():
            benchmark = benchmark_of(names[0])
            rows = self.sets.rows(names)
            gold = self.sets.gold[rows]
            unrated = int(np.isnan(gold).sum())
            data = checksum([gold], chain.from_iterable(self.sets.pairs_at(rows)))
            subsets = "+".join(subset_of(name) for name in names)
            is_aggregate = len(names) > 1 or part in AGGREGATES
            for system in systems:
                record: Record = {
                    "benchmark": benchmark,
                    "subset": part,
                    "system": system,
                    "n": len(gold) - unrated,
                    "unrated": unrated,
                }
                for measure in self.measures(benchmark):
                    record |= with_interval(measure, estimates[system, part, measure])
                record["signature"] = signature(
                    data=data,
                    split=f"{benchmark}/{subsets}",
                    aggregate=part if is_aggregate else "none",
                    train=self._training_of(system, names),
                    model=self._model_of(system),
                    seed=self.seed,
                    resamples=self.settings.resamples,
                )
                records.append(record)
        return records

    def _training_of(self, system: str, scored: list[str]) -> str:
        """For a signature: what the system was trained on, to be scored on these sets."""
        about = self.training["systems"][system]
        if about.get("outside"):
            return "unknown"
        sets = []
        for name in scored:
            sets += about["trained_on"].get(name, [])
        text = "+".join(dict.fromkeys(sets)) or "none"
        dropped = max(about["dropped"].get(name, 0) for name in scored)
        if dropped:
            text += f"-minus-{dropped}-shared"
        return text

    def _model_of(self, system: str) -> str:
        """For a signature: the system's encoder, and its revision."""
        about = self.training["systems"][system]
        if about.get("outside"):
            return "unknown"
        encoder = self.training["encoders"].get(about["encoder"])
        if not encoder:
            return "none"
        return f"{encoder['model']}@{encoder['revision'][:19]}"

    def benchmark(self, benchmark: str) -> Judged:
        names = self.training["benchmarks"][benchmark]
        systems = self.systems_on(benchmark)
        estimates = self.estimate(systems, names, measures=self.measures(benchmark))
        parts = {subset_of(name): [name] for name in names} | dict.fromkeys(AGGREGATES, names)
        figures = TESTED + LABELS_TESTED if self.is_labelled(benchmark) else TESTED
        tests = []
        for aggregate, measure in figures:
            labels = {"benchmark": benchmark, "aggregate": aggregate, "measure": measure}
            differences = []
            for a, b in self._compared(systems):
                difference = estimates[a, aggregate, measure] - estimates[b, aggregate, measure]
                differences.append((labels | {"a": a, "b": b}, difference))
            tests += tested(differences)
        return Judged(self.scores(estimates, systems, parts), tests, estimates)

    def _compared(self, systems: list[str]) -> list[tuple[str, str]]:
        """The listed comparisons, and each system with the reference and with its own encoder."""
        wanted = [(a, b) for a, b in self.settings.comparisons]
        wanted += [(system, self.settings.reference) for system in systems]
        wanted += [(system, self.training["systems"][system]["encoder"]) for system in systems]
        pairs: list[tuple[str, str]] = []
        for a, b in wanted:
            is_new = (a, b) not in pairs and (b, a) not in pairs
            if is_new and a != b and a in systems and b in systems:
                pairs.append((a, b))
        return sorted(pairs, key=lambda pair: systems.index(pair[0]))
