"""Everything that the report is written from: the outputs of earlier stages."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from softsim.core.artifact import Artifact
from softsim.evaluation.records import Record
from softsim.study.pair_sets import PairSets
from softsim.study.predictions import load_predictions
from softsim.study.validation import validation_scores

MEASURE_NAMES = {
    **{"pearson": "Pearson", "spearman": "Spearman"},
    **{"auc": "AUC", "average_precision": "average precision"},
}


def where(records: list[Record], **wanted: object) -> list[Record]:
    return [row for row in records if all(row[key] == value for key, value in wanted.items())]


class Findings:
    def __init__(self, data: Path, params: dict[str, Any]) -> None:
        self.data, self.params = data, params
        self.evaluation = Artifact(data / "evaluation", "evaluation").facts
        self.training = Artifact(data / "training", "training record").facts
        self.validation = validation_scores(data / "validation")
        self.ablations = Artifact(data / "ablations", "ablations").facts
        self.phrases = Artifact(data / "phrases", "phrase table").facts
        self.corpus = Artifact(data / "corpus", "corpus").facts
        self.sets = PairSets.load(data / "pairs")
        self.translations = Artifact(data / "translations", "pair sets").facts
        self.systems: list[str] = list(self.training["systems"])
        self.benchmarks: dict[str, list[str]] = self.training["benchmarks"]
        self.headline = [name for name in self.training["headline"] if name in self.benchmarks]

    @cached_property
    def curves(self) -> dict[int, list[float]]:
        found = {n: Artifact(self.data / f"rbm/w{n}", "rbm") for n in self.params["windows"]}
        return {size: artifact.facts["held_out_error"] for size, artifact in found.items()}

    @cached_property
    def scores(self) -> pd.DataFrame:
        """A row for each benchmark, subset and system."""
        index = ["benchmark", "subset", "system"]
        return pd.DataFrame(self.evaluation["scores"], dtype=object).set_index(index).sort_index()

    def score(self, system: str, benchmark: str, subset: str = "weighted") -> Record:
        return self.scores.loc[benchmark, subset, system].to_dict()

    def systems_on(self, benchmark: str) -> list[str]:
        return [s for s in self.systems if benchmark in self.training["systems"][s]["benchmarks"]]

    def measure(self, benchmark: str) -> str:
        """The main one."""
        return "auc" if self.sets.about[benchmark]["labelled"] else "pearson"

    def ranked(self, benchmark: str) -> list[str]:
        """Its systems, the best first."""

        def value(system: str) -> float:
            found = self.score(system, benchmark)[self.measure(benchmark)]
            return -np.inf if found is None else found

        return sorted(self.systems_on(benchmark), key=value, reverse=True)

    def leaders(self, benchmark: str, subset: str, measure: str) -> Record:
        rows = self.evaluation["leaders"]
        return where(rows, benchmark=benchmark, subset=subset, measure=measure)[0]

    def is_development(self, benchmark: str) -> bool:
        return benchmark in self.evaluation["development"]

    def subsets(self, benchmark: str) -> list[str]:
        return [name.partition("/")[2] for name in self.benchmarks[benchmark]]

    def predicted(self, system: str, benchmark: str) -> tuple[np.ndarray, np.ndarray]:
        """The benchmark's rated rows of the pair sets, and the system's predictions for them."""
        names = self.benchmarks[benchmark]
        rows = self.sets.rows(names)
        scores = np.concatenate(
            [load_predictions(self.data / "predictions", system, n) for n in names]
        )
        rated = ~np.isnan(self.sets.gold[rows])
        return rows[rated], scores[rated]

    def title(self, benchmark: str) -> str:
        title = self.sets.about[benchmark]["title"] or benchmark
        if benchmark == "sts2013" and "SMT" not in self.subsets(benchmark):
            title += " without SMT"
        return title + " (development)" * self.is_development(benchmark)

    @property
    def caveats(self) -> list[str]:
        found = [f"{name} was not run: {why}." for name, why in self.training["skipped"].items()]
        if self.params["corpus"]["source"] == "sample":
            found.append(
                f"These are the sample's results, from {self.corpus['articles']} articles. "
                "They show that the pipeline works, not how good a system is."
            )
        if not self.params["wordnet"]["enabled"]:
            found.append("WordNet is off: no PageRank feature, and no WordNet in the lexicon.")
        return found
