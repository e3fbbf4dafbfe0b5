"""An RBM's parameters, and how well it reconstructs its input."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from softsim.core.artifact import save


@dataclass(frozen=True)
class Machine:
    """weights: (visible, hidden). `mean` and `deviation`, (visible,), standardise the input."""

    weights: np.ndarray
    visible_bias: np.ndarray
    hidden_bias: np.ndarray
    mean: np.ndarray
    deviation: np.ndarray

    def reconstruct(self, windows: np.ndarray) -> np.ndarray:
        """The expected window given its hidden probabilities, in the input's own units."""
        inputs = (windows - self.mean) / self.deviation @ self.weights + self.hidden_bias
        hidden = 0.5 + 0.5 * np.tanh(0.5 * inputs)
        return (hidden @ self.weights.T + self.visible_bias) * self.deviation + self.mean

    def error(self, windows: np.ndarray) -> float:
        """Mean squared reconstruction error, as a share of the variance."""
        return float(np.mean(((self.reconstruct(windows) - windows) / self.deviation) ** 2))

    def save(self, folder: Path, curve: list[float]) -> None:
        save(folder, "rbm", {"held_out_error": curve}, **vars(self))
