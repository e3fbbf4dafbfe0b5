"""A study's design: which system is fitted on which sets, to be scored on which."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from softsim.core.cache import ResultCache
from softsim.core.errors import SoftsimError
from softsim.evaluation.overlap import pair_key
from softsim.study.fitting.protocol import Protocol, Sets
from softsim.study.pair_sets import benchmark_of, subset_of
from softsim.systems.head import Head, fixed_ratings, reads_precisely
from softsim.systems.learners import Examples, Learner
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

    @cached_property
    def texts_checksum(self) -> str:
        """Reading the texts is slow, so what is read from them is cached under this."""
        digest = hashlib.sha256()
        for first, second in self.sets.pairs:
            digest.update(f"{len(first)} {len(second)} {first}{second}".encode())
        return digest.hexdigest()

    @cached_property
    def pair_numbers(self) -> np.ndarray:
        """(rows,): repeats of a pair, in either order, have the same number."""

        def compute() -> np.ndarray:
            numbers: dict[Pair, int] = {}
            keys = map(pair_key, self.sets.pairs)
            return np.array([numbers.setdefault(key, len(numbers)) for key in keys])

        return self.cache.array(["pair numbers", self.texts_checksum], compute)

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

    def table(self, recipe: Recipe, rows: np.ndarray) -> np.ndarray:
        """(rows, columns)"""
        return np.column_stack([values[rows] for values in self.columns(recipe).values()])

    def fixed(self, recipe: Recipe, rows: np.ndarray) -> np.ndarray:
        """(rows,): the rating of each pair that is not the regressor's to judge, or NaN."""
        precise = reads_precisely(self.columns(recipe), self.precise)
        return self.cache.array(
            ["fixed", self.texts_checksum, rows, self.language, precise],
            lambda: fixed_ratings(Batch(self.sets.pairs_at(rows), self.language), precise),
        )

    def rated_rows(self, sets: Iterable[str]) -> np.ndarray:
        rows = self.sets.rows(sets)
        return rows[~np.isnan(self.sets.gold[rows])]

    def unshared_rows(self, sets: Sets, benchmarks: Iterable[str]) -> np.ndarray:
        """The rated rows of `sets`, less the pairs that these benchmarks' other sets hold too."""
        scored = [name for benchmark in benchmarks for name in self.sets.under(benchmark)]
        scored_rows = self.sets.rows(name for name in scored if name not in sets)
        rows = self.rated_rows(sets)
        return rows[~np.isin(self.pair_numbers[rows], self.pair_numbers[scored_rows])]

    def training_rows(self, recipe: Recipe, target: str) -> np.ndarray:
        """Without the pairs of the target's benchmark, if the recipe drops those."""
        sets, benchmark = self.training_sets(recipe, target), benchmark_of(target)
        if not sets or not recipe.drops_shared:
            return self.rated_rows(sets)
        rows = self.unshared_rows(sets, [benchmark])
        if len(rows) < 2:
            cause = f"every training pair for {target} is in {benchmark} too"
            remedy = "Train on other pairs, or set drop_shared: false in the recipe"
            raise SoftsimError(cause, remedy)
        return rows

    def examples(self, recipe: Recipe, rows: np.ndarray) -> Examples:
        domain_of = {}
        for name in self.sets.sizes:
            benchmark = benchmark_of(name)
            domain = self.sets.about[benchmark]["domain"] or benchmark
            domain_of[name] = f"{domain}/{subset_of(name)}"
        domains = np.array([domain_of[name] for name in self.sets.set_of_row[rows]])
        return Examples(self.table(recipe, rows), self.sets.gold[rows], domains)

    def inputs(self, recipe: Recipe, examples: Examples) -> list[object]:
        """All that decides a fit."""
        learner = self.learners[recipe.regressor]
        return [learner, self.seed, examples.features, examples.gold, examples.domain]

    def fit(self, recipe: Recipe, examples: Examples) -> Regressor:
        self.refitted.append(recipe)
        return self.learners[recipe.regressor].fit(examples, self.seed)

    def saved_fit(self, recipe: Recipe, sets: Sets) -> Regressor:
        examples = self.examples(recipe, self.rated_rows(sets))

        def write(folder: Path) -> None:
            self.fit(recipe, examples).save(folder)

        return Regressor.load(self.cache.folder(["fit", *self.inputs(recipe, examples)], write))

    def predict(self, recipe: Recipe, targets: Sequence[str]) -> dict[str, np.ndarray]:
        """By target. Those with the same training rows share one fit."""
        training = {target: self.training_rows(recipe, target) for target in targets}
        groups: dict[bytes, list[str]] = {}
        for target, rows in training.items():
            groups.setdefault(rows.tobytes(), []).append(target)
        found: dict[str, np.ndarray] = {}
        for names in groups.values():
            rows = self.sets.rows(names)
            scores = self._scores(recipe, training[names[0]], rows)
            for name in names:
                found[name] = scores[self.sets.set_of_row[rows] == name]
        return {target: found[target] for target in targets}

    def _scores(self, recipe: Recipe, training: np.ndarray, rows: np.ndarray) -> np.ndarray:
        table, fixed = self.table(recipe, rows), self.fixed(recipe, rows)
        if len(training) == 0:
            return Head().scores(table, fixed)
        examples = self.examples(recipe, training)
        return self.cache.array(
            ["predict", *self.inputs(recipe, examples), table, fixed],
            lambda: Head(self.fit(recipe, examples)).scores(table, fixed),
        )
