"""A BERT or RoBERTa on the CPU, through ONNX Runtime."""

import os
from pathlib import Path
from typing import Any

import numpy as np

from softsim.core.errors import SoftsimError, first_line
from softsim.neural.graph import Graph
from softsim.neural.hub import WEIGHTS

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
    """A call uses one core, and several threads may call at once.

    With `eight_bit`, each call scales its activations as a whole. So give it one text a call, or
    a text's numbers would depend on its neighbours.
    """

    def __init__(
        self, folder: Path, config: dict[str, Any], eight_bit: bool, classify: bool = False
    ) -> None:
        import onnxruntime
        from safetensors import SafetensorError, safe_open

        try:
            with safe_open(folder / WEIGHTS, "numpy") as file:
                graph = Graph(file, config, eight_bit)
                written = graph.write(classify)
                self.words = graph.weight("embeddings.word_embeddings.weight")
                places = graph.weight("embeddings.position_embeddings.weight")
                self._types = graph.weight("embeddings.token_type_embeddings.weight")
                self.parameters = graph.count_parameters()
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

    def run(self, ids: np.ndarray, types: np.ndarray, lengths: np.ndarray) -> list[np.ndarray]:
        """ids, types: (texts, tokens), padded on the right. lengths: (texts,).

        An encoder gives one array, its states (texts, tokens, hidden). A classifier gives three:
        its logits (texts, 1, classes), the first token's last state (texts, 1, hidden), and the
        states before the last layer (texts, tokens, hidden).
        """
        kinds = self._types[types] if len(self._types) > 1 else self._types[0]
        embedded = self.words[ids] + (self._places[: ids.shape[1]] + kinds)
        inputs = {"embedded": embedded, "lengths": lengths.astype(np.int32)}
        return self._session.run(None, inputs)
