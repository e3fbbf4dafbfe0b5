"""Refit the listed systems with each part left out."""

from typing import Any

from softsim.core.artifact import save
from softsim.core.errors import SoftsimError, choices
from softsim.core.threads import side_by_side
from softsim.evaluation.records import Record
from softsim.study.fitting.ablation import ablate, fit_diagnosis, single_features
from stages._design import read_study
from stages._stage import DATA, PARAMS, Stage, run

KINDS = ("ablations", "single_features", "fits")


def main(stage: Stage) -> None:
    study, resamples = read_study(stage), stage.param("evaluation.resamples", int)
    study.load_features()
    declared: dict[str, Any] = stage.param("recipes", dict)
    scored = study.protocol["benchmarks"]
    wanted, skipped = [], []
    for system, benchmarks in stage.param("ablations", dict[str, list[str]]).items():
        if system not in declared:
            raise SoftsimError(f"ablations names {system}", choices(system, declared), PARAMS)
        for benchmark in benchmarks:
            if system in study.recipes and benchmark in study.protocol["scored"][system]:
                wanted.append({"system": system, "benchmark": benchmark})
            else:
                skipped.append(f"{system} on {benchmark}")
                stage.say(f"No ablation of {skipped[-1]}: the study does not run it")

    def examine(labels: dict[str, str]) -> dict[str, list[Record]]:
        recipe = study.recipes[labels["system"]]
        arguments = study.design, recipe, scored[labels["benchmark"]]
        singles = single_features(*arguments)
        return {
            "ablations": [labels | row for row in ablate(*arguments, resamples)],
            "single_features": [{**labels, "pearson": singles}] if singles else [],
            "fits": [labels | fit_diagnosis(*arguments)] if recipe.regressor == "svr" else [],
        }

    results = side_by_side(examine, wanted)
    found = {kind: [row for each in results for row in each[kind]] for kind in KINDS}
    save(stage.output(DATA / "ablations"), "ablations", {**found, "skipped": skipped})


if __name__ == "__main__":
    run(main)
