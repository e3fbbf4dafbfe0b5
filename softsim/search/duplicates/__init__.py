"""Groups of rows that say the same.

Rows are taken in order. Each joins the earlier representative that it scores highest with, if that
reaches the threshold, and else becomes a representative itself. So no chain joins unrelated rows.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from softsim.core.progress import Progress
from softsim.search.collection import Collection, Distinct
from softsim.search.duplicates.candidates import Block, Searched
from softsim.search.duplicates.judge import NO_ONE, Judge, Verdict
from softsim.search.neighbours import Neighbours

_TEXTS_PER_BLOCK = 1024
# Pairs are scored faster together, so the system is asked about this many texts at a time.
_TEXTS_PER_ASKING = 256
# Where an earlier text that is not yet decided may change the question, about fewer.
_UNSETTLED_PER_ASKING = 64
_BLANK = "blank texts, which join nothing"


@dataclass(frozen=True)
class Duplicates:
    """By row: its representative, from 0, and its score with that; -1 and NaN where it has none.

    `best` is a row's highest score with any row that it could have joined.
    Where the repeats are not to be shown, their scores may be those of the system's screen.
    """

    group: np.ndarray
    score: np.ndarray
    best: np.ndarray
    threshold: float
    thresholds: list[float]

    @property
    def is_repeat(self) -> np.ndarray:
        return self.best >= self.threshold

    def removed_at(self) -> dict[float, int]:
        """Exact at `threshold`. At another, other rows would be representatives."""
        return {each: int((self.best >= each).sum()) for each in self.thresholds}


def find_duplicates(
    collection: Collection,
    threshold: float | None,
    ignore_facts: bool = False,
    shows_repeats: bool = True,
) -> Duplicates:
    """Of a collection within itself. A representative is in its own group."""
    distinct = collection.distinct
    method = collection.method.confirming
    judge = Judge(method, threshold, ignore_facts, distinct.texts, distinct.texts, shows_repeats)
    firsts = [text for text, first in enumerate(distinct.first_same) if text == first]
    verdicts = _judged_in_order(collection, judge, firsts) if len(firsts) > 1 else {}

    found = _with_no_groups(distinct.row_count, judge)
    found.group[:] = np.arange(distinct.row_count)
    for text, rows in enumerate(distinct.rows):
        first = distinct.first_same[text]
        other, score = verdicts.get(first, NO_ONE)
        if score >= judge.threshold:
            found.group[rows] = distinct.rows[other][0]
            found.score[rows] = score
        else:
            found.group[rows] = distinct.rows[first][0]
            found.score[rows] = judge.top
        # Every row but the very first of its text has an exact repeat before it.
        found.best[rows] = judge.top
        if text == first:
            found.best[rows[0]] = score
    method.counts[_BLANK] += distinct.blank
    return found


def _judged_in_order(collection: Collection, judge: Judge, texts: list[int]) -> dict[int, Verdict]:
    texts = judge.readable(texts)
    if len(texts) < 2:
        return {}
    points = collection.space().points
    representatives = Searched(Neighbours(points, np.zeros(0, int)), judge)
    verdicts = {}
    with Progress("Grouping", len(texts), "texts") as progress:
        for start in range(0, len(texts), _TEXTS_PER_BLOCK):
            numbers = texts[start : start + _TEXTS_PER_BLOCK]
            block = Block(numbers, points[np.array(numbers)], representatives, judge)
            for place, text in enumerate(numbers):
                candidates = block.candidates(place)
                if not judge.has_asked(text, candidates):
                    ahead = block.ahead(place, _UNSETTLED_PER_ASKING)
                    judge.ask({numbers[each]: block.candidates(each) for each in ahead})
                verdicts[text] = judge.decide(text, candidates)
                block.stays[place] = verdicts[text].score < judge.threshold
                progress.advance()
            representatives.neighbours.add(np.array(numbers)[block.stays])
    return verdicts


def find_in_other(
    texts: Sequence[str],
    other: Collection,
    threshold: float | None,
    ignore_facts: bool = False,
    shows_repeats: bool = True,
) -> Duplicates:
    """Of rows in another collection. A row's group is the row there that it repeats."""
    distinct = Distinct(other.method.finder, texts)
    method = other.method.confirming
    judge = Judge(
        method, threshold, ignore_facts, distinct.texts, other.distinct.texts, shows_repeats
    )
    verdicts = {}
    rest = []
    for text, written in enumerate(distinct.texts):
        same = other.distinct.same_as(written)
        if same is None:
            rest.append(text)
        else:
            verdicts[text] = Verdict(same, judge.top)
    rest = judge.readable(rest)
    if rest and other.distinct.texts:
        searched = Searched(other.neighbours(), judge)
        candidates = searched.candidates(rest, other.place(distinct, rest), once=True)
        with Progress("Confirming", len(rest), "texts") as progress:
            for start in range(0, len(rest), _TEXTS_PER_ASKING):
                step = slice(start, start + _TEXTS_PER_ASKING)
                asked = dict(zip(rest[step], candidates[step], strict=True))
                judge.ask(asked)
                verdicts |= {text: judge.decide(text, each) for text, each in asked.items()}
                progress.advance(len(asked))

    found = _with_no_groups(len(texts), judge)
    for text, (place, score) in verdicts.items():
        rows = distinct.rows[text]
        found.best[rows] = score
        if score >= judge.threshold:
            found.group[rows] = other.distinct.rows[place][0]
            found.score[rows] = score
    method.counts[_BLANK] += distinct.blank
    return found


def _with_no_groups(rows: int, judge: Judge) -> Duplicates:
    return Duplicates(
        group=np.full(rows, -1),
        score=np.full(rows, np.nan),
        best=np.full(rows, -np.inf),
        threshold=judge.threshold,
        thresholds=judge.thresholds,
    )
