"""Turn WordNet's files into arrays; with WordNet off, into empty ones."""

from softsim.resources.wordnet.build import build_wordnet
from stages._needs import is_needed, leave_unbuilt
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    enabled: bool = stage.param("wordnet.enabled", bool)
    folder = stage.output(DATA / "wordnet")
    if is_needed("wordnet"):
        build_wordnet(DATA / "raw/wordnet/wordnet" if enabled else None, folder)
    else:
        leave_unbuilt(stage, folder)


if __name__ == "__main__":
    run(main)
