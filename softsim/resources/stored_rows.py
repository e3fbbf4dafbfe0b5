"""A sparse matrix on disk, of which only the rows asked for are read."""

import numpy as np
from scipy import sparse

from softsim.core.artifact import Artifact, gathered


class StoredRows:
    def __init__(self, artifact: Artifact, width: int) -> None:
        self.starts, self.width = artifact.array("starts"), width
        self.columns, self.values = artifact.array("columns"), artifact.array("values")

    def take(self, rows: list[int]) -> sparse.csr_array:
        """(rows, width); a row of -1 is empty."""
        wanted = np.array(rows, np.int64)
        starts, places = gathered(self.starts, wanted)
        return sparse.csr_array(
            (self.values[places], self.columns[places], starts), (len(rows), self.width)
        )
