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
        visible = (windows - self.mean) / self.deviation
        # The logistic function, in a form that cannot overflow.
        hidden = 0.5 + 0.5 * np.tanh(0.5 * (visible @ self.weights + self.hidden_bias))
        reconstructed = hidden @ self.weights.T + self.visible_bias
        return reconstructed * self.deviation + self.mean

    def error(self, windows: np.ndarray) -> float:
        """Mean squared reconstruction error, as a share of the variance."""
        errors = (self.reconstruct(windows) - windows) / self.deviation
        return float(np.mean(errors**2))

    def save(self, folder: Path, curve: list[float]) -> None:
        save(folder, "rbm", {"held_out_error": curve}, **vars(self))
