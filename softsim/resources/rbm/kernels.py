"""The element-wise work between a CD-1 step's matrix products, each in one pass over memory."""

import numpy as np
from numba import njit

from softsim.core.compiled import compiled

_compiled = compiled(nogil=True, fastmath={"contract", "arcp", "nsz"}, error_model="numpy")
F = np.float32


@njit(inline="always", error_model="numpy")
def _sigmoid(x: np.float32) -> np.float32:
    """Within 5e-5, by Lambert's continued fraction for tanh, which unlike exp vectorises."""
    t = min(max(x * F(0.5), F(-4.97)), F(4.97))
    s = t * t
    over = t * (F(135135) + s * (F(17325) + s * (F(378) + s)))
    under = F(135135) + s * (F(62370) + s * (F(3150) + s * F(28)))
    return F(0.5) + F(0.5) * over / under


@_compiled
def sample(hidden: np.ndarray, bias: np.ndarray, noise: np.ndarray, states: np.ndarray) -> None:
    """Turn `hidden` from inputs into probabilities, and draw `states` from them."""
    for i in range(hidden.shape[0]):
        for j in range(hidden.shape[1]):
            p = _sigmoid(hidden[i, j] + bias[j])
            hidden[i, j] = p
            states[i, j] = F(1) if F(noise[i, j]) < p * F(65536) else F(0)


@_compiled
def reconstruct(data: np.ndarray, model: np.ndarray, bias: np.ndarray, scale: np.float32) -> None:
    """Add the visible bias to `model`, then move the bias by `data - model`."""
    change = np.zeros_like(bias)
    for i in range(model.shape[0]):
        for j in range(model.shape[1]):
            value = model[i, j] + bias[j]
            model[i, j] = value
            change[j] += data[i, j] - value
    for j in range(len(bias)):
        bias[j] += scale * change[j]


@_compiled
def contrast(
    positive: np.ndarray, negative: np.ndarray, bias: np.ndarray, scale: np.float32
) -> None:
    """Turn `negative` from inputs into negated probabilities, and move the hidden bias.

    Both are left multiplied by `scale`, ready for the update of the weights.
    """
    change = np.zeros_like(bias)
    for i in range(negative.shape[0]):
        for j in range(negative.shape[1]):
            p = _sigmoid(negative[i, j] + bias[j])
            change[j] += positive[i, j] - p
            positive[i, j] *= scale
            negative[i, j] = -p * scale
    for j in range(len(bias)):
        bias[j] += scale * change[j]
