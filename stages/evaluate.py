"""Correlate every prediction file with the gold scores."""

import csv
from dataclasses import replace
from typing import Any

from softsim.core.artifact import Artifact, save, write_json
from softsim.core.errors import SoftsimError, choices
from softsim.core.threads import side_by_side
from softsim.evaluation.records import Record
from softsim.study.judging.judge import EvaluationSettings, Judge
from softsim.study.judging.languages import compare_languages
from softsim.study.pair_sets import PairSets
from softsim.study.validation import validation_scores
from stages._stage import DATA, PARAMS, Stage, run


def summary(scores: list[Record], training: dict[str, Any]) -> dict[str, dict[str, float | None]]:
    """Weighted Pearson, few enough for `dvc exp show`; `cv_` is on the training data."""
    found = validation_scores(DATA / "validation")
    for row in scores:
        if row["benchmark"] in training["headline"] and row["subset"] == "weighted":
            found.setdefault(row["benchmark"], {})[row["system"]] = row["pearson"]
        elif ".mean-" in row["subset"]:
            language = row["subset"].partition(".mean-")[2]
            found.setdefault(f"stsb_{language}", {})[row["system"]] = row["pearson"]
    return found


def main(stage: Stage) -> None:
    settings: EvaluationSettings = stage.param("evaluation", EvaluationSettings)
    known = [*stage.param("recipes", dict), *stage.param("encoders.declared", dict)]
    for name in [settings.reference, *(name for pair in settings.comparisons for name in pair)]:
        if name not in known:
            raise SoftsimError(f"evaluation names the system {name}", choices(name, known), PARAMS)
    training = Artifact(DATA / "training", "training record").facts
    judge = Judge(
        PairSets.load(DATA / "pairs"), DATA / "predictions", training, settings, stage.seed
    )
    judged = side_by_side(judge.benchmark, training["benchmarks"])
    languages = compare_languages(replace(judge, sets=PairSets.load(DATA / "translations")))
    scores = [row for rows, _ in judged for row in rows] + languages.pop("scores")
    results = {
        "scores": scores,
        "tests": [row for _, rows in judged for row in rows],
        "overlap": list(judge.overlap()),
        "cross_overlap": list(judge.cross_overlap()),
        "languages": languages,
        "settings": settings.model_dump(),
    }
    save(stage.output(DATA / "evaluation"), "evaluation", results)
    write_json(stage.output("metrics/summary.json"), summary(scores, training))
    with stage.output("metrics/results.csv").open("w", encoding="utf-8", newline="") as file:
        names = list(scores[0]) if scores else ["pearson", "spearman"]
        table = csv.DictWriter(file, names, lineterminator="\n")
        table.writeheader()
        table.writerows(scores)


if __name__ == "__main__":
    run(main)
