"""How much of each text has a match in the other, by what its words tell."""

import numpy as np

from softsim.features._base import Batch, Columns, Setup
from softsim.features._terms import analyse

NEEDS = ("lexicon",)
# About the weight of a long sentence. Past it, more matched words are no further evidence.
_MOST_EVIDENCE = 20


def compute(batch: Batch, setup: Setup) -> Columns:
    terms = batch.shared(analyse, setup)
    match = terms.match
    # Neighbours whose partners are neighbours too, in the same order.
    in_step = (np.diff(terms.text) == 0) & (np.diff(terms.partner) == 1)
    support = np.zeros(len(match))
    support[1:] += in_step * match[:-1] / 2
    support[:-1] += in_step * match[1:] / 2
    evidence = terms.total(terms.weight * match).mean(axis=1)
    return {
        "weighted": terms.share(match).mean(axis=1),
        "plain": (terms.total(match) / np.maximum(terms.total(np.ones(len(match))), 1)).mean(
            axis=1
        ),
        "wordnet": terms.share(terms.by_wordnet).mean(axis=1),
        "in_order": terms.share(match * support).mean(axis=1),
        "evidence": np.log1p(np.minimum(evidence, _MOST_EVIDENCE)),
    }
