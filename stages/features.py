"""Compute every measure's columns for every pair, but for those that no change has reached."""

import shutil
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from softsim.core.artifact import Artifact, save
from softsim.core.cache import ResultCache
from softsim.core.checksum import sha256
from softsim.core.workers import Workers
from softsim.measures import shards
from softsim.measures.base import Measure
from softsim.measures.registry import all_measures
from softsim.neural.spec import EncoderSpec
from softsim.study.pair_sets import PairSets, save_families
from stages._setup import feature_setup
from stages._stage import DATA, ENCODERS, Stage, run


def main(stage: Stage) -> None:
    encoder: str = stage.param("encoders.features", str)
    has_encoder = encoder in stage.param("encoders.models", list[str])
    elsewhere = {"encoder": ENCODERS / encoder / "encoder"}
    trust = (
        has_encoder and stage.param(f"encoders.declared.{encoder}", EncoderSpec).trust_remote_code
    )
    encodings = stage.cache / "encodings"
    setup = replace(
        feature_setup(stage), elsewhere=elsewhere, cache=encodings, trust_remote_code=trust
    )
    sets, workers = PairSets.load(DATA / "pairs"), stage.param("compute", Workers)
    only: dict[str, list[str]] = Artifact(DATA / "wanted", "wanted features").facts["only"]
    folder, checksum = stage.output(DATA / "features"), cache(sha256)

    def write(kind: type[Measure], rows: np.ndarray, target: Path) -> None:
        stage.say(f"Computing {', '.join(kind.families)}")
        # One pair at least, which gives the columns their names.
        pairs = sets.pairs_at(rows) or sets.pairs[:1]
        columns = shards.compute_all(kind(setup), pairs, setup.language, workers)
        for name, values in columns.items():
            columns[name] = np.full(len(sets.pairs), np.nan, np.float32)
            columns[name][rows] = values
        save_families(target, list(kind.families), columns)

    for kind in all_measures():
        if has_encoder or "encoder" not in kind.needs:
            left_out = [name for name in only if kind.families.keys().isdisjoint(only[name])]
            rows = sets.rows(each for each in sets.sizes if each.partition("/")[0] not in left_out)
            inputs = [
                *(kind.__name__, setup.language, checksum(DATA / "pairs/pairs.parquet"), rows),
                *(setup.settings[name] for name in kind.uses),
                *(checksum(setup.folder(name)) for name in kind.needs),
            ]
            kept = ResultCache(stage.cache / "features", kind.__module__, shards.__name__)
            found = kept.folder(inputs, partial(write, kind, rows))
            shutil.copytree(found, folder, dirs_exist_ok=True)
    precise = [name for kind in all_measures() for name in kind.precise]
    save(folder, "feature families", {"precise": precise, "language": setup.language})


if __name__ == "__main__":
    run(main)
