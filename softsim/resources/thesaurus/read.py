"""A thesaurus: each word's nearest neighbours, with their scores."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from scipy import sparse

from softsim.core.artifact import Artifact, numbered
from softsim.matrices import unit_rows
from softsim.resources.stored_rows import StoredRows


class Thesaurus:
    def __init__(self, folder: Path) -> None:
        self.artifact = Artifact(folder, "thesaurus")
        self.neighbours = StoredRows(self.artifact, self.artifact.facts["words"])

    @cached_property
    def rows(self) -> dict[str, int]:
        return numbered(self.artifact.strings("words"))

    def word_vectors(self, lemmas: Sequence[str]) -> sparse.csr_array:
        """(lemmas, words): neighbour lists, as unit rows."""
        return unit_rows(self.neighbours.take([self.rows.get(lemma, -1) for lemma in lemmas]))
