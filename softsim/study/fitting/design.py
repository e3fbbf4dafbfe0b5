"""A study's design: which system is fitted on which sets, to be scored on which."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np

from softsim.core.cache import ResultCache
from softsim.core.errors import SoftsimError, choices
from softsim.study.pair_sets import PairSets
from softsim.systems.head import Head, fixed_ratings, reads_precisely
from softsim.systems.learners import Examples, Learner, fold_numbers, out_of_fold
from softsim.systems.recipes import Recipe
from softsim.systems.regressors import Regressor
from softsim.text.batch import Batch

Protocol = dict[str, list[str]]
Sets = tuple[str, ...]

GENERAL = "general"


@dataclass(frozen=True)
class Design:
    """A fit whose inputs are unchanged comes from `cache`; `refitted` has the others' recipes.

    `precise` are the families and columns that their measures name so.
    """

    sets: PairSets
    features: dict[str, np.ndarray]
    protocols: dict[str, Protocol]
    learners: dict[str, Learner]
    seed: int
    cache: ResultCache
    language: str = "en"
    precise: Sequence[str] = ()
    refitted: list[Recipe] = field(default_factory=list)
    _fixed: dict[tuple[bytes, bool], np.ndarray] = field(default_factory=dict)
    _folds: dict[tuple[Sets, int], np.ndarray] = field(default_factory=dict)

    def fixed(self, recipe: Recipe, rows: np.ndarray) -> np.ndarray:
        precise = reads_precisely(recipe.columns(self.features), self.precise)
        if (key := (rows.tobytes(), precise)) not in self._fixed:
            batch = Batch(self.sets.pairs_at(rows), self.language)
            self._fixed[key] = fixed_ratings(batch, precise)
        return self._fixed[key]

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

    def inputs(self, recipe: Recipe, examples: Examples) -> list[object]:
        """All that decides a fit."""
        return [self.learners[recipe.regressor], self.seed, *vars(examples).values()]

    def fit(self, recipe: Recipe, examples: Examples) -> Regressor:
        self.refitted.append(recipe)
        return self.learners[recipe.regressor].fit(examples, self.seed)

    def saved_fit(self, recipe: Recipe, sets: Sets) -> Regressor:
        examples = self.examples(recipe, self.rated_rows(sets))

        def write(folder: Path) -> None:
            self.fit(recipe, examples).save(folder)

        return Regressor.load(self.cache.folder(["fit", *self.inputs(recipe, examples)], write))

    def predict(self, recipe: Recipe, targets: Sequence[str]) -> dict[str, np.ndarray]:
        """Targets with the same training sets share one fit."""
        groups: dict[Sets, list[str]] = {}
        for target in targets:
            groups.setdefault(self.training_sets(recipe, target), []).append(target)
        found: dict[str, np.ndarray] = {}
        for sets, names in groups.items():
            rows = self.sets.rows(names)
            scores, owner = self._scores(recipe, sets, rows), self.sets.set_of_row[rows]
            found |= {name: scores[owner == name] for name in names}
        return {target: found[target] for target in targets}

    def _scores(self, recipe: Recipe, sets: Sets, rows: np.ndarray) -> np.ndarray:
        table, fixed = self.table(recipe, rows), self.fixed(recipe, rows)
        if not sets:
            return Head().scores(table, fixed)
        examples = self.examples(recipe, self.rated_rows(sets))
        return self.cache.array(
            ["predict", *self.inputs(recipe, examples), table, fixed],
            lambda: Head(self.fit(recipe, examples)).scores(table, fixed),
        )

    def cross_validate(
        self, recipe: Recipe, sets: Sets, folds: int
    ) -> dict[str, tuple[np.ndarray, np.ndarray]]:
        """For each domain of the training sets: its rows, and their out-of-fold predictions."""
        rows = self.rated_rows(sets)
        examples, fixed = self.examples(recipe, rows), self.fixed(recipe, rows)
        if (sets, folds) not in self._folds:
            self._folds[sets, folds] = fold_numbers(self.sets.pairs_at(rows), folds, self.seed)
        fold = self._folds[sets, folds]

        def compute() -> np.ndarray:
            return out_of_fold(partial(self.fit, recipe), examples, fixed, fold)

        scores = self.cache.array(["folds", *self.inputs(recipe, examples), fixed, fold], compute)
        inside = {str(name): examples.domain == name for name in np.unique(examples.domain)}
        return {name: (rows[mask], scores[mask]) for name, mask in inside.items()}
