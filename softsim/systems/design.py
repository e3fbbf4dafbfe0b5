"""A study's design: which system is fitted on which sets, to be scored on which."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from softsim.errors import SoftsimError, choices
from softsim.evaluation.correlation import pearson
from softsim.features._base import Batch, canonical
from softsim.io.pair_sets import PairSets
from softsim.systems.learners import Examples, Learner, fold_numbers, out_of_fold
from softsim.systems.recipes import Recipe
from softsim.systems.regressors import Regressor

Protocol = dict[str, list[str]]
Sets = tuple[str, ...]

GENERAL = "general"


@dataclass(frozen=True)
class Design:
    sets: PairSets
    features: dict[str, np.ndarray]
    protocols: dict[str, Protocol]
    learners: dict[str, Learner]
    seed: int

    @cached_property
    def blank(self) -> np.ndarray:
        return Batch([canonical(pair) for pair in self.sets.pairs], "").blank

    def expand(self, name: str, key: str) -> list[str]:
        if found := self.sets.under(name):
            return found
        known = dict.fromkeys(each.partition("/")[0] for each in self.sets.sizes)
        remedy = f"{choices(name, known)}; or one of their subsets. Sets come from `pairs`"
        raise SoftsimError(f"{key} names {name}, which the study does not have", remedy)

    def training_sets(self, recipe: Recipe, target: str) -> Sets:
        """The first of: the subset's entry, the benchmark's, its own `-train`, the general one."""
        if recipe.regressor == "none":
            return ()
        if recipe.training not in self.protocols:
            cause = f"a recipe's training is {recipe.training}"
            raise SoftsimError(cause, choices(recipe.training, self.protocols))
        protocol, benchmark = self.protocols[recipe.training], target.partition("/")[0]
        own = self.sets.under(f"{benchmark}-train")
        names = protocol.get(target) or protocol.get(benchmark) or own or protocol.get(GENERAL, [])
        key = f"training.{recipe.training}"
        sets = tuple(dict.fromkeys(each for name in names for each in self.expand(name, key)))
        if not sets or target in sets:
            cause = f"{key} trains {target} on {'itself' if sets else 'nothing'}"
            raise SoftsimError(cause, f"Give {benchmark} an entry that names other sets")
        return sets

    def table(self, recipe: Recipe, rows: np.ndarray) -> np.ndarray:
        return np.column_stack(
            [self.features[name][rows] for name in recipe.columns(self.features)]
        )

    def rated_rows(self, sets: Iterable[str]) -> np.ndarray:
        rows = self.sets.rows(sets)
        return rows[~np.isnan(self.sets.gold[rows])]

    def examples(self, recipe: Recipe, rows: np.ndarray) -> Examples:
        # The train and test halves of a 2012 subset are one domain.
        domain = np.array([name.replace("-train/", "/") for name in self.sets.set_of_row[rows]])
        return Examples(self.table(recipe, rows), self.sets.gold[rows], domain)

    def fit(self, recipe: Recipe, sets: Sets) -> Regressor:
        examples = self.examples(recipe, self.rated_rows(sets))
        return self.learners[recipe.regressor].fit(examples, self.seed)

    def predict(self, recipe: Recipe, targets: Sequence[str]) -> dict[str, np.ndarray]:
        fitted: dict[Sets, Regressor] = {}
        predictions = {}
        for target in targets:
            rows, sets = self.sets.rows([target]), self.training_sets(recipe, target)
            table = self.table(recipe, rows)
            if sets and sets not in fitted:
                fitted[sets] = self.fit(recipe, sets)
            found = fitted[sets].predict(table, self.blank[rows]) if sets else table.mean(axis=1)
            predictions[target] = found
        return predictions

    def cross_validate(self, recipe: Recipe, targets: Sequence[str], folds: int) -> float:
        """Weighted Pearson on the training sets of `targets`, each predicted out of fold."""
        scores, sizes = [], []
        for sets in dict.fromkeys(self.training_sets(recipe, target) for target in targets):
            rows = self.rated_rows(sets)
            examples = self.examples(recipe, rows)
            fold = fold_numbers(self.sets.pairs_at(rows), folds, self.seed)
            learner = self.learners[recipe.regressor]
            predictions = out_of_fold(learner, examples, self.blank[rows], fold, self.seed)
            for domain in np.unique(examples.domain):
                inside = examples.domain == domain
                scores.append(pearson(examples.gold[inside], predictions[inside]))
                sizes.append(inside.sum())
        return float(np.average(scores, weights=sizes))
