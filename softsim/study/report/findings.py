"""Everything that the report is written from: the outputs of earlier stages."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from softsim.core.artifact import MANIFEST, Artifact
from softsim.evaluation.records import Record
from softsim.study.pair_sets import PairSets, benchmark_of, subset_of
from softsim.study.predictions import load_predictions
from softsim.study.sets.declaration import DataSet, PairSettings, declared_sets
from softsim.study.validation import ValidationScores, validation_scores

MEASURE_NAMES = {
    "pearson": "Pearson",
    "spearman": "Spearman",
    "auc": "AUC",
    "average_precision": "average precision",
}


def where(records: list[Record], **wanted: object) -> list[Record]:
    """The records that have these values."""
    return [record for record in records if wanted.items() <= record.items()]


class Findings:
    """A study builds only what its systems need, so what it did not build is empty here."""

    def __init__(self, data: Path, params: dict[str, Any]) -> None:
        self.data, self.params = data, params
        self.evaluation = Artifact(data / "evaluation", "evaluation").facts
        self.training = Artifact(data / "training", "training record").facts
        self.sets = PairSets.load(data / "pairs")
        self.systems: list[str] = list(self.training["systems"])
        self.benchmarks: dict[str, list[str]] = self.training["benchmarks"]
        self.headline = [name for name in self.training["headline"] if name in self.benchmarks]
        self._scores = {
            (row["system"], row["benchmark"], row["subset"]): row
            for row in self.evaluation["scores"]
        }

    def _if_built(self, folder: str, kind: str) -> dict[str, Any]:
        if not (self.data / folder / MANIFEST).is_file():
            return {}
        return Artifact(self.data / folder, kind).facts

    @cached_property
    def validation(self) -> ValidationScores:
        return validation_scores(self.data / "validation")

    @cached_property
    def ablations(self) -> dict[str, list[Any]]:
        facts = self._if_built("ablations", "ablations")
        keys = ("ablations", "single_features", "fits", "skipped")
        return {key: facts.get(key, []) for key in keys}

    @cached_property
    def phrases(self) -> dict[str, Any]:
        return self._if_built("phrases", "phrase table")

    @cached_property
    def corpus(self) -> dict[str, Any]:
        return self._if_built("corpus", "corpus")

    @cached_property
    def translations(self) -> dict[str, Any]:
        return Artifact(self.data / "translations", "pair sets").facts

    @cached_property
    def curves(self) -> dict[int, list[float]]:
        """Each RBM's held-out error after each epoch, by the size of its window."""
        curves = {}
        for size in self.params["windows"]:
            curve = self._if_built(f"rbm/w{size}", "rbm").get("held_out_error")
            if curve:
                curves[size] = curve
        return curves

    @cached_property
    def declared(self) -> dict[str, DataSet]:
        settings = PairSettings.model_validate(self.params["pairs"])
        return declared_sets(self.data / "sets.yaml", settings, "params.yaml")

    def score(self, system: str, benchmark: str, subset: str = "weighted") -> Record:
        return self._scores[system, benchmark, subset]

    def systems_on(self, benchmark: str) -> list[str]:
        records = self.training["systems"]
        return [system for system in self.systems if benchmark in records[system]["benchmarks"]]

    def trained_on(self, system: str, benchmark: str) -> list[str]:
        """The data sets that the system was fitted on, to be scored on this benchmark."""
        by_scored_set = self.training["systems"][system]["trained_on"]
        names = []
        for scored in self.benchmarks[benchmark]:
            names += [benchmark_of(name) for name in by_scored_set.get(scored, [])]
        return list(dict.fromkeys(names))

    def is_outside(self, system: str) -> bool:
        """Whether only its predictions are known."""
        return self.training["systems"][system].get("outside", False)

    def measure(self, benchmark: str) -> str:
        """The main one."""
        return "auc" if self.sets.about[benchmark]["labelled"] else "pearson"

    def ranked(self, benchmark: str) -> list[str]:
        """Its systems whose main score is defined, the best first."""
        scores = {}
        for system in self.systems_on(benchmark):
            score = self.score(system, benchmark)[self.measure(benchmark)]
            if score is not None:
                scores[system] = score
        return sorted(scores, key=lambda system: scores[system], reverse=True)

    def leaders(self, benchmark: str, subset: str, measure: str) -> Record:
        rows = self.evaluation["leaders"]
        return where(rows, benchmark=benchmark, subset=subset, measure=measure)[0]

    def is_development(self, benchmark: str) -> bool:
        return benchmark in self.evaluation["development"]

    def subsets(self, benchmark: str) -> list[str]:
        return [subset_of(name) for name in self.benchmarks[benchmark]]

    def predicted(self, system: str, benchmark: str) -> tuple[np.ndarray, np.ndarray]:
        """The benchmark's rated rows of the pair sets, and the system's predictions for them."""
        names = self.benchmarks[benchmark]
        rows = self.sets.rows(names)
        folder = self.data / "predictions"
        scores = np.concatenate([load_predictions(folder, system, name) for name in names])
        rated = ~np.isnan(self.sets.gold[rows])
        return rows[rated], scores[rated]

    def name(self, benchmark: str) -> str:
        """As a sentence calls it."""
        return self.sets.about[benchmark]["title"] or benchmark

    def title(self, benchmark: str) -> str:
        """Its name, and what a reader of its scores has to know."""
        title = self.name(benchmark)
        if benchmark == "sts2013" and "SMT" not in self.subsets(benchmark):
            title += " without SMT"
        if self.is_development(benchmark):
            title += " (development)"
        return title

    @property
    def caveats(self) -> list[str]:
        found = [f"{name} was not run: {why}." for name, why in self.training["skipped"].items()]
        if self.params["corpus"]["source"] == "sample":
            articles = self.corpus.get("articles")
            origin = f", from {articles} articles" if articles else ""
            found.append(
                f"These are the sample's results{origin}. "
                "They show that the pipeline works, not how good a system is."
            )
        if not self.params["wordnet"]["enabled"]:
            found.append("WordNet is off: no PageRank feature, and no WordNet in the lexicon.")
        return found
