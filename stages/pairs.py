"""Read every rated set into one table."""

from softsim.errors import SoftsimError
from softsim.io.artifact import Artifact
from softsim.io.benchmarks import PairSettings, public_sets, rescaled, scale_of
from softsim.io.pair_sets import Rated, save_pair_sets
from softsim.io.pairs import read_pairs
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
        if name == "stsb_multi" or any(each.startswith(f"{name}/") for each in sets):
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
                found = scale_of(read, own.scale, path)
                scale = scale or found
                sets[f"{benchmark}/{split}"] = read.pairs, rescaled(read.gold, scale)
    if not sets:
        raise SoftsimError(
            "the study has no rated pairs", "Fill pairs.sources or pairs.own", PARAMS
        )
    credits = Artifact(raw, "download").facts["sources"]
    save_pair_sets(stage.output(DATA / "pairs"), sets, own=list(settings.own), credits=credits)


if __name__ == "__main__":
    run(main)
