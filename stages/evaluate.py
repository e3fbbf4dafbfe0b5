"""Correlate every prediction file with the gold scores."""

import csv
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from softsim.core.artifact import Artifact, save, write_json
from softsim.core.errors import SoftsimError, choices
from softsim.core.threads import side_by_side
from softsim.evaluation.records import Record
from softsim.study.judging.audits import Auditor
from softsim.study.judging.judge import EvaluationSettings, Judge
from softsim.study.judging.languages import compare_languages
from softsim.study.judging.ranking import column_leaders, round_robin, seven_sets
from softsim.study.pair_sets import PairSets
from softsim.study.validation import validation_scores
from stages._stage import DATA, PARAMS, Stage, run


def summary(scores: list[Record], training: dict[str, Any]) -> dict[str, dict[str, float | None]]:
    """Weighted Pearson, few enough for `dvc exp show`; `cv_` is on the training data."""
    found = validation_scores(DATA / "validation")
    for row in scores:
        if row["benchmark"] in training["headline"] and row["subset"] == "weighted":
            found.setdefault(row["benchmark"], {})[row["system"]] = row["pearson"]
            if "auc" in row:
                found.setdefault(f"auc_{row['benchmark']}", {})[row["system"]] = row["auc"]
        elif ".mean-" in row["subset"]:
            language = row["subset"].partition(".mean-")[2]
            found.setdefault(f"stsb_{language}", {})[row["system"]] = row["pearson"]
    return found


def main(stage: Stage) -> None:
    settings: EvaluationSettings = stage.param("evaluation", EvaluationSettings)
    known = [*stage.param("recipes", dict), *stage.param("encoders.declared", dict)]
    training = Artifact(DATA / "training", "training record").facts
    known += training["systems"]
    for name in [settings.reference, *(name for pair in settings.comparisons for name in pair)]:
        if name not in known:
            raise SoftsimError(f"evaluation names the system {name}", choices(name, known), PARAMS)
    judge = Judge(
        PairSets.load(DATA / "pairs"), DATA / "predictions", training, settings, stage.seed
    )
    benchmarks, auditor = list(training["benchmarks"]), Auditor(judge)
    judged = dict(zip(benchmarks, side_by_side(judge.benchmark, benchmarks), strict=True))
    every_two = side_by_side(partial(round_robin, judge), benchmarks)
    languages = compare_languages(replace(judge, sets=PairSets.load(DATA / "translations")))
    scores = [row for each in judged.values() for row in each.scores] + languages.pop("scores")
    results = {
        "scores": scores,
        "tests": [row for each in judged.values() for row in each.tests],
        "round_robin": [row for rows in every_two for row in rows],
        "leaders": list(column_leaders(judged)),
        "seven_sets": seven_sets(judge, judged),
        "development": [name for name in benchmarks if judge.is_development(name)],
        "overlap": list(auditor.fits()),
        "cross_overlap": list(auditor.every_two()),
        "without_development": list(auditor.without_development()),
        "languages": languages,
        "settings": settings.model_dump(),
    }
    save(stage.output(DATA / "evaluation"), "evaluation", results)
    write_json(stage.output("metrics/summary.json"), summary(scores, training))
    with stage.output("metrics/results.csv").open("w", encoding="utf-8", newline="") as file:
        names = list(dict.fromkeys(chain(*scores))) or ["pearson", "spearman"]
        table = csv.DictWriter(file, names, lineterminator="\n")
        table.writeheader()
        table.writerows(scores)


if __name__ == "__main__":
    run(main)
