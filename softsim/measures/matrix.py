"""System 1's semantic matrix (equation 1), once for each resource of word similarities."""

from dataclasses import dataclass
from math import sqrt
from typing import ClassVar

import numpy as np
from scipy import sparse

from softsim.core.artifact import numbered
from softsim.measures.base import Columns, Measure, paired
from softsim.resources.esa.read import Esa
from softsim.resources.thesaurus.read import Thesaurus
from softsim.resources.wordnet.pagerank import PageRank
from softsim.text.texts import Texts

_WORDS_AT_ONCE = 512


def semantic_matrix(
    vectors: sparse.csr_array, first: np.ndarray, second: np.ndarray, threshold: float
) -> float:
    """`first` and `second` are the rows of `vectors` for each text's distinct words.

    The vectors are non-negative and of unit length, so their products already lie in 0..1.
    """
    if not len(first) or not len(second):
        return 0
    # A word that both texts have counts 1, even if it has no vector.
    total = float(len(np.intersect1d(first, second)))
    second_vectors = vectors[second].T.tocsr()
    for start in range(0, len(first), _WORDS_AT_ONCE):
        words = first[start : start + _WORDS_AT_ONCE]
        cosines = (vectors[words] @ second_vectors).toarray()
        different_words = words[:, None] != second
        total += cosines[different_words & (cosines >= threshold)].sum()
    return total / sqrt(len(first) * len(second))


@dataclass(frozen=True)
class LemmaSets:
    """Each text's distinct lemmas, as rows of every resource's `word_vectors`."""

    texts: list[np.ndarray]
    word_vectors: dict[str, sparse.csr_array]


class SemanticMatrix(Measure[LemmaSets]):
    families: ClassVar = {"matrix": "similar words, by three resources"}
    needs = ("wordnet", "esa", "thesaurus")
    uses = ("matrix_threshold",)

    def analyse(self, texts: Texts) -> LemmaSets:
        lemmas = sorted({lemma for text in texts.lemmas for lemma in text})
        rows = numbered(lemmas)
        text_rows = [
            np.array(sorted({rows[lemma] for lemma in text}), int) for text in texts.lemmas
        ]
        word_vectors = {
            "esa": self.open(Esa, "esa").word_vectors(lemmas),
            "thesaurus": self.open(Thesaurus, "thesaurus").word_vectors(lemmas),
        }
        pagerank = self.open(PageRank, "wordnet")
        if pagerank.wordnet.size:
            word_vectors["pagerank"] = pagerank.word_vectors(lemmas)
        return LemmaSets(text_rows, word_vectors)

    def compare(self, analysed: LemmaSets, left: np.ndarray, right: np.ndarray) -> Columns:
        pairs = list(paired(analysed.texts, left, right))
        threshold = self.settings["matrix_threshold"]
        columns = {}
        for resource, vectors in analysed.word_vectors.items():
            scores = [semantic_matrix(vectors, first, second, threshold) for first, second in pairs]
            columns[f"matrix.{resource}"] = np.array(scores)
        return columns

    def known(self, texts: Texts) -> list[list[bool]]:
        return self.open(Esa, "esa").known(texts.lemmas)
