"""The work of the `sweep` stage, for a grid that is not empty."""

import numpy as np

from softsim.core.errors import SoftsimError, choices
from softsim.evaluation.records import Record
from softsim.study.fitting.grid import Grid, read_grid
from softsim.study.fitting.sweep import advice, plan, sweep, table
from softsim.study.fitting.validation import CrossValidation, Trial
from softsim.systems.recipes import Recipe
from stages._design import FEATURES, Study, read_study
from stages._stage import PARAMS, Stage

_ADD_TO_RECIPE = "To try a new family, add it to the recipe, and let the sweep leave it out"


def reached_systems(grid: Grid, study: Study) -> list[str]:
    for key in grid.values:
        if not any(grid.reaches(system, key) for system in study.recipes):
            cause = f"sweep names {key}, which no system that the study runs is fitted with"
            raise SoftsimError(cause, "Take it out of sweep, or list such a system", PARAMS)
    reached = []
    for system in study.recipes:
        if any(grid.reaches(system, key) for key in grid.values):
            reached.append(system)
    return reached


def check_families(study: Study, recipe: Recipe) -> None:
    """Only the listed systems' families are computed."""
    computed = sorted({family for each in study.recipes.values() for family in each.families})
    for family, folder in zip(recipe.families, study.design.folders(recipe), strict=True):
        if not (FEATURES / folder).is_dir():
            cause = f"sweep names the feature family {family}, which no listed system computes"
            raise SoftsimError(cause, f"{choices(family, computed)}. {_ADD_TO_RECIPE}", PARAMS)


def check_computed(study: Study, validation: CrossValidation, trial: Trial) -> None:
    """Features are computed only for the sets that the listed systems need them for."""
    for sets in validation.training_groups(trial.recipe, trial.benchmark):
        rows = validation.rows(sets, trial.benchmark)
        if np.isnan(study.design.table(trial.recipe, rows)).any():
            raise SoftsimError(
                f"sweep asks for the features {', '.join(trial.recipe.features)} on "
                f"{', '.join(sets)}, where no listed system needs them all",
                _ADD_TO_RECIPE,
                PARAMS,
            )


def run_grid(stage: Stage) -> tuple[list[str], list[Record], str]:
    """The varied params, the rows of the table, and the advice."""
    grid, study = read_grid(stage.params), read_study(stage)
    validation = study.cross_validation(stage)
    systems = reached_systems(grid, study)
    cases = [plan(grid, name, benchmark) for benchmark in validation.targets for name in systems]
    trials = [trial for case in cases for trial in case.trials]
    by_recipe = {(repr(trial.recipe), trial.benchmark): trial for trial in trials}
    for trial in by_recipe.values():
        check_families(study, trial.recipe)
    study.load_features_for(validation, trials)
    for trial in by_recipe.values():
        check_computed(study, validation, trial)
    swept = sweep(cases, validation, stage.param("evaluation.resamples", int))
    if not swept:
        remedy = "Name a benchmark in headline, or give pairs.own a training file"
        raise SoftsimError("the study has nothing to cross-validate", remedy, PARAMS)
    lines = [line for each in swept for line in advice(grid, each)]
    lines.append("Every point is in metrics/sweep.csv, and `dvc plots show` draws them.")
    return list(grid.values), list(table(grid, swept)), "\n".join(lines)
