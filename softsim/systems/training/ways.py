"""The three ways to train: a correction, the calibration alone, and a refit from nothing."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np

from softsim.core.threads import interruptible
from softsim.evaluation.scale import MAX_RATING
from softsim.systems.calibration import calibrate, checked_threshold
from softsim.systems.correcting import Guards, Learnt, curve_alone, learn
from softsim.systems.correction import Readings
from softsim.systems.head import Head
from softsim.systems.learners import Examples, Learner, Svr, out_of_fold
from softsim.systems.regressors import Regressor
from softsim.systems.training.labels import Labelled

# An SVR's time grows with the square of its pairs, or faster. Past this it is minutes.
_MANY_FOR_AN_SVR = 10_000


@dataclass(frozen=True)
class Task:
    """`head` is the one to start from. fold: (pairs,).

    With `probability`, the scores are to be the probability of a yes, and have a threshold.
    Any threshold has to reach `precision`, if that is given.
    """

    head: Head
    labelled: Labelled
    readings: Readings
    fold: np.ndarray
    seed: int
    probability: bool
    precision: float | None


@dataclass(frozen=True)
class Trained:
    """`way` is `correction`, `calibration` or `refit`. held_out: (pairs,), scores to judge it by.

    `contradicted` are the kinds of look-alike that the labels overruled.
    """

    way: str
    head: Head
    held_out: np.ndarray
    contradicted: list[str] = field(default_factory=list)
    keeps_the_scores: bool = False


def corrected(task: Task, guards: Guards, redo_the_last: bool) -> Trained:
    start, gold = task.head, task.labelled.ratings
    if redo_the_last:
        start = replace(start, corrections=start.corrections[:-1])
    learnt = interruptible(lambda: learn(start, task.readings, gold, task.fold, guards, task.seed))
    return _with_correction(task, start, learnt)


def calibrated(task: Task) -> Trained:
    """The order of the scores is kept. For a threshold alone, so are the scores themselves."""
    head = task.head
    if task.labelled.are_yes_or_no and not task.probability:
        scores = head.scores(task.readings)
        threshold = checked_threshold(task.labelled.gold > 0, scores, task.precision)
        return Trained("calibration", head.with_threshold(threshold), scores, keeps_the_scores=True)
    if head.regressor is None:
        head = Head(_mean_as_a_rating(task.readings.table.shape[1]))
    return _with_correction(task, head, curve_alone(head, task.readings, task.labelled.ratings))


def refitted(task: Task, name: str, learner: Learner, say: Callable[[str], None]) -> Trained:
    labelled, readings = task.labelled, task.readings
    pair_count, fit_count = len(labelled.pairs), len(np.unique(task.fold)) + 1
    is_slow = isinstance(learner, Svr) and pair_count > _MANY_FOR_AN_SVR
    if is_slow:
        say(
            f"warning: {name} fits an SVR {fit_count} times, which on {pair_count:,} pairs can "
            "take an hour or more. Our own systems fit in seconds."
        )
    fits = count(1)

    def fit(rows: Examples) -> Regressor:
        if is_slow:
            say(f"Fit {next(fits)} of {fit_count}")
        return interruptible(lambda: learner.fit(rows, task.seed))

    examples = Examples(readings.table, labelled.ratings, np.zeros(pair_count))
    held_out = out_of_fold(fit, examples, readings.fixed, task.fold)
    calibration = None
    if task.probability:
        calibration = calibrate(labelled.gold > 0, held_out, task.precision)
    head = Head(fit(examples), labelled.scale, calibration)
    return Trained("refit", head, head.answers(held_out))


def _with_correction(task: Task, start: Head, learnt: Learnt) -> Trained:
    corrections = (*start.corrections, learnt.correction)
    head = Head(start.regressor, task.labelled.scale, corrections=corrections)
    held_out = head.answers(learnt.held_out)
    if task.probability:
        # On yes/no labels the curve is logistic, so the scores are probabilities already.
        yes = task.labelled.gold > 0
        head = replace(head, cut=checked_threshold(yes, held_out, task.precision))
    way = "calibration" if learnt.correction.regressor is None else "correction"
    return Trained(way, head, held_out, learnt.contradicted)


def _mean_as_a_rating(width: int) -> Regressor:
    """What a system with no regressor answers, on 0..5, for a curve to start from."""
    return Regressor(
        mean=np.zeros(width),
        deviation=np.ones(width),
        linear=np.full(width, MAX_RATING / width),
        centres=np.zeros((1, width)),
        coefficients=np.zeros(1),
        gamma=1.0,
        intercept=0.0,
    )
