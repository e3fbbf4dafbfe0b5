"""What scored sets share with training and development sets, and the scores without that."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from softsim.evaluation.correlation import MEASURES, correlation, pearson, rounded
from softsim.evaluation.overlap import Overlap, Seen
from softsim.evaluation.records import Record
from softsim.study.judging.judge import Judge
from softsim.study.pair_sets import benchmark_of


class Auditor:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.sets, self.training = judge, judge.sets, judge.training
        # Many systems are trained on the same sets.
        self._seen = cache(self._index)
        self._overlap = cache(self._audit)

    def _index(self, sets: tuple[str, ...]) -> Seen:
        return Seen(self.sets.pairs_at(self.sets.rows(sets)))

    def _audit(self, sets: tuple[str, ...], scored: str) -> Overlap:
        return self._seen(sets).audit(self.sets.pairs_at(self.sets.rows([scored])))

    def fits(self) -> Iterator[Record]:
        """For every fit and the set that it is scored on: Pearson with and without shared pairs.

        The counts are of the training sets as they are, before any pair was `dropped`.
        """
        for system, about in self.training["systems"].items():
            for scored, sets in about["trained_on"].items():
                # The translations are a table of their own, and are audited in English.
                if not sets or scored not in self.sets.sizes:
                    continue
                overlap = self._overlap(tuple(sets), scored)
                gold = self.judge.gold(scored)
                scores = self.judge.predicted(system, scored)
                rated = ~np.isnan(gold)
                unseen = rated & ~overlap.shared
                yield {
                    "system": system,
                    "test": scored,
                    "train": "+".join(sets),
                    **overlap.counts(),
                    "dropped": about["dropped"][scored],
                    "pearson": rounded(pearson(gold[rated], scores[rated])),
                    "pearson_without_shared": rounded(pearson(gold[unseen], scores[unseen])),
                }

    def every_two(self) -> Iterator[Record]:
        """Every training benchmark against every scored set, whether or not a system pairs them."""
        for trained_on in self._training_benchmarks():
            sets = tuple(self.sets.under(trained_on))
            for benchmark, names in self.training["benchmarks"].items():
                if benchmark == trained_on:
                    continue
                for name in names:
                    yield {"train": trained_on, "test": name, **self._overlap(sets, name).counts()}

    def _training_benchmarks(self) -> list[str]:
        found: set[str] = set()
        for about in self.training["systems"].values():
            for sets in about["trained_on"].values():
                found.update(benchmark_of(name) for name in sets)
        return sorted(found)

    def without_development(self) -> Iterator[Record]:
        """Pooled scores on each test set that shares pairs with the sets that chose the settings.

        A development set's own training half counts, as cross-validation chose on that too.
        """
        about = self.sets.about
        development = [name for name in about if self.judge.is_development(name)]
        training_halves = [name for name in about if about[name]["domain"] in development]
        chosen_on = development + training_halves
        sets: list[str] = []
        for name in chosen_on:
            sets += self.sets.under(name)
        for benchmark in self.training["benchmarks"]:
            if benchmark not in chosen_on:
                yield from self._scores_without(tuple(sets), benchmark)

    def _scores_without(self, sets: tuple[str, ...], benchmark: str) -> Iterator[Record]:
        """Each system's, on the pairs that `sets` lack. Nothing, if they lack them all."""
        names = self.training["benchmarks"][benchmark]
        shared = np.concatenate([self._overlap(sets, name).shared for name in names])
        if not shared.any():
            return
        gold = self.sets.gold[self.sets.rows(names)]
        rated = ~np.isnan(gold)
        kept = rated & ~shared
        for system in self.judge.systems_on(benchmark):
            scores = np.concatenate([self.judge.predicted(system, name) for name in names])
            record: Record = {
                "benchmark": benchmark,
                "system": system,
                "n": int(kept.sum()),
                "shared": int((rated & shared).sum()),
            }
            for measure in MEASURES:
                record[measure] = rounded(correlation(measure, gold[kept], scores[kept]))
            yield record
