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


def window_size(column: str) -> int | None:
    """3 for `rbm.n3`, and None for a column that is not of windows."""
    found = re.search(r"\.n(\d+)$", column)
    return int(found[1]) if found else None


def variants(recipe: Recipe, columns: list[str]) -> dict[str, Recipe]:
    """By what is left out. Window sizes are varied only in a system made mostly of windows."""
    drops = {family: [family] for family in families_of(columns)}
    sizes = [size for size in map(window_size, columns) if size is not None]
    if len(sizes) > len(columns) / 2:
        for size in sorted(set(sizes)):
            drops[f"windows of {size}"] = [f"*.n{size}"]
        drops[LONG_WINDOWS] = [f"*.n{size}" for size in set(sizes) if size >= _LONG]
    found = {WHOLE: recipe}
    for name, drop in drops.items():
        variant = recipe.model_copy(update={"drop": recipe.drop + drop})
        kept = variant.kept(columns)
        if kept and len(kept) < len(columns):
            found[name] = variant
    return found


def ablate(design: Design, recipe: Recipe, names: list[str], resamples: int) -> list[Record]:
    """`difference` is what the part earns: weighted Pearson with it, minus without it."""
    recipes = variants(recipe, list(design.columns(recipe)))
    predictions = {part: design.predict(variant, names) for part, variant in recipes.items()}
    gold = {name: design.sets.gold[design.sets.rows([name])] for name in names}
    found = bootstrap(gold, predictions, resamples, design.seed, measures=["pearson"])
    scores = {part: found[part, "weighted", "pearson"] for part in recipes}
    whole = scores.pop(WHOLE)
    differences = []
    for part, score in scores.items():
        labels = {"without": part, "whole": rounded(whole.value), **with_interval("pearson", score)}
        differences.append((labels, whole - score))
    return tested(differences)


def single_features(design: Design, recipe: Recipe, names: list[str]) -> dict[str, float | None]:
    """Each window column's own weighted Pearson, with no regressor."""
    subsets = [design.rated_rows([name]) for name in names]
    sizes = [len(rows) for rows in subsets]
    found = {}
    for column, values in design.columns(recipe).items():
        if window_size(column) is not None:
            each = [pearson(design.sets.gold[rows], values[rows].astype(float)) for rows in subsets]
            found[column] = rounded(np.average(each, weights=sizes))
    return found


def fit_diagnosis(design: Design, recipe: Recipe, names: list[str]) -> Record:
    """How well the regressor fits its own training pairs, and how near the test pairs are to its
    centres, as the mean kernel value. Both are means over the sets.
    """
    found = [_diagnosis(design, recipe, name) for name in names]
    sizes = [len(design.rated_rows([name])) for name in names]
    fit, nearness = np.average(found, axis=0, weights=sizes)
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
