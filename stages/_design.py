"""The study's protocol with its features and learners, ready to fit."""

from dataclasses import dataclass
from typing import Any

from softsim.core.artifact import Artifact
from softsim.core.cache import ResultCache
from softsim.study.fitting.design import Design
from softsim.study.fitting.states import FamilyStates
from softsim.study.fitting.validation import CrossValidation, Trial, validated_sets
from softsim.study.pair_sets import PairSets, load_columns
from softsim.systems.learners import Folds, Ridge, Svr
from softsim.systems.recipes import STATES_FOLDER, Recipe
from stages._stage import DATA, Stage

FEATURES = DATA / "features"
# Between them, these import all the code that fits.
_FITTING_MODULES = ("softsim.study.fitting.ablation", "softsim.study.fitting.validation")


@dataclass(frozen=True)
class Study:
    """`protocol` is what that stage settled."""

    design: Design
    recipes: dict[str, Recipe]
    protocol: dict[str, Any]

    def load_features(self) -> None:
        for recipe in self.recipes.values():
            for folder in self.design.folders(recipe):
                if folder not in self.design.features:
                    self.design.features[folder] = load_columns(FEATURES / folder)

    def cross_validation(self, stage: Stage) -> CrossValidation:
        headline = {name: self.protocol["benchmarks"][name] for name in self.protocol["headline"]}
        targets = validated_sets(self.design, headline)
        return CrossValidation(self.design, targets, stage.param("folds", Folds))

    def load_features_for(self, validation: CrossValidation, trials: list[Trial]) -> None:
        """Each family only as far as the last row that a trial reads, as some are very wide."""
        lengths: dict[str, int] = {}
        for trial in trials:
            for sets in validation.training_groups(trial.recipe, trial.benchmark):
                length = 1 + int(validation.rows(sets, trial.benchmark).max(initial=0))
                for folder in self.design.folders(trial.recipe):
                    lengths[folder] = max(length, lengths.get(folder, 0))
        for folder, length in lengths.items():
            self.design.features[folder] = load_columns(FEATURES / folder, length)

    def tell_refits(self, stage: Stage) -> None:
        names = [name for name, recipe in self.recipes.items() if recipe in self.design.refitted]
        stage.say(f"Refitted: {', '.join(names) or 'nothing'}")


def _states(family_folder: str) -> FamilyStates | None:
    folder = FEATURES / family_folder / STATES_FOLDER
    return FamilyStates.load(folder) if folder.exists() else None


def read_study(stage: Stage) -> Study:
    protocol = Artifact(DATA / "protocol", "protocol").facts
    about = Artifact(FEATURES, "feature families").facts
    design = Design(
        sets=PairSets.load(DATA / "pairs"),
        protocols=protocol["training"],
        features={},
        learners={"svr": stage.param("svr", Svr), "ridge": stage.param("ridge", Ridge)},
        seed=stage.seed,
        cache=ResultCache(stage.cache / "fits", *_FITTING_MODULES),
        language=about["language"],
        precise=about["precise"],
        asks_for=about["asks_for"],
        states={folder: _states(folder) for folder in about["with_states"]},
    )
    recipes = {name: Recipe(**recipe) for name, recipe in protocol["recipes"].items()}
    return Study(design, recipes, protocol)
