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
from softsim.neural.hub import find_model
from softsim.neural.spec import EncoderSpec, with_pin
from softsim.study.pair_sets import PairSets, save_families
from stages._setup import feature_setup
from stages._stage import DATA, ENCODERS, Stage, run


def exact(stage: Stage, spec: EncoderSpec) -> EncoderSpec:
    """With the revision that is used, which the saved model then keeps to."""
    if (local := stage.path(spec.model)).is_dir():
        spec = spec.model_copy(update={"model": str(local.resolve())})
    return spec.model_copy(update={"revision": find_model(with_pin(spec)).revision})


def main(stage: Stage) -> None:
    encoder: str = stage.param("encoders.features", str)
    has_encoder = encoder in stage.param("encoders.models", list[str])
    elsewhere = {"encoder": ENCODERS / encoder / "encoder"}
    trust = (
        has_encoder and stage.param(f"encoders.declared.{encoder}", EncoderSpec).trust_remote_code
    )
    sets, workers = PairSets.load(DATA / "pairs"), stage.param("compute", Workers)
    wanted: dict[str, list[str]] = Artifact(DATA / "wanted", "wanted features").facts["sets"]
    kinds = [
        kind
        for kind in all_measures()
        if has_encoder or "encoder" not in kind.needs
        if not kind.models or any(wanted[family] for family in kind.families)
    ]
    setup = feature_setup(stage)
    models = {name: exact(stage, setup.settings[name]) for kind in kinds for name in kind.models}
    setup = replace(
        setup,
        features=setup.features.model_copy(update=models),
        elsewhere=elsewhere,
        cache=stage.cache / "encodings",
        trust_remote_code=trust,
    )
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

    for kind in kinds:
        rows = sets.rows(
            each for each in sets.sizes if any(each in wanted[f] for f in kind.families)
        )
        inputs = [
            *(kind.__name__, setup.language, checksum(DATA / "pairs/pairs.parquet"), rows),
            *(setup.settings[name] for name in (*kind.uses, *kind.models)),
            *(checksum(setup.folder(name)) for name in kind.needs),
        ]
        kept = ResultCache(stage.cache / "features", kind.__module__, shards.__name__)
        found = kept.folder(inputs, partial(write, kind, rows))
        shutil.copytree(found, folder, dirs_exist_ok=True)
    facts = {
        "precise": [name for kind in all_measures() for name in kind.precise],
        "language": setup.language,
        "models": {name: spec.model_dump() for name, spec in models.items()},
    }
    save(folder, "feature families", facts)


if __name__ == "__main__":
    run(main)
