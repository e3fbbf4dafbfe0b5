"""A sparse matrix on disk, of which only the rows asked for are read."""

import numpy as np
from scipy import sparse

from softsim.core.artifact import Artifact, gathered


class StoredRows:
    def __init__(self, artifact: Artifact, width: int) -> None:
        self.width = width
        self.starts = artifact.array("starts")
        self.columns = artifact.array("columns")
        self.values = artifact.array("values")

    def take(self, rows: list[int]) -> sparse.csr_array:
        """(rows, width). A row numbered -1 is empty."""
        starts, places = gathered(self.starts, np.array(rows, np.int64))
        return sparse.csr_array(
            (self.values[places], self.columns[places], starts), shape=(len(rows), self.width)
        )
