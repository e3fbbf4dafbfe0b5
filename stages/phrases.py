"""The first paper's Table 3: phrase pairs under a window of two, its RBM, and ESA."""

from dataclasses import replace
from itertools import combinations
from typing import Annotated

import numpy as np
from pydantic import Field

from softsim.core.artifact import save
from softsim.evaluation.correlation import pearson, rounded, spearman
from softsim.measures.esa import Concepts
from softsim.measures.registry import compute
from softsim.measures.windows import PlainWindows, RbmWindows
from softsim.text.batch import Batch
from stages._setup import feature_setup
from stages._stage import DATA, Stage, run

Phrases = Annotated[
    list[Annotated[list[str], Field(min_length=2, max_length=2)]], Field(min_length=1)
]


def main(stage: Stage) -> None:
    pairs: list[list[str]] = stage.param("phrases", Phrases)
    setup = feature_setup(stage)
    of_two = replace(setup, windows=[2])
    measures = [PlainWindows(of_two), *[RbmWindows(of_two)] * (2 in setup.windows), Concepts(setup)]
    every = compute(measures, Batch([(a, b) for a, b in pairs], setup.language))
    del every["window.n1"]
    columns = {name.partition(".")[0]: values.astype(np.float64) for name, values in every.items()}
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
