"""The element-wise work between a CD-1 step's matrix products, each in one pass over memory."""

import numpy as np
from numba import njit

from softsim.core.compiled import compiled

_compiled = compiled(nogil=True, fastmath={"contract", "arcp", "nsz"}, error_model="numpy")
# Constants are cast, or Numba would do the arithmetic in double precision.
f32 = np.float32
# Noise is of uint16, so it is uniform below this.
_NOISE_RANGE = 65536


@njit(inline="always", error_model="numpy")
def _sigmoid(x: np.float32) -> np.float32:
    """(1 + tanh(x / 2)) / 2, within 5e-5.

    tanh is Lambert's continued fraction, which vectorises where `exp` does not.
    """
    t = min(max(x * f32(0.5), f32(-4.97)), f32(4.97))
    s = t * t
    numerator = t * (f32(135135) + s * (f32(17325) + s * (f32(378) + s)))
    denominator = f32(135135) + s * (f32(62370) + s * (f32(3150) + s * f32(28)))
    return f32(0.5) + f32(0.5) * numerator / denominator


@_compiled
def sample(hidden: np.ndarray, bias: np.ndarray, noise: np.ndarray, states: np.ndarray) -> None:
    """Turn `hidden` from inputs into probabilities, and draw `states` from them."""
    for i in range(hidden.shape[0]):
        for j in range(hidden.shape[1]):
            p = _sigmoid(hidden[i, j] + bias[j])
            hidden[i, j] = p
            states[i, j] = f32(1) if f32(noise[i, j]) < p * f32(_NOISE_RANGE) else f32(0)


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
