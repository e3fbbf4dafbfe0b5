"""Texts as sparse counts of their words, and of their words' character 3- and 4-grams."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy import sparse

from softsim.core.artifact import offsets
from softsim.core.numbering import Numbering
from softsim.matrices import entry_rows

_GRAM_SIZES = (3, 4)
# A sign has one n-gram where a word has several. This makes it count as a rare word does.
_SIGN_WEIGHT = 3
# Any large odd number serves to mix characters into a 64-bit key.
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def count_words(texts: Sequence[Sequence[str]]) -> tuple[sparse.csr_array, list[str]]:
    """(texts, words), with a word's repeats as entries of their own; and the words."""
    numbering = Numbering()
    columns = numbering.numbers(chain.from_iterable(texts))
    words = numbering.names()
    ones = np.ones(len(columns), np.float32)
    starts = offsets(map(len, texts)).astype(np.int32)
    return sparse.csr_array((ones, columns, starts), shape=(len(texts), len(words))), words


@dataclass(frozen=True)
class Grams:
    """counts: (texts, n-grams). By n-gram: `keys`, sorted, and whether it is a sign by itself."""

    counts: sparse.csr_array
    keys: np.ndarray
    signs: np.ndarray

    def tfidf(self, idf: np.ndarray) -> sparse.csr_array:
        """Unit rows. idf: (n-grams,)."""
        counts = self.counts
        gram_weights = idf * np.where(self.signs, _SIGN_WEIGHT, 1)
        weights = gram_weights[counts.indices]
        weights *= 1 + np.log(counts.data)
        rows = entry_rows(counts)
        squares = np.bincount(rows, weights=weights * weights, minlength=counts.shape[0])
        weights /= np.sqrt(squares)[rows]
        return sparse.csr_array((weights, counts.indices, counts.indptr), shape=counts.shape)

    def places_in(self, keys: np.ndarray) -> np.ndarray:
        """(n-grams,): where each is among other sorted `keys`, or -1."""
        if not len(keys):
            return np.full(len(self.keys), -1)
        places = np.minimum(np.searchsorted(keys, self.keys), len(keys) - 1)
        return np.where(keys[places] == self.keys, places, -1)


def count_grams(texts: Sequence[Sequence[str]]) -> Grams:
    """Of tokens, each padded with a space on both sides. Each distinct token is cut once."""
    word_counts, words = count_words(texts)
    by_word = grams_of_words(words)
    counts = word_counts @ by_word.counts
    counts.sort_indices()
    return Grams(counts, by_word.keys, by_word.signs)


def grams_of_words(words: list[str]) -> Grams:
    """With a row for each word."""
    gram_keys, gram_words = _cut_into_grams(words)
    keys, columns = np.unique(gram_keys, return_inverse=True)
    ones = np.ones(len(columns), np.float32)
    counts = sparse.csr_array(
        (ones, (gram_words, columns.astype(np.int32))), shape=(len(words), len(keys))
    )
    sign_words = [n for n, word in enumerate(words) if len(word) == 1 and not word.isalnum()]
    # With its two spaces, a sign is one 3-gram, so its row has one entry.
    sign_grams = counts.indices[counts.indptr[sign_words]]
    signs = np.zeros(len(keys), bool)
    signs[sign_grams] = True
    return Grams(counts, keys, signs)


def _cut_into_grams(words: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """Every n-gram of every word: its 64-bit key, and the number of its word."""
    joined = "".join(f" {word} " for word in words)
    characters = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), "<u4").astype(np.uint64)
    padded_lengths = [len(word) + 2 for word in words]
    word_at = np.repeat(np.arange(len(words), dtype=np.int32), padded_lengths)
    gram_keys, gram_words = [], []
    # The key of the n-gram that starts at each character. Each round mixes in one more.
    keys = characters + np.uint64(1)
    for size in range(2, max(_GRAM_SIZES) + 1):
        keys = keys[:-1] * _MIXER
        keys = (keys ^ (keys >> np.uint64(32))) + characters[size - 1 :]
        if size in _GRAM_SIZES:
            word_at_start = word_at[: len(keys)]
            word_at_end = word_at[size - 1 :]
            in_one_word = word_at_start == word_at_end
            gram_keys.append(keys[in_one_word])
            gram_words.append(word_at_start[in_one_word])
    return np.concatenate(gram_keys), np.concatenate(gram_words)


def row_products(
    first: sparse.csr_array, left: np.ndarray, second: sparse.csr_array, right: np.ndarray
) -> np.ndarray:
    """(pairs,): the product of each row `left` of `first` with its row `right` of `second`."""
    return first[left].multiply(second[right]).sum(axis=1)
