"""`multilingual` from text to score, and from a cold process, beside its encoder alone."""

from collections.abc import Iterator
from functools import partial

from sentence_transformers import SentenceTransformer

import softsim
from benchmarks._timing import Row, first_score, pairs_of, rates, seconds
from softsim.neural.spec import KNOWN

ENCODER = KNOWN["mpnet"].model
PAIR = "Der Code funktioniert.", "Der Code funktioniert nicht."
ENGLISH_AND_POLISH = "stsb_multi/test.en-pl"


def run() -> Iterator[Row]:
    model = softsim.load(None, system="multilingual")
    encoder = SentenceTransformer(ENCODER, device="cpu")
    model.score(*PAIR)
    encoder.encode(list(PAIR))
    first, second = (side[::6] for side in pairs_of(ENGLISH_AND_POLISH, folder="translations")[:2])
    texts = list(dict.fromkeys(first + second))
    ours, peer = seconds(partial(model.score, first, second), partial(encoder.encode, texts))
    name = "its encoder in sentence-transformers"
    yield rates("multilingual, text to score", len(first), "pairs", ours, name, peer)
    yield first_score("multilingual", ENCODER, PAIR)
