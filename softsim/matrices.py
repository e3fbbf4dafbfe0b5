"""Operations on the rows of dense and sparse matrices, for building and for scoring."""

import numpy as np
from scipy import sparse

from softsim.core.artifact import offsets

_LEAST_DIVISOR = 1e-12


def unit(rows: np.ndarray) -> np.ndarray:
    """Rows scaled to length 1. A zero row stays zero."""
    lengths = np.sqrt(np.einsum("...i,...i->...", rows, rows))
    return rows / np.maximum(lengths, _LEAST_DIVISOR)[..., None]


def entry_rows(matrix: sparse.csr_array) -> np.ndarray:
    """(entries,): the row that each stored entry is in."""
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def scaled_rows(matrix: sparse.csr_array, divisors: np.ndarray) -> sparse.csr_array:
    """Each row over its own divisor. divisors: (rows,)."""
    by_entry = np.repeat(np.maximum(divisors, _LEAST_DIVISOR), np.diff(matrix.indptr))
    values = (matrix.data / by_entry).astype(matrix.dtype)
    return sparse.csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(matrix.power(2).sum(axis=1))
    return scaled_rows(matrix, lengths)


def strongest(matrix: sparse.csr_array, count: int) -> sparse.csr_array:
    """Each row's `count` largest entries. Of equal entries, the first are kept."""
    keep = np.ones(matrix.nnz, bool)
    lengths = np.diff(matrix.indptr)
    for row in np.flatnonzero(lengths > count):
        start, end = matrix.indptr[row : row + 2]
        values = matrix.data[start:end]
        least = np.partition(values, -count)[-count]
        chosen = values > least
        tied = np.flatnonzero(values == least)
        room = count - chosen.sum()
        chosen[tied[:room]] = True
        keep[start:end] = chosen
    starts = offsets(np.minimum(lengths, count)).astype(matrix.indptr.dtype)
    return sparse.csr_array((matrix.data[keep], matrix.indices[keep], starts), matrix.shape)


def as_arrays(matrix: sparse.csr_array) -> dict[str, np.ndarray]:
    """The arrays to save, so that `StoredRows` can read the matrix."""
    return {
        "starts": matrix.indptr.astype(np.int64),
        "columns": matrix.indices.astype(np.int32),
        "values": matrix.data.astype(np.float32),
    }
