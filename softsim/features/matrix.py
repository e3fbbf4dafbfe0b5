"""System 1's semantic matrix (equation 1), once for each resource of word similarities."""

from math import sqrt

import numpy as np
from scipy import sparse

from softsim.features._base import Batch, Columns, Setup, paired
from softsim.io.artifact import numbered
from softsim.resources.esa import Esa
from softsim.resources.pagerank import PageRank
from softsim.resources.thesaurus import Thesaurus

NEEDS = ("wordnet", "esa", "thesaurus")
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


def compute(batch: Batch, setup: Setup) -> Columns:
    rows = numbered(sorted({lemma for text in batch.lemmas for lemma in text}))
    texts = [np.array(sorted({rows[lemma] for lemma in text}), int) for text in batch.lemmas]
    resources: dict[str, PageRank | Esa | Thesaurus] = {
        "esa": setup.open(Esa, "esa"),
        "thesaurus": setup.open(Thesaurus, "thesaurus"),
    }
    if (pagerank := setup.open(PageRank, "wordnet")).wordnet.size:
        resources["pagerank"] = pagerank
    columns, threshold = {}, setup.settings.matrix_threshold
    for name, resource in resources.items():
        vectors = resource.word_vectors(list(rows))
        columns[name] = np.array([semantic_matrix(vectors, *p, threshold) for p in paired(texts)])
    return columns
