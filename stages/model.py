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
    SavedScreen,
    SavedSystem,
    write_model,
)
from softsim.systems.head import Head
from softsim.systems.recipes import DEFAULT_SYSTEM, Candidates, Recipe, Screen
from softsim.systems.regressors import Regressor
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


def screens_of(
    stage: Stage, recipes: dict[str, Recipe], systems: dict[str, SavedSystem]
) -> dict[str, Screen]:
    """By system. One that does not fit its system is left out, which costs only time."""
    screens = {}
    for name, recipe in recipes.items():
        if recipe.screen is None:
            continue
        wanted = recipe.screen.system
        if wanted in systems and _can_screen(systems[wanted], systems[name]):
            screens[name] = recipe.screen
        else:
            stage.say(f"{name} has no screen: {wanted} is not run, or is not a part of it")
    return screens


def _can_screen(screen: SavedSystem, system: SavedSystem) -> bool:
    """It must read some of the same columns, on the same models, and learn from the same pairs."""
    has_same_models = all(system.models.get(key) == spec for key, spec in screen.models.items())
    return (
        screen.learner is not None
        and screen.training_checksum == system.training_checksum
        and not (screen.corrections or system.corrections)
        and set(screen.columns) <= set(system.columns)
        and has_same_models
    )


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
    screens: dict[str, Regressor] = {}
    for name, screen in screens_of(stage, study.recipes, systems).items():
        saved = SavedScreen(columns=systems[screen.system].columns, band=screen.band)
        systems[name] = systems[name].model_copy(update={"screen": saved})
        regressor = heads[screen.system].regressor
        assert regressor is not None
        screens[name] = regressor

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
    write_model(stage.output(DATA / "model"), contents, heads, resources, screens)

    portable = {}
    for name, system in sorted(systems.items()):
        if system.learner and system.models and not system.resources:
            portable[name] = heads[name]
    small = contents.only({name: systems[name] for name in portable})
    portable_screens = {name: screens[name] for name in screens if name in portable}
    write_model(stage.output(DATA / "heads"), small, portable, {}, portable_screens)


if __name__ == "__main__":
    run(main)
