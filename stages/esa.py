"""Build the ESA index."""

from softsim.core.workers import Workers
from softsim.corpus.store import Corpus
from softsim.resources.esa.build import EsaSettings, build_esa
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    settings: EsaSettings = stage.param("esa", EsaSettings)
    workers: Workers = stage.param("compute", Workers)
    build_esa(Corpus(DATA / "corpus"), stage.output(DATA / "esa"), settings, workers)


if __name__ == "__main__":
    run(main)
