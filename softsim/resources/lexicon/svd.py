"""Halko, Martinsson and Tropp's randomised SVD, with its sparse products on every core.

It gives the vectors of scikit-learn's `randomized_svd`, which keeps to one core.
"""

import numpy as np
from scipy import linalg, sparse

from softsim.core.threads import side_by_side

_EXTRA_COLUMNS, _ROUNDS = 40, 3
# So few columns of the dense matrix stay in the processor's cache.
_COLUMNS_PER_TASK = 48


def left_singular_vectors(matrix: sparse.csr_array, rank: int, seed: int) -> np.ndarray:
    """(rows, rank), for a matrix that has no more columns than rows."""
    shape = matrix.shape[1], rank + _EXTRA_COLUMNS
    basis = np.random.RandomState(seed).normal(size=shape).astype(matrix.dtype)
    for each in (matrix, matrix.T) * _ROUNDS:
        basis = linalg.lu(_product(each, basis), permute_l=True)[0]
    basis = linalg.qr(_product(matrix, basis), mode="economic")[0]
    left = basis @ linalg.svd(_product(matrix.T, basis).T, full_matrices=False)[0][:, :rank]
    # A singular vector's sign is free. Its largest entry is made positive.
    return left * np.sign(left[np.abs(left).argmax(axis=0), np.arange(rank)])


def _product(matrix: sparse.sparray, dense: np.ndarray) -> np.ndarray:
    parts = np.array_split(dense, -(-dense.shape[1] // _COLUMNS_PER_TASK), axis=1)
    return np.hstack(side_by_side(lambda part: matrix @ part, parts))
