"""Groups of rows that say the same.

Rows are taken in order. Each joins the earlier representative that it scores highest with, if that
reaches the threshold, and else becomes a representative itself. So no chain joins unrelated rows.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from tqdm import tqdm

from softsim.core.errors import SoftsimError
from softsim.search.collection import Collection, Distinct
from softsim.search.method import Method, progress
from softsim.search.neighbours import Neighbours

CONFIRMING_SYSTEM = "careful"
# Default thresholds, as shares of a system's scale.
_THRESHOLDS = {"rescored": 0.82, "spelling": 0.75, "encoder": 0.9}
_OTHER_THRESHOLDS = (-0.1, -0.05, 0, 0.05, 0.1)
# A system is asked about this many candidates of a row, if their vectors are this similar.
_CONFIRMED, _CANDIDATES = 2, 8
_FLOORS = {"mixed": 0.7, "spelling": 0.4}
_BLOCK = 1024
_LOOKAHEAD = 64
_NUMBER = re.compile(r"\S*\d\S*")

Candidates = list[tuple[int, float]]


@dataclass(frozen=True)
class Duplicates:
    """By row: its representative, from 0, and its score with that; -1 and NaN where it has none.

    `best` is a row's highest score with any row that it could have joined.
    """

    group: np.ndarray
    score: np.ndarray
    best: np.ndarray
    threshold: float
    thresholds: list[float]

    def removed_at(self) -> dict[float, int]:
        """Exact at `threshold`. At another, other rows would be representatives."""
        return {each: int((self.best >= each).sum()) for each in self.thresholds}


class _Judge:
    """Scores rows against their candidates, each pair once."""

    def __init__(
        self, method: Method, threshold: float | None, rows: Distinct, others: Distinct
    ) -> None:
        low, self.top = method.scale
        own = method.system.head.threshold if method.system else None
        share = _THRESHOLDS["rescored" if method.rescores else method.kind]
        default = own if own is not None else low + share * (self.top - low)
        self.threshold = round(default, 6) if threshold is None else threshold
        if not low < self.threshold <= self.top:
            cause = f"the threshold {self.threshold:g} is outside the scale of {method.name}"
            raise SoftsimError(cause, f"Give one above {low:g}, up to {self.top:g}")
        nearby = (self.threshold + step * (self.top - low) for step in _OTHER_THRESHOLDS)
        shown = {round(each, 6) for each in nearby if each != self.threshold} | {self.threshold}
        self.thresholds = sorted(each for each in shown if low < each <= self.top)
        self.floor = _FLOORS[method.kind] if method.rescores else self.thresholds[0]
        self.candidates = _CANDIDATES if method.rescores else 1
        self._method, self._rows, self._others = method, rows, others
        self._scores: dict[tuple[int, int], float] = {}

    def to_ask(self, row: int, candidates: Candidates) -> list[tuple[int, int]]:
        """`careful` keeps texts with different numbers apart, so it need not be asked."""
        others = [other for other, _ in candidates]
        if self._method.name == CONFIRMING_SYSTEM and others:
            own = set(_NUMBER.findall(self._rows.spelt[row]))
            numbers = (set(_NUMBER.findall(self._others.spelt[other])) for other in others)
            others = [o for o, n in zip(others, numbers, strict=True) if n <= own or own <= n]
        return [(row, other) for other in others[:_CONFIRMED]]

    def must_ask(self, row: int, candidates: Candidates) -> bool:
        asks = self._method.rescores
        return asks and any(pair not in self._scores for pair in self.to_ask(row, candidates))

    def ask(self, rows: dict[int, Candidates]) -> None:
        wanted = (pair for each in rows.items() for pair in self.to_ask(*each))
        pairs = [pair for pair in wanted if pair not in self._scores]
        texts = [(self._rows.texts[a], self._others.texts[b]) for a, b in pairs]
        self._scores.update(zip(pairs, self._method.score(texts).tolist(), strict=True))

    def best(self, row: int, candidates: Candidates) -> tuple[int, float]:
        if self._method.rescores:
            candidates = [(pair[1], self._scores[pair]) for pair in self.to_ask(row, candidates)]
        return max(candidates, key=lambda each: each[1], default=(-1, -np.inf))


def find_duplicates(collection: Collection, threshold: float | None) -> Duplicates:
    """Of a collection within itself. A representative is in its own group."""
    distinct, first = collection.distinct, collection.first_alike
    judge = _Judge(collection.method, threshold, distinct, distinct)
    joins, best = first.copy(), np.full(len(first), -np.inf)
    leaders = np.unique(first)
    if len(leaders) > 1:
        earlier = Neighbours(collection.neighbours.points, leaders[:0])
        with progress("Grouping", len(leaders), "texts") as shown:
            while len(leaders):
                block, leaders = leaders[:_BLOCK], leaders[_BLOCK:]
                for row, (other, score) in _Block(block, earlier, judge).decide(shown).items():
                    joins[row], best[row] = other if score >= judge.threshold else row, score
                earlier = earlier.with_more(block[joins[block] == block])
    found = _by_row(len(collection.texts), judge)
    found.group[:] = np.arange(len(found.group))
    for text, (rows, alike) in enumerate(zip(distinct.rows, first.tolist(), strict=True)):
        stays = joins[alike] == alike
        found.group[rows] = distinct.rows[joins[alike]][0]
        found.score[rows], found.best[rows] = judge.top if stays else best[alike], judge.top
        if text == alike:
            found.best[rows[0]] = best[text]
    collection.method.counts["blank texts, which join nothing"] += distinct.blank
    return found


class _Block:
    """Some rows, each compared with the earlier representatives, in this block and before it."""

    def __init__(self, rows: np.ndarray, earlier: Neighbours, judge: _Judge) -> None:
        self._rows, self._judge, points = rows.tolist(), judge, earlier.points[rows]
        nearest = earlier.nearest(points, judge.candidates, judge.floor)
        self._places, self._similarities = (each.tolist() for each in nearest)
        self._table = points.against_all(points)
        self._near = np.tril(self._table >= judge.floor - 1e-6, -1)
        self._any_near = np.asarray(self._near.any(axis=1))
        self._stays = np.ones(len(rows), bool)

    def _candidates(self, at: int) -> Candidates:
        """A row of this block that is not decided yet is taken to stay."""
        before = zip(self._places[at], self._similarities[at], strict=True)
        found = [(place, round(similarity, 6)) for place, similarity in before if place >= 0]
        if self._any_near[at]:
            near, table = np.flatnonzero(self._near[at] & self._stays), self._table[at]
            near = near[np.argsort(-table[near], kind="stable")[: self._judge.candidates]]
            found += [(self._rows[n], min(1, round(float(table[n]), 6))) for n in near]
        return sorted(found, key=lambda each: -each[1])

    def decide(self, shown: tqdm) -> dict[int, tuple[int, float]]:
        """Each row's best representative, and its score."""
        judge, rows, found = self._judge, self._rows, {}
        for at, row in enumerate(rows):
            if judge.must_ask(row, candidates := self._candidates(at)):
                # Pairs are scored faster together, so the next rows' are asked about now.
                ahead = range(at, min(at + _LOOKAHEAD, len(rows)))
                judge.ask({rows[each]: self._candidates(each) for each in ahead})
            found[row] = judge.best(row, candidates)
            self._stays[at] = found[row][1] < judge.threshold
            shown.update()
        return found


def find_in_other(texts: Sequence[str], other: Collection, threshold: float | None) -> Duplicates:
    """Of rows in another collection. A row's group is the row there that it repeats."""
    method, distinct = other.method, Distinct(texts, other.method.language)
    judge = _Judge(method, threshold, distinct, other.distinct)
    best = {
        text: (other.by_spelling[spelt], judge.top)
        for text, spelt in enumerate(distinct.spelt)
        if spelt in other.by_spelling
    }
    rest = [text for text in range(len(distinct.texts)) if text not in best]
    if rest and other.distinct.texts:
        points = other.place([distinct.texts[n] for n in rest], [distinct.spelt[n] for n in rest])
        nearest = other.neighbours.nearest(points, judge.candidates, judge.floor, once=True)
        with progress("Confirming", len(rest), "texts") as shown:
            for at in range(0, len(rest), _LOOKAHEAD):
                part = slice(at, at + _LOOKAHEAD)
                found = zip(rest[part], *(each[part].tolist() for each in nearest), strict=True)
                rows = {
                    text: [(p, round(s, 6)) for p, s in zip(places, scores, strict=True) if p >= 0]
                    for text, places, scores in found
                }
                if method.rescores:
                    judge.ask(rows)
                best |= {text: judge.best(text, each) for text, each in rows.items()}
                shown.update(len(rows))
    result = _by_row(len(texts), judge)
    for text, (place, score) in best.items():
        result.best[distinct.rows[text]] = score
        if score >= judge.threshold:
            result.group[distinct.rows[text]] = other.distinct.rows[place][0]
            result.score[distinct.rows[text]] = score
    method.counts["blank texts, which join nothing"] += distinct.blank
    return result


def _by_row(rows: int, judge: _Judge) -> Duplicates:
    empty = np.full(rows, -1), np.full(rows, np.nan), np.full(rows, -np.inf)
    return Duplicates(*empty, judge.threshold, judge.thresholds)
