"""A trained Gaussian RBM, as an encoder of vector windows (section 4.2 of the first paper)."""

from pathlib import Path

import numpy as np

from softsim.core.artifact import Artifact


class Rbm:
    """weights: (visible, hidden). `mean` and `deviation`, (visible,), standardise the input."""

    def __init__(self, folder: Path) -> None:
        artifact = Artifact(folder, "rbm")
        self.weights, self.bias = artifact.array("weights"), artifact.array("hidden_bias")
        self.mean, self.deviation = artifact.array("mean"), artifact.array("deviation")

    def hidden(self, windows: np.ndarray) -> np.ndarray:
        """p(h = 1 | v): (windows, hidden)."""
        visible = (windows - self.mean) / self.deviation
        return 0.5 + 0.5 * np.tanh(0.5 * (visible @ self.weights + self.bias))
