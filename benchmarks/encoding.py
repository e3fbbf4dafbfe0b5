"""all-MiniLM-L6-v2 on the distinct texts of STS-B dev, with 8-bit weights and with exact ones."""

from collections.abc import Iterator

import numpy as np
from sentence_transformers import SentenceTransformer

from benchmarks._timing import Row, pairs_of, rates, seconds
from softsim.core.artifact import numbered
from softsim.evaluation.correlation import spearman
from softsim.matrices import unit
from softsim.neural.loading import load_encoder, load_word_encoder
from softsim.neural.spec import SMALL_ENCODER, with_pin


def run() -> Iterator[Row]:
    first, second, gold = pairs_of("stsb-dev")
    texts, spec = numbered(dict.fromkeys(first + second)), with_pin(SMALL_ENCODER)
    rounded, exact = load_word_encoder(spec), load_encoder(spec)
    peer = SentenceTransformer(spec.model, device="cpu")
    found: dict[str, np.ndarray] = {}

    def eight_bit() -> None:
        found["8-bit"] = np.array([each.vector for each in rounded.encode(list(texts), False)])

    def ours() -> None:
        encoded = exact.encode(texts)
        found["exact"] = np.array([encoded[text].vector for text in texts])

    *times, theirs = seconds(eight_bit, ours, lambda: peer.encode(list(texts)))
    for (name, vectors), own in zip(found.items(), times, strict=True):
        a, b = (unit(vectors[[texts[text] for text in side]]) for side in (first, second))
        label = f"{name} encoding, Spearman {spearman(np.array(gold), (a * b).sum(axis=1)):.4f}"
        yield rates(label, len(texts), "texts", own, "sentence-transformers", theirs)
