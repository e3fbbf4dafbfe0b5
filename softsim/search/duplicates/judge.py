"""Decides which of its candidates a text repeats, if any. Texts are known by their numbers."""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from math import isfinite
from numbers import Real
from typing import NamedTuple

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.search.duplicates.differences import Differences
from softsim.search.method import Method
from softsim.search.screening import Band
from softsim.systems.collection_rules import CollectionRules

KEPT_APART = "texts kept apart from a similar one because a fact or a sentence differs"
UNREADABLE = "texts that this system cannot read, which join only their exact repeats"
# The other thresholds that the summary shows, as shares of the scale.
_STEPS_SHOWN = (-0.1, -0.05, 0.05, 0.1)
# A system that rescores is asked about this many of a text's candidates.
_CONFIRMED = 2
# Their similarity may lie this far below the threshold's share of the scale.
_SLACK = 0.12
_SLACK_BY_SPELLING = 0.42
# A pair's facts are wanted before the system is asked, and again soon after.
_PAIRS_REMEMBERED = 1 << 15


class Candidate(NamedTuple):
    other: int
    similarity: float


class Verdict(NamedTuple):
    """The best of the other texts, which is repeated only if `score` reaches the threshold."""

    other: int
    score: float


NO_ONE = Verdict(-1, -np.inf)


def check_number(threshold: object) -> None:
    if not isinstance(threshold, Real) or not isfinite(threshold):
        raise SoftsimError(f"the threshold is {threshold!r}", "Give a number")


def _band_to_ask_in(rules: CollectionRules, threshold: float, is_shown: bool) -> Band | None:
    """The band was chosen for the system's own threshold. It widens toward any other."""
    if rules.screen is None:
        return None
    low, high = rules.screen.band
    moved = threshold - rules.duplicates
    return low + min(moved, 0), np.inf if is_shown else high + max(moved, 0)


class Judge:
    """Scores `texts` against `others`, each pair once. No candidate is under the `floor`.

    A score that reaches the threshold is the system's own, if it `is_shown`. Any other may be
    that of the system's screen.
    """

    def __init__(
        self,
        method: Method,
        threshold: float | None,
        ignore_facts: bool,
        texts: Sequence[str],
        others: Sequence[str],
        is_shown: bool = True,
    ) -> None:
        low, high = method.rules.scale
        self.top = high
        self.threshold = round(method.rules.duplicates, 6) if threshold is None else threshold
        check_number(self.threshold)
        if not low < self.threshold <= high:
            cause = f"the threshold {self.threshold:g} is outside the scale of {method.name}"
            raise SoftsimError(cause, f"Give one above {low:g}, up to {high:g}")
        nearby = [round(self.threshold + step * (high - low), 6) for step in _STEPS_SHOWN]
        self.thresholds = sorted([self.threshold, *(x for x in nearby if low < x <= high)])
        self.floor = self.thresholds[0]
        if method.rules.rescores:
            # A stricter threshold still looks as far as the system's own does.
            share = (min(self.threshold, method.rules.duplicates) - low) / (high - low)
            slack = _SLACK_BY_SPELLING if method.finder.kind == "spelling" else _SLACK
            self.floor = share - slack
        self._band = _band_to_ask_in(method.rules, self.threshold, is_shown)
        self._method = method
        self._checks_facts = not ignore_facts
        self._differences = Differences(method, self.threshold)
        self._texts = texts
        self._others = others
        self._scores: dict[tuple[int, int], float] = {}
        self._conflicts = lru_cache(_PAIRS_REMEMBERED)(self._differences.facts_conflict)

    def readable(self, texts: list[int]) -> list[int]:
        """The others are counted."""
        found = [text for text in texts if self._differences.can_read(self._texts[text])]
        self._method.counts[UNREADABLE] += len(texts) - len(found)
        return found

    def is_close(self, similarities: np.ndarray, cosines: np.ndarray) -> np.ndarray:
        """Whether each pair is worth judging. A paraphrase is, however it is spelt."""
        if self._method.rules.rescores:
            similarities = np.maximum(similarities, cosines)
        return similarities >= self.floor - 1e-6

    def numbers_of(self, text: int) -> Hashable:
        return self._numbers(self._texts[text])

    def numbers_of_other(self, other: int) -> Hashable:
        return self._numbers(self._others[other])

    def _numbers(self, text: str) -> Hashable:
        return self._differences.numbers(text) if self._checks_facts else None

    def has_asked(self, text: int, candidates: list[Candidate]) -> bool:
        return not self._unasked(text, candidates)

    def ask(self, candidates: Mapping[int, list[Candidate]]) -> None:
        """Has the system score whatever `decide` will need for these texts."""
        pairs = [pair for text, each in candidates.items() for pair in self._unasked(text, each)]
        written = [(self._texts[text], self._others[other]) for text, other in pairs]
        scores = self._method.score(written, band=self._band)
        self._scores.update(zip(pairs, scores.tolist(), strict=True))

    def decide(self, text: int, candidates: list[Candidate]) -> Verdict:
        chosen, is_kept_apart = self._choose(text, candidates)
        verdicts = [Verdict(each.other, self._score(text, each)) for each in chosen]
        best = NO_ONE
        for verdict in sorted(verdicts, key=lambda each: -each.score):
            if verdict.score >= self.threshold and self._a_sentence_differs(text, verdict.other):
                is_kept_apart = True
            else:
                best = verdict
                break
        if is_kept_apart and best.score < self.threshold:
            self._method.counts[KEPT_APART] += 1
        return best

    def first_repeat(self, text: int, candidates: list[Candidate]) -> Verdict:
        """The system is asked about the nearest, and about the next only if that is no repeat."""
        chosen, _ = self._choose(text, candidates)
        for candidate in chosen:
            self.ask({text: [candidate]})
            verdict = self.decide(text, [candidate])
            if verdict.score >= self.threshold:
                return verdict
        return NO_ONE

    def _unasked(self, text: int, candidates: list[Candidate]) -> list[tuple[int, int]]:
        if not self._method.rules.rescores:
            return []
        chosen, _ = self._choose(text, candidates)
        return [(text, each.other) for each in chosen if (text, each.other) not in self._scores]

    def _choose(self, text: int, candidates: list[Candidate]) -> tuple[list[Candidate], bool]:
        """The nearest few that may be joined; and whether a conflict ruled out a likely one."""
        chosen: list[Candidate] = []
        has_conflict = False
        for candidate in sorted(set(candidates), key=lambda each: (-each.similarity, each.other)):
            pair = self._texts[text], self._others[candidate.other]
            if self._checks_facts and self._conflicts(*pair):
                if self._method.rules.rescores or candidate.similarity >= self.threshold:
                    has_conflict = True
            elif self._differences.can_read(pair[1]):
                chosen.append(candidate)
            if len(chosen) == _CONFIRMED:
                break
        return chosen, has_conflict

    def _score(self, text: int, candidate: Candidate) -> float:
        if self._method.rules.rescores:
            return self._scores[text, candidate.other]
        return candidate.similarity

    def _a_sentence_differs(self, text: int, other: int) -> bool:
        pair = self._texts[text], self._others[other]
        return self._checks_facts and self._differences.a_sentence_differs(*pair)
