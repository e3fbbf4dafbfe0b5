"""Run one encoder over the benchmarks and the translations."""

import numpy as np
from tqdm import tqdm

from softsim.core.artifact import save
from softsim.measures.encoder import EncoderCosine
from softsim.neural.loading import load_encoder
from softsim.neural.spec import EncoderSpec
from softsim.study.pair_sets import PairSets, save_columns
from softsim.text.batch import batched
from stages._stage import DATA, ENCODERS, Stage, run


def main(stage: Stage) -> None:
    spec: EncoderSpec = stage.param(f"encoders.declared.{stage.item}", EncoderSpec)
    if (local := stage.path(spec.model)).is_dir():
        spec = spec.model_copy(update={"model": str(local)})
    for_features = stage.param("encoders.features", str) == stage.item
    encoder = load_encoder(spec, cache=stage.cache / "encodings")
    folder = stage.output(ENCODERS / stage.item)
    truncated: set[str] = set()
    for name in ("pairs", "translations"):
        # Token states stay in the cache of encodings, where the features stage finds them.
        sets, tokens = PairSets.load(DATA / name), for_features and name == "pairs"
        # An encoder is not trained here, so it needs only the sets that it is scored on.
        left_out = [
            b
            for b, about in sets.about.items()
            if about["role"] == "training" or not sets.runs_on(stage.item, b)
        ]
        rows = sets.rows(each for each in sets.sizes if each.partition("/")[0] not in left_out)
        measure, found = EncoderCosine(encoder, tokens), [np.zeros(0)]
        for batch in tqdm(batched(sets.pairs_at(rows), ""), name, unit=" batches", disable=None):
            encodings = measure.analyse(batch.texts)
            texts = zip(batch.texts.normalised, encodings, strict=True)
            truncated.update(text for text, each in texts if each.truncated)
            found.append(measure.compare(encodings, batch.left, batch.right)["cosine"])
        cosines = np.full(len(sets.pairs), np.nan, np.float32)
        cosines[rows] = np.concatenate(found)
        save_columns(folder / name, {"cosine": cosines})
    if for_features:
        encoder.save(folder / "encoder")
    save(folder, "encoder run", {"about": encoder.describe() | {"truncated_texts": len(truncated)}})
    stage.say(
        f"{stage.item}: encoded {encoder.encoded} new texts; {len(truncated)} texts are truncated"
    )


if __name__ == "__main__":
    run(main)
