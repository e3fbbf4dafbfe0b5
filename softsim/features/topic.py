"""Cosines of weighted mean vectors: of all the words, and of those that the texts do not share."""

import numpy as np

from softsim.features._base import Batch, Columns, Setup
from softsim.features._terms import analyse
from softsim.resources.vectors import unit

NEEDS = ("lexicon",)


def compute(batch: Batch, setup: Setup) -> Columns:
    terms = batch.shared(analyse, setup)

    def cosine(weights: np.ndarray) -> np.ndarray:
        means = unit(terms.bags(weights) @ terms.entries.vectors)
        return np.einsum("ij,ij->i", means[::2], means[1::2])

    unshared = 1 - terms.exact
    # The rest counts in full only where it is half of both texts or more.
    extent = np.minimum(1, 2 * terms.share(unshared).min(axis=1))
    return {"whole": cosine(terms.weight), "rest": cosine(terms.weight * unshared) * extent}
