"""The study's systems and their training, read from params."""

from dataclasses import dataclass

import numpy as np

from softsim.errors import SoftsimError, choices
from softsim.io.pair_sets import PairSets, load_columns
from softsim.systems.design import Design, Protocol
from softsim.systems.learners import Ridge, Svr
from softsim.systems.recipes import ENCODER_FAMILY, Name, Recipe, families_of
from stages._stage import DATA, PARAMS, Stage

FEATURES = DATA / "features"
ENCODERS = FEATURES / "encoders"


@dataclass(frozen=True)
class Study:
    """`skipped` says why a listed system cannot run. `benchmarks` are the sets of each."""

    design: Design
    recipes: dict[str, Recipe]
    skipped: dict[str, str]
    encoders: list[str]
    feature_encoder: str
    benchmarks: dict[str, list[str]]


def read_study(stage: Stage) -> Study:
    declared: dict[str, Recipe] = stage.param("recipes", dict[Name, Recipe])
    encoders: list[str] = stage.param("encoders.models", list[Name])
    encoder: str = stage.param("encoders.features", str)
    recipes, skipped = {}, {}
    for name in stage.param("systems", list[str]):
        if name not in declared or name in encoders:
            remedy = f"{choices(name, declared)}. Encoders go in encoders.models only"
            raise SoftsimError(f"systems names {name}", remedy, PARAMS)
        if ENCODER_FAMILY in declared[name].families and encoder not in encoders:
            skipped[name] = f"its encoder, {encoder}, is not in encoders.models"
        else:
            recipes[name] = declared[name]
    features: dict[str, np.ndarray] = {}
    for family in families_of(each for recipe in recipes.values() for each in recipe.features):
        folder = ENCODERS / encoder / "pairs" if family == ENCODER_FAMILY else FEATURES / family
        if not folder.is_dir():
            remedy = "Check its spelling; a new family needs a features stage in dvc.yaml"
            raise SoftsimError(f"no stage computed the feature family {family}", remedy, PARAMS)
        features |= load_columns(folder)
    design = Design(
        PairSets.load(DATA / "pairs"),
        features,
        stage.param("training", dict[str, Protocol]),
        {"svr": stage.param("svr", Svr), "ridge": stage.param("ridge", Ridge)},
        stage.seed,
    )
    names: list[str] = stage.param("benchmarks", list[Name])
    if training := [name for name in names if name.endswith("-train")]:
        raise SoftsimError(f"benchmarks names {training[0]}", "List test and dev sets only", PARAMS)
    own = [name for name in design.sets.facts["own"] if design.sets.under(name)]
    benchmarks = {name: design.expand(name, "benchmarks") for name in [*names, *own]}
    return Study(design, recipes, skipped, encoders, encoder, benchmarks)
