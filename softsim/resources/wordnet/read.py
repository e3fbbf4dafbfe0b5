"""WordNet 3.0, as arrays."""

from functools import cached_property
from pathlib import Path

from softsim.core.artifact import Artifact, numbered


class WordNet:
    """senses: (senses, 3) synset, rank and tagged count, in runs by word that begin at `starts`.

    links: (pointers, 5) symbol, from and to synset, from and to word (-1 between synsets).
    topics: (synsets,) lexicographer file numbers. Glosses are not read: STS sets quote them.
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
