"""The study's protocol with its features and learners, ready to fit."""

from dataclasses import dataclass
from typing import Any

from softsim.core.artifact import Artifact
from softsim.core.cache import ResultCache
from softsim.study.fitting import ablation
from softsim.study.fitting.design import Design
from softsim.study.pair_sets import PairSets, load_columns
from softsim.systems.learners import Ridge, Svr
from softsim.systems.recipes import Recipe
from stages._stage import DATA, Stage

FEATURES = DATA / "features"


@dataclass(frozen=True)
class Study:
    """`protocol` is what that stage settled."""

    design: Design
    recipes: dict[str, Recipe]
    protocol: dict[str, Any]

    def load_features(self, first: int | None = None) -> None:
        """With `first`, only for that many rows."""
        for recipe in self.recipes.values():
            for folder in self.design.folders(recipe):
                if folder not in self.design.features:
                    self.design.features[folder] = load_columns(FEATURES / folder, first)

    def tell_refits(self, stage: Stage) -> None:
        names = [name for name, recipe in self.recipes.items() if recipe in self.design.refitted]
        stage.say(f"Refitted: {', '.join(names) or 'nothing'}")


def read_study(stage: Stage) -> Study:
    protocol = Artifact(DATA / "protocol", "protocol").facts
    about = Artifact(FEATURES, "feature families").facts
    design = Design(
        sets=PairSets.load(DATA / "pairs"),
        protocols=protocol["training"],
        features={},
        learners={"svr": stage.param("svr", Svr), "ridge": stage.param("ridge", Ridge)},
        seed=stage.seed,
        # The ablations' module imports all the code that fits.
        cache=ResultCache(stage.cache / "fits", ablation.__name__),
        language=about["language"],
        precise=about["precise"],
        asks_for=about["asks_for"],
    )
    return Study(design, {n: Recipe(**each) for n, each in protocol["recipes"].items()}, protocol)
