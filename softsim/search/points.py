"""Texts as points, whose product is their similarity: part meaning, part spelling."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy import sparse

from softsim.measures.baseline import english_idf
from softsim.measures.grams import Grams, count_grams, row_products
from softsim.search.finder import Finder
from softsim.search.labels import joined_codes, short_numbers, with_numbers


class _Tokens(Sequence[list[str]]):
    """Each text is split only when it is read, so that all their tokens are never held at once."""

    def __init__(self, spelt: Sequence[str]) -> None:
        self._spelt = spelt

    def __len__(self) -> int:
        return len(self._spelt)

    def __getitem__(self, place: int) -> list[str]:  # type: ignore[override]
        return self._spelt[place].split()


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
        listed = places >= 0
        rows, _ = np.nonzero(listed)
        spelling = row_products(self.spelling, rows, others.spelling, places[listed])
        found = np.full(places.shape, -np.inf, np.float32)
        found[listed] = self.weight * spelling
        if self.weight < 1:
            found += (1 - self.weight) * self.cosines(others, places)
        return found

    def cosines(self, others: "Points", places: np.ndarray) -> np.ndarray:
        """As `against_some`, but of meaning alone, and of no use where the place is -1."""
        as_columns = self.meaning[:, :, None]
        return (others.meaning[places] @ as_columns)[:, :, 0]


class Space:
    """The weights that one collection gives its own texts and any queries. `points` are its own."""

    def __init__(
        self,
        finder: Finder,
        texts: Sequence[str],
        spelt: Sequence[str],
        meaning: np.ndarray,
        weight: float | None = None,
    ) -> None:
        self._finder = finder
        self._is_mixed = finder.kind == "mixed"
        self._weight = finder.spelling_weight(spelt) if weight is None else weight
        grams = self._grams(texts, spelt)
        self._keys = grams.keys
        # The last place is for any n-gram that the collection lacks.
        texts_with_gram = np.bincount(grams.counts.indices, minlength=len(grams.keys) + 1)
        self._idf = 1 + np.log((1 + len(spelt)) / (1 + texts_with_gram))
        self.points = self._points(grams, meaning)

    def place(self, texts: Sequence[str], spelt: Sequence[str], meaning: np.ndarray) -> Points:
        return self._points(self._grams(texts, spelt), meaning)

    def _grams(self, texts: Sequence[str], spelt: Sequence[str]) -> Grams:
        if self._weight == 0:
            return count_grams(_Tokens([""] * len(spelt)))
        if not self._finder.reads_labels:
            return count_grams(_Tokens(spelt))
        with_codes = [
            " ".join([tokens, *joined_codes(text)])
            for text, tokens in zip(texts, spelt, strict=True)
        ]
        numbers = [short_numbers(text, self._finder.language) for text in texts]
        return with_numbers(count_grams(_Tokens(with_codes)), numbers)

    def _points(self, grams: Grams, meaning: np.ndarray) -> Points:
        """An n-gram that the collection lacks counts only toward its text's length."""
        places = grams.places_in(self._keys)
        # Spelling alone is a system's own score, which depends on no other row.
        weights = grams.tfidf(self._idf[places] if self._is_mixed else english_idf(grams))
        columns = places.astype(np.int32)[weights.indices]
        values = weights.data.astype(np.float32)
        is_lacking = columns < 0
        values[is_lacking] = 0
        columns[is_lacking] = 0
        shape = weights.shape[0], max(1, len(self._keys))
        spelling = sparse.csr_array((values, columns, weights.indptr), shape)
        spelling.eliminate_zeros()
        return Points(meaning, spelling, self._weight)
