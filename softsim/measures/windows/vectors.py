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

_WORDS_SEARCHED_FOR_EVIDENCE = 2000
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
        word_vectors = self.open(WordVectors, "vectors")
        analysed = []
        for written, tokens in zip(texts.cased, texts.tokens, strict=True):
            vectors = word_vectors.of(tokens)
            windows = [
                self.encode(word_vectors.windows(vectors, size), size) for size in self.sizes
            ]
            all_unknown = word_vectors.rows.keys().isdisjoint(tokens)
            analysed.append(WindowedText(written, set(tokens), all_unknown, windows))
        return analysed

    def compare(self, analysed: list[WindowedText], left: np.ndarray, right: np.ndarray) -> Columns:
        (family,) = self.families
        rows = [self._row(first, second) for first, second in paired(analysed, left, right)]
        return named(family, [f"n{size}" for size in self.sizes], rows)

    def _row(self, first: WindowedText, second: WindowedText) -> list[float]:
        # Without this, texts about which nothing is known would match through their padding.
        if (first.all_unknown or second.all_unknown) and first.words.isdisjoint(second.words):
            return [0.0 for _ in self.sizes]
        row = []
        for first_windows, second_windows in zip(first.windows, second.windows, strict=True):
            forward, backward = best_matches(first_windows, second_windows)
            row.append((forward.mean() + backward.mean()) / 2)
        return row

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
        first, second = analysed[left], analysed[right]
        shorter = min(len(first.written), len(second.written))
        matches = []
        for place, size in enumerate(self.sizes):
            if 1 < size <= shorter:
                matches += _closest_windows(first, second, place, size)
        return Evidence(windows=[match for match in matches if match.similarity >= SHOWN_AS_MATCH])


def _closest_windows(
    first: WindowedText, second: WindowedText, place: int, size: int
) -> list[Match]:
    """Among the windows of one size, which are at `place` in each text's `windows`."""
    searched = _WORDS_SEARCHED_FOR_EVIDENCE - size + 1
    cosines = unit(first.windows[place][:searched]) @ unit(second.windows[place][:searched]).T
    closest_first = np.argsort(-cosines.max(axis=1), kind="stable")
    matches = []
    for start in closest_first[:_MATCHES_SHOWN_PER_SIZE]:
        other_start = cosines[start].argmax()
        matches.append(
            Match(
                text1=" ".join(first.written[start : start + size]),
                text2=" ".join(second.written[other_start : other_start + size]),
                similarity=round(float(cosines[start, other_start]), 3),
            )
        )
    return matches


class RbmWindows(_VectorWindows):
    families: ClassVar = {"rbm": "RBM codes of windows"}
    needs = ("vectors", "rbm")
    uses = ("windows", "rbm_code")
    by_window = True

    @property
    def sizes(self) -> list[int]:
        return self.settings["windows"]

    def encode(self, windows: np.ndarray, size: int) -> np.ndarray:
        hidden = self.open(Rbm, f"rbm/w{size}").hidden(windows)
        if self.settings["rbm_code"] == "centred":
            # The paper's Table 3 has negative cosines, which probabilities cannot give.
            return 2 * hidden - 1
        return hidden
