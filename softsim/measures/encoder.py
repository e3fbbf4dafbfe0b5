"""A sentence encoder's cosine, and the alignment of its token states."""

from typing import ClassVar

import numpy as np

from softsim.matrices import unit
from softsim.measures.base import Columns, Measure, named, paired
from softsim.measures.matching import best_matches
from softsim.measures.setup import Setup
from softsim.neural.cache import Encoding
from softsim.neural.encoder import Encoder
from softsim.text.texts import Texts

_DIRECTED = ("aligned", "worst", "length")
_NAMES = [f"{name}_{side}" for name in _DIRECTED for side in ("low", "high")]


def _alignment(first: Encoding, second: Encoding) -> np.ndarray:
    a, b = first.tokens, second.tokens
    if a is None or b is None or not len(a) or not len(b):
        return np.zeros(len(_NAMES))
    sides = []
    for tokens, best in zip((a, b), best_matches(a, b), strict=True):
        # Each token is weighted by its squared norm.
        weights = np.einsum("ij,ij->i", tokens, tokens) + 1e-9
        sides.append(
            [np.average(best, weights=weights), best.min(), np.linalg.norm(tokens.mean(0))]
        )
    return np.sort(sides, axis=0).T.ravel()


class EncoderCosine(Measure[list[Encoding]]):
    """Any encoder as a system by itself. With `tokens`, its token states are kept too."""

    threaded = True

    def __init__(self, encoder: Encoder, tokens: bool = False) -> None:
        self.encoder, self.tokens = encoder, tokens

    def analyse(self, texts: Texts) -> list[Encoding]:
        found = self.encoder.encode(texts.normalised, self.tokens)
        return [found[text] for text in texts.normalised]

    def vectors(self, analysed: list[Encoding]) -> np.ndarray:
        return unit(np.array([each.vector for each in analysed]))

    def compare(self, analysed: list[Encoding], left: np.ndarray, right: np.ndarray) -> Columns:
        vectors = self.vectors(analysed)
        return {"cosine": np.einsum("ij,ij->i", vectors[left], vectors[right])}

    def notes(self) -> dict[str, int]:
        return {"texts truncated by the encoder": self.encoder.truncated}


class EncoderStates(EncoderCosine):
    """The encoder that `encoders.features` names, whose weights a saved model holds."""

    families: ClassVar = {"encoder": "the sentence encoder"}
    needs = ("encoder",)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.open(Encoder.load, "encoder", setup.cache), tokens=True)

    def compare(self, analysed: list[Encoding], left: np.ndarray, right: np.ndarray) -> Columns:
        rows = (_alignment(*pair) for pair in paired(analysed, left, right))
        cosine = super().compare(analysed, left, right)["cosine"]
        return {"encoder.cosine": cosine} | named("encoder", _NAMES, rows)
