"""A run's predictions beside their gold scores, ready for paired tests."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from softsim.core.artifact import Artifact
from softsim.evaluation.bootstrap import Estimate, bootstrap
from softsim.evaluation.correlation import rounded
from softsim.evaluation.signature import checksum
from softsim.study.pair_sets import TRANSLATED, PairSets, directions
from softsim.study.predictions import load_predictions, scored_on_translations
from softsim.study.validation import load_validation

DIGITS = 6
# A prediction file has six decimals, so two roundings of one number can be this far apart.
_ROUNDING = 1.5e-6


class Key(NamedTuple):
    """`benchmark` is as the metrics name it."""

    system: str
    benchmark: str


@dataclass(frozen=True)
class Scored:
    """One system on one benchmark, by subset. `data` is a checksum of the texts and ratings.

    `aligned` subsets are translations of the same rows.
    """

    gold: dict[str, np.ndarray]
    predictions: dict[str, np.ndarray]
    data: dict[str, str]
    aligned: bool = False

    def differs_from(self, other: Self) -> bool:
        """By more than rounding. Both must have the same `data`."""
        for subset, scores in self.predictions.items():
            # An outside system's scale may be tiny.
            scale = min(1, 10 * abs(scores).max(initial=0))
            if abs(scores - other.predictions[subset]).max(initial=0) > _ROUNDING * scale:
                return True
        return False


def weighted_pearson(sides: Mapping[str, Scored], resamples: int, seed: int) -> dict[str, Estimate]:
    """Of each side, on the same resamples. All must have the same `data`."""
    first = next(iter(sides.values()))
    predictions = {name: side.predictions for name, side in sides.items()}
    found = bootstrap(
        first.gold, predictions, resamples, seed, aligned=first.aligned, measures=["pearson"]
    )
    return {name: found[name, "weighted", "pearson"] for name in sides}


def rounded_interval(estimate: Estimate) -> tuple[float, float] | None:
    low, high = estimate.interval
    rounded_low, rounded_high = rounded(low, DIGITS), rounded(high, DIGITS)
    if rounded_low is None or rounded_high is None:
        return None
    return rounded_low, rounded_high


class ScoreReader:
    """Runs share most of their folders, so each is read once."""

    def __init__(self) -> None:
        self._sets = cache(PairSets.load)
        self._rated = cache(self._read_rated)
        self._predictions = cache(load_predictions)

    def cross_validated(self, validation: Path, pairs: Path) -> dict[Key, Scored]:
        sets = self._sets(pairs)
        found = {}
        for (system, benchmark), parts in load_validation(validation).items():
            gold, predictions, data = {}, {}, {}
            for part, (rows, scores) in parts.items():
                gold[part], data[part] = _gold_and_checksum(sets, rows)
                predictions[part] = scores
            found[Key(system, benchmark)] = Scored(gold, predictions, data)
        return found

    def tested(
        self, predictions: Path, training: Path, pairs: Path, translations: Path
    ) -> dict[Key, Scored]:
        record = Artifact(training, "training record").facts

        def scored(system: str, sets: Path, names: list[str]) -> Scored:
            gold, scores, data = {}, {}, {}
            for name in names:
                gold[name], data[name] = self._rated(sets, name)
                scores[name] = self._predictions(predictions, system, name)
            return Scored(gold, scores, data, aligned=sets == translations)

        found = {}
        for benchmark, names in record["benchmarks"].items():
            for system, about in record["systems"].items():
                # Where a record does not list a system's benchmarks, it ran on all.
                if benchmark in about.get("benchmarks", record["benchmarks"]):
                    found[Key(system, benchmark)] = scored(system, pairs, names)
        translated = self._sets(translations).facts
        for language in translated["languages"]:
            names = [f"{TRANSLATED}/{translated['split']}.{each}" for each in directions(language)]
            for system in scored_on_translations(record):
                found[Key(system, f"stsb_{language}")] = scored(system, translations, names)
        return found

    def _read_rated(self, folder: Path, name: str) -> tuple[np.ndarray, str]:
        sets = self._sets(folder)
        return _gold_and_checksum(sets, sets.rows([name]))


def _gold_and_checksum(sets: PairSets, rows: np.ndarray) -> tuple[np.ndarray, str]:
    gold = sets.gold[rows]
    return gold, checksum([gold], chain.from_iterable(sets.pairs_at(rows)))
