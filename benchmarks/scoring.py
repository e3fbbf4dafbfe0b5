"""`classic` and `char_tfidf` from text to score. Each side analyses a distinct text once."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sentence_transformers import SentenceTransformer
from sklearn.feature_extraction.text import TfidfVectorizer

import softsim
from benchmarks._timing import DATA, Row, pairs_of, rates, seconds
from softsim.core.artifact import numbered
from softsim.neural.spec import SMALL_ENCODER
from softsim.text.lemmas import lemmatiser


def run() -> Iterator[Row]:
    model, peer = (
        softsim.load(DATA / "model"),
        SentenceTransformer(SMALL_ENCODER.model, device="cpu"),
    )
    first, second, _ = pairs_of("sts2013", "stsb")
    texts = numbered(dict.fromkeys(first + second))
    left, right = ([texts[text] for text in side] for side in (first, second))

    def ours(system: str) -> None:
        # So that no turn gains from the words of the one before.
        lemmatiser("en").cache_clear()  # type: ignore[attr-defined]
        model.score(first, second, system=system)

    def by_encoder() -> np.ndarray:
        vectors = peer.encode(list(texts))
        return (vectors[left] * vectors[right]).sum(axis=1)

    def by_tfidf() -> np.ndarray:
        vectoriser = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 4), sublinear_tf=True)
        vectors = vectoriser.fit_transform(texts)
        return vectors[left].multiply(vectors[right]).sum(axis=1)

    peer.encode(["An owl hunts."])
    for system, name, work in [
        ("classic", "all-MiniLM-L6-v2 in sentence-transformers", by_encoder),
        ("char_tfidf", "TfidfVectorizer", by_tfidf),
    ]:
        model.score("An owl hunts.", "A bird feeds.", system=system)
        times = seconds(partial(ours, system), work)
        yield rates(f"{system}, text to score", len(first), "pairs", times[0], name, times[1])
