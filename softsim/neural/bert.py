"""A BERT or RoBERTa on the CPU, through ONNX Runtime."""

import os
from pathlib import Path
from typing import Any

import numpy as np

from softsim.core.errors import SoftsimError, first_line
from softsim.neural.graph import Graph
from softsim.neural.hub import WEIGHTS
from softsim.neural.weights import Weights

_KINDS = ("bert", "roberta", "xlm-roberta", "camembert")

# The runtime reports on its use unless this is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def is_bert(config: dict[str, Any]) -> bool:
    return (
        config.get("model_type") in _KINDS
        and config.get("hidden_act", "gelu") == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
        and "bfloat16" not in (config.get("dtype"), config.get("torch_dtype"))
        and not (config.get("is_decoder") or config.get("auto_map"))
    )


class Bert:
    """A call uses one core, and several threads may call at once."""

    def __init__(
        self, folder: Path, config: dict[str, Any], eight_bit: bool, classify: bool = False
    ) -> None:
        import onnxruntime
        from safetensors import SafetensorError

        try:
            weights = Weights(folder / WEIGHTS)
            written = Graph(weights, config, eight_bit).write(classify)
            self.words = weights["embeddings.word_embeddings.weight"]
            places = weights["embeddings.position_embeddings.weight"]
            self._types = weights["embeddings.token_type_embeddings.weight"]
            self.parameters = weights.count()
        except (SafetensorError, KeyError, TypeError) as error:
            cause = f"cannot read the model's weights ({first_line(error)})"
            remedy = "Delete the file, or copy it again"
            raise SoftsimError(cause, remedy, folder / WEIGHTS) from None
        # RoBERTa counts positions from after its padding token.
        first = 0 if config["model_type"] == "bert" else config.get("pad_token_id", 1) + 1
        self._places = places[first:]
        self.limit = len(self._places)
        self.hidden: int = config["hidden_size"]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # The graph is already as it should run.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = onnxruntime.InferenceSession(written, options, ["CPUExecutionProvider"])

    def run(self, ids: np.ndarray, types: np.ndarray) -> list[np.ndarray]:
        """ids, types: (texts, tokens). The texts are equally long.

        An encoder gives one array, its states (texts, tokens, hidden). A classifier gives three:
        its logits (texts, 1, classes), the first token's last state (texts, 1, hidden), and the
        states before the last layer (texts, tokens, hidden).
        """
        kinds = self._types[types] if len(self._types) > 1 else self._types[0]
        embedded = self.words[ids] + (self._places[: ids.shape[1]] + kinds)
        return self._session.run(None, {"embedded": embedded})
