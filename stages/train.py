"""Fit each system, cross-validate it, and write every system's and encoder's predictions."""

from typing import Any

from softsim.errors import SoftsimError, choices
from softsim.evaluation.correlation import rounded
from softsim.io.artifact import Artifact, save
from softsim.io.pair_sets import PairSets, load_columns
from softsim.io.predictions import prediction_path
from softsim.io.score_lists import write_score_list
from softsim.systems.learners import Folds
from softsim.systems.recipes import ENCODER_FAMILY
from softsim.threads import side_by_side
from stages._design import ENCODERS, read_study
from stages._stage import DATA, PARAMS, Stage, run


def main(stage: Stage) -> None:
    study, folder = read_study(stage), stage.output(DATA / "predictions")
    design, folds = study.design, stage.param("folds", Folds)
    targets = [name for sets in study.benchmarks.values() for name in sets]
    headline: list[str] = stage.param("headline", list[str])
    for name in headline:
        if name not in study.benchmarks:
            raise SoftsimError(f"headline names {name}", choices(name, study.benchmarks), PARAMS)
    own = design.sets.facts["own"]
    validated = {name: study.benchmarks[name] for name in headline}
    validated |= {name: [f"{name}/test"] for name in own if design.sets.under(f"{name}-train")}
    about = {
        name: Artifact(ENCODERS / name, "encoder run").facts["about"] for name in study.encoders
    }

    def train(system: str) -> dict[str, Any]:
        recipe = study.recipes[system]
        for name, scores in design.predict(recipe, targets).items():
            write_score_list(prediction_path(folder, system, name), scores)
        folded = validated if recipe.regressor != "none" else {}
        return {
            "trained_on": {name: design.training_sets(recipe, name) for name in targets},
            "cv": {b: rounded(design.cross_validate(recipe, s, folds)) for b, s in folded.items()},
            "encoder": study.feature_encoder if ENCODER_FAMILY in recipe.families else None,
        }

    folder.mkdir()
    systems = dict(zip(study.recipes, side_by_side(train, study.recipes), strict=True))
    translations = PairSets.load(DATA / "translations")
    scored = [
        ("pairs", design.sets, targets),
        ("translations", translations, list(translations.sizes)),
    ]
    for encoder in study.encoders:
        systems[encoder] = {"trained_on": {}, "cv": {}, "encoder": encoder}
        for part, sets, names in scored:
            cosines = load_columns(ENCODERS / encoder / part)["encoder.cosine"]
            for name in names:
                write_score_list(prediction_path(folder, encoder, name), cosines[sets.rows([name])])
    for name, reason in study.skipped.items():
        stage.say(f"{name} is not run: {reason}")
    record = {
        "systems": systems,
        "skipped": study.skipped,
        "encoders": about,
        "benchmarks": study.benchmarks,
        "headline": list(dict.fromkeys([*headline, *own])),
    }
    save(stage.output(DATA / "training"), "training record", record)


if __name__ == "__main__":
    run(main)
