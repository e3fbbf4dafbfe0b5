"""all-MiniLM-L6-v2 on the distinct texts of STS-B dev, with each side's Spearman there."""

from collections.abc import Iterator

import numpy as np
from fastembed import TextEmbedding
from fastembed.common.model_description import ModelSource, PoolingType
from huggingface_hub import snapshot_download
from sentence_transformers import SentenceTransformer

from benchmarks._timing import Row, pairs_of, rates, seconds
from softsim.core.artifact import numbered
from softsim.evaluation.correlation import spearman
from softsim.matrices import unit
from softsim.neural.encoder import Encoder
from softsim.neural.loading import load_encoder
from softsim.neural.spec import SMALL_ENCODER

# The same model as ONNX files.
_EXPORTED = "Xenova/all-MiniLM-L6-v2"
_EIGHT_BIT_FILE = "onnx/model_quantized.onnx"


def _fastembed() -> TextEmbedding:
    folder = snapshot_download(_EXPORTED, allow_patterns=["*.json", _EIGHT_BIT_FILE])
    TextEmbedding.add_custom_model(
        _EXPORTED,
        pooling=PoolingType.MEAN,
        normalization=True,
        sources=ModelSource(hf=_EXPORTED),
        dim=384,
        model_file=_EIGHT_BIT_FILE,
    )
    return TextEmbedding(_EXPORTED, specific_model_path=folder)


def run() -> Iterator[Row]:
    first, second, gold = pairs_of("stsb-dev")
    # In order of length, so that no side pays for padding.
    texts = sorted(dict.fromkeys(first + second), key=len)
    places = numbered(texts)
    rounded, exact = load_encoder(SMALL_ENCODER, "int8"), load_encoder(SMALL_ENCODER)
    plain_peer, fast_peer = SentenceTransformer(SMALL_ENCODER.model, device="cpu"), _fastembed()
    found: dict[str, np.ndarray] = {}

    def ours(name: str, encoder: Encoder) -> None:
        encoded = encoder.encode(texts)
        found[name] = np.array([encoded[text].vector for text in texts])

    def by_sentence_transformers() -> None:
        found["sentence-transformers"] = plain_peer.encode(texts)

    def by_fastembed() -> None:
        found["fastembed, 8-bit"] = np.array(list(fast_peer.embed(texts)))

    def with_quality(name: str) -> str:
        a, b = (unit(found[name][[places[text] for text in side]]) for side in (first, second))
        return f"{name}, Spearman {spearman(np.array(gold), (a * b).sum(axis=1)):.4f}"

    works = {
        "8-bit encoding": lambda: ours("8-bit encoding", rounded),
        "exact encoding": lambda: ours("exact encoding", exact),
        "sentence-transformers": by_sentence_transformers,
        "fastembed, 8-bit": by_fastembed,
    }
    times = dict(zip(works, seconds(*works.values()), strict=True))
    for own, peer in [
        ("8-bit encoding", "sentence-transformers"),
        ("8-bit encoding", "fastembed, 8-bit"),
        ("exact encoding", "sentence-transformers"),
    ]:
        yield rates(
            with_quality(own), len(texts), "texts", times[own], with_quality(peer), times[peer]
        )
