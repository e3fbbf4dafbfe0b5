"""Refit the listed systems with each part left out."""

from softsim.core.artifact import save
from softsim.core.errors import SoftsimError, choices
from softsim.core.threads import side_by_side
from softsim.evaluation.records import Record
from softsim.study.fitting.ablation import ablate, fit_diagnosis, single_features
from stages._design import Study, read_study
from stages._stage import DATA, PARAMS, Stage, run


def asked_for(stage: Stage) -> list[tuple[str, str]]:
    """Each system and benchmark of `ablations`."""
    declared = stage.param("recipes", dict)
    found = []
    for system, benchmarks in stage.param("ablations", dict[str, list[str]]).items():
        if system not in declared:
            raise SoftsimError(f"ablations names {system}", choices(system, declared), PARAMS)
        found += [(system, benchmark) for benchmark in benchmarks]
    return found


def examine(study: Study, system: str, benchmark: str, resamples: int) -> dict[str, list[Record]]:
    """The rows that one system on one benchmark adds to each of the three tables."""
    design, recipe = study.design, study.recipes[system]
    names = study.protocol["benchmarks"][benchmark]
    labels = {"system": system, "benchmark": benchmark}
    found = {"ablations": [labels | row for row in ablate(design, recipe, names, resamples)]}
    singles = single_features(design, recipe, names)
    if singles:
        found["single_features"] = [{**labels, "pearson": singles}]
    if recipe.regressor == "svr":
        found["fits"] = [labels | fit_diagnosis(design, recipe, names)]
    return found


def main(stage: Stage) -> None:
    study, resamples = read_study(stage), stage.param("evaluation.resamples", int)
    wanted, skipped = [], []
    for system, benchmark in asked_for(stage):
        if system in study.recipes and benchmark in study.protocol["scored"][system]:
            wanted.append((system, benchmark))
        else:
            skipped.append(f"{system} on {benchmark}")
    if skipped:
        stage.say(f"No ablation of what the study does not run: {', '.join(skipped)}")
    if wanted:
        study.load_features()
    results = side_by_side(
        lambda case: examine(study, *case, resamples), wanted, "Leaving out parts", "systems"
    )
    tables: dict[str, list[Record]] = {"ablations": [], "single_features": [], "fits": []}
    for result in results:
        for name, rows in result.items():
            tables[name] += rows
    save(stage.output(DATA / "ablations"), "ablations", {**tables, "skipped": skipped})


if __name__ == "__main__":
    run(main)
