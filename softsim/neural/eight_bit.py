"""The two models of `quick` and `careful`, with 8-bit weights. A process loads each once."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from threading import Lock

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.neural.cache import Encoding, EncodingCache
from softsim.neural.hub import ModelFiles, find_model
from softsim.neural.network import Network
from softsim.neural.sentence_model import SentenceModel, read_modules
from softsim.neural.spec import EncoderSpec, with_pin
from softsim.text.tokens import Pair

CLASSES = ("entailment", "neutral", "contradiction")
_PAIRS_PER_CHUNK = 512
_loading = Lock()


def small_encoder(spec: EncoderSpec) -> SentenceModel:
    with _loading:
        return _encoder(find_model(with_pin(spec)), spec.prompt)


@lru_cache(maxsize=2)
def _encoder(files: ModelFiles, prompt: str | None) -> SentenceModel:
    if (modules := read_modules(files)) is None:
        cause = f"the model {files.repository or files.folder} has no token states to align"
        raise SoftsimError(cause, "Use a transformer with mean, max or first-token pooling")
    return SentenceModel(files, modules, prompt, eight_bit=True)


@lru_cache(maxsize=2)
def _classifier(files: ModelFiles) -> tuple[Network, list[int]]:
    """The network, and where each of `CLASSES` is among its logits."""
    labels = (files.json("config.json") or {}).get("id2label", {})
    places = {label.lower(): int(place) for place, label in labels.items()}
    if places.keys() != {*CLASSES}:
        cause = f"the model {files.repository or files.folder} has the labels {sorted(places)}"
        raise SoftsimError(cause, f"Use an inference model, with {', '.join(CLASSES)}")
    return Network(files, eight_bit=True, classify=True), [places[name] for name in CLASSES]


class CrossEncoder:
    """A natural-language-inference model, which reads `limit` tokens of two texts together."""

    def __init__(self, spec: EncoderSpec, cache: Path | None = None) -> None:
        with _loading:
            files = find_model(with_pin(spec))
            self._network, self._places = _classifier(files)
        identity = "8-bit inference", Path(spec.model).name, files.revision
        self._cache = EncodingCache(cache, identity) if cache else None
        self.limit = self._network.limit

    @property
    def latin_only(self) -> bool:
        return self._network.tokeniser.latin_only

    def length(self, text: str) -> int:
        """In tokens, but at most about the model's limit."""
        return len(self._network.tokeniser.encode(text))

    def logits(self, pairs: Sequence[Pair]) -> np.ndarray:
        """(pairs, `CLASSES`), for each premise and hypothesis."""
        keys = {pair: repr(pair) for pair in pairs}
        found = self._cache.get(list(keys.values()), False) if self._cache else {}
        missing = [pair for pair, key in keys.items() if key not in found]
        for at in range(0, len(missing), _PAIRS_PER_CHUNK):
            chunk = missing[at : at + _PAIRS_PER_CHUNK]
            inputs = [self._network.tokeniser.encode_pair(*pair) for pair in chunk]
            new = {
                keys[pair]: Encoding(logits[0, self._places], each.truncated)
                for pair, each, logits in zip(chunk, inputs, self._network.run(inputs), strict=True)
            }
            if self._cache:
                self._cache.put(new)
            found |= new
        return np.array([found[keys[pair]].vector for pair in pairs]).reshape(-1, len(CLASSES))
