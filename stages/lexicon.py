"""Build the lexicon of `classic` from the corpus and WordNet."""

from softsim.core.workers import Workers
from softsim.corpus.store import Corpus
from softsim.resources.lexicon.build import LexiconSettings, build_lexicon
from softsim.resources.wordnet.read import WordNet
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    build_lexicon(
        Corpus(DATA / "corpus"),
        WordNet(DATA / "wordnet"),
        stage.param("lexicon", LexiconSettings),
        stage.seed,
        stage.param("compute", Workers),
        stage.output(DATA / "lexicon"),
    )


if __name__ == "__main__":
    run(main)
