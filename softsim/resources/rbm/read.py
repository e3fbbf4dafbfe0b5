"""A trained Gaussian RBM, as an encoder of vector windows (section 4.2 of the first paper)."""

from pathlib import Path

import numpy as np

from softsim.core.artifact import Artifact


class Rbm:
    """weights: (visible, hidden). `mean` and `deviation`, (visible,), standardise the input."""

    def __init__(self, folder: Path) -> None:
        artifact = Artifact(folder, "rbm")
        self.weights = artifact.array("weights")
        self.bias = artifact.array("hidden_bias")
        self.mean = artifact.array("mean")
        self.deviation = artifact.array("deviation")

    def hidden(self, windows: np.ndarray) -> np.ndarray:
        """p(h = 1 | v): (windows, hidden)."""
        visible = (windows - self.mean) / self.deviation
        # The logistic function, in a form that cannot overflow.
        return 0.5 + 0.5 * np.tanh(0.5 * (visible @ self.weights + self.bias))
