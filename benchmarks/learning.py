"""The learning curve of `train`: what labels gain on their own set, and what they cost elsewhere.

The models read each pair once. Every draw of labels then trains as `softsim train` does, and is
scored on other pairs of its set and on the first pairs of PAWS and CANNOT.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

import softsim
from benchmarks._timing import DATA, RAW, Row, say
from softsim.study.pair_sets import PairSets
from softsim.systems.catalogue import DEFAULT_SHIPPED, Catalogue
from softsim.systems.contrasts import contrasts
from softsim.systems.correction import Readings
from softsim.systems.head import Head
from softsim.systems.learners import fold_numbers
from softsim.systems.system import System
from softsim.systems.training import ways
from softsim.systems.training.labels import Labelled
from softsim.systems.training.reading import read_all, read_guards
from softsim.text.tokens import Pair

HEADER = [
    *("trained on", "labels", "train", "highest p", "--from-scratch"),
    *("PAWS: train, --from-scratch", "CANNOT: train, --from-scratch"),
]
_SIZES = (30, 100, 300, 1000)
_DRAWS = 6
_POOL = 2500
_HELD_OUT = 1500
_ELSEWHERE = 1000


@dataclass(frozen=True)
class Sample:
    pairs: list[Pair]
    gold: np.ndarray
    readings: Readings

    @property
    def are_labels(self) -> bool:
        return len(np.unique(self.gold)) == 2

    def take(self, rows: np.ndarray) -> "Sample":
        return Sample([self.pairs[row] for row in rows], self.gold[rows], self.readings.take(rows))

    def score(self, head: Head) -> float:
        """AUC for yes/no labels, and else Spearman. Scores are rounded as `score` writes them."""
        scores = head.scores(self.readings).round(6)
        if self.are_labels:
            return roc_auc_score(self.gold, scores)
        return spearmanr(self.gold, scores).statistic


def _sample(system: System, pairs: list[Pair], gold: np.ndarray) -> Sample:
    return Sample(pairs, gold, read_all(system, pairs, with_states=True))


def _sick(system: System) -> tuple[Sample, Sample]:
    """A pool of labels to draw from, and pairs that are held out."""
    table = pd.read_csv(RAW / "sick/SICK_train.txt", sep="\t")
    table = table.sample(_POOL + _HELD_OUT, random_state=0)
    pairs = list(zip(table.sentence_A, table.sentence_B, strict=True))
    both = _sample(system, pairs, table.relatedness_score.to_numpy())
    pool, held_out = np.split(np.arange(len(pairs)), [_POOL])
    return both.take(pool), both.take(held_out)


def _banking(system: System, split: str, count: int) -> Sample:
    """Every other pair has one intent. The rest have two, drawn at random."""
    table = pd.read_csv(RAW / f"banking77/{split}.csv")
    texts = table.groupby("category").text.apply(list).tolist()
    rng, pairs = np.random.default_rng(0), []
    for _ in range(count // 2):
        one, other = rng.choice(len(texts), 2, replace=False)
        first, second, third = rng.choice(texts[one], 3, replace=False).tolist()
        pairs += [(first, second), (third, str(rng.choice(texts[other])))]
    return _sample(system, pairs, np.tile([1.0, 0.0], count // 2))


def _first_pairs(system: System, benchmark: str) -> Sample:
    sets = PairSets.load(DATA / "pairs")
    rows = sets.rows(sets.under(benchmark))[:_ELSEWHERE]
    return _sample(system, sets.pairs_at(rows), sets.gold[rows])


def _task(head: Head, drawn: Sample, scale: tuple[float, float]) -> ways.Task:
    labelled = Labelled("a draw", drawn.pairs, drawn.gold, scale, unrated=0)
    fold = fold_numbers(drawn.pairs, folds=5, seed=0)
    return ways.Task(head, labelled, drawn.readings, fold, 0, probability=False, precision=None)


def _p_value(held_out: Sample, head: Head, other: Head) -> float:
    scores = [each.scores(held_out.readings) for each in (head, other)]
    if held_out.are_labels:
        return softsim.compare(held_out.gold, *scores, measure="auc").p_value or 1
    return softsim.compare(held_out.gold, *scores, measure="spearman").p_value or 1


def run() -> Iterator[Row]:
    catalogue = Catalogue(None, DEFAULT_SHIPPED, trust_remote_code=False)
    system, saved = catalogue.system(), catalogue.saved(DEFAULT_SHIPPED)
    assert saved is not None and saved.learner is not None
    guards = read_guards(system, contrasts("en"))
    elsewhere = [_first_pairs(system, name) for name in ("paws", "cannot")]
    banking = _banking(system, "train", _POOL), _banking(system, "test", _HELD_OUT)
    sets = {"SICK, Spearman": _sick(system), "BANKING77, AUC": banking}
    for name, (pool, held_out) in sets.items():
        judged = [held_out, *elsewhere]
        own, paws, cannot = (f"{each.score(system.head):.3f}" for each in judged)
        yield [name, "0", own, "", "", paws, cannot]
        for size in _SIZES:
            say(f"{name}: {size} labels")
            corrected, refitted, p_values = [], [], []
            for draw in range(_DRAWS):
                rows = np.random.default_rng(draw).permutation(_POOL)[:size]
                task = _task(system.head, pool.take(rows), (pool.gold.min(), pool.gold.max()))
                head = ways.corrected(task, guards, redo_the_last=False).head
                refit = ways.refitted(task, system.name, saved.learner, say).head
                corrected.append([each.score(head) for each in judged])
                refitted.append([each.score(refit) for each in judged])
                p_values.append(_p_value(held_out, head, system.head))
            ours = [f"{mean:.3f}" for mean in np.mean(corrected, axis=0)]
            theirs = [f"{mean:.3f}" for mean in np.mean(refitted, axis=0)]
            others = [f"{ours[place]}, {theirs[place]}" for place in (1, 2)]
            yield [name, f"{size:,}", ours[0], f"{max(p_values):.3f}", theirs[0], *others]
