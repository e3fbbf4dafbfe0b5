"""What kind of word is left without a match. The regressor learns what each kind costs."""

from softsim.features._base import Batch, Columns, Setup
from softsim.features._terms import analyse

NEEDS = ("lexicon",)


def compute(batch: Batch, setup: Setup) -> Columns:
    terms = batch.shared(analyse, setup)
    kinds = {name: shares[terms.term] for name, shares in terms.entries.classes.items()}
    kinds["name"] = terms.capital
    return {
        name: terms.share((1 - terms.match) * kind).mean(axis=1) for name, kind in kinds.items()
    }
