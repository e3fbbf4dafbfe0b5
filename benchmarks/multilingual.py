"""`multilingual` from text to score, and from a cold process, beside its encoder alone."""

from collections.abc import Iterator
from functools import partial

from sentence_transformers import SentenceTransformer

import softsim
from benchmarks._timing import Row, first_score, pairs_of, rates, seconds
from softsim.neural.spec import KNOWN

ENCODER = KNOWN["minilm"].model
PAIR = "Der Code funktioniert.", "Der Code funktioniert nicht."
SETS = {"English": "stsb_multi/test.en-en", "Polish": "stsb_multi/test.pl-pl"}


def run() -> Iterator[Row]:
    model = softsim.load(None, system="multilingual")
    encoder = SentenceTransformer(ENCODER, device="cpu")
    model.score(*PAIR)
    encoder.encode(list(PAIR))
    for language, name in SETS.items():
        first, second = (side[::2] for side in pairs_of(name, folder="translations")[:2])
        texts = list(dict.fromkeys(first + second))
        ours, peer = seconds(partial(model.score, first, second), partial(encoder.encode, texts))
        work = f"multilingual, {language} text to score"
        yield rates(work, len(first), "pairs", ours, "its encoder in sentence-transformers", peer)
    yield first_score("multilingual", ENCODER, PAIR)
