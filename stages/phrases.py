"""The first paper's Table 3: phrase pairs under a window of two, its RBM, and ESA."""

from dataclasses import replace
from itertools import combinations
from typing import Annotated

import numpy as np
from pydantic import Field

from softsim.core.artifact import save
from softsim.evaluation.correlation import pearson, rounded, spearman
from softsim.measures.base import Measure
from softsim.measures.esa import Concepts
from softsim.measures.registry import compute
from softsim.measures.setup import Setup
from softsim.measures.windows import PlainWindows, RbmWindows
from softsim.text.batch import Batch
from stages._needs import is_built
from stages._setup import feature_setup
from stages._stage import DATA, Stage, run

Phrases = Annotated[
    list[Annotated[list[str], Field(min_length=2, max_length=2)]], Field(min_length=1)
]


def built_measures(setup: Setup) -> list[Measure]:
    """Those of the table's three whose resources the study has."""
    of_two = replace(setup, windows=[2])
    measures: list[Measure] = []
    if is_built(DATA / "vectors"):
        measures.append(PlainWindows(of_two))
    if 2 in setup.windows and is_built(DATA / "rbm/w2"):
        measures.append(RbmWindows(of_two))
    if is_built(DATA / "esa"):
        measures.append(Concepts(setup))
    return measures


def main(stage: Stage) -> None:
    pairs: list[list[str]] = stage.param("phrases", Phrases)
    setup = feature_setup(stage)
    batch = Batch([(first, second) for first, second in pairs], setup.language)
    columns = {
        name.partition(".")[0]: values.astype(np.float64)
        for name, values in compute(built_measures(setup), batch).items()
        if name != "window.n1"
    }
    cosines = {name: list(map(rounded, values)) for name, values in columns.items()}
    correlations = [
        {
            "a": first,
            "b": second,
            "pearson": rounded(pearson(columns[first], columns[second])),
            "spearman": rounded(spearman(columns[first], columns[second])),
        }
        for first, second in combinations(columns, 2)
    ]
    found = {"pairs": pairs, "cosines": cosines, "correlations": correlations}
    save(stage.output(DATA / "phrases"), "phrase table", found)


if __name__ == "__main__":
    run(main)
