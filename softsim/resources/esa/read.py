"""Explicit Semantic Analysis: texts as vectors over articles (section 3 of the first paper)."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from joblib import cpu_count
from scipy import sparse

from softsim.core.artifact import Artifact, numbered
from softsim.matrices import unit_rows
from softsim.resources.esa import kernels
from softsim.resources.stored_rows import StoredRows

# The most entries of the table in which common words are kept as whole vectors.
_DENSE_CELLS = 1 << 22
_TEXTS_PER_CORE = 256


class Esa:
    """An index: for each lemma or word, its weight in each concept."""

    def __init__(self, folder: Path) -> None:
        self.artifact = Artifact(folder, "ESA index")
        self.index = StoredRows(self.artifact, self.artifact.facts["concepts"])
        self.idf = self.artifact.array("idf")

    @cached_property
    def rows(self) -> dict[str, int]:
        return numbered(self.artifact.strings("words"))

    @cached_property
    def titles(self) -> list[str]:
        return self.artifact.strings("titles")

    def known(self, texts: Sequence[Sequence[str]]) -> list[list[bool]]:
        return [[lemma in self.rows for lemma in text] for text in texts]

    def word_vectors(self, lemmas: Sequence[str]) -> sparse.csr_array:
        """(lemmas, concepts), unit rows."""
        return unit_rows(self.index.take([self.rows.get(lemma, -1) for lemma in lemmas]))

    def queries(self, texts: Sequence[Sequence[str]]) -> sparse.csr_array:
        """(texts, terms): TF-IDF."""
        rows = self.rows
        terms: list[int] = []
        counts: list[int] = []
        starts = [0]
        for text in texts:
            in_text = Counter([rows[term] for term in text if term in rows])
            terms.extend(in_text.keys())
            counts.extend(in_text.values())
            starts.append(len(terms))
        columns = np.array(terms, np.int64)
        weights = np.array(counts, np.float32) * self.idf[columns]
        return sparse.csr_array((weights, columns, starts), shape=(len(texts), len(self.idf)))

    def text_vectors(self, texts: Sequence[Sequence[str]], top: int) -> sparse.csr_array:
        """(texts, concepts): unit rows of each text's `top` concepts, in no order."""
        queries = self.queries(texts)
        cores = min(cpu_count(), len(texts) // _TEXTS_PER_CORE)
        if cores < 2:
            return self._top_concepts(queries, top)
        parts = [queries[rows] for rows in np.array_split(np.arange(len(texts)), cores)]
        with ThreadPoolExecutor(cores) as pool:
            blocks = list(pool.map(partial(self._top_concepts, top=top), parts))
        return sparse.vstack(blocks, format="csr")

    def _top_concepts(self, queries: sparse.csr_array, top: int) -> sparse.csr_array:
        index = self.index
        values, columns, starts = kernels.top_concepts(
            query_starts=queries.indptr.astype(np.int64),
            query_terms=queries.indices.astype(np.int64),
            query_weights=queries.data,
            dense_rows=self._dense_rows(queries.indices),
            starts=index.starts,
            concepts=index.columns,
            weights=index.values,
            width=index.width,
            top=min(top, index.width),
        )
        return sparse.csr_array((values, columns, starts), shape=(queries.shape[0], index.width))

    def _dense_rows(self, terms: np.ndarray) -> np.ndarray:
        """For each of `terms`, its row in a small dense table, or -1.

        A term that many texts use and many articles have is added faster as a whole vector.
        """
        distinct, place, uses = np.unique(terms, return_inverse=True, return_counts=True)
        postings = self.index.starts[distinct + 1] - self.index.starts[distinct]
        common = np.flatnonzero((uses > 2) & (postings > self.index.width / 8))
        most_used_first = common[np.argsort(-uses[common])]
        chosen = most_used_first[: _DENSE_CELLS // self.index.width]
        rows = np.full(len(distinct), -1)
        rows[chosen] = np.arange(len(chosen))
        return rows[place]


class TextIndex(Esa):
    """The index of words as written.

    An older model has only the index of lemmas. It was fitted on that one, so that one is used.
    """

    def __init__(self, folder: Path) -> None:
        self.by_word = (folder / "by_word").is_dir()
        super().__init__(folder / "by_word" if self.by_word else folder)


def cosines(vectors: sparse.csr_array, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """(pairs,): the products of rows `left` and `right` of `text_vectors`."""
    return kernels.row_products(
        vectors.indptr, vectors.indices, vectors.data, left, right, width=vectors.shape[1]
    )
