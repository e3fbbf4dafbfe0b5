"""A sentence-transformers model read from its own files: a network, pooling and dense layers."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from softsim.matrices import unit
from softsim.neural.bert import WEIGHTS, Bert
from softsim.neural.cache import Encoding
from softsim.neural.hub import ModelFiles
from softsim.neural.network import Network
from softsim.neural.tokeniser import TOKENISER, Tokens

_POOLINGS = {
    "mean": lambda s: s.mean(axis=0),
    "cls": lambda s: s[0],
    "max": lambda s: s.max(axis=0),
}
_ACTIVATIONS: dict[str, Any] = {"Tanh": np.tanh, "Identity": np.asarray}
_SETTINGS = (
    *("config.json", "modules.json", "sentence_bert_config.json"),
    *("config_sentence_transformers.json", "tokenizer_config.json"),
)


@dataclass(frozen=True)
class Module:
    kind: str
    path: str
    config: dict[str, Any]

    @property
    def pooling(self) -> str:
        """Older models have a flag for each way of pooling."""
        flags = [k for k, on in self.config.items() if k.startswith("pooling_mode_") and on]
        named = "+".join(flag.removeprefix("pooling_mode_") for flag in flags) or "mean"
        found = self.config.get("pooling_mode", named.removesuffix("s").removesuffix("_token"))
        return found if isinstance(found, str) else "+".join(found)

    @property
    def activation(self) -> str:
        return self.config.get("activation_function", "Tanh").rpartition(".")[2]


def read_modules(files: ModelFiles) -> list[Module] | None:
    """The modules after the network; None if one of them is not known here."""
    if (listed := files.json("modules.json")) is None:
        return [Module("Pooling", "", {})]
    kinds = [each["type"].rpartition(".")[2] for each in listed]
    if kinds[:2] != ["Transformer", "Pooling"] or listed[0]["path"]:
        return None
    if not {*kinds[2:]} <= {"Dense", "Normalize"}:
        return None
    modules = []
    for kind, each in zip(kinds[1:], listed[1:], strict=True):
        config = {} if kind == "Normalize" else files.json(f"{each['path']}/config.json")
        modules.append(Module(kind, each["path"], config or {}))
    dense = [module for module in modules if module.kind == "Dense"]
    known = modules[0].pooling in _POOLINGS and all(m.activation in _ACTIVATIONS for m in dense)
    return modules if known and files.fetch(f"{m.path}/{WEIGHTS}" for m in dense) else None


class SentenceModel:
    """With no `prompt`, the model's own default applies."""

    def __init__(
        self, files: ModelFiles, modules: list[Module], prompt: str | None, eight_bit: bool
    ) -> None:
        self.files, self.modules = files, modules
        # A bare BERT has neither file, and nothing needs to be asked of the hub about them.
        own, general = ((modules[0].path and files.json(name)) or {} for name in _SETTINGS[2:4])
        self.network = Network(files, eight_bit, limit=own.get("max_seq_length"))
        self.limit: int | None = self.network.limit
        default = (general.get("prompts") or {}).get(general.get("default_prompt_name"))
        self.prompt: str = (default or "") if prompt is None else prompt
        self._lower, self._width = own.get("do_lower_case"), general.get("truncate_dim")
        self._dense = {
            each.path: load_file(files.folder / each.path / WEIGHTS)
            for each in modules
            if each.kind == "Dense"
        }
        skips_prompt = self.prompt and not modules[0].config.get("include_prompt", True)
        self._first_pooled = len(self.tokenise("")) - 1 if skips_prompt else 0

    @property
    def latin_only(self) -> bool:
        return self.network.tokeniser.latin_only

    def tokenise(self, text: str) -> Tokens:
        whole = self.prompt + text
        return self.network.tokeniser.encode(whole.lower() if self._lower else whole)

    def spans(self, text: str, tokens: Tokens) -> np.ndarray:
        """(tokens, 2): where each starts and ends in the text. The prompt lies before 0."""
        spans = self.network.tokeniser.spans(self.prompt + text, tokens)
        return np.array(spans).reshape(-1, 2) - len(self.prompt)

    def vector(self, states: np.ndarray) -> np.ndarray:
        pooling = self.modules[0].pooling
        vector = _POOLINGS[pooling](states[self._first_pooled :])
        for module in self.modules[1:]:
            if module.kind == "Dense":
                weights = self._dense[module.path]
                vector = weights["linear.weight"] @ vector + weights.get("linear.bias", 0)
                vector = _ACTIVATIONS[module.activation](vector)
            else:
                vector = unit(vector)
        return vector[: self._width].astype(np.float32)

    def encode(self, texts: Sequence[str], tokens: bool) -> list[Encoding]:
        inputs, found = list(map(self.tokenise, texts)), []
        special = self.network.tokeniser.special
        for each, states in zip(inputs, self.network.run(inputs), strict=True):
            kept = states[[number not in special for number in each.ids]] if tokens else None
            found.append(Encoding(self.vector(states), each.truncated, kept))
        return found

    def save(self, folder: Path) -> None:
        parts = [f"{m.path}/{name}" for m in self.modules for name in ("config.json", WEIGHTS)]
        for name in (*_SETTINGS, TOKENISER, WEIGHTS, *(p for p in parts if p[0] != "/")):
            if (self.files.folder / name).is_file():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(self.files.folder / name, folder / name)

    def describe(self) -> dict[str, Any]:
        config, layers = self.network.config, self.network.layers
        assert isinstance(layers, Bert)
        dense = sum(each.size for weights in self._dense.values() for each in weights.values())
        return {
            "dimensions": len(self.encode([""], False)[0].vector),
            "architecture": config["model_type"],
            "layers": config["num_hidden_layers"],
            "parameters": layers.parameters + dense,
            "modules": " > ".join(["Transformer", *(module.kind for module in self.modules)]),
            "pooling": self.modules[0].pooling,
        }
