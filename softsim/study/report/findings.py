"""Everything that the report is written from: the outputs of earlier stages."""

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from softsim.core.artifact import Artifact
from softsim.evaluation.records import Record
from softsim.study.pair_sets import PairSets
from softsim.study.predictions import load_predictions
from softsim.study.validation import validation_scores

_TITLES = {
    **{f"sts{year}": f"STS {year}" for year in (2012, 2013, 2014)},
    **{"stsb": "STS-B test", "stsb-dev": "STS-B dev", "lee": "Lee corpus"},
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

    def score(self, system: str, benchmark: str, subset: str = "weighted") -> Record:
        return where(self.evaluation["scores"], system=system, benchmark=benchmark, subset=subset)[
            0
        ]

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
        title = _TITLES.get(benchmark, benchmark)
        if benchmark == "sts2013" and "SMT" not in self.subsets(benchmark):
            title += " without SMT"
        development = benchmark in self.evaluation["settings"]["development"]
        return title + " (development)" * development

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
