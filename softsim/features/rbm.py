"""Vector windows as encoded by the RBM of their size."""

import numpy as np

from softsim.features._base import Batch, Columns, Setup
from softsim.features._matching import window_columns
from softsim.resources.rbm import Rbm
from softsim.resources.vectors import WordVectors

NEEDS = ("vectors", "rbm")


def compute(batch: Batch, setup: Setup) -> Columns:
    def encode(windows: np.ndarray, size: int) -> np.ndarray:
        hidden = setup.open(Rbm.load, f"rbm/w{size}").hidden(windows)
        # The paper's Table 3 has negative cosines, which probabilities cannot give.
        return 2 * hidden - 1 if setup.settings.rbm_code == "centred" else hidden

    return window_columns(batch, setup.open(WordVectors, "vectors"), setup.windows, encode)
