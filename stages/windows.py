"""Sample the corpus's windows of one size."""

from softsim.corpus.store import Corpus
from softsim.resources.rbm.windows import SamplingSettings, WindowSizes, sample_windows
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    stage.param("windows", WindowSizes)
    settings: SamplingSettings = stage.param("sampling", SamplingSettings)
    folder = stage.output(DATA / f"windows/w{stage.item}")
    sample_windows(Corpus(DATA / "corpus"), int(stage.item), settings, stage.seed, folder)


if __name__ == "__main__":
    run(main)
