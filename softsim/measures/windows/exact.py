"""The paper's Lex-only: equations 2 and 3, where two windows match exactly or not at all."""

from collections import Counter
from typing import ClassVar

import numpy as np

from softsim.measures.base import Columns, Measure, named, paired
from softsim.measures.matching import ngrams
from softsim.text.texts import Texts


def _windows(tokens: list[str], size: int) -> Counter:
    if tokens and len(tokens) < size:
        # A short text is one padded window, which only the same text matches.
        return Counter([tuple(tokens)])
    return ngrams(tokens, size)


def _matched_share(first: Counter, second: Counter) -> float:
    """The share of a text's windows that the other has, averaged over both ways."""
    if not first or not second:
        return 0
    shared = first.keys() & second.keys()
    forward = sum(first[window] for window in shared) / first.total()
    backward = sum(second[window] for window in shared) / second.total()
    return (forward + backward) / 2


class ExactWindows(Measure[list[list[Counter]]]):
    """A text is analysed into its counts of windows, for each size."""

    families: ClassVar = {"ngram": "windows that match exactly"}
    uses = ("windows",)

    @property
    def sizes(self) -> list[int]:
        return [1, *self.settings["windows"]]

    def analyse(self, texts: Texts) -> list[list[Counter]]:
        return [[_windows(tokens, size) for size in self.sizes] for tokens in texts.tokens]

    def compare(
        self, analysed: list[list[Counter]], left: np.ndarray, right: np.ndarray
    ) -> Columns:
        rows = [list(map(_matched_share, a, b)) for a, b in paired(analysed, left, right)]
        return named("ngram", [f"n{size}" for size in self.sizes], rows)
