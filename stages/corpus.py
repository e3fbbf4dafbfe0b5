"""Clean, split and tokenise the corpus into the token store."""

from softsim.core.artifact import write_json
from softsim.core.packaged import SAMPLE_DUMP, gensim_file
from softsim.core.workers import Workers
from softsim.corpus.build import CorpusSettings, build_corpus
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    settings: CorpusSettings = stage.param("corpus", CorpusSettings)
    if settings.source == "wikipedia":
        path = DATA / "raw/wikipedia/wikipedia"
    elif settings.source == "sample":
        path = gensim_file(SAMPLE_DUMP)
    else:
        path = stage.input(settings.source, settings.sha256, "corpus.source")
    workers: Workers = stage.param("compute", Workers)
    counts = build_corpus(path, stage.output(DATA / "corpus"), settings, workers)
    write_json(stage.output("metrics/corpus.json"), counts)


if __name__ == "__main__":
    run(main)
