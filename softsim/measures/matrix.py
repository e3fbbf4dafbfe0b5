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

_ROWS = 512


def semantic_matrix(
    vectors: sparse.csr_array, first: np.ndarray, second: np.ndarray, threshold: float
) -> float:
    """`first` and `second` are the rows of `vectors` for each text's distinct words.

    The vectors are non-negative and of unit length, so their products already lie in 0..1.
    """
    if not len(first) or not len(second):
        return 0
    total, others = float(len(np.intersect1d(first, second))), vectors[second].T.tocsr()
    for at in range(0, len(first), _ROWS):
        rows = first[at : at + _ROWS]
        cosines = (vectors[rows] @ others).toarray()
        total += cosines[(cosines >= threshold) & (rows[:, None] != second)].sum()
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
        rows = numbered(sorted({lemma for text in texts.lemmas for lemma in text}))
        resources: dict[str, PageRank | Esa | Thesaurus] = {
            "esa": self.open(Esa, "esa"),
            "thesaurus": self.open(Thesaurus, "thesaurus"),
        }
        if (pagerank := self.open(PageRank, "wordnet")).wordnet.size:
            resources["pagerank"] = pagerank
        return LemmaSets(
            [np.array(sorted({rows[lemma] for lemma in text}), int) for text in texts.lemmas],
            {name: resource.word_vectors(list(rows)) for name, resource in resources.items()},
        )

    def compare(self, analysed: LemmaSets, left: np.ndarray, right: np.ndarray) -> Columns:
        pairs = list(paired(analysed.texts, left, right))
        threshold = self.settings["matrix_threshold"]
        return {
            f"matrix.{name}": np.array([semantic_matrix(vectors, *p, threshold) for p in pairs])
            for name, vectors in analysed.word_vectors.items()
        }

    def known(self, texts: Texts) -> list[list[bool]]:
        return self.open(Esa, "esa").known(texts.lemmas)
