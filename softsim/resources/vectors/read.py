"""Word vectors, and the vector windows of a text (section 4.1 of the first paper)."""

from collections.abc import Sequence
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from softsim.core.artifact import Artifact, numbered
from softsim.matrices import unit


def own_direction(word: str, dimensions: int) -> np.ndarray:
    """A unit vector fixed by the word's spelling: an unknown word matches itself and no other."""
    seed = int.from_bytes(blake2b(word.encode(), digest_size=8).digest())
    return unit(np.random.default_rng(seed).standard_normal(dimensions, np.float32))


class WordVectors:
    """table: (words, dimensions), unit rows. padding: the paper's negative token's vector."""

    def __init__(self, folder: Path) -> None:
        self.artifact = Artifact(folder, "vectors")
        self.table = self.artifact.array("table")
        self.padding = self.artifact.array("padding")

    @cached_property
    def rows(self) -> dict[str, int]:
        return numbered(self.artifact.strings("words"))

    def of(self, words: Sequence[str]) -> np.ndarray:
        """(words, dimensions). An unknown word gets its `own_direction`."""
        rows = [self.rows.get(word, -1) for word in words]
        found = self.table[rows]
        for place, row in enumerate(rows):
            if row < 0:
                found[place] = own_direction(words[place], len(self.padding))
        return found

    def windows(self, vectors: np.ndarray, size: int) -> np.ndarray:
        """(windows, size * dimensions). A short text is padded on both sides, to one window."""
        if len(vectors) <= size:
            padded = np.tile(self.padding, (size, 1))
            start = (size - len(vectors)) // 2
            padded[start : start + len(vectors)] = vectors
            return padded.reshape(1, -1)
        # The windows are overlapping views of the text's vectors, so nothing is copied.
        dimensions = len(self.padding)
        return sliding_window_view(vectors.ravel(), size * dimensions)[::dimensions]
