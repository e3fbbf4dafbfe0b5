"""Fit each system, and write every system's and encoder's predictions."""

from typing import Any

from softsim.core.artifact import Artifact, save
from softsim.core.threads import side_by_side
from softsim.study.pair_sets import PairSets, load_columns
from softsim.study.predictions import load_predictions, save_predictions
from stages._design import read_study
from stages._stage import DATA, ENCODERS, Stage, run


def main(stage: Stage) -> None:
    study, folder = read_study(stage), stage.output(DATA / "predictions")
    study.load_features()
    design, protocol = study.design, study.protocol
    scored, benchmarks = protocol["scored"], protocol["benchmarks"]
    targets = {system: [n for b in scored[system] for n in benchmarks[b]] for system in scored}

    def train(system: str) -> dict[str, Any]:
        recipe = study.recipes[system]
        for name, scores in design.predict(recipe, targets[system]).items():
            save_predictions(folder, system, name, scores)
        trained_on = {name: design.training_sets(recipe, name) for name in targets[system]}
        dropped = {
            name: len(design.rated_rows(sets)) - len(design.training_rows(recipe, name))
            for name, sets in trained_on.items()
        }
        return {
            "trained_on": trained_on,
            "dropped": dropped,
            "encoder": protocol["encoder_of"][system],
        }

    folder.mkdir()
    systems = dict(zip(study.recipes, side_by_side(train, study.recipes), strict=True))
    untrained: dict[str, Any] = {"trained_on": {}, "dropped": {}, "encoder": None}
    translations = PairSets.load(DATA / "translations")
    for encoder in protocol["encoders"]:
        systems[encoder] = untrained | {"encoder": encoder}
        for part, sets, names in [
            ("pairs", design.sets, targets[encoder]),
            ("translations", translations, list(translations.sizes)),
        ]:
            cosines = load_columns(ENCODERS / encoder / part)["cosine"]
            for name in names:
                save_predictions(folder, encoder, name, cosines[sets.rows([name])])
    for system in protocol["outside"]:
        systems[system] = untrained | {"outside": True}
        for name in targets[system]:
            given = load_predictions(DATA / "outside", system, name)
            save_predictions(folder, system, name, given, exactly=True)
    for system, about in systems.items():
        about["benchmarks"] = scored[system]
        counts = {name.partition("/")[0]: n for name, n in about["dropped"].items() if n}
        if listed := ", ".join(f"{n:,} for {benchmark}" for benchmark, n in counts.items()):
            stage.say(f"{system}: training pairs dropped as they are scored too: {listed}")
    study.tell_refits(stage)
    for name, reason in protocol["skipped"].items():
        stage.say(f"{name} is not run: {reason}")
    record = {
        "systems": systems,
        "skipped": protocol["skipped"],
        "encoders": {
            name: Artifact(ENCODERS / name, "encoder run").facts["about"]
            for name in protocol["encoders"]
        },
        "benchmarks": {
            b: names for b, names in benchmarks.items() if any(b in s for s in scored.values())
        },
        "headline": list(dict.fromkeys([*protocol["headline"], *design.sets.facts["own"]])),
    }
    save(stage.output(DATA / "training"), "training record", record)


if __name__ == "__main__":
    run(main)
