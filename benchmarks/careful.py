"""`careful` and `quick` from text to score, and from a cold process to the first score."""

from collections.abc import Iterator
from functools import partial

from sentence_transformers import CrossEncoder, SentenceTransformer

import softsim
from benchmarks._timing import Row, durations, pairs_of, python, rates, seconds
from softsim.neural.spec import INFERENCE_MODEL, SMALL_ENCODER

PAIR = "The code works.", "The code does not work."
_FIRST_ENCODING = f"""
from sentence_transformers import SentenceTransformer
SentenceTransformer({SMALL_ENCODER.model!r}, device="cpu", local_files_only=True).encode({PAIR})
"""


def run() -> Iterator[Row]:
    first, second = (side[::5] for side in pairs_of("stsb")[:2])
    model, pairs = softsim.load(None), list(zip(first + second, second + first, strict=True))
    encoder = SentenceTransformer(SMALL_ENCODER.model, device="cpu")
    classifier = CrossEncoder(INFERENCE_MODEL.model, device="cpu")

    def theirs(count: int | None = None) -> None:
        encoder.encode(list(dict.fromkeys(first + second))[:count], output_value=None)
        classifier.predict(pairs[:count])

    model.score(*PAIR, system="careful")
    theirs(2)
    ours = (partial(model.score, first, second, system=name) for name in ("careful", "quick"))
    careful, quick, peer = seconds(*ours, theirs)
    name = "SentenceTransformer and CrossEncoder"
    yield rates("careful, text to score", len(first), "pairs", careful, name, peer)
    yield rates("quick, text to score", len(first), "pairs", quick, "careful", careful)
    cold, peer = seconds(
        partial(
            python, "-c", f"import softsim; softsim.load(None, system='careful').score(*{PAIR})"
        ),
        partial(python, "-c", _FIRST_ENCODING),
    )
    yield durations("start to first score", cold, "sentence-transformers", peer)
