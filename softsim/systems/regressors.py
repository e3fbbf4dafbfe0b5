"""A fitted regressor: a scaler, a linear part and an RBF expansion. Plain arrays, no pickle."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from softsim.core.artifact import Artifact, save

_ARRAYS = ("mean", "deviation", "linear", "centres", "coefficients")
_ROWS_AT_ONCE = 512


def rbf(rows: np.ndarray, centres: np.ndarray, gamma: float) -> np.ndarray:
    """(rows, centres): exp(-gamma * squared distance)."""
    # Minus the squared distance is 2 r.c - r.r - c.c. The matrix is large, so it is made in place.
    kernel = rows @ centres.T
    kernel *= 2
    kernel -= np.einsum("ij,ij->i", rows, rows)[:, None]
    kernel -= np.einsum("ij,ij->i", centres, centres)
    kernel *= gamma
    # Rounding can leave a distance just under 0.
    np.minimum(kernel, 0, out=kernel)
    return np.exp(kernel, out=kernel)


@dataclass(frozen=True)
class Regressor:
    """mean, deviation, linear: (features,). centres: (centres, features), already scaled.

    `mean` is also the average training pair, against which a score is explained.
    """

    mean: np.ndarray
    deviation: np.ndarray
    linear: np.ndarray
    centres: np.ndarray
    coefficients: np.ndarray
    gamma: float
    intercept: float

    def raw(self, features: np.ndarray) -> np.ndarray:
        """(pairs,), not yet held to 0..5."""
        scaled = (features - self.mean) / self.deviation
        scores = scaled @ self.linear + self.intercept
        # Most tag pairs never vary in training, so they are 0 in every centre. Such columns add
        # the same distance to every centre, which is one factor for each pair.
        varying, centres = self._varying
        factors = np.exp(-self.gamma * np.square(scaled[:, ~varying]).sum(axis=1))
        for start in range(0, len(scaled), _ROWS_AT_ONCE):
            block = slice(start, start + _ROWS_AT_ONCE)
            kernel = rbf(scaled[block][:, varying], centres, self.gamma)
            scores[block] += factors[block] * (kernel @ self.coefficients)
        return scores

    @cached_property
    def _varying(self) -> tuple[np.ndarray, np.ndarray]:
        """Which columns are not 0 in every centre, and the centres with only those."""
        varying = np.asarray(self.centres.any(axis=0))
        return varying, self.centres[:, varying].astype(np.float64, copy=False)

    def save(self, folder: Path) -> None:
        facts = {"gamma": self.gamma, "intercept": self.intercept}
        arrays = {name: getattr(self, name) for name in _ARRAYS}
        save(folder, "regressor", facts, **arrays)

    @classmethod
    def load(cls, folder: Path) -> Self:
        artifact = Artifact(folder, "regressor")
        arrays = {name: artifact.array(name) for name in _ARRAYS}
        return cls(**arrays, gamma=artifact.facts["gamma"], intercept=artifact.facts["intercept"])
