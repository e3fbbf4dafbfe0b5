"""Build the lexicon of `classic` from the corpus and WordNet."""

from softsim.core.workers import Workers
from softsim.corpus.store import Corpus
from softsim.resources.lexicon.build import LexiconSettings, build_lexicon
from softsim.resources.wordnet.read import WordNet
from stages._needs import is_needed, leave_unbuilt
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    settings: LexiconSettings = stage.param("lexicon", LexiconSettings)
    folder = stage.output(DATA / "lexicon")
    if not is_needed("lexicon"):
        leave_unbuilt(stage, folder)
        return
    corpus, wordnet = Corpus(DATA / "corpus"), WordNet(DATA / "wordnet")
    build_lexicon(corpus, wordnet, settings, stage.seed, stage.param("compute", Workers), folder)


if __name__ == "__main__":
    run(main)
