"""Texts as sparse counts of their words, and of their words' character 3- and 4-grams."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

import numpy as np
from scipy import sparse

from softsim.core.artifact import offsets

# A sign has one n-gram where a word has several. This makes it count as a rare word does.
_SIGN_WEIGHT = 3
# Any large odd number serves to mix characters into a 64-bit key.
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def count_words(texts: Sequence[Sequence[str]]) -> tuple[sparse.csr_array, list[str]]:
    """(texts, words), with a word's repeats as entries of their own; and the words."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    columns = np.fromiter(map(numbers.__getitem__, chain.from_iterable(texts)), np.int32)
    cells = np.ones(len(columns), np.float32), columns, offsets(map(len, texts)).astype(np.int32)
    return sparse.csr_array(cells, (len(texts), len(numbers))), list(numbers)


@dataclass(frozen=True)
class Grams:
    """counts: (texts, n-grams). By n-gram: `keys`, sorted, and whether it is a sign by itself."""

    counts: sparse.csr_array
    keys: np.ndarray
    signs: np.ndarray

    def tfidf(self, idf: np.ndarray) -> sparse.csr_array:
        """Unit rows. idf: (n-grams,)."""
        counts = self.counts
        weights = (idf * np.where(self.signs, _SIGN_WEIGHT, 1))[counts.indices]
        weights *= 1 + np.log(counts.data)
        rows = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
        weights /= np.sqrt(np.bincount(rows, weights * weights, counts.shape[0]))[rows]
        return sparse.csr_array((weights, counts.indices, counts.indptr), counts.shape)

    def places_in(self, keys: np.ndarray) -> np.ndarray:
        """(n-grams,): where each is among other sorted `keys`, or -1."""
        if not len(keys):
            return np.full(len(self.keys), -1)
        places = np.minimum(np.searchsorted(keys, self.keys), len(keys) - 1)
        return np.where(keys[places] == self.keys, places, -1)


def count_grams(texts: Sequence[Sequence[str]]) -> Grams:
    """Of tokens, each padded with a space on both sides. Each distinct token is cut once."""
    uses, words = count_words(texts)
    padded = "".join(f" {word} " for word in words).encode("utf-32-le", "surrogatepass")
    letters = np.frombuffer(padded, "<u4").astype(np.uint64)
    owner = np.repeat(np.arange(len(words), dtype=np.int32), [len(word) + 2 for word in words])
    found, owners, mixed = [], [], letters + np.uint64(1)
    for size in (2, 3, 4):
        mixed = mixed[:-1] * _MIXER
        mixed = (mixed ^ (mixed >> np.uint64(32))) + letters[size - 1 :]
        if size > 2:
            inside = owner[: 1 - size] == owner[size - 1 :]
            found.append(mixed[inside])
            owners.append(owner[size - 1 :][inside])
    keys, columns = np.unique(np.concatenate(found), return_inverse=True)
    cells = np.ones(len(columns), np.float32), (np.concatenate(owners), columns.astype(np.int32))
    by_word = sparse.csr_array(cells, (len(words), len(keys)))
    signs = np.zeros(len(keys), bool)
    alone = [n for n, word in enumerate(words) if len(word) == 1 and not word.isalnum()]
    signs[by_word.indices[by_word.indptr[alone]]] = True
    counts = uses @ by_word
    counts.sort_indices()
    return Grams(counts, keys, signs)


def row_products(
    first: sparse.csr_array, left: np.ndarray, second: sparse.csr_array, right: np.ndarray
) -> np.ndarray:
    """(pairs,): the product of each row `left` of `first` with its row `right` of `second`."""
    return first[left].multiply(second[right]).sum(axis=1)
