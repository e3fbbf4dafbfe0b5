"""Learns a correction to a fitted head. docs/training.md has the method.

The change is a kernel ridge regression on what the curve leaves unexplained. It fades away from
the labelled pairs, so the head is left as it was for pairs of other kinds.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from softsim.evaluation.scale import MAX_RATING
from softsim.systems.correction import Correction, Curve, Readings
from softsim.systems.head import Head, with_fixed
from softsim.systems.kernel_ridge import Basis, Equations, Rows

# A changed sentence is told apart if it is rated this much lower than one that means the same.
_CLEAR_GAP = 0.15 * MAX_RATING

_PENALTIES = (30, 10, 3, 1, 0.3, 0.1)
# Of a look-alike, where a labelled pair has 1.
_GUARD_WEIGHT = 0.1
# Among yes/no labels, a look-alike is kept at least this sure.
_GUARD_PROBABILITY = 0.9
# What cross-validation must show: so many standard errors, and this share of the squared error.
_FOR_A_GAIN = (0.5, 0.005)
_FOR_A_CONTRADICTION = (2, 0.02)
_LEAST_SLOPE = 0.1
_LEAST_VARIANCE_OF_A_LABEL = 0.05


@dataclass(frozen=True)
class Guards:
    """Look-alikes to keep. `readings` has two rows for each of `kinds`, as from `pairs_of`."""

    readings: Readings
    kinds: list[str]


@dataclass(frozen=True)
class Learnt:
    """held_out: (pairs,), the corrected ratings, each by a change that did not see its fold.

    `contradicted` are the kinds of look-alike that were given up.
    """

    correction: Correction
    held_out: np.ndarray
    contradicted: list[str]


def fit_curve(ratings: np.ndarray, gold: np.ndarray) -> Curve:
    """Both are on 0..5. A few labels can neither flatten the curve nor turn it over."""
    if np.isin(gold, [0, MAX_RATING]).all():
        return _logistic_curve(ratings, gold / MAX_RATING)
    centred = ratings - ratings.mean()
    # As if a few more pairs lay on a line of slope 1.
    prior = 2.5
    slope = max(_LEAST_SLOPE, (centred @ gold + prior) / (centred @ centred + prior))
    intercept = gold.mean() - slope * ratings.mean()
    return Curve(shape="line", slope=float(slope), intercept=float(intercept))


def _logistic_curve(ratings: np.ndarray, yes: np.ndarray) -> Curve:
    from scipy.optimize import minimize

    centred = ratings - ratings.mean()

    def loss(point: np.ndarray) -> float:
        slope, middle = point
        levels = slope * centred + middle
        # These keep the curve finite where the labels separate perfectly.
        priors = (slope - 1.6) ** 2 / 2 + (middle / 10) ** 2 / 2
        return (np.sum(np.logaddexp(0, levels) - yes * levels) + priors) / len(yes)

    bounds = [(_LEAST_SLOPE, None), (None, None)]
    slope, middle = minimize(loss, x0=[1, 0], bounds=bounds).x
    intercept = middle - slope * ratings.mean()
    return Curve(shape="logistic", slope=float(slope), intercept=float(intercept))


def curve_alone(head: Head, readings: Readings, gold: np.ndarray) -> Learnt:
    ratings = head.ratings(readings)
    correction = Correction(fit_curve(ratings, gold))
    return Learnt(correction, with_fixed(correction.applied(ratings, readings), readings), [])


def learn(
    head: Head, readings: Readings, gold: np.ndarray, fold: np.ndarray, guards: Guards, seed: int
) -> Learnt:
    """gold: (pairs,), on 0..5. Where cross-validation shows no gain, the curve is all."""
    unchanged = curve_alone(head, readings, gold)
    curve = unchanged.correction.curve
    levels = curve.levels(head.ratings(readings))
    basis = Basis(readings, guards.readings, seed)
    labelled = Rows(basis.kernel(readings), *_residuals(curve, levels, gold))
    kept = _guard_equations(head, curve, guards, basis)

    def prior(penalty: float, without: list[str]) -> Equations:
        equations = basis.penalty(penalty)
        for kind in kept:
            if kind not in without:
                equations += kept[kind]
        return equations

    def held_out(priors: list[Equations]) -> np.ndarray:
        """(priors, pairs)"""
        return with_fixed(curve.ratings(levels + labelled.out_of_fold(priors, fold)), readings)

    by_penalty = held_out([prior(penalty, []) for penalty in _PENALTIES])
    best = int(np.square(by_penalty - gold).mean(axis=1).argmin())
    penalty, ratings = _PENALTIES[best], by_penalty[best]

    contradicted = []
    without_each = held_out([prior(penalty, [kind]) for kind in kept])
    for kind, without in zip(kept, without_each, strict=True):
        if _is_closer(gold, without, ratings, *_FOR_A_CONTRADICTION):
            contradicted.append(kind)
    if contradicted:
        (ratings,) = held_out([prior(penalty, contradicted)])

    # On labels that are noise, a change could beat the curve merely by flattening it.
    for rival in (unchanged.held_out, np.full(len(gold), gold.mean())):
        if not _is_closer(gold, ratings, rival, *_FOR_A_GAIN):
            return unchanged
    coefficients = (labelled.equations + prior(penalty, contradicted)).solved()
    correction = Correction(curve, basis.regressor(coefficients), list(readings.states))
    return Learnt(correction, ratings, contradicted)


def are_told_apart(ratings: np.ndarray) -> np.ndarray:
    """(contrasts,), from the ratings of their pairs, in the order of `pairs_of`."""
    same, changed = ratings.reshape(-1, 2).T
    return same - changed >= _CLEAR_GAP


def _residuals(curve: Curve, levels: np.ndarray, gold: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """What is to be added to each level, and the weight of each."""
    if curve.shape == "line":
        return gold - levels, np.ones(len(gold))
    # One step of Newton's method for logistic regression.
    probability = expit(levels)
    variance = np.maximum(probability * (1 - probability), _LEAST_VARIANCE_OF_A_LABEL)
    return (gold / MAX_RATING - probability) / variance, variance / variance.mean()


def _guard_equations(
    head: Head, curve: Curve, guards: Guards, basis: Basis
) -> dict[str, Equations]:
    """By kind. A pair that means the same must not fall, and a changed one must not rise."""
    ratings = head.ratings(guards.readings)
    is_same = np.arange(len(ratings)) % 2 == 0
    wanted = ratings
    if curve.shape == "logistic":
        wanted = np.where(is_same, 1, -1) * logit(_GUARD_PROBABILITY)
    missing = wanted - curve.levels(ratings)
    residuals = np.where(is_same, np.maximum(missing, 0), np.minimum(missing, 0))
    # What the head never saw, it cannot forget.
    weights = _GUARD_WEIGHT * np.repeat(are_told_apart(ratings), 2)
    rows = Rows(basis.kernel(guards.readings), residuals, weights)
    kind_of_row = np.repeat(guards.kinds, 2)
    return {kind: rows.equations_of(kind_of_row == kind) for kind in dict.fromkeys(guards.kinds)}


def _is_closer(
    gold: np.ndarray, ratings: np.ndarray, others: np.ndarray, sure: float, least: float
) -> bool:
    """Than `others` are: by `sure` standard errors of a paired test, and by the share `least`."""
    other_errors = np.square(others - gold)
    gains = other_errors - np.square(ratings - gold)
    standard_error = gains.std() / np.sqrt(len(gains))
    return bool(gains.mean() > max(sure * standard_error, least * other_errors.mean()))
