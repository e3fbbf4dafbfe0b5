"""What scored sets share with training and development sets, and the scores without that."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from softsim.evaluation.correlation import MEASURES, correlation, pearson, rounded
from softsim.evaluation.overlap import Overlap, Seen
from softsim.evaluation.records import Record
from softsim.study.judging.judge import Judge


class Auditor:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.sets, self.training = judge, judge.sets, judge.training
        self._seen, self._audit = cache(self._index), cache(self._overlap)

    def _index(self, sets: tuple[str, ...]) -> Seen:
        return Seen(self.sets.pairs_at(self.sets.rows(sets)))

    def _overlap(self, sets: tuple[str, ...], name: str) -> Overlap:
        return self._seen(sets).audit(self.sets.pairs_at(self.sets.rows([name])))

    def fits(self) -> Iterator[Record]:
        """For every fit and the set that it is scored on: Pearson with and without shared pairs.

        The counts are of the training sets as they are, before any pair was `dropped`.
        """
        for system, about in self.training["systems"].items():
            for name, sets in about["trained_on"].items():
                if not sets:
                    continue
                found, gold = self._audit(tuple(sets), name), self.judge.gold(name)
                scores, rated = self.judge.predicted(system, name), ~np.isnan(gold)
                fresh = rated & ~found.shared
                yield {
                    **{"system": system, "test": name, "train": "+".join(sets)},
                    **found.counts(),
                    "dropped": about["dropped"][name],
                    "pearson": rounded(pearson(gold[rated], scores[rated])),
                    "pearson_without_shared": rounded(pearson(gold[fresh], scores[fresh])),
                }

    def every_two(self) -> Iterator[Record]:
        """Every training benchmark against every scored set, whether or not a system pairs them."""
        systems = self.training["systems"].values()
        used = {each for about in systems for sets in about["trained_on"].values() for each in sets}
        for source in sorted({name.partition("/")[0] for name in used}):
            for benchmark, names in self.training["benchmarks"].items():
                for name in names if benchmark != source else []:
                    counts = self._audit(tuple(self.sets.under(source)), name).counts()
                    yield {"train": source, "test": name, **counts}

    def without_development(self) -> Iterator[Record]:
        """Pooled scores on each test set that shares pairs with the sets that chose the settings.

        A development set's own training half counts, as cross-validation chose on that too.
        """
        about = self.sets.about
        chosen_on = [name for name in about if self.judge.is_development(name)]
        chosen_on += [name for name in about if about[name]["domain"] in chosen_on]
        sets = tuple(each for name in chosen_on for each in self.sets.under(name))
        for benchmark, names in self.training["benchmarks"].items():
            if benchmark in chosen_on:
                continue
            gold = self.sets.gold[self.sets.rows(names)]
            shared = np.concatenate([self._audit(sets, name).shared for name in names])
            rated = ~np.isnan(gold)
            kept = rated & ~shared
            for system in self.judge.systems_on(benchmark) if shared.any() else []:
                scores = np.concatenate([self.judge.predicted(system, name) for name in names])
                record = {"benchmark": benchmark, "system": system}
                yield {
                    **record,
                    **{"n": int(kept.sum()), "shared": int((rated & shared).sum())},
                    **{m: rounded(correlation(m, gold[kept], scores[kept])) for m in MEASURES},
                }
