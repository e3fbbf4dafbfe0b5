"""Pairs of texts, each item linked to its best match in the other text."""

import numpy as np
from scipy import sparse

from softsim.core.artifact import gathered
from softsim.measures.alignment.aligner import BY_WORDNET, EXACT, MATCH, OPPOSED, align
from softsim.measures.alignment.terms import Terms
from softsim.resources.lexicon.read import Lexicon


class ItemLinks:
    """The items of each pair's two sides, laid end to end. Pair i is sides 2i and 2i + 1.

    `starts` are offsets by side; every other array is by item. `partner` is the place of the
    item's best match in the other side, and `match` their similarity, on 0..1. `by_wordnet` is
    the best similarity by WordNet alone. `exact` and `opposed` are 1 where the other side has the
    same term, or an opposite.
    """

    def __init__(self, terms: Terms, left: np.ndarray, right: np.ndarray, lexicon: Lexicon) -> None:
        sides = np.column_stack([left, right]).ravel()
        self.terms = terms
        self.starts, items = gathered(terms.starts, sides)
        self.side = np.repeat(np.arange(len(sides)), np.diff(self.starts))
        self.term = terms.term[items]
        self.weight = terms.weight[items]
        self.capital = terms.capital[items]
        phrase_starts, phrases = gathered(terms.phrase_starts, sides)
        self.partner, scores = align(
            (self.starts, self.term),
            (phrase_starts, terms.phrases[phrases]),
            terms,
            lexicon,
        )
        self.match = scores[:, MATCH]
        self.exact = scores[:, EXACT]
        self.by_wordnet = scores[:, BY_WORDNET]
        self.opposed = scores[:, OPPOSED]

    def total(self, values: np.ndarray) -> np.ndarray:
        """(pairs, 2): the sum over each side's items."""
        return np.bincount(self.side, weights=values, minlength=len(self.starts) - 1).reshape(-1, 2)

    def share(self, values: np.ndarray) -> np.ndarray:
        """(pairs, 2): the mean over each side's items, weighted by word rarity."""
        return self.total(self.weight * values) / np.maximum(self.total(self.weight), 1e-9)

    def bags(self, weights: np.ndarray) -> sparse.csr_array:
        """(sides, terms): each item's weight."""
        shape = len(self.starts) - 1, len(self.terms.names)
        return sparse.csr_array((weights.astype(np.float32), self.term, self.starts), shape)
