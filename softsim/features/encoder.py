"""A sentence encoder's cosine, and the alignment of its token states."""

from collections.abc import Sequence

import numpy as np

from softsim.encoders.cache import Encoding
from softsim.encoders.encoder import Encoder
from softsim.features._base import Batch, Columns, Setup, named, paired
from softsim.features._matching import best_matches
from softsim.resources.vectors import unit

NEEDS = ("encoder",)
_DIRECTED = ("aligned", "worst", "length")
_NAMES = [f"{name}_{side}" for name in _DIRECTED for side in ("low", "high")]


def _alignment(first: Encoding, second: Encoding) -> np.ndarray:
    a, b = first.tokens, second.tokens
    if a is None or b is None or not len(a) or not len(b):
        return np.zeros(len(_NAMES))
    sides = []
    for tokens, best in zip((a, b), best_matches(a, b), strict=True):
        # Mean pooling gives a token with a longer state more say; so does this.
        weights = np.einsum("ij,ij->i", tokens, tokens) + 1e-9
        sides.append(
            [np.average(best, weights=weights), best.min(), np.linalg.norm(tokens.mean(0))]
        )
    return np.sort(sides, axis=0).T.ravel()


def columns(encodings: Sequence[Encoding], align: bool) -> Columns:
    """Pair i is encodings 2i and 2i + 1."""
    vectors = unit(np.array([each.vector for each in encodings]))
    found = {"cosine": np.einsum("ij,ij->i", vectors[::2], vectors[1::2])}
    return found | (named(_NAMES, (_alignment(*p) for p in paired(encodings))) if align else {})


def encode_columns(encoder: Encoder, texts: Sequence[str], align: bool) -> Columns:
    found = encoder.encode(texts, tokens=align)
    return columns([found[text] for text in texts], align)


def compute(batch: Batch, setup: Setup) -> Columns:
    return encode_columns(setup.open(Encoder.load, "encoder"), batch.texts, align=True)
