"""A trained Gaussian RBM, as an encoder of vector windows (section 4.2 of the first paper)."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np

from softsim.io.artifact import Artifact, save


@dataclass(frozen=True)
class Rbm:
    """weights: (visible, hidden). `mean` and `deviation`, (visible,), standardise the input."""

    weights: np.ndarray
    visible_bias: np.ndarray
    hidden_bias: np.ndarray
    mean: np.ndarray
    deviation: np.ndarray

    def hidden(self, windows: np.ndarray) -> np.ndarray:
        """p(h = 1 | v): (windows, hidden)."""
        visible = (windows - self.mean) / self.deviation
        return 0.5 + 0.5 * np.tanh(0.5 * (visible @ self.weights + self.hidden_bias))

    def reconstruct(self, windows: np.ndarray) -> np.ndarray:
        """The expected window given its hidden probabilities, in the input's own units."""
        visible = self.hidden(windows) @ self.weights.T + self.visible_bias
        return visible * self.deviation + self.mean

    def error(self, windows: np.ndarray) -> float:
        """Mean squared reconstruction error, as a share of the variance."""
        return float(np.mean(((self.reconstruct(windows) - windows) / self.deviation) ** 2))

    def save(self, folder: Path, curve: list[float]) -> None:
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        save(folder, "rbm", {"held_out_error": curve}, **arrays)

    @classmethod
    def load(cls, folder: Path) -> Self:
        artifact = Artifact(folder, "rbm")
        return cls(*(artifact.array(field.name) for field in fields(cls)))
