"""Numbers words in the order in which they first appear."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

import numpy as np


class Numbering:
    """Gives each new name the next number, from 0."""

    def __init__(self) -> None:
        # Both the dict and the counter run in C, which matters for a corpus's tokens.
        self._numbers: dict[str, int] = defaultdict(count().__next__)

    def number(self, name: str) -> int:
        return self._numbers[name]

    def numbers(self, names: Iterable[str]) -> np.ndarray:
        return np.fromiter(map(self._numbers.__getitem__, names), np.int32)

    def names(self) -> list[str]:
        """The names seen so far, in the order of their numbers."""
        return list(self._numbers)
