"""Fitting: the paper's SVR, our kernel ridge, and cross-validation of either."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings
from softsim.evaluation.overlap import pair_key
from softsim.systems.correction import Readings
from softsim.systems.head import Head
from softsim.systems.regressors import Regressor, rbf

Folds = Annotated[int, Field(ge=2)]
# Up to here the kernel matrix (512 MB) is made by BLAS, many times faster than by LIBSVM.
_PRECOMPUTED_ROWS = 8000


@dataclass(frozen=True)
class Examples:
    """features: (pairs, features). gold: (pairs,), on 0..5. domain: (pairs,), each one's set."""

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

        mean, deviation = _scaler(examples.features)
        if not self.standardise:
            # Centring changes no distance, so this is the paper's model on unscaled features.
            deviation = np.ones_like(mean)
        scaled = (examples.features - mean) / deviation
        # A constant column adds nothing to a distance. LIBSVM needs one column at least.
        varying = scaled[:, scaled.any(axis=0)] if scaled.any() else scaled
        svr = SVR(kernel="rbf", C=self.C, gamma=self.gamma, epsilon=self.epsilon)
        if len(varying) <= _PRECOMPUTED_ROWS:
            # LIBSVM keeps kernel values in single precision whatever it is given.
            rows = varying.astype(np.float32)
            svr.set_params(kernel="precomputed")
            svr.fit(rbf(rows, rows, self.gamma), examples.gold)
        else:
            svr.fit(varying, examples.gold)
        return Regressor(
            mean=mean,
            deviation=deviation,
            linear=np.zeros_like(mean),
            centres=scaled[svr.support_],
            coefficients=svr.dual_coef_[0],
            gamma=self.gamma,
            intercept=float(svr.intercept_[0]),
        )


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
        shuffled = np.random.default_rng(seed).permutation(count)
        centres = scaled[shuffled[: self.centres]]
        gamma = self.gamma / width

        # The columns are the features, the kernel's value at each centre, and last the gold.
        table = np.column_stack([scaled, rbf(scaled, centres, gamma), examples.gold])
        column_means = table.mean(axis=0)
        # Centring each domain on its own is the same as giving it an intercept.
        for domain in np.unique(examples.domain):
            rows = examples.domain == domain
            table[rows] -= table[rows].mean(axis=0)

        # One product gives both sides of the normal equations.
        products = table.T @ table
        left_side, right_side = products[:-1, :-1], products[:-1, -1]
        left_side[:width, :width] += self.linear_penalty * count * np.eye(width)
        # The small diagonal keeps the equations solvable when two centres are the same.
        centre_kernel = rbf(centres, centres, gamma) + 1e-6 * np.eye(len(centres))
        left_side[width:, width:] += self.kernel_penalty * centre_kernel
        weights = np.linalg.solve(left_side, right_side)
        return Regressor(
            mean=mean,
            deviation=deviation,
            linear=weights[:width],
            centres=centres,
            coefficients=weights[width:],
            gamma=gamma,
            intercept=float(column_means[-1] - column_means[:-1] @ weights),
        )


Learner = Svr | Ridge


def _scaler(features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each column's mean and deviation. A constant column gets a deviation of 1."""
    mean = features.mean(axis=0, dtype=np.float64)
    deviation = features.std(axis=0, dtype=np.float64)
    return mean, np.where(deviation > 1e-6, deviation, 1)


def fold_numbers(pairs: Sequence[tuple[str, str]], folds: int, seed: int) -> np.ndarray:
    """(pairs,). Repeats of a pair, in either order, share a fold."""
    keys = [pair_key(pair) for pair in pairs]
    distinct = list(dict.fromkeys(keys))
    if len(distinct) < folds:
        cause = f"{len(distinct)} distinct rated pairs are too few for {folds} folds"
        raise SoftsimError(cause, "Rate more pairs, or use fewer folds")
    dealt = np.random.default_rng(seed).permutation(len(distinct)) % folds
    fold_of = dict(zip(distinct, dealt, strict=True))
    return np.array([fold_of[key] for key in keys])


def out_of_fold(
    fit: Callable[[Examples], Regressor], examples: Examples, fixed: np.ndarray, fold: np.ndarray
) -> np.ndarray:
    """(pairs,): each pair's prediction by a regressor that did not see its fold.

    `fixed` is as for `Readings`.
    """
    predictions = np.empty(len(fold))
    for number in np.unique(fold):
        held = fold == number
        head = Head(fit(examples.take(~held)))
        predictions[held] = head.scores(Readings(examples.features[held], fixed[held]))
    return predictions
