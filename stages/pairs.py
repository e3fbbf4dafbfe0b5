"""Read every rated set into one table."""

from softsim.core.artifact import Artifact
from softsim.core.errors import SoftsimError
from softsim.evaluation.scale import from_scale
from softsim.study.pair_sets import TRANSLATED, Rated, save_pair_sets
from softsim.study.sets.benchmarks import PairSettings, public_sets
from softsim.tables.pairs import read_pairs
from stages._inputs import tell_notes, watched
from stages._stage import DATA, PARAMS, Stage, run


def main(stage: Stage) -> None:
    settings: PairSettings = stage.param("pairs", PairSettings)
    smt = watched(stage, settings.smt2013, "pairs.smt2013") if settings.smt2013 else None
    raw = DATA / "raw/pairs"
    sets: dict[str, Rated] = {}
    for source in settings.sources:
        sets |= public_sets(raw, source, smt)
    for name, own in settings.own.items():
        if name == TRANSLATED or any(each.startswith(f"{name}/") for each in sets):
            raise SoftsimError(f"pairs.own.{name} has a benchmark's name", "Rename it", PARAMS)
        if own.train is None and own.test is None:
            raise SoftsimError(
                f"pairs.own.{name} names no file", "Give train, test or both", PARAMS
            )
        scale = None
        for split, file, benchmark in [
            ("train", own.train, f"{name}-train"),
            ("test", own.test, name),
        ]:
            if file is not None:
                path = watched(stage, file, f"pairs.own.{name}.{split}")
                read = read_pairs(path, own)
                tell_notes(stage, path, read)
                found = read.scale(own.scale, path)
                scale = scale or found
                sets[f"{benchmark}/{split}"] = read.pairs, from_scale(read.gold, scale)
    if not sets:
        raise SoftsimError(
            "the study has no rated pairs", "Fill pairs.sources or pairs.own", PARAMS
        )
    credits = Artifact(raw, "download").facts["sources"]
    save_pair_sets(stage.output(DATA / "pairs"), sets, own=list(settings.own), credits=credits)


if __name__ == "__main__":
    run(main)
