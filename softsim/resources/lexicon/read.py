"""The lexicon: for each lemma, its vector, its WordNet profile and its weight."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy import sparse

from softsim.core.artifact import Artifact, numbered
from softsim.resources.stored_rows import StoredRows
from softsim.resources.vectors.read import own_direction

# Above this share of the corpus, a word that WordNet lacks is taken for a function word.
_COMMON = 4e-5


def is_number_or_sign(term: str) -> bool:
    """Such as `12`, `-4`, `$`, `c++` or an emoji, which are either equal or not."""
    return not (term[0].isalpha() or term[0] == "'") or term[-1] in "+-#"


@dataclass(frozen=True)
class Entries:
    """For some terms. rows: in the lexicon, or -1. vectors: unit rows; a phrase's is zero."""

    rows: np.ndarray
    vectors: np.ndarray
    profiles: sparse.csr_array
    weights: np.ndarray
    classes: dict[str, np.ndarray]
    numbers: np.ndarray


class Lexicon:
    """counts: (words, 3) occurrences, articles and senses. Phrases follow the words, with neither.

    opposites: sorted `row * rows + other row` for antonyms.
    """

    def __init__(self, folder: Path) -> None:
        self.artifact = Artifact(folder, "lexicon")
        self.profiles = StoredRows(self.artifact, self.artifact.facts["synsets"])
        self.vectors, self.counts = self.artifact.array("vectors"), self.artifact.array("counts")
        self.classes = self.artifact.array("classes")
        self.opposites = self.artifact.array("opposites")

    @cached_property
    def rows(self) -> dict[str, int]:
        return numbered(self.artifact.strings("words"))

    def look_up(self, terms: Sequence[str]) -> Entries:
        listed = [self.rows.get(term, -1) for term in terms]
        rows = np.array(listed, np.int64)
        word = (rows >= 0) & (rows < len(self.vectors))

        def of(table: np.ndarray) -> np.ndarray:
            found = table[rows * word]
            found[~word] = 0
            return found

        vectors = of(self.vectors)
        for place in np.flatnonzero(~vectors.any(axis=1) & (word | (rows < 0))).tolist():
            vectors[place] = own_direction(terms[place], vectors.shape[1])
        classes = dict(zip(self.artifact.facts["classes"], of(self.classes).T, strict=True))
        numbers = np.array([is_number_or_sign(term) for term in terms], bool)
        weights = self._weights(of(self.counts), classes["thing"], numbers)
        return Entries(rows, vectors, self.profiles.take(listed), weights, classes, numbers)

    def _weights(self, counts: np.ndarray, things: np.ndarray, numbers: np.ndarray) -> np.ndarray:
        """Rare words weigh most, and those that recur within an article or name a thing.

        The form and its constants were chosen on the development sets.
        """
        count, articles, senses = counts.T
        share = count / self.artifact.facts["tokens"]
        information = np.minimum(-np.log(share + 1e-6) / 10, 1.15)
        burstiness = np.log((count + 3) / (articles + 2))
        function_word = (senses == 0) & (share > _COMMON) & (burstiness < 1.5) & ~numbers
        return information**3 * np.exp(0.3 * burstiness + 0.2 * things - 0.8 * function_word)
