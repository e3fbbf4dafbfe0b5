"""A study's design: which system is fitted on which sets, to be scored on which."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np

from softsim.core.cache import ResultCache
from softsim.core.errors import SoftsimError
from softsim.evaluation.overlap import pair_key
from softsim.study.fitting.protocol import Protocol, Sets
from softsim.systems.head import Head, fixed_ratings, reads_precisely
from softsim.systems.learners import Examples, Learner, fold_numbers, out_of_fold
from softsim.systems.recipes import Recipe, feature_folder
from softsim.systems.regressors import Regressor
from softsim.text.batch import Batch
from softsim.text.tokens import Pair


@dataclass(frozen=True)
class Design(Protocol):
    """A fit whose inputs are unchanged comes from `cache`; `refitted` has the others' recipes.

    `features` has the columns by the folder that they are kept in. `asks_for` has the models of
    each family that needs any. `precise` are the families and columns that their measures name so.
    """

    features: dict[str, dict[str, np.ndarray]]
    learners: dict[str, Learner]
    seed: int
    cache: ResultCache
    language: str = "en"
    precise: Sequence[str] = ()
    asks_for: dict[str, list[str]] = field(default_factory=dict)
    refitted: list[Recipe] = field(default_factory=list)
    _fixed: dict[tuple[bytes, bool], np.ndarray] = field(default_factory=dict)
    _folds: dict[tuple[Sets, int], np.ndarray] = field(default_factory=dict)
    _pair_keys: dict[str, list[Pair]] = field(default_factory=dict)

    def folders(self, recipe: Recipe) -> list[str]:
        """Where the recipe's families are kept, each on the recipe's own models."""
        return [
            feature_folder(family, recipe.model_names(self.asks_for.get(family, ())))
            for family in recipe.families
        ]

    def columns(self, recipe: Recipe) -> dict[str, np.ndarray]:
        """The recipe's columns in order, each with a value for every row."""
        offered: dict[str, np.ndarray] = {}
        for folder in self.folders(recipe):
            offered |= self.features[folder]
        return {name: offered[name] for name in recipe.columns(offered)}

    def fixed(self, recipe: Recipe, rows: np.ndarray) -> np.ndarray:
        precise = reads_precisely(self.columns(recipe), self.precise)
        if (key := (rows.tobytes(), precise)) not in self._fixed:
            batch = Batch(self.sets.pairs_at(rows), self.language)
            self._fixed[key] = fixed_ratings(batch, precise)
        return self._fixed[key]

    def table(self, recipe: Recipe, rows: np.ndarray) -> np.ndarray:
        return np.column_stack([values[rows] for values in self.columns(recipe).values()])

    def rated_rows(self, sets: Iterable[str]) -> np.ndarray:
        rows = self.sets.rows(sets)
        return rows[~np.isnan(self.sets.gold[rows])]

    def training_rows(self, recipe: Recipe, target: str) -> np.ndarray:
        """Without the pairs of the target's benchmark, if the recipe drops those."""
        sets, benchmark = self.training_sets(recipe, target), target.partition("/")[0]
        rows = self.rated_rows(sets)
        if not sets or not recipe.drops_shared:
            return rows
        scored = {
            key
            for name in self.sets.under(benchmark)
            if name not in sets
            for key in self._keys(name)
        }
        keys = [key for name in sets for key in self._keys(name)]
        unseen = self.sets.rows(sets)[np.array([key not in scored for key in keys], bool)]
        if len(kept := rows[np.isin(rows, unseen)]) < 2:
            cause = f"every training pair for {target} is in {benchmark} too"
            raise SoftsimError(
                cause, "Train on other pairs, or set drop_shared: false in the recipe"
            )
        return kept

    def _keys(self, name: str) -> list[Pair]:
        if name not in self._pair_keys:
            self._pair_keys[name] = list(map(pair_key, self.sets.pairs_at(self.sets.rows([name]))))
        return self._pair_keys[name]

    def examples(self, recipe: Recipe, rows: np.ndarray) -> Examples:
        domains = {}
        for name in self.sets.sizes:
            benchmark, _, subset = name.partition("/")
            domains[name] = f"{self.sets.about[benchmark]['domain'] or benchmark}/{subset}"
        domain = np.array([domains[name] for name in self.sets.set_of_row[rows]])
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
        """Targets with the same training rows share one fit."""
        groups: dict[bytes, tuple[np.ndarray, list[str]]] = {}
        for target in targets:
            training = self.training_rows(recipe, target)
            groups.setdefault(training.tobytes(), (training, []))[1].append(target)
        found: dict[str, np.ndarray] = {}
        for training, names in groups.values():
            rows = self.sets.rows(names)
            scores, owner = self._scores(recipe, training, rows), self.sets.set_of_row[rows]
            found |= {name: scores[owner == name] for name in names}
        return {target: found[target] for target in targets}

    def _scores(self, recipe: Recipe, training: np.ndarray, rows: np.ndarray) -> np.ndarray:
        table, fixed = self.table(recipe, rows), self.fixed(recipe, rows)
        if not len(training):
            return Head().scores(table, fixed)
        examples = self.examples(recipe, training)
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
