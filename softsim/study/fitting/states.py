"""The models' hidden states, which a study keeps only for the pairs that a correction reads."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from softsim.core.artifact import Artifact


@dataclass(frozen=True)
class FamilyStates:
    """rows: (kept,), places in the pair sets, in order. blocks: each (kept, width)."""

    rows: np.ndarray
    blocks: dict[str, np.ndarray]

    def has(self, rows: np.ndarray) -> bool:
        return bool(np.isin(rows, self.rows).all())

    def at(self, rows: np.ndarray) -> dict[str, np.ndarray]:
        places = np.searchsorted(self.rows, rows)
        return {name: block[places] for name, block in self.blocks.items()}

    @classmethod
    def load(cls, folder: Path) -> Self:
        artifact = Artifact(folder, "states")
        blocks = {name: artifact.array(name) for name in artifact.facts["blocks"]}
        return cls(artifact.array("rows"), blocks)
