"""Save every system, fitted for general use, with the resources that it reads.

`data/heads` is a second, small model, of the systems that need only pretrained models.
"""

from softsim.core.artifact import Artifact
from softsim.core.errors import SoftsimError, choices
from softsim.core.threads import side_by_side
from softsim.evaluation.signature import checksum
from softsim.measures.registry import measure_versions
from softsim.neural.spec import EncoderSpec
from softsim.study.fitting.design import Design
from softsim.study.fitting.protocol import GENERAL
from softsim.systems.folder import (
    Contents,
    SavedCandidates,
    SavedSystem,
    write_model,
)
from softsim.systems.head import Head
from softsim.systems.recipes import DEFAULT_SYSTEM, Candidates, Recipe
from softsim.version import __version__
from stages._design import FEATURES, read_study
from stages._models import exact_entry
from stages._needs import is_built
from stages._setup import feature_setup
from stages._stage import DATA, PARAMS, Stage, encoder_folder, run

RESOURCES = ("vectors", "esa", "thesaurus", "wordnet", "lexicon")


def default_system(stage: Stage, running: list[str]) -> str:
    """The one named, unless the study leaves it out."""
    named = stage.param("encoders", dict).get("default_system", DEFAULT_SYSTEM)
    declared = [*stage.param("recipes", dict), *stage.param("encoders.declared", dict)]
    if named not in [*declared, *running, DEFAULT_SYSTEM]:
        cause = f"encoders.default_system names {named}"
        raise SoftsimError(cause, choices(named, declared), PARAMS)
    chosen = next(name for name in [named, DEFAULT_SYSTEM, *running] if name in running)
    if chosen != named:
        stage.say(f"{named} is not run, so the saved model's default is {chosen}")
    return chosen


def unfitted(stage: Stage, design: Design, recipe: Recipe) -> SavedSystem:
    """All that the recipe says, with each model's exact entry in place of its name."""
    used = Artifact(FEATURES, "feature families").facts["models"]
    names: dict[str, str] = {}
    for family in recipe.families:
        names |= recipe.model_names(design.asks_for.get(family, ()))

    def entry(name: str) -> EncoderSpec:
        return EncoderSpec(**used[name]) if name in used else exact_entry(stage, name)

    own_encoder = names.get("small_encoder") or names.get("encoder")
    candidates = recipe.candidates or Candidates(encoder=own_encoder)
    return SavedSystem(
        columns=list(design.columns(recipe)),
        # The weights of the study's own `encoder` go into the saved model.
        models={key: entry(name) for key, name in names.items() if name != "encoder"},
        languages=recipe.languages,
        candidates=SavedCandidates(
            encoder=entry(candidates.encoder) if candidates.encoder else None,
            spelling=candidates.spelling,
        ),
        duplicates=recipe.duplicates,
    )


def fitted(stage: Stage, design: Design, recipe: Recipe) -> tuple[SavedSystem, Head]:
    system = unfitted(stage, design, recipe)
    sets = design.training_sets(recipe, GENERAL)
    if not sets:
        return system, Head()
    rows = design.rated_rows(sets)
    texts = (text for pair in design.sets.pairs_at(rows) for text in pair)
    fit = {
        "learner": design.learners[recipe.learner],
        "trained_on": {each: len(design.rated_rows([each])) for each in sets},
        "training_checksum": checksum([design.sets.gold[rows]], texts),
    }
    head = design.head(recipe, rows)
    return system.with_head(head).model_copy(update=fit), head


def main(stage: Stage) -> None:
    study, setup = read_study(stage), feature_setup(stage)
    study.load_features()
    encoders: list[str] = study.protocol["encoders"]
    if not study.recipes and not encoders:
        raise SoftsimError("the study has no system", "Fill systems or encoders.models", PARAMS)
    systems: dict[str, SavedSystem] = {}
    heads: dict[str, Head] = {}
    fits = side_by_side(lambda recipe: fitted(stage, study.design, recipe), study.recipes.values())
    for name, (system, head) in zip(study.recipes, fits, strict=True):
        systems[name], heads[name] = system, head

    names = [*RESOURCES, *(f"rbm/w{size}" for size in setup.windows)]
    resources = {name: DATA / name for name in names if is_built(DATA / name)}
    feature_encoder: str = stage.param("encoders.features", str)
    bundled = feature_encoder if feature_encoder in encoders else None
    if bundled:
        resources["encoder"] = encoder_folder(bundled) / "encoder"
    contents = Contents(
        softsim=__version__,
        language=setup.language,
        windows=setup.windows,
        features=setup.features,
        default=default_system(stage, [*systems, *encoders]),
        systems=systems,
        encoders={name: exact_entry(stage, name) for name in encoders},
        bundled_encoder=bundled,
        measure_versions=measure_versions(),
    )
    write_model(stage.output(DATA / "model"), contents, heads, resources)

    portable = {}
    for name, system in sorted(systems.items()):
        if system.learner and system.models and not system.resources:
            portable[name] = heads[name]
    small = contents.only({name: systems[name] for name in portable})
    write_model(stage.output(DATA / "heads"), small, portable, {})


if __name__ == "__main__":
    run(main)
