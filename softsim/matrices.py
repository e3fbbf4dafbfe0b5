"""Operations on the rows of dense and sparse matrices, for building and for scoring."""

import numpy as np
from scipy import sparse

from softsim.core.artifact import offsets


def unit(rows: np.ndarray) -> np.ndarray:
    """Rows scaled to length 1. A zero row stays zero."""
    return rows / np.maximum(np.sqrt(np.einsum("...i,...i->...", rows, rows)), 1e-12)[..., None]


def scaled_rows(matrix: sparse.csr_array, divisors: np.ndarray) -> sparse.csr_array:
    data = matrix.data / np.repeat(np.maximum(divisors, 1e-12), np.diff(matrix.indptr))
    return sparse.csr_array(
        (data.astype(matrix.dtype), matrix.indices, matrix.indptr), matrix.shape
    )


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    return scaled_rows(matrix, np.sqrt(matrix.power(2).sum(axis=1)))


def strongest(matrix: sparse.csr_array, count: int) -> sparse.csr_array:
    """Each row's `count` largest entries; of equal ones, the first."""
    keep = np.ones(matrix.nnz, bool)
    lengths = np.diff(matrix.indptr)
    for row in np.flatnonzero(lengths > count):
        start, end = matrix.indptr[row : row + 2]
        values = matrix.data[start:end]
        least = np.partition(values, -count)[-count]
        chosen = values > least
        chosen[np.flatnonzero(values == least)[: count - chosen.sum()]] = True
        keep[start:end] = chosen
    starts = offsets(np.minimum(lengths, count)).astype(matrix.indptr.dtype)
    return sparse.csr_array((matrix.data[keep], matrix.indices[keep], starts), matrix.shape)


def as_arrays(matrix: sparse.csr_array) -> dict[str, np.ndarray]:
    """What `StoredRows` reads."""
    return {
        "starts": matrix.indptr.astype(np.int64),
        "columns": matrix.indices.astype(np.int32),
        "values": matrix.data.astype(np.float32),
    }
