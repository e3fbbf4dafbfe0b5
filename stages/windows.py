"""Sample the corpus's windows of each size."""

from softsim.corpus.store import Corpus
from softsim.resources.rbm.windows import SamplingSettings, WindowSizes, sample_windows
from stages._needs import is_needed, leave_unbuilt
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    sizes: list[int] = stage.param("windows", WindowSizes)
    settings: SamplingSettings = stage.param("sampling", SamplingSettings)
    folder = stage.output(DATA / "windows")
    if not is_needed("rbm"):
        leave_unbuilt(stage, *{folder / f"w{size}" for size in sizes})
        return
    corpus = Corpus(DATA / "corpus")
    for size in set(sizes):
        sample_windows(corpus, size, settings, stage.seed, folder / f"w{size}")


if __name__ == "__main__":
    run(main)
