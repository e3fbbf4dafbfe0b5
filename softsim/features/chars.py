"""The cosine of character 3- and 4-grams, each word's weighted by what it tells."""

from softsim.features._base import Batch, Columns, Setup
from softsim.features._terms import analyse
from softsim.resources.sparse_rows import unit_rows

NEEDS = ("lexicon",)


def compute(batch: Batch, setup: Setup) -> Columns:
    terms = batch.shared(analyse, setup)
    grams = unit_rows(terms.bags(terms.weight) @ terms.grams)
    return {"cosine": grams[::2].multiply(grams[1::2]).sum(axis=1)}
