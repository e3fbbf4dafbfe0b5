"""Cross-validation on training data, without the pairs that any test set holds too."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from softsim.core.threads import side_by_side
from softsim.evaluation.correlation import pearson
from softsim.study.fitting.design import Design
from softsim.study.fitting.protocol import Protocol, Sets
from softsim.study.pair_sets import benchmark_of
from softsim.study.validation import Parts
from softsim.systems.learners import Examples, Learner, fold_numbers, out_of_fold
from softsim.systems.recipes import Recipe
from softsim.systems.regressors import Regressor


@dataclass(frozen=True)
class Trial:
    """One way to fit a system, to be cross-validated on what it is trained on for a benchmark."""

    recipe: Recipe
    learner: Learner
    benchmark: str


def validated_sets(protocol: Protocol, headline: dict[str, list[str]]) -> dict[str, list[str]]:
    """By benchmark, its sets: those of `headline`, then the user's own that have training data."""
    found = dict(headline)
    for name in protocol.sets.facts["own"]:
        # A training set with no test set is cross-validated under the name of its domain.
        benchmark = protocol.sets.about[name]["domain"] or name
        if protocol.own_training(benchmark):
            found[benchmark] = protocol.sets.under(benchmark) or [benchmark]
    return found


def weighted_pearson(gold: np.ndarray, parts: Parts) -> float:
    """`gold` is of every row of the pair sets."""
    scores = [pearson(gold[rows], predictions) for rows, predictions in parts.values()]
    sizes = [len(rows) for rows, _ in parts.values()]
    return float(np.average(scores, weights=sizes))


class CrossValidation:
    """`targets` has the sets of each benchmark, as `validated_sets` gives them.

    `notes` gathers what was left out, in words.
    """

    def __init__(self, design: Design, targets: dict[str, list[str]], folds: int) -> None:
        self.design, self.targets, self.folds = design, targets, folds
        self.notes: list[str] = []
        self._rows: dict[tuple[Sets, str], np.ndarray] = {}

    def training_groups(self, recipe: Recipe, benchmark: str) -> list[Sets]:
        """Each choice of training sets that the recipe makes for one of the benchmark's sets."""
        if recipe.regressor == "none":
            return []
        groups = (self.design.training_sets(recipe, name) for name in self.targets[benchmark])
        return list(dict.fromkeys(groups))

    def rows(self, sets: Sets, benchmark: str) -> np.ndarray:
        """The rated rows of `sets` that are in no test set, nor in the benchmark.

        There are none if too few are left to make folds of.
        """
        if (sets, benchmark) not in self._rows:
            self._rows[sets, benchmark] = self._unseen_rows(sets, benchmark)
        return self._rows[sets, benchmark]

    def run(self, trials: Sequence[Trial]) -> list[Parts]:
        """For each trial, by domain of its training sets: rows, and out-of-fold predictions."""
        tasks = [
            (number, sets)
            for number, trial in enumerate(trials)
            for sets in self.training_groups(trial.recipe, trial.benchmark)
            if len(self.rows(sets, trial.benchmark))
        ]

        def work(task: tuple[int, Sets]) -> Parts:
            number, sets = task
            return self._out_of_fold(trials[number], sets)

        results = side_by_side(work, tasks, "Cross-validating", "fits")
        found: list[Parts] = [{} for _ in trials]
        for (number, _), parts in zip(tasks, results, strict=True):
            found[number].update(parts)
        return found

    def _unseen_rows(self, sets: Sets, benchmark: str) -> np.ndarray:
        design = self.design
        tests = [name for name, about in design.sets.about.items() if about["role"] == "test"]
        rated, rows = design.rated_rows(sets), design.unshared_rows(sets, [*tests, benchmark])
        if len(rows) == len(rated):
            return rows
        benchmarks = ", ".join(dict.fromkeys(map(benchmark_of, sets)))
        note = (
            f"cv_{benchmark} leaves out {len(rated) - len(rows):,} of {len(rated):,} pairs "
            f"of {benchmarks}, as a test set has them too."
        )
        if len(np.unique(design.pair_numbers[rows])) < self.folds:
            self.notes.append(f"{note} The rest are too few to cross-validate.")
            return rows[:0]
        self.notes.append(note)
        return rows

    def _out_of_fold(self, trial: Trial, sets: Sets) -> Parts:
        design, recipe, rows = self.design, trial.recipe, self.rows(sets, trial.benchmark)
        are_users = design.are_corrected_on(recipe, rows)
        if are_users.any():
            sets, start, rows = design.corrected_on(recipe, sets), rows[~are_users], rows[are_users]
            predictions = self._corrected(trial, start, rows)
        else:
            predictions = self._refitted(trial, rows)
        domains = design.domains(rows)
        parts = {}
        for domain in np.unique(domains):
            inside = domains == domain
            parts[f"{domain} of {'+'.join(sets)}"] = rows[inside], predictions[inside]
        return parts

    def _fold(self, rows: np.ndarray) -> np.ndarray:
        design = self.design
        return design.cache.array(
            ["folds", design.texts_checksum, rows, self.folds, design.seed],
            lambda: fold_numbers(design.sets.originals_at(rows), self.folds, design.seed),
        )

    def _corrected(self, trial: Trial, start: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Every fold starts from one regressor, fitted on the rows of `start`."""
        design, recipe, fold = self.design, trial.recipe, self._fold(rows)
        regressor = trial.learner.fit(design.examples(recipe, start), design.seed)
        guards = design.guards(recipe, start)
        predictions = np.empty(len(rows))
        for number in np.unique(fold):
            held = fold == number
            head = design.corrected(recipe, regressor, rows[~held], guards)
            predictions[held] = head.scores(design.readings(recipe, rows[held]))
        return predictions

    def _refitted(self, trial: Trial, rows: np.ndarray) -> np.ndarray:
        design, recipe, fold = self.design, trial.recipe, self._fold(rows)
        examples, fixed = design.examples(recipe, rows), design.fixed(recipe, rows)

        def fit(training: Examples) -> Regressor:
            design.refitted.append(recipe)
            return trial.learner.fit(training, design.seed)

        inputs = [trial.learner, design.seed, examples.features, examples.gold, examples.domain]
        return design.cache.array(
            ["out of fold", *inputs, fixed, fold], lambda: out_of_fold(fit, examples, fixed, fold)
        )
