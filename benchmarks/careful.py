"""`careful` from text to score, and from a cold process to the first score."""

from collections.abc import Iterator
from functools import partial

from sentence_transformers import CrossEncoder, SentenceTransformer

import softsim
from benchmarks._timing import Row, first_score, pairs_of, rates, seconds
from softsim.neural.spec import INFERENCE_MODEL, SMALL_ENCODER

PAIR = "The code works.", "The code does not work."


def run() -> Iterator[Row]:
    first, second = (side[::5] for side in pairs_of("stsb")[:2])
    model = softsim.load(None, system="careful")
    pairs = list(zip(first + second, second + first, strict=True))
    encoder = SentenceTransformer(SMALL_ENCODER.model, device="cpu")
    classifier = CrossEncoder(INFERENCE_MODEL.model, device="cpu")

    def theirs(count: int | None = None) -> None:
        encoder.encode(list(dict.fromkeys(first + second))[:count], output_value=None)
        classifier.predict(pairs[:count])

    model.score(*PAIR)
    theirs(2)
    ours, peer = seconds(partial(model.score, first, second), theirs)
    name = "SentenceTransformer and CrossEncoder"
    yield rates("careful, text to score", len(first), "pairs", ours, name, peer)
    yield first_score("careful", SMALL_ENCODER.model, PAIR)
