"""Small differences that change the meaning: numbers, negation and antonyms."""

import numpy as np

from softsim.features._base import Batch, Columns, Setup
from softsim.features._terms import analyse

NEEDS = ("lexicon",)
NEGATIONS = {
    "not",
    "no",
    "never",
    "nothing",
    "none",
    "nobody",
    "neither",
    "nor",
    "without",
    "cannot",
}
_MOST_NUMBERS = 4


def compute(batch: Batch, setup: Setup) -> Columns:
    terms = batch.shared(analyse, setup)
    unshared = 1 - terms.exact
    numbers = terms.total(terms.entries.numbers[terms.term] * unshared)
    numbers = np.log1p(np.minimum(numbers, _MOST_NUMBERS))
    negated = (
        terms.total(np.array([name in NEGATIONS for name in terms.names], bool)[terms.term]) > 0
    )
    return {
        "numbers_changed": numbers.min(axis=1),
        "numbers_unshared": numbers.max(axis=1),
        "negation": negated[:, 0] != negated[:, 1],
        "antonyms": np.minimum(terms.total(terms.opposed * unshared).mean(axis=1), 1),
    }
