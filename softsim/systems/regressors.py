"""A fitted regressor: a scaler, a linear part and an RBF expansion. Plain arrays, no pickle."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from softsim.core.artifact import Artifact, save

_ARRAYS = ("mean", "deviation", "linear", "centres", "coefficients")
_ROWS = 512


def rbf(rows: np.ndarray, centres: np.ndarray, gamma: float) -> np.ndarray:
    """(rows, centres): exp(-gamma * squared distance)."""
    kernel = rows @ centres.T
    kernel *= 2
    kernel -= np.einsum("ij,ij->i", rows, rows)[:, None]
    kernel -= np.einsum("ij,ij->i", centres, centres)
    kernel *= gamma
    return np.exp(np.minimum(kernel, 0, out=kernel), out=kernel)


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
        # Most tag pairs never vary in training; they add the same distance to every centre.
        used, centres = self._varying
        apart = np.exp(-self.gamma * np.square(scaled[:, ~used]).sum(axis=1))
        for at in range(0, len(scaled), _ROWS):
            block = slice(at, at + _ROWS)
            kernel = rbf(scaled[block][:, used], centres, self.gamma)
            scores[block] += apart[block] * (kernel @ self.coefficients)
        return scores

    @cached_property
    def _varying(self) -> tuple[np.ndarray, np.ndarray]:
        used = np.asarray(self.centres.any(axis=0))
        return used, self.centres[:, used]

    def save(self, folder: Path) -> None:
        facts = {"gamma": self.gamma, "intercept": self.intercept}
        save(folder, "regressor", facts, **{name: getattr(self, name) for name in _ARRAYS})

    @classmethod
    def load(cls, folder: Path) -> Self:
        artifact = Artifact(folder, "regressor")
        arrays = {name: artifact.array(name) for name in _ARRAYS}
        return cls(**arrays, gamma=artifact.facts["gamma"], intercept=artifact.facts["intercept"])
