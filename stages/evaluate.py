"""Correlate every prediction file with the gold scores."""

import csv
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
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
        benchmark, system = row["benchmark"], row["system"]
        if benchmark in training["headline"] and row["subset"] == "weighted":
            found.setdefault(benchmark, {})[system] = row["pearson"]
            if "auc" in row:
                found.setdefault(f"auc_{benchmark}", {})[system] = row["auc"]
        elif ".mean-" in row["subset"]:
            language = row["subset"].partition(".mean-")[2]
            found.setdefault(f"stsb_{language}", {})[system] = row["pearson"]
    return found


def check_names(stage: Stage, settings: EvaluationSettings, training: dict[str, Any]) -> None:
    """A system that is declared but not run is allowed, and its tests are left out."""
    known = [*stage.param("recipes", dict), *stage.param("encoders.declared", dict)]
    known += training["systems"]
    for name in chain([settings.reference], *settings.comparisons):
        if name not in known:
            raise SoftsimError(f"evaluation names the system {name}", choices(name, known), PARAMS)


def write_scores(path: Path, scores: list[Record]) -> None:
    # Only a set with yes/no labels has every column.
    columns = list(dict.fromkeys(chain.from_iterable(scores)))
    if not columns:
        # DVC's plot needs these two.
        columns = ["pearson", "spearman"]
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, columns, lineterminator="\n")
        table.writeheader()
        table.writerows(scores)


def main(stage: Stage) -> None:
    settings: EvaluationSettings = stage.param("evaluation", EvaluationSettings)
    training = Artifact(DATA / "training", "training record").facts
    check_names(stage, settings, training)
    sets = PairSets.load(DATA / "pairs")
    judge = Judge(sets, DATA / "predictions", training, settings, stage.seed)
    auditor = Auditor(judge)
    benchmarks = list(training["benchmarks"])
    judged = dict(zip(benchmarks, side_by_side(judge.benchmark, benchmarks), strict=True))
    round_robins = side_by_side(partial(round_robin, judge), benchmarks)
    languages = compare_languages(replace(judge, sets=PairSets.load(DATA / "translations")))
    scores, tests = [], []
    for each in judged.values():
        scores += each.scores
        tests += each.tests
    scores += languages.pop("scores")
    results = {
        "scores": scores,
        "tests": tests,
        "round_robin": list(chain.from_iterable(round_robins)),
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
    write_scores(stage.output("metrics/results.csv"), scores)


if __name__ == "__main__":
    run(main)
