"""Ranks HEAD and its experiments, with a paired test of each against the best."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.evaluation.bootstrap import RESAMPLES_PER_TEST, Estimate, holm
from softsim.evaluation.correlation import rounded
from softsim.study.diff import varied_params
from softsim.study.history.revisions import experiments_of_head, find_revision
from softsim.study.runs import KINDS, Run, Runs
from softsim.study.scored import DIGITS, Key, Scored, rounded_interval, weighted_pearson
from softsim.study.wording import in_words


@dataclass(frozen=True)
class Placing:
    """One experiment's weighted Pearson for one system and benchmark.

    `params` are those in which the experiments differ. `difference` is its score minus the best.
    An undefined score has no rank.
    """

    name: str
    params: dict[str, Any]
    system: str
    benchmark: str
    score: float | None
    rank: int | None
    difference: float | None
    difference_ci: tuple[float, float] | None
    p_value: float | None
    p_holm: float | None


@dataclass(frozen=True)
class Ranking:
    """`notes` say what was left out."""

    experiments: list[Placing]
    notes: list[str]
    resamples: int


def rank_experiments(runs: Runs, resamples: int, seed: int) -> Ranking:
    """For each system and benchmark whose predictions are not the same in all."""
    experiments = experiments_of_head(runs.root)
    if not experiments:
        return Ranking([], ["HEAD has no experiments. `dvc exp run` makes one."], resamples)
    readable, notes = [], []
    for revision in [find_revision(runs.root, "HEAD"), *experiments]:
        try:
            readable.append(runs.at(revision))
        except SoftsimError as error:
            notes.append(f"{revision.name} is left out: {error}")
    if not readable:
        raise SoftsimError(" ".join(notes).rstrip("."), "So there is nothing to rank")

    scores, more_notes = _comparable_scores(runs, readable)
    notes += more_notes
    varied = varied_params(readable)
    params = {run.name: {name: run.params.get(name) for name in varied} for run in readable}
    resamples = max(resamples, RESAMPLES_PER_TEST * (len(readable) - 1))
    found = []
    for key, sides in scores.items():
        first = next(iter(sides.values()))
        if any(first.differs_from(side) for side in sides.values()):
            found += placings(key, weighted_pearson(sides, resamples, seed), params)
    if not found:
        notes.append("No prediction differs between HEAD and its experiments.")
    return Ranking(found, notes, resamples)


def _comparable_scores(
    runs: Runs, readable: list[Run]
) -> tuple[dict[Key, dict[str, Scored]], list[str]]:
    """Each run's scores that are on the same data as the first run's; and notes on the rest."""
    notes, kinds = [], []
    for kind in KINDS:
        lacking = [run.name for run in readable if kind not in run.checksums]
        if lacking:
            notes.append(f"There are no {kind.scores} here for {in_words(lacking)}.")
        if len(readable) - len(lacking) > 1:
            kinds.append(kind)
    scores: dict[Key, dict[str, Scored]] = {}
    for run in readable:
        own_kinds = [kind for kind in kinds if kind in run.checksums]
        notes += run.stand_in_notes(own_kinds)
        left_out = []
        for key, scored in runs.scores(run, own_kinds).items():
            sides = scores.setdefault(key, {})
            if all(side.data == scored.data for side in sides.values()):
                sides[run.name] = scored
            else:
                left_out.append(f"{key.system} on {key.benchmark}")
        if left_out:
            notes.append(f"{run.name} has other data, so is not ranked for {in_words(left_out)}.")
    return scores, notes


def placings(
    key: Key, estimates: dict[str, Estimate], params: dict[str, dict[str, Any]]
) -> list[Placing]:
    """The best first. Equal scores share a rank."""
    values = {name: np.nan_to_num(each.value, nan=-np.inf) for name, each in estimates.items()}
    best, *others = sorted(values, key=lambda name: -round(values[name], DIGITS))
    gaps = {name: estimates[name] - estimates[best] for name in [best, *others]}
    # The best is not tested against itself, so it does not count in Holm's correction.
    corrected = dict(zip(others, holm([gaps[name].p_value for name in others]), strict=True))
    corrected[best] = gaps[best].p_value
    scores = {name: rounded(estimates[name].value, DIGITS) for name in gaps}
    defined = [score for score in scores.values() if score is not None]
    found = []
    for name, gap in gaps.items():
        score = scores[name]
        placing = Placing(
            name=name,
            params=params[name],
            system=key.system,
            benchmark=key.benchmark,
            score=score,
            rank=None if score is None else defined.index(score) + 1,
            difference=rounded(gap.value, DIGITS),
            difference_ci=rounded_interval(gap),
            p_value=rounded(gap.p_value, DIGITS),
            p_holm=rounded(corrected[name], DIGITS),
        )
        found.append(placing)
    return found
