"""Read every rated set into one table, and the predictions of outside systems for them."""

from functools import partial
from pathlib import Path

from softsim.core.artifact import Artifact, save
from softsim.core.errors import SoftsimError
from softsim.study.pair_sets import save_pair_sets
from softsim.study.predictions import save_predictions
from softsim.study.sets.declaration import PairSettings, Subset, declared_sets
from softsim.study.sets.outside import outside_predictions
from softsim.study.sets.reading import ReadSet, read_set
from stages._inputs import tell_notes, tell_pairs, watched
from stages._stage import DATA, PARAMS, Stage, run

RAW = DATA / "raw/pairs"
# What later stages need to know of a set's declaration.
STORED_KEYS = {"title", "role", "training", "domain", "systems"}


def read_sets(stage: Stage, settings: PairSettings) -> dict[str, ReadSet]:
    sets = {}
    for name, declared in declared_sets(DATA / "sets.yaml", settings, PARAMS).items():
        more = {}
        if name == "sts2013" and declared.sources and settings.smt2013:
            texts = watched(stage, settings.smt2013, "pairs.smt2013").absolute()
            more["SMT"] = Subset(file=str(texts), gold_file="sts2013/STS.gs.SMT.txt")
        if declared.sources:
            read = read_set(declared, RAW.joinpath, more)
        else:
            read = read_set(declared, partial(watched, stage, key=f"the set {name}"), more)
        sets[name] = read
        if declared.is_own:
            for subset, path in read.paths.items():
                tell_pairs(stage, path, read.subsets[subset])
    if not sets:
        remedy = "Fill pairs.sources or pairs.own"
        raise SoftsimError("the study has no rated pairs", remedy, PARAMS)
    return sets


def save_outside(
    stage: Stage, settings: PairSettings, sets: dict[str, ReadSet], folder: Path
) -> None:
    covered: dict[str, list[str]] = {}
    for system, given in settings.outside.items():
        locate = partial(watched, stage, key=f"pairs.outside.{system}")
        for name, scores in outside_predictions(given, sets, locate, partial(tell_notes, stage)):
            save_predictions(folder, system, name, scores, exactly=True)
            covered.setdefault(system, []).append(name)
    save(folder, "outside predictions", {"sets": covered})


def main(stage: Stage) -> None:
    settings: PairSettings = stage.param("pairs", PairSettings)
    sets = read_sets(stage, settings)
    rated, originals, about = {}, {}, {}
    for name, read in sets.items():
        about[name] = read.declared.model_dump(include=STORED_KEYS) | {"labelled": read.labelled}
        for subset in read.subsets:
            rated[f"{name}/{subset}"] = read.rated(subset)
        for subset in read.originals:
            originals[f"{name}/{subset}"] = read.rated_originals(subset)
    save_pair_sets(
        stage.output(DATA / "pairs"),
        rated,
        originals,
        about=about,
        own=[name for name, read in sets.items() if read.declared.is_own],
        credits=Artifact(RAW, "download").facts["sources"],
    )
    save_outside(stage, settings, sets, stage.output(DATA / "outside"))


if __name__ == "__main__":
    run(main)
