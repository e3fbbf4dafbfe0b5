"""What training on a user's labels adds to a system: a rising curve, and a local change to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Self

import numpy as np
from scipy.special import expit

from softsim.core.artifact import Artifact, save
from softsim.core.settings import Settings
from softsim.evaluation.scale import MAX_RATING
from softsim.systems.regressors import Regressor

# A line is bent within this distance of either end of 0..5.
_BEND = 0.25


@dataclass(frozen=True)
class Readings:
    """What a head reads of some pairs.

    table: (pairs, columns). fixed: (pairs,), from `fixed_ratings`. states: each (pairs, width).
    """

    table: np.ndarray
    fixed: np.ndarray
    states: Mapping[str, np.ndarray] = field(default_factory=dict)

    def take(self, rows: np.ndarray | slice) -> "Readings":
        states = {name: block[rows] for name, block in self.states.items()}
        return Readings(self.table[rows], self.fixed[rows], states)

    def joined(self, blocks: list[str]) -> np.ndarray:
        """The table, and then these blocks of states."""
        return np.hstack([self.table, *(self.states[name] for name in blocks)])


class Curve(Settings):
    """From a system's rating to a level, and from a level to a rating again. It keeps the order.

    A level is a rating for a `line`, and the log-odds of a yes for a `logistic` curve.
    """

    shape: Literal["line", "logistic"]
    slope: float
    intercept: float

    def levels(self, ratings: np.ndarray) -> np.ndarray:
        return self.slope * ratings + self.intercept

    def ratings(self, levels: np.ndarray) -> np.ndarray:
        if self.shape == "logistic":
            return MAX_RATING * expit(levels)
        # Cutting the line off at the ends would tie all the pairs beyond them.
        inside = np.clip(levels, _BEND, MAX_RATING - _BEND)
        beyond = levels - inside
        return inside + _BEND * beyond / (_BEND + np.abs(beyond))


@dataclass(frozen=True)
class Correction:
    """`regressor` adds to the curve's level. It reads the table and the `states` named here."""

    curve: Curve
    regressor: Regressor | None = None
    states: list[str] = field(default_factory=list)

    def applied(self, ratings: np.ndarray, readings: Readings) -> np.ndarray:
        levels = self.curve.levels(ratings)
        if self.regressor is not None:
            levels += self.regressor.raw(readings.joined(self.states))
        return self.curve.ratings(levels)

    def save(self, folder: Path) -> None:
        facts = {"curve": self.curve.model_dump(), "states": self.states}
        save(folder, "correction", facts | {"has_regressor": self.regressor is not None})
        if self.regressor is not None:
            self.regressor.save(folder / "regressor")

    @classmethod
    def load(cls, folder: Path) -> Self:
        facts = Artifact(folder, "correction").facts
        regressor = Regressor.load(folder / "regressor") if facts["has_regressor"] else None
        return cls(Curve(**facts["curve"]), regressor, facts["states"])
