"""Fit each system, and write every system's and encoder's predictions."""

from pathlib import Path
from typing import Any

import numpy as np

from softsim.core.artifact import Artifact, save
from softsim.core.threads import side_by_side
from softsim.study.fitting.protocol import GENERAL
from softsim.study.fitting.translated import predict_translations, rows_to_train_on
from softsim.study.pair_sets import PairSets, benchmark_of, load_columns
from softsim.study.predictions import load_predictions, save_predictions
from stages._design import FEATURES, Study, read_study
from stages._stage import DATA, Stage, encoder_folder, run

# What the training record says of a system.
About = dict[str, Any]


def targets_of(study: Study, system: str) -> list[str]:
    """The sets that the system is scored on."""
    sets_of = study.protocol["benchmarks"]
    return [name for benchmark in study.protocol["scored"][system] for name in sets_of[benchmark]]


def train(study: Study, system: str, folder: Path) -> About:
    design, recipe, targets = study.design, study.recipes[system], targets_of(study, system)
    for name, scores in design.predict(recipe, targets).items():
        save_predictions(folder, system, name, scores)
    trained_on, dropped = {}, {}
    for name in targets:
        trained_on[name] = design.training_sets(recipe, name)
        rated = design.rated_rows(trained_on[name])
        dropped[name] = len(rated) - len(design.training_rows(recipe, name))
    about = {
        "trained_on": trained_on,
        "dropped": dropped,
        "encoder": study.protocol["encoder_of"][system],
        "models": study.protocol["models_of"][system],
    }
    if recipe.is_scored_on_translations:
        train_for_translations(study, system, folder, about)
    return about


def train_for_translations(study: Study, system: str, folder: Path, about: About) -> None:
    """Adds to what `about` says of the system."""
    design, recipe = study.design, study.recipes[system]
    translations = PairSets.load(DATA / "translations")
    if not translations.sizes:
        return
    columns: dict[str, np.ndarray] = {}
    for family in design.folders(recipe):
        columns |= load_columns(FEATURES / family / "translations")
    general = design.training_sets(recipe, GENERAL)
    rows = rows_to_train_on(design, recipe, translations)
    scores = predict_translations(design, recipe, rows, translations, columns)
    about["translations"] = True
    for name in translations.sizes:
        save_predictions(folder, system, name, scores[translations.rows([name])])
        about["trained_on"][name] = general
        about["dropped"][name] = len(design.rated_rows(general)) - len(rows)


def copy_encoder(study: Study, encoder: str, folder: Path) -> About:
    """An encoder's predictions are its cosines."""

    def copy(table: str, sets: PairSets, names: list[str]) -> None:
        cosines = load_columns(encoder_folder(encoder) / table)["cosine"]
        for name in names:
            save_predictions(folder, encoder, name, cosines[sets.rows([name])])

    copy("pairs", study.design.sets, targets_of(study, encoder))
    translations = PairSets.load(DATA / "translations")
    copy("translations", translations, list(translations.sizes))
    return {"trained_on": {}, "dropped": {}, "encoder": encoder, "models": [encoder]}


def copy_outside(study: Study, system: str, folder: Path) -> About:
    for name in targets_of(study, system):
        given = load_predictions(DATA / "outside", system, name)
        save_predictions(folder, system, name, given, exactly=True)
    return {"trained_on": {}, "dropped": {}, "encoder": None, "models": [], "outside": True}


def tell_dropped(stage: Stage, system: str, dropped: dict[str, int]) -> None:
    counts = {benchmark_of(name): count for name, count in dropped.items() if count}
    if counts:
        listed = ", ".join(f"{count:,} for {benchmark}" for benchmark, count in counts.items())
        stage.say(f"{system}: training pairs dropped as they are scored too: {listed}")


def main(stage: Stage) -> None:
    study = read_study(stage)
    study.load_features()
    protocol, folder = study.protocol, stage.output(DATA / "predictions")
    folder.mkdir()
    trained = side_by_side(
        lambda system: train(study, system, folder), study.recipes, "Training", "systems"
    )
    systems = dict(zip(study.recipes, trained, strict=True))
    encoders = {}
    for encoder in protocol["encoders"]:
        systems[encoder] = copy_encoder(study, encoder, folder)
        encoders[encoder] = Artifact(encoder_folder(encoder), "encoder run").facts["about"]
    for system in protocol["outside"]:
        systems[system] = copy_outside(study, system, folder)

    scored = set()
    for system, about in systems.items():
        about["benchmarks"] = protocol["scored"][system]
        scored.update(about["benchmarks"])
        tell_dropped(stage, system, about["dropped"])
    study.tell_refits(stage)
    for name, reason in protocol["skipped"].items():
        stage.say(f"{name} is not run: {reason}")
    record = {
        "systems": systems,
        "skipped": protocol["skipped"],
        "encoders": encoders,
        "benchmarks": {
            name: sets for name, sets in protocol["benchmarks"].items() if name in scored
        },
        "headline": list(dict.fromkeys([*protocol["headline"], *study.design.sets.facts["own"]])),
    }
    save(stage.output(DATA / "training"), "training record", record)


if __name__ == "__main__":
    run(main)
