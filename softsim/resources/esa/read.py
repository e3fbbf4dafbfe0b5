"""Explicit Semantic Analysis: texts as vectors over articles (section 3 of the first paper)."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from joblib import cpu_count
from scipy import sparse

from softsim.core.artifact import Artifact, numbered, offsets
from softsim.core.compiled import compiled
from softsim.matrices import unit_rows
from softsim.resources.stored_rows import StoredRows

_DENSE_CELLS = 1 << 22
_STRIDE = 16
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
        """(texts, lemmas): TF-IDF."""
        rows = self.rows
        counts = [Counter([rows[word] for word in text if word in rows]) for text in texts]
        words = np.fromiter((word for text in counts for word in text), np.int64)
        tf = np.fromiter((count for text in counts for count in text.values()), np.float32)
        cells = tf * self.idf[words], words, offsets(map(len, counts))
        return sparse.csr_array(cells, (len(texts), len(self.idf)))

    def text_vectors(self, texts: Sequence[Sequence[str]], top: int) -> sparse.csr_array:
        """(texts, concepts): unit rows of each text's `top` concepts, in no order."""
        query, cores = self.queries(texts), min(cpu_count(), len(texts) // _TEXTS_PER_CORE)
        if cores < 2:
            return self._vectors(query, top)
        parts = [query[rows] for rows in np.array_split(np.arange(len(texts)), cores)]
        with ThreadPoolExecutor(cores) as pool:
            return sparse.vstack(list(pool.map(partial(self._vectors, top=top), parts)), "csr")

    def _vectors(self, query: sparse.csr_array, top: int) -> sparse.csr_array:
        index = self.index
        cells = _top_concepts(
            *(query.indptr.astype(np.int64), query.indices.astype(np.int64), query.data),
            *(index.starts, index.columns, index.values, index.width, min(top, index.width)),
            self._dense_rows(query.indices),
        )
        return sparse.csr_array(cells, (query.shape[0], index.width))

    def _dense_rows(self, words: np.ndarray) -> np.ndarray:
        """For each of `words`, its row in a small dense table, or -1.

        A word that many texts use and many articles have is added faster as a whole vector.
        """
        distinct, place, uses = np.unique(words, return_inverse=True, return_counts=True)
        postings = self.index.starts[distinct + 1] - self.index.starts[distinct]
        common = np.flatnonzero((uses > 2) & (postings > self.index.width / 8))
        common = common[np.argsort(-uses[common])][: _DENSE_CELLS // self.index.width]
        rows = np.full(len(distinct), -1)
        rows[common] = np.arange(len(common))
        return rows[place]


class TextIndex(Esa):
    """The index of words as written. A model that has only that of lemmas was fitted on it."""

    def __init__(self, folder: Path) -> None:
        self.by_word = (folder / "by_word").is_dir()
        super().__init__(folder / "by_word" if self.by_word else folder)


def cosines(vectors: sparse.csr_array, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """(pairs,): the products of rows `left` and `right` of `text_vectors`."""
    cells = vectors.indptr, vectors.indices, vectors.data
    return _row_products(*cells, left, right, vectors.shape[1])


@compiled(nogil=True)
def _top_concepts(
    query_starts: np.ndarray,
    query_words: np.ndarray,
    query_weights: np.ndarray,
    starts: np.ndarray,
    concepts: np.ndarray,
    weights: np.ndarray,
    width: int,
    top: int,
    dense_rows: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A text costs its words' postings, however many concepts there are.

    The sums gather in one scratch vector, and only the entries that a text touched are read back.
    """
    texts = len(query_starts) - 1
    out_values, out_concepts = np.empty(texts * top, np.float32), np.empty(texts * top, np.int32)
    out_starts = np.zeros(texts + 1, np.int32)
    sums = np.zeros(width, np.float32)
    touched, found = np.empty(width + 1, np.uint32), np.empty(width + 1, np.float32)
    dense = np.zeros((dense_rows.max() + 1 if len(dense_rows) else 0, width), np.float32)
    filled = np.zeros(len(dense), np.bool_)
    end = 0
    for text in range(texts):
        postings = 0
        for q in range(query_starts[text], query_starts[text + 1]):
            word, weight = query_words[q], query_weights[q]
            postings += starts[word + 1] - starts[word]
            if dense_rows[q] < 0:
                for p in range(np.uint64(starts[word]), np.uint64(starts[word + 1])):
                    sums[np.uint32(concepts[p])] += weight * weights[p]
                continue
            row = dense[dense_rows[q]]
            if not filled[dense_rows[q]]:
                filled[dense_rows[q]] = True
                for p in range(starts[word], starts[word + 1]):
                    row[concepts[p]] = weights[p]
            for concept in range(width):
                sums[concept] += weight * row[concept]
        count = 0
        if postings >= width:
            # A sample gives a cutoff for small sums. If that keeps too few, scan again.
            sample, rank = sums[::_STRIDE], 3 * top // (2 * _STRIDE) + 2
            guess = _kth_largest(sample, rank) if rank < len(sample) else np.float32(0)
            for floor in (guess, np.float32(0)):
                count = 0
                for concept in range(width):
                    touched[np.uint32(count)], found[np.uint32(count)] = concept, sums[concept]
                    count += sums[concept] > floor
                if count >= top:
                    break
            sums[:] = 0
        else:
            for q in range(query_starts[text], query_starts[text + 1]):
                for p in range(starts[query_words[q]], starts[query_words[q] + 1]):
                    concept = concepts[p]
                    touched[count], found[count] = concept, sums[concept]
                    count += sums[concept] > 0
                    sums[concept] = 0
        first, stop = end, end + min(top, count)
        least = _kth_largest(found[:count], top) if count > top else np.float32(0)
        for i in range(count):
            if end < stop:
                out_concepts[end], out_values[end] = touched[i], found[i]
                end += found[i] > least
        for i in range(count):
            if end == stop:
                break
            if found[i] == least:
                out_concepts[end], out_values[end] = touched[i], found[i]
                end += 1
        square = 1e-30
        for i in range(first, end):
            square += out_values[i] * out_values[i]
        scale = np.float32(square**-0.5)
        for i in range(first, end):
            out_values[i] *= scale
        out_starts[text + 1] = end
    return out_values[:end], out_concepts[:end], out_starts


@compiled(nogil=True)
def _kth_largest(values: np.ndarray, k: int) -> np.float32:
    """Radix selection: positive floats sort as their bits do, so it takes 11 bits at a time."""
    bits = values.copy().view(np.uint32)
    count = len(bits)
    for shift in (20, 9, 0):
        histogram = np.zeros(2048, np.int32)
        for i in range(count):
            histogram[(bits[i] >> shift) & 2047] += 1
        bucket = 2047
        while histogram[bucket] < k:
            k -= histogram[bucket]
            bucket -= 1
        kept = 0
        for i in range(count):
            if (bits[i] >> shift) & 2047 == bucket:
                bits[kept] = bits[i]
                kept += 1
        count = kept
        if count == 1:
            break
    return bits.view(np.float32)[0]


@compiled(nogil=True)
def _row_products(
    starts: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    left: np.ndarray,
    right: np.ndarray,
    width: int,
) -> np.ndarray:
    products, scratch = np.zeros(len(left)), np.zeros(width, np.float32)
    for pair in range(len(products)):
        a, b = left[pair], right[pair]
        for p in range(starts[a], starts[a + 1]):
            scratch[columns[p]] = values[p]
        total = 0.0
        for p in range(starts[b], starts[b + 1]):
            total += scratch[columns[p]] * values[p]
        products[pair] = total
        for p in range(starts[a], starts[a + 1]):
            scratch[columns[p]] = 0
    return products
