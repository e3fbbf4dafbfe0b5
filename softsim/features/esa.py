"""TFIDF-ESA: the cosine of two texts' strongest concepts."""

from softsim.features._base import Batch, Columns, Setup
from softsim.resources.esa import Esa

NEEDS = ("esa",)


def compute(batch: Batch, setup: Setup) -> Columns:
    esa, lemmas = setup.open(Esa, "esa"), batch.lemmas
    return {"cosine": esa.similarity(lemmas[::2], lemmas[1::2], setup.settings.esa_top)}
