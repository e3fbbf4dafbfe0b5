"""A sentence encoder's cosine, and the alignment of its token states."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from softsim.matrices import unit
from softsim.measures.base import Columns, Measure, named, paired, wordless
from softsim.measures.matching import best_matches, cosine
from softsim.measures.setup import Setup
from softsim.neural.cache import Encoding
from softsim.neural.encoder import Encoder, saved_encoder
from softsim.neural.loading import load_encoder
from softsim.text.texts import Texts

_DIRECTED = ("aligned", "worst", "length")
_NAMES = [f"{name}_{side}" for name in _DIRECTED for side in ("low", "high")]


def _alignment(first: Encoding, second: Encoding) -> np.ndarray:
    """For each of `_DIRECTED`, the lower of the two texts' values and then the higher."""
    a, b = first.tokens, second.tokens
    if a is None or b is None or len(a) == 0 or len(b) == 0:
        return np.zeros(len(_NAMES))
    sides = []
    for tokens, best in zip((a, b), best_matches(a, b), strict=True):
        squared_norms = np.einsum("ij,ij->i", tokens, tokens) + 1e-9
        aligned = np.average(best, weights=squared_norms)
        sides.append([aligned, best.min(), np.linalg.norm(tokens.mean(axis=0))])
    return np.sort(sides, axis=0).T.ravel()


class EncoderCosine(Measure[list[Encoding]]):
    """Any encoder as a system by itself. With `tokens`, its token states are kept too."""

    threaded = True

    def __init__(self, encoder: Encoder, tokens: bool = False) -> None:
        self.encoder = encoder
        self.tokens = tokens

    def analyse(self, texts: Texts) -> list[Encoding]:
        found = self.encoder.encode(texts.normalised, self.tokens)
        return [found[text] for text in texts.normalised]

    def compare(self, analysed: list[Encoding], left: np.ndarray, right: np.ndarray) -> Columns:
        vectors = unit(np.array([each.vector for each in analysed]))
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
    """On the recipe's encoder, or else on the one whose weights the saved model holds."""

    families: ClassVar = {"encoder": "the sentence encoder"}
    needs = ("encoder",)
    models = ("encoder",)
    version = 3
    corrects: ClassVar = {3: (1, 2)}
    precise = ("encoder",)
    threaded = True

    def __init__(self, setup: Setup) -> None:
        spec = setup.models.get("encoder") or setup.open(saved_encoder, "encoder")
        self.encoder = load_encoder(setup.as_trusted(spec), cache=setup.cache)
        self._plain = EncoderCosine(self.encoder, tokens=True)

    def analyse(self, texts: Texts) -> EncodedTexts:
        # A multilingual encoder needs the accents that `precise` takes off.
        read = texts.precise if self.encoder.latin_only else texts
        return EncodedTexts(texts.precise, self._plain.analyse(read))

    def compare(self, analysed: EncodedTexts, left: np.ndarray, right: np.ndarray) -> Columns:
        rows = (_alignment(*pair) for pair in paired(analysed.encodings, left, right))
        cosines = self._plain.compare(analysed.encodings, left, right)["cosine"]
        columns = {"encoder.cosine": cosines} | named("encoder", _NAMES, rows)
        # To an encoder that knows only Latin letters, all other texts and all emoji look alike.
        # They are taken to be no more similar than their shared tokens make them.
        texts = analysed.texts
        unread = self.unread(texts) | (wordless(texts) & self.encoder.latin_only)
        similarities = [name for name in columns if not name.startswith("encoder.length")]
        for pair in np.flatnonzero(unread[left] | unread[right]).tolist():
            shared = cosine(Counter(texts.tokens[left[pair]]), Counter(texts.tokens[right[pair]]))
            for name in similarities:
                columns[name][pair] = min(columns[name][pair], shared)
        return columns

    def unread(self, texts: Texts) -> np.ndarray:
        return self._plain.unread(texts)

    def notes(self) -> dict[str, int]:
        return self._plain.notes()
