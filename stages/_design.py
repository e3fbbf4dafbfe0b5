"""The study's systems and their training, read from params."""

from dataclasses import dataclass

import numpy as np

from softsim.core.artifact import Artifact
from softsim.core.cache import ResultCache
from softsim.core.errors import SoftsimError, choices
from softsim.study.fitting import ablation
from softsim.study.fitting.design import Design, Protocol
from softsim.study.pair_sets import PairSets, load_columns
from softsim.systems.learners import Ridge, Svr
from softsim.systems.recipes import Name, Recipe, families_of
from stages._stage import DATA, PARAMS, Stage

FEATURES = DATA / "features"


@dataclass(frozen=True)
class Study:
    """`skipped` says why a listed system cannot run. `with_encoder` are those that use one."""

    design: Design
    recipes: dict[str, Recipe]
    skipped: dict[str, str]
    encoders: list[str]
    feature_encoder: str
    with_encoder: list[str]

    def tell_refits(self, stage: Stage) -> None:
        names = [name for name, recipe in self.recipes.items() if recipe in self.design.refitted]
        stage.say(f"Refitted: {', '.join(names) or 'nothing'}")


def read_study(stage: Stage) -> Study:
    declared: dict[str, Recipe] = stage.param("recipes", dict[Name, Recipe])
    encoders: list[str] = stage.param("encoders.models", list[Name])
    encoder: str = stage.param("encoders.features", str)
    about = Artifact(FEATURES, "feature families").facts
    needs: dict[str, list[str]] = about["needs"]
    recipes, skipped, with_encoder = {}, {}, []
    for name in stage.param("systems", list[str]):
        if name not in declared or name in encoders:
            remedy = f"{choices(name, declared)}. Encoders go in encoders.models only"
            raise SoftsimError(f"systems names {name}", remedy, PARAMS)
        for family in declared[name].families:
            if family not in needs:
                cause = f"recipes.{name} names the feature family {family}"
                raise SoftsimError(cause, choices(family, needs), PARAMS)
        if any("encoder" in needs[family] for family in declared[name].families):
            if encoder not in encoders:
                skipped[name] = f"its encoder, {encoder}, is not in encoders.models"
                continue
            with_encoder.append(name)
        recipes[name] = declared[name]
    features: dict[str, np.ndarray] = {}
    for family in families_of(each for recipe in recipes.values() for each in recipe.features):
        features |= load_columns(FEATURES / family)
    design = Design(
        PairSets.load(DATA / "pairs"),
        features,
        stage.param("training", dict[str, Protocol]),
        {"svr": stage.param("svr", Svr), "ridge": stage.param("ridge", Ridge)},
        stage.seed,
        # The ablations' module imports all the code that fits.
        ResultCache(stage.cache / "fits", ablation.__name__),
        about["language"],
        about["precise"],
    )
    return Study(design, recipes, skipped, encoders, encoder, with_encoder)


def read_benchmarks(stage: Stage, design: Design) -> dict[str, list[str]]:
    """The sets of each benchmark that is scored."""
    names: list[str] = stage.param("benchmarks", list[Name])
    if training := [name for name in names if name.endswith("-train")]:
        raise SoftsimError(f"benchmarks names {training[0]}", "List test and dev sets only", PARAMS)
    own = [name for name in design.sets.facts["own"] if design.sets.under(name)]
    return {name: design.expand(name, "benchmarks") for name in [*names, *own]}
