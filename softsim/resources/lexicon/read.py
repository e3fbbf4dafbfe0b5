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
_FUNCTION_WORD_SHARE = 4e-5


def is_number_or_sign(term: str) -> bool:
    """Such as `12`, `-4`, `$`, `c++` or an emoji, which are either equal or not."""
    starts_as_word = term[0].isalpha() or term[0] == "'"
    ends_in_sign = term[-1] in "+-#"
    return ends_in_sign or not starts_as_word


@dataclass(frozen=True)
class Entries:
    """What the lexicon has on some terms. Each field has a row for each term.

    rows: the term's row in the lexicon, or -1. vectors: unit rows, but zero for a phrase.
    profiles: weights over WordNet's synsets. classes: by class, the share of the senses in it.
    numbers: whether the term is a number or a sign.
    """

    rows: np.ndarray
    vectors: np.ndarray
    profiles: sparse.csr_array
    weights: np.ndarray
    classes: dict[str, np.ndarray]
    numbers: np.ndarray


class Lexicon:
    """Its rows are words, then phrases. A phrase has only a profile and opposites.

    counts: (words, 3) occurrences, articles and senses.
    opposites: `row * len(rows) + other row` for each two antonyms, sorted.
    """

    def __init__(self, folder: Path) -> None:
        self.artifact = Artifact(folder, "lexicon")
        self.profiles = StoredRows(self.artifact, self.artifact.facts["synsets"])
        self.vectors = self.artifact.array("vectors")
        self.counts = self.artifact.array("counts")
        self.classes = self.artifact.array("classes")
        self.opposites = self.artifact.array("opposites")

    @cached_property
    def rows(self) -> dict[str, int]:
        return numbered(self.artifact.strings("words"))

    def look_up(self, terms: Sequence[str]) -> Entries:
        listed_rows = [self.rows.get(term, -1) for term in terms]
        rows = np.array(listed_rows, np.int64)
        is_phrase = rows >= len(self.vectors)
        is_word = (rows >= 0) & ~is_phrase

        def rows_or_zeros(table: np.ndarray) -> np.ndarray:
            found = table[np.where(is_word, rows, 0)]
            found[~is_word] = 0
            return found

        vectors = rows_or_zeros(self.vectors)
        lacks_vector = ~vectors.any(axis=1) & ~is_phrase
        for place in np.flatnonzero(lacks_vector).tolist():
            vectors[place] = own_direction(terms[place], vectors.shape[1])
        class_names = self.artifact.facts["classes"]
        classes = dict(zip(class_names, rows_or_zeros(self.classes).T, strict=True))
        numbers = np.array([is_number_or_sign(term) for term in terms], bool)
        return Entries(
            rows=rows,
            vectors=vectors,
            profiles=self.profiles.take(listed_rows),
            weights=self._weights(rows_or_zeros(self.counts), classes["thing"], numbers),
            classes=classes,
            numbers=numbers,
        )

    def _weights(self, counts: np.ndarray, things: np.ndarray, numbers: np.ndarray) -> np.ndarray:
        """Rare words weigh most, and those that recur within an article or name a thing.

        The form and its constants were chosen on the development sets.
        """
        count, articles, senses = counts.T
        share = count / self.artifact.facts["tokens"]
        information = np.minimum(-np.log(share + 1e-6) / 10, 1.15)
        burstiness = np.log((count + 3) / (articles + 2))
        common_and_even = (share > _FUNCTION_WORD_SHARE) & (burstiness < 1.5)
        function_word = common_and_even & (senses == 0) & ~numbers
        return information**3 * np.exp(0.3 * burstiness + 0.2 * things - 0.8 * function_word)
