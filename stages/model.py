"""Save every system, fitted for general use, with the resources that it reads.

`data/heads` is a second, small model, of the systems that need only pretrained models.
"""

from softsim.core.artifact import Artifact
from softsim.core.errors import SoftsimError, choices
from softsim.core.threads import side_by_side
from softsim.evaluation.scale import MAX_RATING
from softsim.evaluation.signature import checksum
from softsim.measures.registry import measure_of, measure_versions
from softsim.neural.spec import EncoderSpec
from softsim.study.fitting.protocol import GENERAL
from softsim.systems.folder import Contents, SavedSystem, write_model
from softsim.systems.recipes import DEFAULT_SYSTEM
from softsim.systems.regressors import Regressor
from softsim.version import __version__
from stages._design import FEATURES, read_study
from stages._setup import feature_setup
from stages._stage import DATA, ENCODERS, PARAMS, Stage, run

RESOURCES = ("vectors", "esa", "thesaurus", "wordnet", "lexicon")


def default_system(stage: Stage, running: list[str]) -> str:
    """The one named, unless the study leaves it out."""
    named = stage.param("encoders", dict).get("default_system", DEFAULT_SYSTEM)
    declared = [*stage.param("recipes", dict), *stage.param("encoders.declared", dict)]
    if named not in [*declared, DEFAULT_SYSTEM]:
        cause = f"encoders.default_system names {named}"
        raise SoftsimError(cause, choices(named, declared), PARAMS)
    chosen = next(name for name in [named, DEFAULT_SYSTEM, *running] if name in running)
    if chosen != named:
        stage.say(f"{named} is not run, so the saved model's default is {chosen}")
    return chosen


def main(stage: Stage) -> None:
    study, setup = read_study(stage), feature_setup(stage)
    study.load_features()
    design, encoders = study.design, study.protocol["encoders"]
    feature_encoder: str = stage.param("encoders.features", str)
    if not study.recipes and not encoders:
        raise SoftsimError("the study has no system", "Fill systems or encoders.models", PARAMS)
    regressors: dict[str, Regressor] = {}

    def fitted(name: str) -> SavedSystem:
        recipe = study.recipes[name]
        columns, sets = recipe.columns(design.features), design.training_sets(recipe, GENERAL)
        if not sets:
            return SavedSystem(columns=columns)
        regressors[name], rows = design.saved_fit(recipe, sets), design.rated_rows(sets)
        texts = (text for pair in design.sets.pairs_at(rows) for text in pair)
        return SavedSystem(
            columns=columns,
            learner=design.learners[recipe.regressor],
            scale=[0.0, MAX_RATING],
            trained_on={each: len(design.rated_rows([each])) for each in sets},
            training_checksum=checksum([design.sets.gold[rows]], texts),
        )

    def pinned(name: str) -> EncoderSpec:
        spec: EncoderSpec = stage.param(f"encoders.declared.{name}", EncoderSpec)
        if (local := stage.path(spec.model)).is_dir():
            return EncoderSpec(model=str(local.resolve()), prompt=spec.prompt)
        revision = Artifact(ENCODERS / name, "encoder run").facts["about"]["revision"]
        return EncoderSpec(model=spec.model, revision=revision, prompt=spec.prompt)

    bundled = feature_encoder if feature_encoder in encoders else None
    resources = {name: DATA / name for name in [*RESOURCES, *(f"rbm/w{n}" for n in setup.windows)]}
    if bundled:
        resources["encoder"] = ENCODERS / bundled / "encoder"
    names = [*study.recipes, *encoders]
    used = Artifact(FEATURES, "feature families").facts["models"]
    contents = Contents(
        softsim=__version__,
        language=setup.language,
        windows=setup.windows,
        features=setup.features.model_copy(update={n: EncoderSpec(**used[n]) for n in used}),
        default=default_system(stage, names),
        systems=dict(zip(study.recipes, side_by_side(fitted, study.recipes), strict=True)),
        encoders={name: pinned(name) for name in encoders},
        bundled_encoder=bundled,
        measure_versions=measure_versions(),
    )
    write_model(stage.output(DATA / "model"), contents, regressors, resources)

    portable = {
        name: regressor
        for name, regressor in regressors.items()
        if not any(measure_of(family).needs for family in study.recipes[name].families)
        if any(measure_of(family).models for family in study.recipes[name].families)
    }
    write_model(stage.output(DATA / "heads"), contents.only(sorted(portable)), portable, {})


if __name__ == "__main__":
    run(main)
