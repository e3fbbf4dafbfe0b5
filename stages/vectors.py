"""Train word vectors on the corpus, or read the user's."""

from softsim.core.artifact import write_json
from softsim.corpus.store import Corpus
from softsim.resources.vectors.files import read_vectors
from softsim.resources.vectors.train import (
    VectorSettings,
    rate_vectors,
    save_vectors,
    train_vectors,
)
from stages._needs import is_needed, leave_unbuilt
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    settings: VectorSettings = stage.param("vectors", VectorSettings)
    folder, metrics = stage.output(DATA / "vectors"), stage.output("metrics/vectors.json")
    if not is_needed("vectors"):
        leave_unbuilt(stage, folder)
        write_json(metrics, {})
        return
    corpus = Corpus(DATA / "corpus")
    if settings.path is None:
        words, table = train_vectors(corpus, settings, stage.seed)
    else:
        path = stage.input(settings.path, settings.sha256, "vectors.path")
        words, table = read_vectors(path, settings.max_words)
    repeats = save_vectors(folder, words, table, corpus.words())
    counts = {"vectors": len(words) - repeats, "repeats_skipped": repeats}
    write_json(metrics, counts | rate_vectors(folder))


if __name__ == "__main__":
    run(main)
