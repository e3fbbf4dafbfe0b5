"""Fit each system, and write every system's and encoder's predictions."""

from typing import Any

from softsim.core.artifact import Artifact, save
from softsim.core.errors import SoftsimError, choices
from softsim.core.threads import side_by_side
from softsim.study.pair_sets import PairSets, load_columns
from softsim.study.predictions import save_predictions
from stages._design import read_benchmarks, read_study
from stages._stage import DATA, ENCODERS, PARAMS, Stage, run


def main(stage: Stage) -> None:
    study, folder = read_study(stage), stage.output(DATA / "predictions")
    design, benchmarks = study.design, read_benchmarks(stage, study.design)
    targets = [name for sets in benchmarks.values() for name in sets]
    headline: list[str] = stage.param("headline", list[str])
    for name in headline:
        if name not in benchmarks:
            raise SoftsimError(f"headline names {name}", choices(name, benchmarks), PARAMS)
    about = {
        name: Artifact(ENCODERS / name, "encoder run").facts["about"] for name in study.encoders
    }

    def train(system: str) -> dict[str, Any]:
        recipe = study.recipes[system]
        for name, scores in design.predict(recipe, targets).items():
            save_predictions(folder, system, name, scores)
        return {
            "trained_on": {name: design.training_sets(recipe, name) for name in targets},
            "encoder": study.feature_encoder if system in study.with_encoder else None,
        }

    folder.mkdir()
    systems = dict(zip(study.recipes, side_by_side(train, study.recipes), strict=True))
    translations = PairSets.load(DATA / "translations")
    scored = [
        ("pairs", design.sets, targets),
        ("translations", translations, list(translations.sizes)),
    ]
    for encoder in study.encoders:
        systems[encoder] = {"trained_on": {}, "encoder": encoder}
        for part, sets, names in scored:
            cosines = load_columns(ENCODERS / encoder / part)["cosine"]
            for name in names:
                save_predictions(folder, encoder, name, cosines[sets.rows([name])])
    study.tell_refits(stage)
    for name, reason in study.skipped.items():
        stage.say(f"{name} is not run: {reason}")
    record = {
        "systems": systems,
        "skipped": study.skipped,
        "encoders": about,
        "benchmarks": benchmarks,
        "headline": list(dict.fromkeys([*headline, *design.sets.facts["own"]])),
    }
    save(stage.output(DATA / "training"), "training record", record)


if __name__ == "__main__":
    run(main)
