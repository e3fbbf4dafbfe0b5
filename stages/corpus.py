"""Clean, split and tokenise the corpus into the token store."""

from softsim.core.artifact import write_json
from softsim.core.packaged import SAMPLE_DUMP, gensim_file
from softsim.core.workers import Workers
from softsim.corpus.build import CorpusSettings, build_corpus
from stages._needs import is_needed, leave_unbuilt
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    settings: CorpusSettings = stage.param("corpus", CorpusSettings)
    folder, metrics = stage.output(DATA / "corpus"), stage.output("metrics/corpus.json")
    if not is_needed("corpus"):
        leave_unbuilt(stage, folder)
        write_json(metrics, {})
        return
    if settings.source == "wikipedia":
        path = DATA / "raw/wikipedia/wikipedia"
    elif settings.source == "sample":
        path = gensim_file(SAMPLE_DUMP)
    else:
        path = stage.input(settings.source, settings.sha256, "corpus.source")
    write_json(metrics, build_corpus(path, folder, settings, stage.param("compute", Workers)))


if __name__ == "__main__":
    run(main)
