"""Small operations on the rows of sparse matrices."""

import numpy as np
from scipy import sparse

from softsim.io.artifact import Artifact, offsets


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


class StoredRows:
    """A sparse matrix on disk, of which only the rows asked for are read."""

    def __init__(self, artifact: Artifact, width: int) -> None:
        self.starts, self.width = artifact.array("starts"), width
        self.columns, self.values = artifact.array("columns"), artifact.array("values")

    def take(self, rows: list[int]) -> sparse.csr_array:
        """(rows, width); a row of -1 is empty."""
        wanted = np.array(rows, np.int64)
        first = self.starts[wanted]
        lengths = np.where(wanted < 0, 0, self.starts[wanted + 1] - first)
        starts = offsets(lengths)
        places = np.repeat(first - starts[:-1], lengths) + np.arange(starts[-1])
        return sparse.csr_array(
            (self.values[places], self.columns[places], starts), (len(rows), self.width)
        )
