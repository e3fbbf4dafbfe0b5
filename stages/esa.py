"""Build the ESA index."""

from softsim.core.workers import Workers
from softsim.corpus.store import Corpus
from softsim.resources.esa.build import EsaSettings, build_esa
from stages._needs import is_needed, leave_unbuilt
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    settings: EsaSettings = stage.param("esa", EsaSettings)
    folder = stage.output(DATA / "esa")
    if is_needed("esa"):
        build_esa(Corpus(DATA / "corpus"), folder, settings, stage.param("compute", Workers))
    else:
        leave_unbuilt(stage, folder)


if __name__ == "__main__":
    run(main)
