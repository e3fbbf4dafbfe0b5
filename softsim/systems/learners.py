"""Fitting: the paper's SVR, our kernel ridge, and cross-validation of either."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings
from softsim.evaluation.overlap import pair_key
from softsim.systems.head import Head
from softsim.systems.regressors import Regressor, rbf

Folds = Annotated[int, Field(ge=2)]
# Up to here the kernel matrix (512 MB) is made by BLAS, many times faster than by LIBSVM.
_PRECOMPUTED_ROWS = 8000


@dataclass(frozen=True)
class Examples:
    """features: (pairs, features). gold, on 0..5, and domain, a set's name: (pairs,)."""

    features: np.ndarray
    gold: np.ndarray
    domain: np.ndarray

    def take(self, rows: np.ndarray) -> "Examples":
        return Examples(self.features[rows], self.gold[rows], self.domain[rows])


class Svr(Settings):
    """LIBSVM's epsilon-SVR with an RBF kernel."""

    C: PositiveFloat
    gamma: PositiveFloat
    epsilon: NonNegativeFloat
    standardise: bool

    def fit(self, examples: Examples, seed: int) -> Regressor:
        from sklearn.svm import SVR

        # Centring changes no distance, so unscaled features give the paper's model.
        mean, deviation = _scaler(examples.features)
        deviation = deviation if self.standardise else np.ones_like(mean)
        scaled = (examples.features - mean) / deviation
        small = len(scaled) <= _PRECOMPUTED_ROWS
        kernel = "precomputed" if small else "rbf"
        svr = SVR(kernel=kernel, C=self.C, gamma=self.gamma, epsilon=self.epsilon)
        varying = scaled[:, scaled.any(axis=0)] if scaled.any() else scaled
        # LIBSVM keeps kernel values in single precision whatever it is given.
        rows = varying.astype(np.float32) if small else varying
        svr.fit(rbf(rows, rows, self.gamma) if small else rows, examples.gold)
        expansion = scaled[svr.support_], svr.dual_coef_[0], self.gamma, float(svr.intercept_[0])
        return Regressor(mean, deviation, np.zeros_like(mean), *expansion)


class Ridge(Settings):
    """Ridge regression on standardised features and a wide RBF kernel (Nystrom's approximation).

    Each domain gets an intercept of its own while fitting. The weights then say what makes one
    pair closer than another in the same domain, not which domain's raters were more generous.
    """

    linear_penalty: PositiveFloat
    kernel_penalty: PositiveFloat
    gamma: PositiveFloat
    centres: PositiveInt

    def fit(self, examples: Examples, seed: int) -> Regressor:
        mean, deviation = _scaler(examples.features)
        scaled = (examples.features - mean) / deviation
        count, width = scaled.shape
        centres = scaled[np.random.default_rng(seed).permutation(count)[: self.centres]]
        gamma = self.gamma / width
        table = np.column_stack([scaled, rbf(scaled, centres, gamma), examples.gold])
        average = table.mean(axis=0)
        for domain in np.unique(examples.domain):
            rows = examples.domain == domain
            table[rows] -= table[rows].mean(axis=0)
        products = table.T @ table
        normal = products[:-1, :-1]
        normal[:width, :width] += self.linear_penalty * count * np.eye(width)
        gram = rbf(centres, centres, gamma) + 1e-6 * np.eye(len(centres))
        normal[width:, width:] += self.kernel_penalty * gram
        weights = np.linalg.solve(normal, products[:-1, -1])
        intercept = float(average[-1] - average[:-1] @ weights)
        return Regressor(
            mean, deviation, weights[:width], centres, weights[width:], gamma, intercept
        )


Learner = Svr | Ridge


def _scaler(features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    deviation = features.std(axis=0, dtype=np.float64)
    return features.mean(axis=0, dtype=np.float64), np.where(deviation > 1e-6, deviation, 1)


def fold_numbers(pairs: Sequence[tuple[str, str]], folds: int, seed: int) -> np.ndarray:
    """(pairs,). Repeats of a pair, in either order, share a fold."""
    groups: dict[tuple[str, str], int] = {}
    group = [groups.setdefault(pair_key(pair), len(groups)) for pair in pairs]
    if len(groups) < folds:
        cause = f"{len(groups)} distinct rated pairs are too few for {folds} folds"
        raise SoftsimError(cause, "Rate more pairs, or use fewer folds")
    return (np.random.default_rng(seed).permutation(len(groups)) % folds)[group]


def out_of_fold(
    fit: Callable[[Examples], Regressor], examples: Examples, fixed: np.ndarray, fold: np.ndarray
) -> np.ndarray:
    """(pairs,): each pair's prediction by a regressor that did not see its fold."""
    predictions = np.empty(len(fold))
    for number in np.unique(fold):
        held = fold == number
        head = Head(fit(examples.take(~held)))
        predictions[held] = head.scores(examples.features[held], fixed[held])
    return predictions
