"""Pairs of texts, each item linked to its best match in the other text."""

import numpy as np
from scipy import sparse

from softsim.core.artifact import gathered
from softsim.measures.alignment.aligner import align
from softsim.measures.alignment.terms import Terms
from softsim.resources.lexicon.read import Lexicon


class Links:
    """The items of each pair's two sides, laid end to end. Pair i is sides 2i and 2i + 1.

    `starts` are offsets by side; every other array is by item. `partner` is the place of the
    item's best match in the other side, and `match` their similarity, on 0..1.
    """

    def __init__(self, terms: Terms, left: np.ndarray, right: np.ndarray, lexicon: Lexicon) -> None:
        sides = np.column_stack([left, right]).ravel()
        self.terms = terms
        self.starts, items = gathered(terms.starts, sides)
        self.side = np.repeat(np.arange(len(sides)), np.diff(self.starts))
        self.term, self.weight = terms.term[items], terms.weight[items]
        self.capital = terms.capital[items]
        phrase_starts, phrases = gathered(terms.phrase_starts, sides)
        self.partner, scores = align(
            (self.starts, self.term),
            (phrase_starts, terms.phrases[phrases]),
            terms,
            lexicon,
        )
        self.match, self.exact, self.by_wordnet, self.opposed = scores.T

    def total(self, values: np.ndarray) -> np.ndarray:
        """(pairs, 2): the sum over each side's items."""
        return np.bincount(self.side, values, len(self.starts) - 1).reshape(-1, 2)

    def share(self, values: np.ndarray) -> np.ndarray:
        """(pairs, 2): the mean over each side's items, weighted by word rarity."""
        return self.total(self.weight * values) / np.maximum(self.total(self.weight), 1e-9)

    def bags(self, weights: np.ndarray) -> sparse.csr_array:
        """(sides, terms)"""
        shape = len(self.starts) - 1, len(self.terms.names)
        return sparse.csr_array((weights.astype(np.float32), self.term, self.starts), shape)
