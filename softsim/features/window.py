"""Vector windows: concatenated word vectors, for single words and each window size."""

from softsim.features._base import Batch, Columns, Setup
from softsim.features._matching import window_columns
from softsim.resources.vectors import WordVectors

NEEDS = ("vectors",)


def compute(batch: Batch, setup: Setup) -> Columns:
    vectors = setup.open(WordVectors, "vectors")
    return window_columns(batch, vectors, [1, *setup.windows], lambda windows, _: windows)
