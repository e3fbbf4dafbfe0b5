"""The one way from a model's entry to a model that runs. A process loads each model once."""

from functools import lru_cache
from pathlib import Path
from threading import Lock

from softsim.core.errors import SoftsimError
from softsim.neural.cache import EncodingCache
from softsim.neural.cross_encoder import CLASSES, CrossEncoder
from softsim.neural.encoder import Encoder
from softsim.neural.hub import ModelFiles, find_model
from softsim.neural.network import Network, runs_without_torch
from softsim.neural.sentence_model import SentenceModel, read_modules
from softsim.neural.spec import EncoderSpec, Precision
from softsim.neural.with_torch import TorchSentenceModel, has_gpu

_MODELS_KEPT = 4
_loading = Lock()


def load_encoder(
    spec: EncoderSpec, precision: Precision = "float32", cache: Path | None = None
) -> Encoder:
    """`precision` applies unless the entry has its own. `cache` is a folder for the encodings."""
    precision = spec.precision or precision
    files = find_model(spec)
    model: SentenceModel | TorchSentenceModel
    with _loading:
        if needs_torch(files) or (precision == "float32" and has_gpu()):
            model = _torch_model(files, spec.prompt, spec.trust_remote_code)
        else:
            model = _sentence_model(files, spec.prompt, precision)
    identity = [Path(spec.model).name, files.revision, precision, model.prompt, model.limit]
    return Encoder(spec, files.revision, model, EncodingCache(cache, identity) if cache else None)


def load_word_encoder(spec: EncoderSpec, precision: Precision = "int8") -> SentenceModel:
    """An encoder whose tokeniser and word table can be read, to match word with word."""
    files = find_model(spec)
    with _loading:
        return _sentence_model(files, spec.prompt, spec.precision or precision)


def load_cross_encoder(
    spec: EncoderSpec, precision: Precision = "int8", cache: Path | None = None
) -> CrossEncoder:
    precision = spec.precision or precision
    files = find_model(spec)
    labels = (files.json("config.json") or {}).get("id2label", {})
    places = {label.lower(): int(place) for place, label in labels.items()}
    if set(places) != set(CLASSES):
        cause = f"the model {files.name} has the labels {sorted(places)}"
        raise SoftsimError(cause, f"Use an inference model, with {', '.join(CLASSES)}")
    with _loading:
        network = _classifier(files, precision)
    identity = [Path(spec.model).name, files.revision, precision, "classes"]
    return CrossEncoder(network, places, EncodingCache(cache, identity) if cache else None)


def needs_torch(files: ModelFiles) -> bool:
    return not runs_without_torch(files) or read_modules(files) is None


@lru_cache(maxsize=_MODELS_KEPT)
def _sentence_model(files: ModelFiles, prompt: str | None, precision: Precision) -> SentenceModel:
    modules = read_modules(files)
    if modules is None:
        cause = f"the model {files.name} has no token states to align"
        raise SoftsimError(cause, "Use a transformer with mean, max or first-token pooling")
    return SentenceModel(files, modules, prompt, eight_bit=precision == "int8")


@lru_cache(maxsize=_MODELS_KEPT)
def _torch_model(files: ModelFiles, prompt: str | None, trust: bool) -> TorchSentenceModel:
    return TorchSentenceModel(files, prompt, trust)


@lru_cache(maxsize=_MODELS_KEPT)
def _classifier(files: ModelFiles, precision: Precision) -> Network:
    return Network(files, eight_bit=precision == "int8", classify=True)
