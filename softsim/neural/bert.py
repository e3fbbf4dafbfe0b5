"""A BERT or RoBERTa on the CPU, through ONNX Runtime."""

import os
from pathlib import Path
from typing import Any

import numpy as np

from softsim.core.checksum import sha256
from softsim.core.errors import SoftsimError, first_line
from softsim.neural.graph import Graph
from softsim.neural.graph_cache import load_cached
from softsim.neural.hub import WEIGHTS, ModelFiles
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
        self, files: ModelFiles, config: dict[str, Any], eight_bit: bool, classify: bool = False
    ) -> None:
        import onnxruntime
        from safetensors import SafetensorError

        path = files.folder / WEIGHTS

        def write() -> bytes:
            return Graph(weights, config, eight_bit).write(classify)

        try:
            weights = Weights(path)
            if eight_bit:
                identity = [*_identity(files), config, classify, onnxruntime.__version__]
                self._session = load_cached(identity, write, _session)
            else:
                # An exact graph is a mere copy of the weights, and not worth the disk space.
                self._session = _session(write())
            self.words = weights["embeddings.word_embeddings.weight"]
            places = weights["embeddings.position_embeddings.weight"]
            self._types = weights["embeddings.token_type_embeddings.weight"]
            self.parameters = weights.count()
        except (SafetensorError, KeyError, TypeError) as error:
            cause = f"cannot read the model's weights ({first_line(error)})"
            remedy = "Delete the file, or copy it again"
            raise SoftsimError(cause, remedy, path) from None
        # RoBERTa counts positions from after its padding token.
        first = 0 if config["model_type"] == "bert" else config.get("pad_token_id", 1) + 1
        self._places = places[first:]
        self.limit = len(self._places)
        self.hidden: int = config["hidden_size"]

    def run(self, ids: np.ndarray, types: np.ndarray) -> list[np.ndarray]:
        """ids, types: (texts, tokens). The texts are equally long.

        An encoder gives one array, its states (texts, tokens, hidden). A classifier gives three:
        its logits (texts, 1, classes), the first token's last state (texts, 1, hidden), and the
        states before the last layer (texts, tokens, hidden).
        """
        kinds = self._types[types] if len(self._types) > 1 else self._types[0]
        embedded = self.words[ids] + (self._places[: ids.shape[1]] + kinds)
        return self._session.run(None, {"embedded": embedded})


def _session(graph: Path | bytes) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # The graph is already as it should run.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


def _identity(files: ModelFiles) -> list[object]:
    """Of the weights, and of the code that writes their graph."""
    code = [sha256(Path(__file__).with_name(name)) for name in ("graph.py", "weights.py")]
    if files.repository is None:
        return [*code, files.revision]
    # A commit is no checksum of what is on the disk, where a damaged file may since be mended.
    return [*code, files.repository, files.revision, (files.folder / WEIGHTS).stat().st_mtime_ns]
