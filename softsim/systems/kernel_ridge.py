"""Weighted kernel ridge regression on columns and states, in time linear in the pairs.

It is exact while every pair is a centre, and Nystrom's approximation beyond that.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg import cho_factor, cho_solve

from softsim.systems.correction import Readings
from softsim.systems.regressors import Regressor, rbf

_GAMMA = 1.5
_MOST_CENTRES = 1500
_ROWS_AT_ONCE = 2048


@dataclass(frozen=True)
class Equations:
    """Normal equations, which add up over rows. left: (centres, centres). right: (centres,)."""

    left: np.ndarray
    right: np.ndarray

    def __add__(self, other: "Equations") -> "Equations":
        return Equations(self.left + other.left, self.right + other.right)

    def __sub__(self, other: "Equations") -> "Equations":
        return Equations(self.left - other.left, self.right - other.right)

    def solved(self) -> np.ndarray:
        return cho_solve(cho_factor(self.left, check_finite=False), self.right)


class Basis:
    """The centres are all of `others`, and as many of the `labelled` pairs as there is room for.

    Each column is standardised. The table and each block of states then count alike in a
    distance, whatever their widths.
    """

    def __init__(self, labelled: Readings, others: Readings, seed: int) -> None:
        self._blocks = list(labelled.states)
        room = _MOST_CENTRES - len(others.table)
        drawn = np.random.default_rng(seed).permutation(len(labelled.table))[:room]
        groups = [labelled.take(drawn).joined(self._blocks)]
        if len(others.table):
            groups.append(others.joined(self._blocks))
        variance = np.mean([group.var(axis=0, dtype=np.float64) for group in groups], axis=0)
        variance[variance < 1e-10] = 1
        widths = [block.shape[1] for block in (labelled.table, *labelled.states.values())]
        self._mean = groups[0].mean(axis=0, dtype=np.float64)
        self._deviation = np.sqrt(variance * np.repeat(widths, widths) * len(widths))
        # They are most of a saved model's size. Fitting uses them as they will be stored.
        self._stored_centres = self._scaled(np.vstack(groups)).astype(np.float16)
        self._centres = self._stored_centres.astype(np.float64)

    def _scaled(self, rows: np.ndarray) -> np.ndarray:
        return (rows - self._mean) / self._deviation

    def kernel(self, readings: Readings) -> np.ndarray:
        """(pairs, centres)"""
        kernel = np.empty((len(readings.table), len(self._centres)), np.float32)
        for start in range(0, len(kernel), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            scaled = self._scaled(readings.take(rows).joined(self._blocks))
            kernel[rows] = rbf(scaled, self._centres, _GAMMA)
        return kernel

    @cached_property
    def _centre_kernel(self) -> np.ndarray:
        # The small diagonal keeps the equations solvable when two centres are the same.
        return rbf(self._centres, self._centres, _GAMMA) + 1e-4 * np.eye(len(self._centres))

    def penalty(self, strength: float) -> Equations:
        return Equations(strength * self._centre_kernel, np.zeros(len(self._centres)))

    def regressor(self, coefficients: np.ndarray) -> Regressor:
        return Regressor(
            mean=self._mean,
            deviation=self._deviation,
            linear=np.zeros_like(self._mean),
            centres=self._stored_centres,
            coefficients=coefficients,
            gamma=_GAMMA,
            intercept=0.0,
        )


@dataclass(frozen=True)
class Rows:
    """kernel: (rows, centres). targets, weights: (rows,)."""

    kernel: np.ndarray
    targets: np.ndarray
    weights: np.ndarray

    @cached_property
    def equations(self) -> Equations:
        return self.equations_of(np.ones(len(self.targets), bool))

    def equations_of(self, chosen: np.ndarray) -> Equations:
        count = self.kernel.shape[1]
        left, right = np.zeros((count, count)), np.zeros(count)
        for rows in _in_blocks(chosen):
            roots = np.sqrt(self.weights[rows])
            weighted = self.kernel[rows] * roots[:, None]
            left += weighted.T @ weighted
            right += weighted.T @ (self.targets[rows] * roots)
        return Equations(left, right)

    def out_of_fold(self, priors: list[Equations], fold: np.ndarray) -> np.ndarray:
        """(priors, rows): each row's prediction from the prior and the rows of the other folds."""
        predictions = np.empty((len(priors), len(fold)))
        if not priors:
            return predictions
        for number in np.unique(fold):
            held = fold == number
            others = self.equations - self.equations_of(held)
            coefficients = np.array([(others + prior).solved() for prior in priors])
            for rows in _in_blocks(held):
                predictions[:, rows] = coefficients @ self.kernel[rows].T
        return predictions


def _in_blocks(chosen: np.ndarray) -> list[np.ndarray]:
    rows = np.flatnonzero(chosen)
    return [rows[start : start + _ROWS_AT_ONCE] for start in range(0, len(rows), _ROWS_AT_ONCE)]
