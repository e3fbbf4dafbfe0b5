"""What each feature family, and each window size, earns: the system refitted without it."""

import re

import numpy as np

from softsim.evaluation.bootstrap import bootstrap
from softsim.evaluation.correlation import pearson, rounded
from softsim.evaluation.records import Record, tested, with_interval
from softsim.study.fitting.design import Design
from softsim.systems.recipes import Recipe, families_of
from softsim.systems.regressors import rbf

WHOLE = "nothing"
LONG_WINDOWS = "long windows"
_LONG = 10


def variants(recipe: Recipe, columns: list[str]) -> dict[str, Recipe]:
    """By what is left out. Window sizes are varied only in a system made mostly of windows."""
    drops: dict[str, list[str]] = {WHOLE: [], **{name: [name] for name in families_of(columns)}}
    sizes = [int(size[1]) for name in columns if (size := re.search(r"\.n(\d+)$", name))]
    if len(sizes) > len(columns) / 2:
        drops |= {f"windows of {n}": [f"*.n{n}"] for n in sorted(set(sizes))}
        drops[LONG_WINDOWS] = [f"*.n{n}" for n in set(sizes) if n >= _LONG]
    found = {
        name: recipe.model_copy(update={"drop": recipe.drop + drop}) for name, drop in drops.items()
    }
    return {
        n: each
        for n, each in found.items()
        if n == WHOLE or 0 < len(each.kept(columns)) < len(columns)
    }


def ablate(design: Design, recipe: Recipe, names: list[str], resamples: int) -> list[Record]:
    """`difference` is what the part earns: weighted Pearson with it, minus without it."""
    recipes = variants(recipe, list(design.columns(recipe)))
    predictions = [design.predict(each, names) for each in recipes.values()]
    gold = {name: design.sets.gold[design.sets.rows([name])] for name in names}
    by_variant = dict(zip(recipes, predictions, strict=True))
    found = bootstrap(gold, by_variant, resamples, design.seed, measures=["pearson"])
    scores = {name: found[name, "weighted", "pearson"] for name in recipes}
    whole = scores.pop(WHOLE)
    return tested(
        [
            (
                {"without": name, "whole": rounded(whole.value)} | with_interval("pearson", s),
                whole - s,
            )
            for name, s in scores.items()
        ]
    )


def single_features(design: Design, recipe: Recipe, names: list[str]) -> dict[str, float | None]:
    """Each window column's own weighted Pearson, with no regressor."""
    rows = [design.rated_rows([name]) for name in names]
    return {
        column: rounded(
            np.average(
                [pearson(design.sets.gold[r], values[r].astype(float)) for r in rows],
                weights=list(map(len, rows)),
            )
        )
        for column, values in design.columns(recipe).items()
        if re.search(r"\.n\d+$", column)
    }


def fit_diagnosis(design: Design, recipe: Recipe, names: list[str]) -> Record:
    """Means over the sets: how well the regressor fits its own training pairs, and how near the
    test pairs are to its centres, as the mean kernel value."""
    found = [_diagnosis(design, recipe, name) for name in names]
    fit, nearness = np.average(found, 0, [len(design.rated_rows([name])) for name in names])
    return {
        "features": len(design.columns(recipe)),
        "training_pearson": rounded(fit),
        "mean_kernel": rounded(nearness),
    }


def _diagnosis(design: Design, recipe: Recipe, name: str) -> np.ndarray:
    seen = design.examples(recipe, design.training_rows(recipe, name))
    test = design.table(recipe, design.rated_rows([name]))

    def compute() -> np.ndarray:
        regressor = design.fit(recipe, seen)
        scaled = (test - regressor.mean) / regressor.deviation
        kernel = rbf(scaled, regressor.centres, regressor.gamma)
        fit = pearson(seen.gold, regressor.raw(seen.features))
        return np.array([fit, kernel.mean() if kernel.size else 0])

    return design.cache.array(["diagnosis", *design.inputs(recipe, seen), test], compute)
