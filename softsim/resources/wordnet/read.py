"""WordNet 3.0, as arrays."""

from functools import cached_property
from pathlib import Path

import numpy as np
from scipy import sparse

from softsim.core.artifact import Artifact, numbered


class WordNet:
    """Glosses are not read, because STS sets quote them.

    senses: (senses, 3) synset, rank and tagged count. Each word's senses begin at its `starts`.
    links: (pointers, 5) symbol, from synset, to synset, from word, to word.
    The two words are -1 in a pointer between whole synsets.
    topics: (synsets,) the numbers of their lexicographer files.
    """

    def __init__(self, folder: Path) -> None:
        self.artifact = Artifact(folder, "wordnet")
        self.size: int = self.artifact.facts["synsets"]
        self.symbols: list[str] = self.artifact.facts["symbols"]
        self.starts = self.artifact.array("starts")
        self.senses = self.artifact.array("senses")
        self.topics = self.artifact.array("topics")
        self.links = self.artifact.array("links")

    @cached_property
    def words(self) -> dict[str, int]:
        return numbered(self.artifact.strings("words"))

    def synsets(self, word: str) -> np.ndarray:
        """Empty for a word that WordNet lacks."""
        number = self.words.get(word)
        if number is None:
            return np.zeros(0, np.int32)
        return self.senses[self.starts[number] : self.starts[number + 1], 0]

    def graph(self, links: np.ndarray) -> sparse.csr_array:
        """(synsets, synsets): 1 where one of these rows of `self.links` leads."""
        sources, targets = links[:, 1], links[:, 2]
        ones = np.ones(len(links), np.float32)
        return sparse.csr_array((ones, (sources, targets)), shape=(self.size, self.size)).sign()
