"""Turn WordNet's files into arrays; with WordNet off, into empty ones."""

from softsim.resources.wordnet.build import build_wordnet
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    enabled: bool = stage.param("wordnet.enabled", bool)
    build_wordnet(DATA / "raw/wordnet/wordnet" if enabled else None, stage.output(DATA / "wordnet"))


if __name__ == "__main__":
    run(main)
