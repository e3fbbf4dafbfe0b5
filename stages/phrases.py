"""The first paper's Table 3: phrase pairs under a window of two, its RBM, and ESA."""

from dataclasses import replace
from itertools import combinations
from typing import Annotated

import numpy as np
from pydantic import Field

from softsim.evaluation.correlation import pearson, rounded, spearman
from softsim.features import esa, rbm, window
from softsim.features._base import Batch, canonical
from softsim.io.artifact import save
from stages._setup import feature_setup
from stages._stage import DATA, Stage, run

Phrases = Annotated[
    list[Annotated[list[str], Field(min_length=2, max_length=2)]], Field(min_length=1)
]


def main(stage: Stage) -> None:
    pairs: list[list[str]] = stage.param("phrases", Phrases)
    setup = feature_setup(stage)
    batch = Batch([canonical((a, b)) for a, b in pairs], setup.language)
    of_two = replace(setup, windows=[2])
    columns = {"window": window.compute(batch, of_two)["n2"]}
    if 2 in setup.windows:
        columns["rbm"] = rbm.compute(batch, of_two)["n2"]
    columns["esa"] = esa.compute(batch, setup)["cosine"]
    columns = {name: values.astype(np.float64) for name, values in columns.items()}
    found = {
        "pairs": pairs,
        "cosines": {name: [rounded(value) for value in values] for name, values in columns.items()},
        "correlations": [
            {"a": a, "b": b, "pearson": rounded(pearson(x, y)), "spearman": rounded(spearman(x, y))}
            for (a, x), (b, y) in combinations(columns.items(), 2)
        ],
    }
    save(stage.output(DATA / "phrases"), "phrase table", found)


if __name__ == "__main__":
    run(main)
