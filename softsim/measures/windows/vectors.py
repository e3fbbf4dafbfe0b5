"""Vector windows: concatenated word vectors, as they are or as an RBM encodes them."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from softsim.matrices import unit
from softsim.measures.base import SHOWN_AS_MATCH, Columns, Evidence, Match, Measure, named, paired
from softsim.measures.matching import best_matches
from softsim.resources.rbm.read import Rbm
from softsim.resources.vectors.read import WordVectors
from softsim.text.texts import Texts

_WINDOWS_SEARCHED_FOR_EVIDENCE = 2000
_MATCHES_SHOWN_PER_SIZE = 2


@dataclass(frozen=True)
class WindowedText:
    """`windows` has an array (windows, width) for each size."""

    written: list[str]
    words: set[str]
    all_unknown: bool
    windows: list[np.ndarray]


class _VectorWindows(Measure[list[WindowedText]]):
    """For each size, the mean of best cosines between two texts' windows, both ways."""

    @property
    @abstractmethod
    def sizes(self) -> list[int]: ...

    def encode(self, windows: np.ndarray, size: int) -> np.ndarray:
        return windows

    def analyse(self, texts: Texts) -> list[WindowedText]:
        vectors, found = self.open(WordVectors, "vectors"), []
        for written, tokens in zip(texts.cased, texts.tokens, strict=True):
            rows = vectors.of(tokens)
            windows = [self.encode(vectors.windows(rows, size), size) for size in self.sizes]
            unknown = vectors.rows.keys().isdisjoint(tokens)
            found.append(WindowedText(written, set(tokens), unknown, windows))
        return found

    def compare(self, analysed: list[WindowedText], left: np.ndarray, right: np.ndarray) -> Columns:
        def row(first: WindowedText, second: WindowedText) -> list[float]:
            # Without this, texts about which nothing is known would match through their padding.
            if (first.all_unknown or second.all_unknown) and first.words.isdisjoint(second.words):
                return [0] * len(self.sizes)
            found = map(best_matches, first.windows, second.windows)
            return [(forward.mean() + backward.mean()) / 2 for forward, backward in found]

        (family,) = self.families
        rows = (row(*pair) for pair in paired(analysed, left, right))
        return named(family, [f"n{size}" for size in self.sizes], rows)

    def known(self, texts: Texts) -> list[list[bool]]:
        words = self.open(WordVectors, "vectors").rows
        return [[token in words for token in text] for text in texts.tokens]


class PlainWindows(_VectorWindows):
    families: ClassVar = {"window": "vector windows"}
    needs = ("vectors",)
    uses = ("windows",)

    @property
    def sizes(self) -> list[int]:
        return [1, *self.settings["windows"]]

    def evidence(self, analysed: list[WindowedText], left: int, right: int) -> Evidence:
        """The closest windows of each size that both texts are long enough for."""
        first, second, found = analysed[left], analysed[right], []
        for size, *windows in zip(self.sizes, first.windows, second.windows, strict=True):
            if not 1 < size <= min(len(first.written), len(second.written)):
                continue
            a, b = (unit(each[: _WINDOWS_SEARCHED_FOR_EVIDENCE - size + 1]) for each in windows)
            cosines = a @ b.T
            for i in np.argsort(-cosines.max(axis=1), kind="stable")[:_MATCHES_SHOWN_PER_SIZE]:
                j = cosines[i].argmax()
                shown = first.written[i : i + size], second.written[j : j + size]
                similarity = round(float(cosines[i, j]), 3)
                found.append(Match(" ".join(shown[0]), " ".join(shown[1]), similarity))
        return Evidence(windows=[match for match in found if match.similarity >= SHOWN_AS_MATCH])


class RbmWindows(_VectorWindows):
    families: ClassVar = {"rbm": "RBM codes of windows"}
    needs = ("vectors", "rbm")
    uses = ("windows", "rbm_code")

    @property
    def sizes(self) -> list[int]:
        return self.settings["windows"]

    def encode(self, windows: np.ndarray, size: int) -> np.ndarray:
        hidden = self.open(Rbm, f"rbm/w{size}").hidden(windows)
        # The paper's Table 3 has negative cosines, which probabilities cannot give.
        return 2 * hidden - 1 if self.settings["rbm_code"] == "centred" else hidden
