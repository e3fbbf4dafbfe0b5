"""A safetensors file, mapped into memory, so that only the rows in use are ever read."""

import json
from math import prod
from pathlib import Path

import numpy as np
from safetensors import safe_open

from softsim.core.artifact import contents

# The file starts with the length of a JSON header, which says where each array lies after it.
_LENGTH_BYTES = 8
_TYPES = {"F16": "<f2", "F32": "<f4", "F64": "<f8"}


class Weights:
    """A BERT's or a RoBERTa's arrays, by the names that a plain BERT has for them."""

    def __init__(self, path: Path) -> None:
        # The library checks the whole layout, but it could only give copies of the arrays.
        with safe_open(path, "numpy") as file:
            stored_names = file.keys()
        self._bytes = contents(path)
        self._start = _LENGTH_BYTES + int.from_bytes(self._bytes[:_LENGTH_BYTES], "little")
        header = json.loads(self._bytes[_LENGTH_BYTES : self._start])
        self._entries = {_usual_name(name): header[name] for name in stored_names}

    def __getitem__(self, name: str) -> np.ndarray:
        """Read-only, and in float32."""
        entry = self._entries[name]
        array = np.frombuffer(
            self._bytes,
            _TYPES[entry["dtype"]],
            count=prod(entry["shape"]),
            offset=self._start + entry["data_offsets"][0],
        )
        return array.reshape(entry["shape"]).astype(np.float32, copy=False)

    def count(self) -> int:
        """Of the learnt numbers."""
        learnt = [name for name in self._entries if name.endswith(("weight", "bias"))]
        return sum(prod(self._entries[name]["shape"]) for name in learnt)


def _usual_name(stored: str) -> str:
    name = stored.removeprefix("bert.").removeprefix("roberta.")
    # Early checkpoints have other names for a layer norm's weights.
    name = name.replace("LayerNorm.gamma", "LayerNorm.weight")
    return name.replace("LayerNorm.beta", "LayerNorm.bias")
