"""Encoding on the CPU with no cache, and a language's four directions from an empty one."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.evaluation import EmbeddingSimilarityEvaluator

from benchmarks._timing import DATA, Row, pairs_of, rates, seconds
from softsim.evaluation.correlation import MEASURES, correlation
from softsim.matrices import unit
from softsim.measures.encoder import EncoderCosine
from softsim.measures.registry import compute
from softsim.neural.encoder import Encoder
from softsim.neural.spec import KNOWN
from softsim.study.pair_sets import PairSets
from softsim.text.batch import Batch


def run() -> Iterator[Row]:
    first, second, _ = pairs_of("stsb")
    texts = list(dict.fromkeys(first + second))
    encoder = Encoder(KNOWN["minilm_en"])
    peer = SentenceTransformer(KNOWN["minilm_en"].model, device="cpu")
    found = encoder.encode(texts)
    cosines = (
        unit(np.array([found[text].vector for text in texts])) * unit(peer.encode(texts))
    ).sum(axis=1)
    ours, theirs = seconds(partial(encoder.encode, texts), partial(peer.encode, texts), repeats=4)
    label = f"all-MiniLM-L6-v2, lowest cosine {cosines.min():.6f}"
    yield rates(label, len(texts), "sentences", ours, "sentence-transformers", theirs)

    directions = [
        pairs_of(name, "translations") for name in PairSets.load(DATA / "translations").sizes
    ][:4]
    with TemporaryDirectory() as cache:
        encoder = Encoder(KNOWN["minilm"], Path(cache))
        peer = SentenceTransformer(KNOWN["minilm"].model, device="cpu")

        def our_way() -> None:
            for a, b, gold in directions:
                batch = Batch(list(zip(a, b, strict=True)), "")
                scores = compute([EncoderCosine(encoder)], batch)["cosine"]
                for measure in MEASURES:
                    correlation(measure, np.array(gold), scores)

        def their_way() -> None:
            for direction in directions:
                EmbeddingSimilarityEvaluator(*direction, write_csv=False)(peer)

        ours, theirs = seconds(our_way, their_way, repeats=1)
    yield [
        "minilm, four directions",
        f"{ours:.1f} s",
        f"its evaluator: {theirs:.1f} s",
        f"{theirs / ours:.2f}",
    ]
