"""Refit the listed systems with each part left out."""

from typing import Any

from softsim.errors import SoftsimError, choices
from softsim.io.artifact import save
from softsim.systems.ablation import ablate, fit_diagnosis, single_features
from stages._design import read_study
from stages._stage import DATA, PARAMS, Stage, run


def main(stage: Stage) -> None:
    study, resamples = read_study(stage), stage.param("evaluation.resamples", int)
    declared: dict[str, Any] = stage.param("recipes", dict)
    found: dict[str, list[Any]] = {
        "ablations": [],
        "single_features": [],
        "fits": [],
        "skipped": [],
    }
    for system, benchmarks in stage.param("ablations", dict[str, list[str]]).items():
        if system not in declared:
            raise SoftsimError(f"ablations names {system}", choices(system, declared), PARAMS)
        for benchmark in benchmarks:
            if system not in study.recipes or benchmark not in study.benchmarks:
                found["skipped"].append(f"{system} on {benchmark}")
                stage.say(f"No ablation of {system} on {benchmark}: the study does not run it")
                continue
            arguments = study.design, study.recipes[system], study.benchmarks[benchmark]
            labels = {"system": system, "benchmark": benchmark}
            found["ablations"] += [labels | row for row in ablate(*arguments, resamples)]
            if singles := single_features(*arguments):
                found["single_features"].append(labels | {"pearson": singles})
            if study.recipes[system].regressor == "svr":
                found["fits"].append(labels | fit_diagnosis(*arguments))
    save(stage.output(DATA / "ablations"), "ablations", found)


if __name__ == "__main__":
    run(main)
