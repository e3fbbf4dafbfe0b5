"""A study's design: which system is fitted on which sets, to be scored on which."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from softsim.core.cache import ResultCache
from softsim.core.errors import SoftsimError
from softsim.evaluation.overlap import pair_key
from softsim.study.fitting.protocol import LOOK_ALIKES, Protocol, Sets
from softsim.study.fitting.states import FamilyStates
from softsim.study.pair_sets import benchmark_of, subset_of
from softsim.systems.contrasts import contrasts, pairs_of
from softsim.systems.correcting import Guards, learn
from softsim.systems.correction import Readings
from softsim.systems.head import Head, fixed_ratings, reads_precisely
from softsim.systems.learners import Examples, Learner
from softsim.systems.recipes import Recipe, families_of, feature_folder
from softsim.systems.regressors import Regressor
from softsim.text.batch import Batch
from softsim.text.tokens import Pair

# Those by which a correction chooses its own strength.
_INNER_FOLDS = 5


@dataclass(frozen=True)
class Design(Protocol):
    """A fit whose inputs are unchanged comes from `cache`; `refitted` has the others' recipes.

    `features` has the columns by the folder that they are kept in. `asks_for` has the models of
    each family that needs any. `precise` are the families and columns that their measures name so.
    `states` are by folder too, for each family that has any; None where none were kept.
    """

    features: dict[str, dict[str, np.ndarray]]
    learners: dict[str, Learner]
    seed: int
    cache: ResultCache
    language: str = "en"
    precise: Sequence[str] = ()
    asks_for: dict[str, list[str]] = field(default_factory=dict)
    states: dict[str, FamilyStates | None] = field(default_factory=dict)
    refitted: list[Recipe] = field(default_factory=list)

    @cached_property
    def texts_checksum(self) -> str:
        """Reading the texts is slow, so what is read from them is cached under this."""
        digest = hashlib.sha256()
        for first, second in [*self.sets.pairs, *self.sets.originals.values()]:
            digest.update(f"{len(first)} {len(second)} {first}{second}".encode())
        return digest.hexdigest()

    @cached_property
    def pair_numbers(self) -> np.ndarray:
        """(rows,): a pair's repeats, in either order, and its translations have its number."""

        def compute() -> np.ndarray:
            numbers: dict[Pair, int] = {}

            def number(pair: Pair) -> int:
                return numbers.setdefault(pair_key(pair), len(numbers))

            own = np.array([number(pair) for pair in self.sets.pairs])
            translated = own[list(self.sets.originals)]
            originals = [number(pair) for pair in self.sets.originals.values()]
            size = len(numbers), len(numbers)
            same = sparse.coo_array((np.ones(len(originals)), (translated, originals)), shape=size)
            _, joined = connected_components(same, directed=False)
            return joined[own]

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

    def readings(self, recipe: Recipe, rows: np.ndarray) -> Readings:
        """With the hidden states of the recipe's families."""
        kept_families = families_of(self.columns(recipe))
        blocks: dict[str, np.ndarray] = {}
        for family, folder in zip(recipe.families, self.folders(recipe), strict=True):
            if family not in kept_families or folder not in self.states:
                continue
            states = self.states[folder]
            if states is None or not states.has(rows):
                cause = f"a correction needs the states of {family}, which no listed system keeps"
                raise SoftsimError(cause, "Give the recipe that family and `regressor: correction`")
            blocks |= states.at(rows)
        return Readings(self.table(recipe, rows), self.fixed(recipe, rows), blocks)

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

    def domains(self, rows: np.ndarray) -> np.ndarray:
        domain_of = {}
        for name in self.sets.sizes:
            benchmark = benchmark_of(name)
            domain = self.sets.about[benchmark]["domain"] or benchmark
            domain_of[name] = f"{domain}/{subset_of(name)}"
        return np.array([domain_of[name] for name in self.sets.set_of_row[rows]])

    def examples(self, recipe: Recipe, rows: np.ndarray) -> Examples:
        return Examples(self.table(recipe, rows), self.sets.gold[rows], self.domains(rows))

    def inputs(self, recipe: Recipe, examples: Examples) -> list[object]:
        """All that decides a fit."""
        learner = self.learners[recipe.learner]
        return [learner, self.seed, examples.features, examples.gold, examples.domain]

    def fit(self, recipe: Recipe, examples: Examples) -> Regressor:
        self.refitted.append(recipe)
        return self.learners[recipe.learner].fit(examples, self.seed)

    def are_corrected_on(self, recipe: Recipe, rows: np.ndarray) -> np.ndarray:
        """(rows,): of these training rows, whether each is for the correction."""
        sets = self.corrected_on(recipe, self.users_training_sets)
        return np.isin(rows, self.sets.rows(sets))

    def guards(self, recipe: Recipe, rows: np.ndarray) -> Guards:
        """The look-alikes that `softsim train` keeps, as far as they are among these rows."""
        rows = rows[np.isin(rows, self.sets.rows(self.sets.under(LOOK_ALIKES)))]
        row_of = dict(zip(self.sets.pairs_at(rows), rows, strict=True))
        found = []
        for each in contrasts(self.language).guards:
            if all(pair in row_of for pair in pairs_of([each])):
                found.append(each)
        guard_rows = np.array([row_of[pair] for pair in pairs_of(found)], int)
        return Guards(self.readings(recipe, guard_rows), [each.kind for each in found])

    def corrected(self, recipe: Recipe, start: Regressor, rows: np.ndarray, guards: Guards) -> Head:
        """`rows` are the user's."""
        self.refitted.append(recipe)
        distinct, number = np.unique(self.pair_numbers[rows], return_inverse=True)
        dealt = np.random.default_rng(self.seed).permutation(len(distinct)) % _INNER_FOLDS
        readings, gold = self.readings(recipe, rows), self.sets.gold[rows]
        learnt = learn(Head(start), readings, gold, dealt[number], guards, self.seed)
        return Head(start, corrections=(learnt.correction,))

    def head(self, recipe: Recipe, rows: np.ndarray) -> Head:
        """Fitted on these rows, the user's among them being for a correction if it has one."""
        are_users = self.are_corrected_on(recipe, rows)
        start = self._cached_fit(recipe, rows[~are_users])
        if not are_users.any():
            return Head(start)
        return self.corrected(recipe, start, rows[are_users], self.guards(recipe, rows))

    def _cached_fit(self, recipe: Recipe, rows: np.ndarray) -> Regressor:
        examples = self.examples(recipe, rows)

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
        if self.are_corrected_on(recipe, training).any():
            return self.head(recipe, training).scores(self.readings(recipe, rows))
        table, fixed = self.table(recipe, rows), self.fixed(recipe, rows)
        if len(training) == 0:
            return Head().scores(Readings(table, fixed))
        examples = self.examples(recipe, training)
        return self.cache.array(
            ["predict", *self.inputs(recipe, examples), table, fixed],
            lambda: Head(self.fit(recipe, examples)).scores(Readings(table, fixed)),
        )
