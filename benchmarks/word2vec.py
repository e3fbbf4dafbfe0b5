"""word2vec on the study's corpus, on one thread and on every core. Each runs once."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ruamel.yaml import YAML

from benchmarks._timing import DATA, Row, durations, seconds
from softsim.build.vectors.train import VectorSettings, rate_vectors, save_vectors, train_vectors
from softsim.corpus.store import Corpus


def run() -> Iterator[Row]:
    corpus, ratings = Corpus(DATA / "corpus"), {}

    def train(threads: int | None) -> None:
        settings = VectorSettings(
            **YAML(typ="safe").load(Path("params.yaml"))["vectors"] | {"threads": threads}
        )
        with TemporaryDirectory() as folder:
            save_vectors(Path(folder), *train_vectors(corpus, settings, 0), [])
            ratings[threads] = rate_vectors(Path(folder))["wordsim353"]

    every, one = seconds(partial(train, None), partial(train, 1), repeats=1)
    label, peer = f"every core, WordSim {ratings[None]}", f"one thread, WordSim {ratings[1]}"
    yield durations(label, every, peer, one)
