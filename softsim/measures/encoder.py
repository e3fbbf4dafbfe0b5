"""A sentence encoder's cosine, and the alignment of its token states."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from softsim.matrices import unit
from softsim.measures.base import Columns, Measure, named, paired
from softsim.measures.matching import best_matches, cosine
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

    def unread(self, texts: Texts) -> np.ndarray:
        return texts.other_script & self.encoder.latin_only

    def notes(self) -> dict[str, int]:
        return {"texts truncated by the encoder": self.encoder.truncated}


@dataclass(frozen=True)
class EncodedTexts:
    texts: Texts
    encodings: list[Encoding]


class EncoderStates(Measure[EncodedTexts]):
    """The encoder that `encoders.features` names, whose weights a saved model holds."""

    families: ClassVar = {"encoder": "the sentence encoder"}
    needs = ("encoder",)
    version = 2
    corrects: ClassVar = {2: (1,)}
    precise = ("encoder",)
    threaded = True

    def __init__(self, setup: Setup) -> None:
        self.encoder = setup.open(Encoder.load, "encoder", setup.cache, setup.trust_remote_code)
        self._plain = EncoderCosine(self.encoder, tokens=True)

    def analyse(self, texts: Texts) -> EncodedTexts:
        # A multilingual encoder needs the accents that `precise` takes off.
        read = texts.precise if self.encoder.latin_only else texts
        return EncodedTexts(texts.precise, self._plain.analyse(read))

    def vectors(self, analysed: EncodedTexts) -> np.ndarray:
        return self._plain.vectors(analysed.encodings)

    def compare(self, analysed: EncodedTexts, left: np.ndarray, right: np.ndarray) -> Columns:
        rows = (_alignment(*pair) for pair in paired(analysed.encodings, left, right))
        cosines = self._plain.compare(analysed.encodings, left, right)["cosine"]
        columns = {"encoder.cosine": cosines} | named("encoder", _NAMES, rows)
        # To an encoder that knows only Latin letters, all other texts and all emoji look alike.
        # They are taken to be no more similar than their shared tokens make them.
        texts = analysed.texts
        wordless = np.array([not any(map(str.isalnum, text)) for text in texts.normalised], bool)
        unread = self.unread(texts) | (wordless & self.encoder.latin_only)
        for pair in np.flatnonzero(unread[left] | unread[right]).tolist():
            shared = cosine(Counter(texts.tokens[left[pair]]), Counter(texts.tokens[right[pair]]))
            for name in (name for name in columns if not name.startswith("encoder.length")):
                columns[name][pair] = min(columns[name][pair], shared)
        return columns

    def unread(self, texts: Texts) -> np.ndarray:
        return self._plain.unread(texts)

    def notes(self) -> dict[str, int]:
        return self._plain.notes()
