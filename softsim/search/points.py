"""Texts as points, whose product is their similarity: part meaning, part spelling."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy import sparse

from softsim.measures.baseline import english_idf
from softsim.measures.grams import Grams, count_grams, row_products
from softsim.search.method import Method
from softsim.text.precise import fold, precise_tokens

# Tokens take much more memory as lists than as one string.
_SEPARATOR = " "


def spellings(texts: Sequence[str], language: str) -> list[str]:
    """Each text without its case, spacing and punctuation. Equal spellings are the same text."""
    return [_SEPARATOR.join(precise_tokens(fold(t, language), language)).lower() for t in texts]


class _Tokens(Sequence[list[str]]):
    def __init__(self, spelt: Sequence[str]) -> None:
        self._spelt = spelt

    def __len__(self) -> int:
        return len(self._spelt)

    def __getitem__(self, place):  # type: ignore[no-untyped-def]
        found = self._spelt[place]
        return _Tokens(found) if isinstance(place, slice) else found.split()


@dataclass(frozen=True)
class Points:
    """meaning: (texts, dimensions), and spelling: (texts, n-grams), both of unit rows.

    `weight` is the share of spelling in a similarity.
    """

    meaning: np.ndarray
    spelling: sparse.csr_array
    weight: float

    def __len__(self) -> int:
        return len(self.meaning)

    def __getitem__(self, rows: slice | np.ndarray) -> Self:
        return type(self)(self.meaning[rows], self.spelling[rows], self.weight)

    @cached_property
    def postings(self) -> sparse.csr_array:
        """(n-grams, texts)"""
        return self.spelling.T.tocsr()

    def against_all(self, others: "Points") -> np.ndarray:
        """(texts, other texts)"""
        table = (self.spelling @ others.postings).toarray()
        if self.weight < 1:
            table *= self.weight
            table += (self.meaning * np.float32(1 - self.weight)) @ others.meaning.T
        return table

    def against_some(self, others: "Points", places: np.ndarray) -> np.ndarray:
        """Of each text with the others at its row of `places`. -1 gives minus infinity."""
        found = np.full(places.shape, -np.inf, np.float32)
        rows = np.nonzero(listed := places >= 0)[0]
        found[listed] = self.weight * row_products(
            self.spelling, rows, others.spelling, places[listed]
        )
        if self.weight < 1:
            found += (1 - self.weight) * (others.meaning[places] @ self.meaning[:, :, None])[..., 0]
        return found


class Space:
    """The weights that one collection gives its own texts and any queries. `points` are its own."""

    def __init__(self, method: Method, spelt: Sequence[str], meaning: np.ndarray) -> None:
        self._kind, self._weight = method.kind, method.spelling_weight(_Tokens(spelt))
        grams = self._grams(spelt)
        self._keys = grams.keys
        holding = np.append(np.bincount(grams.counts.indices, minlength=len(grams.keys)), 0)
        self._idf = 1 + np.log((1 + len(spelt)) / (1 + holding))
        self.points = self._points(grams, meaning)

    def place(self, spelt: Sequence[str], meaning: np.ndarray) -> Points:
        return self._points(self._grams(spelt), meaning)

    def _grams(self, spelt: Sequence[str]) -> Grams:
        return count_grams(_Tokens(spelt if self._weight else [""] * len(spelt)))

    def _points(self, grams: Grams, meaning: np.ndarray) -> Points:
        """An n-gram that the collection lacks counts only toward its text's length."""
        places = grams.places_in(self._keys)
        weights = grams.tfidf(self._idf[places] if self._kind == "mixed" else english_idf(grams))
        columns = places.astype(np.int32)[weights.indices]
        values = (weights.data * (columns >= 0)).astype(np.float32)
        shape = weights.shape[0], max(1, len(self._keys))
        spelling = sparse.csr_array((values, np.maximum(columns, 0), weights.indptr), shape)
        spelling.eliminate_zeros()
        return Points(meaning, spelling, self._weight)
