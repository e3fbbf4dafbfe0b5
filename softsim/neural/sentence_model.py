"""A sentence-transformers model read from its own files: a network, pooling and dense layers."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from softsim.matrices import unit
from softsim.neural.bert import Bert
from softsim.neural.cache import Encoding
from softsim.neural.hub import WANTED_FILES, WEIGHTS, ModelFiles
from softsim.neural.network import Network
from softsim.neural.tokeniser import Tokens

_POOLINGS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "mean": lambda states: states.mean(axis=0),
    "cls": lambda states: states[0],
    "max": lambda states: states.max(axis=0),
}
# Older models have a flag for each way of pooling.
_POOLING_FLAGS = {
    "pooling_mode_mean_tokens": "mean",
    "pooling_mode_cls_token": "cls",
    "pooling_mode_max_tokens": "max",
}
_ACTIVATIONS: dict[str, Any] = {"Tanh": np.tanh, "Identity": np.asarray}
# A dense layer with any other setting, such as `use_residual`, is left to torch.
_DENSE_SHAPE = ("in_features", "out_features", "bias", "activation_function")
_DENSE_DEFAULTS = {
    "module_input_name": "sentence_embedding",
    "module_output_name": "sentence_embedding",
    "use_residual": False,
}


@dataclass(frozen=True)
class Module:
    """A step after the network. `path` is its folder among the model's files."""

    kind: str
    path: str
    config: dict[str, Any]

    @property
    def pooling(self) -> str:
        """Several ways at once are joined by `+`."""
        modes = self.config.get("pooling_mode")
        if isinstance(modes, str):
            return modes
        if modes is None:
            flags = [key for key, on in self.config.items() if "pooling_mode_" in key and on]
            modes = [_POOLING_FLAGS.get(flag, flag) for flag in flags]
        return "+".join(modes) or "mean"

    @property
    def activation(self) -> str:
        return self.config.get("activation_function", "Tanh").rpartition(".")[2]


def read_modules(files: ModelFiles) -> list[Module] | None:
    """The modules after the network, with the pooling first. None if one needs torch."""
    listed = files.json("modules.json")
    if listed is None:
        return [Module("Pooling", "", {})]
    modules = []
    for entry in listed:
        kind = entry["type"].rpartition(".")[2]
        config = files.json(f"{entry['path']}/config.json") if entry["path"] else None
        if config is None and kind in ("Pooling", "Dense"):
            return None
        modules.append(Module(kind, entry["path"], config or {}))
    if [module.kind for module in modules[:2]] != ["Transformer", "Pooling"]:
        return None
    network, pooling, *later = modules
    if network.path or pooling.pooling not in _POOLINGS:
        return None
    for module in later:
        if module.kind != "Normalize" and not _is_plain_dense(module, files):
            return None
    return [pooling, *later]


def _is_plain_dense(module: Module, files: ModelFiles) -> bool:
    if module.kind != "Dense" or module.activation not in _ACTIVATIONS:
        return False
    for key, value in module.config.items():
        if key not in _DENSE_SHAPE and value != _DENSE_DEFAULTS.get(key):
            return False
    return files.has(f"{module.path}/{WEIGHTS}")


class SentenceModel:
    """With no `prompt`, the model's own default applies."""

    def __init__(
        self, files: ModelFiles, modules: list[Module], prompt: str | None, eight_bit: bool
    ) -> None:
        self.files = files
        self.modules = modules
        network_config = files.json("sentence_bert_config.json") or {}
        model_config = files.json("config_sentence_transformers.json") or {}
        self.network = Network(files, eight_bit, limit=network_config.get("max_seq_length"))
        self.limit: int | None = self.network.limit
        if prompt is None:
            prompts = model_config.get("prompts") or {}
            prompt = prompts.get(model_config.get("default_prompt_name")) or ""
        self.prompt: str = prompt
        self._lower_case = network_config.get("do_lower_case")
        self._dimensions = model_config.get("truncate_dim")
        self._dense_weights = {
            module.path: load_file(files.folder / module.path / WEIGHTS)
            for module in modules
            if module.kind == "Dense"
        }
        self._first_pooled = 0
        if prompt and not modules[0].config.get("include_prompt", True):
            self._first_pooled = self.length("") - 1

    @property
    def latin_only(self) -> bool:
        return self.network.tokeniser.latin_only

    def tokenise(self, text: str) -> Tokens:
        prompted = self.prompt + text
        return self.network.tokeniser.encode(prompted.lower() if self._lower_case else prompted)

    def length(self, text: str) -> int:
        return len(self.tokenise(text))

    def spans(self, text: str, tokens: Tokens) -> np.ndarray:
        """(tokens, 2): where each starts and ends in the text. The prompt lies before 0."""
        spans = self.network.tokeniser.spans(self.prompt + text, tokens)
        return np.array(spans).reshape(-1, 2) - len(self.prompt)

    def vector(self, states: np.ndarray) -> np.ndarray:
        pool = _POOLINGS[self.modules[0].pooling]
        vector = pool(states[self._first_pooled :])
        for module in self.modules[1:]:
            if module.kind == "Dense":
                weights = self._dense_weights[module.path]
                vector = weights["linear.weight"] @ vector + weights.get("linear.bias", 0)
                vector = _ACTIVATIONS[module.activation](vector)
            else:
                vector = unit(vector)
        return vector[: self._dimensions].astype(np.float32)

    def encode(self, texts: Sequence[str], tokens: bool) -> list[Encoding]:
        inputs = [self.tokenise(text) for text in texts]
        special = self.network.tokeniser.special
        encodings = []
        for each, states in zip(inputs, self.network.run(inputs), strict=True):
            word_states = None
            if tokens:
                word_states = states[[number not in special for number in each.ids]]
            encodings.append(Encoding(self.vector(states), each.truncated, word_states))
        return encodings

    def save(self, folder: Path) -> None:
        patterns = list(WANTED_FILES)
        for module in self.modules:
            if module.path:
                patterns += [f"{module.path}/config.json", f"{module.path}/{WEIGHTS}"]
        for pattern in patterns:
            for source in self.files.folder.glob(pattern):
                copy = folder / source.relative_to(self.files.folder)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, copy)

    def describe(self) -> dict[str, Any]:
        config, layers = self.network.config, self.network.layers
        assert isinstance(layers, Bert)
        parameters = layers.parameters
        for weights in self._dense_weights.values():
            parameters += sum(array.size for array in weights.values())
        (example,) = self.encode([""], tokens=False)
        return {
            "dimensions": len(example.vector),
            "architecture": config["model_type"],
            "layers": config["num_hidden_layers"],
            "parameters": parameters,
            "modules": " > ".join(["Transformer", *(module.kind for module in self.modules)]),
            "pooling": self.modules[0].pooling,
        }
