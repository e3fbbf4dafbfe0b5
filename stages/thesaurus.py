"""Build Lin's thesaurus from the corpus, or read the user's copy of it."""

from softsim.core.workers import Workers
from softsim.corpus.store import Corpus
from softsim.resources.thesaurus.build import (
    ThesaurusSettings,
    build_thesaurus,
    read_lsp,
    save_thesaurus,
)
from stages._needs import is_needed, leave_unbuilt
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    settings: ThesaurusSettings = stage.param("thesaurus", ThesaurusSettings)
    folder = stage.output(DATA / "thesaurus")
    if not is_needed("thesaurus"):
        leave_unbuilt(stage, folder)
        return
    if settings.path is None:
        found = build_thesaurus(Corpus(DATA / "corpus"), settings, stage.param("compute", Workers))
    else:
        path = stage.input(settings.path, settings.sha256, "thesaurus.path")
        found = read_lsp(path, settings.neighbours)
    save_thesaurus(folder, *found)


if __name__ == "__main__":
    run(main)
