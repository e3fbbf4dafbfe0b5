"""Run one encoder over the benchmarks and the translations."""

import numpy as np
from tqdm import trange

from softsim.encoders.encoder import Encoder
from softsim.encoders.spec import EncoderSpec
from softsim.features._base import Batch, Columns, Pair, canonical
from softsim.features.encoder import columns
from softsim.io.artifact import save
from softsim.io.pair_sets import PairSets, save_columns
from stages._stage import DATA, Stage, run

PAIRS_PER_STEP = 1024


def encoded(encoder: Encoder, pairs: list[Pair], align: bool, truncated: set[str]) -> Columns:
    parts = []
    for at in trange(0, len(pairs), PAIRS_PER_STEP, desc="encoding", unit="step", disable=None):
        texts = Batch([canonical(pair) for pair in pairs[at : at + PAIRS_PER_STEP]], "").texts
        found = encoder.encode(texts, tokens=align)
        truncated.update(text for text, each in found.items() if each.truncated)
        parts.append(columns([found[text] for text in texts], align))
    if not parts:
        return {"cosine": np.zeros(0, np.float32)}
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def main(stage: Stage) -> None:
    spec: EncoderSpec = stage.param(f"encoders.declared.{stage.item}", EncoderSpec)
    if (local := stage.path(spec.model)).is_dir():
        spec = spec.model_copy(update={"model": str(local)})
    for_features = stage.param("encoders.features", str) == stage.item
    encoder = Encoder(spec, stage.cache / "encodings")
    folder = stage.output(DATA / "features/encoders" / stage.item)
    truncated: set[str] = set()
    for name in ("pairs", "translations"):
        sets, align = PairSets.load(DATA / name), for_features and name == "pairs"
        # An encoder is not trained here, so only the one that gives features needs training sets.
        rows = sets.rows(each for each in sets.sizes if align or "-train/" not in each)
        found = encoded(encoder, sets.pairs_at(rows), align, truncated)
        full = {f"encoder.{column}": np.full(len(sets.pairs), np.nan, "f4") for column in found}
        for values, target in zip(found.values(), full.values(), strict=True):
            target[rows] = values
        save_columns(folder / name, full)
    if for_features:
        encoder.save(folder / "encoder")
    save(folder, "encoder run", {"about": encoder.describe() | {"truncated_texts": len(truncated)}})
    stage.say(
        f"{stage.item}: encoded {encoder.encoded} new texts; {len(truncated)} texts are truncated"
    )


if __name__ == "__main__":
    run(main)
