"""Run one encoder over the benchmarks and the translations."""

import numpy as np

from softsim.core.artifact import save
from softsim.core.progress import Progress
from softsim.measures.encoder import EncoderCosine
from softsim.neural.loading import load_encoder
from softsim.study.pair_sets import PairSets, benchmark_of, save_columns
from softsim.text.batch import batched
from stages._models import encoder_entry
from stages._stage import DATA, Stage, encoder_folder, run


def scored_rows(sets: PairSets, encoder: str) -> np.ndarray:
    """An encoder is not trained here, so it needs only the sets that it is scored on."""
    left_out = [
        benchmark
        for benchmark, about in sets.about.items()
        if about["role"] == "training" or not sets.runs_on(encoder, benchmark)
    ]
    return sets.rows(name for name in sets.sizes if benchmark_of(name) not in left_out)


def cosines_of(
    measure: EncoderCosine, sets: PairSets, rows: np.ndarray, progress: Progress
) -> tuple[np.ndarray, set[str]]:
    """A cosine for each pair of the sets, NaN but at `rows`; and the texts that were cut."""
    cosines = np.full(len(sets.pairs), np.nan, np.float32)
    truncated = set()
    start = 0
    for batch in batched(sets.pairs_at(rows), ""):
        encodings = measure.analyse(batch.texts)
        for text, encoding in zip(batch.texts.normalised, encodings, strict=True):
            if encoding.truncated:
                truncated.add(text)
        own_rows = rows[start : start + len(batch)]
        cosines[own_rows] = measure.compare(encodings, batch.left, batch.right)["cosine"]
        start += len(batch)
        progress.advance(len(batch))
    return cosines, truncated


def main(stage: Stage) -> None:
    name = stage.item
    for_features = stage.param("encoders.features", str) == name
    encoder = load_encoder(encoder_entry(stage, name), cache=stage.cache / "encodings")
    folder = stage.output(encoder_folder(name))
    truncated: set[str] = set()
    for table in ("pairs", "translations"):
        sets = PairSets.load(DATA / table)
        rows = scored_rows(sets, name)
        # Token states stay in the cache of encodings, where the features stage finds them.
        measure = EncoderCosine(encoder, tokens=for_features and table == "pairs")
        with Progress(f"Encoding the {table}", len(rows), "pairs") as progress:
            cosines, cut = cosines_of(measure, sets, rows, progress)
        truncated |= cut
        save_columns(folder / table, {"cosine": cosines})
    if for_features:
        encoder.save(folder / "encoder")
    save(folder, "encoder run", {"about": encoder.describe() | {"truncated_texts": len(truncated)}})
    stage.say(f"{name}: encoded {encoder.encoded} new texts; {len(truncated)} texts are truncated")


if __name__ == "__main__":
    run(main)
