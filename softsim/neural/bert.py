"""A BERT or RoBERTa on the CPU, through ONNX Runtime.

The graph is written straight from the model's safetensors with the runtime's fused operators, so
there is no export to wait for or to store.
"""

from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from softsim.core.errors import SoftsimError, first_line

WEIGHTS = "model.safetensors"
# x86 processors without VNNI add two products in 16 bits, which a larger weight would overflow.
_LARGEST_WEIGHT = 64
_ON_THE_CPU = ["CPUExecutionProvider"]
_KINDS = ("bert", "roberta", "xlm-roberta", "camembert")
_STANDARD = ("MatMul", "Add", "LayerNormalization", "DynamicQuantizeLinear", "Slice", "Tanh")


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
                graph = _Graph(file, config, eight_bit)
                written = graph.write(classify)
                self.words = graph.weight("embeddings.word_embeddings.weight")
                places = graph.weight("embeddings.position_embeddings.weight")
                self._types = graph.weight("embeddings.token_type_embeddings.weight")
                self.parameters = graph.count_parameters()
        except (SafetensorError, KeyError, TypeError) as error:
            cause = f"cannot read the model's weights ({first_line(error)})"
            raise SoftsimError(
                cause, "Delete the file, or copy it again", folder / WEIGHTS
            ) from None
        # RoBERTa counts positions from after its padding token.
        first = 0 if config["model_type"] == "bert" else config.get("pad_token_id", 1) + 1
        self._places = places[first:]
        self.limit = len(self._places)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # The graph is already as it should run.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._session = onnxruntime.InferenceSession(written, options, _ON_THE_CPU)

    def run(self, ids: np.ndarray, types: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        """ids, types: (texts, tokens), padded on the right. lengths: (texts,).

        Gives (texts, tokens, hidden); a classifier gives its logits as (texts, 1, classes).
        """
        kinds = self._types[types] if len(self._types) > 1 else self._types[0]
        embedded = self.words[ids] + (self._places[: ids.shape[1]] + kinds)
        inputs = {"embedded": embedded, "lengths": lengths.astype(np.int32)}
        return self._session.run(None, inputs)[0]


class _Graph:
    def __init__(self, file: Any, config: dict[str, Any], eight_bit: bool) -> None:
        self.file, self.config, self.eight_bit = file, config, eight_bit
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        # Early checkpoints have other names for a layer norm's weights.
        self.names = {
            name.removeprefix("bert.")
            .removeprefix("roberta.")
            .replace("LayerNorm.gamma", "LayerNorm.weight")
            .replace("LayerNorm.beta", "LayerNorm.bias"): name
            for name in file.keys()  # noqa: SIM118
        }

    def weight(self, name: str) -> np.ndarray:
        return self.file.get_tensor(self.names[name]).astype(np.float32, copy=False)

    def count_parameters(self) -> int:
        learnt = (full for name, full in self.names.items() if name.endswith(("weight", "bias")))
        return sum(prod(self.file.get_slice(name).get_shape()) for name in learnt)

    def constant(self, array: np.ndarray) -> str:
        from onnx import numpy_helper

        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name

    def node(self, kind: str, *inputs: str, outputs: int = 1, **attributes: Any) -> Any:
        from onnx import helper

        names = [f"n{len(self.nodes)}.{place}" for place in range(outputs)]
        domain = "" if kind in _STANDARD else "com.microsoft"
        self.nodes.append(helper.make_node(kind, inputs, names, domain=domain, **attributes))
        return names if outputs > 1 else names[0]

    def stacked(self, layers: list[str], part: str) -> np.ndarray:
        return np.concatenate([self.weight(f"{layer}.{part}") for layer in layers])

    def bias(self, *layers: str) -> str:
        return self.constant(self.stacked(list(layers), "bias"))

    def rounded(self, *layers: str) -> tuple[str, str, str]:
        """8-bit weights (in, out), with a scale and a zero point for each output."""
        weights = self.stacked(list(layers), "weight")
        scales = np.maximum(np.abs(weights).max(axis=1), 1e-12) / _LARGEST_WEIGHT
        weights /= scales[:, None]
        whole = np.rint(weights, out=weights).astype(np.int8).T
        zeros = np.zeros(len(scales), np.int8)
        return self.constant(whole), self.constant(scales), self.constant(zeros)

    def product(self, value: str, layer: str, exact: bool = False) -> str:
        if self.eight_bit and not exact:
            return self.node("DynamicQuantizeMatMul", value, *self.rounded(layer))
        return self.node("MatMul", value, self.constant(self.weight(f"{layer}.weight").T))

    def norm(self, layer: str) -> list[str]:
        return [self.constant(self.weight(f"{layer}.LayerNorm.{n}")) for n in ("weight", "bias")]

    def attention(self, state: str, layer: str) -> str:
        parts = [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]
        bias, heads = self.bias(*parts), self.config["num_attention_heads"]
        if not self.eight_bit:
            weights = self.constant(self.stacked(parts, "weight").T)
            return self.node("Attention", state, weights, bias, "lengths", num_heads=heads)
        whole, scale, zero = self.node("DynamicQuantizeLinear", state, outputs=3)
        weights, scales, zeros = self.rounded(*parts)
        inputs = whole, weights, bias, scale, scales, "", zero, zeros
        return self.node("QAttention", *inputs, num_heads=heads)

    def residual(self, value: str, skip: str, layer: str) -> str:
        bias, epsilon = self.bias(f"{layer}.dense"), self.config.get("layer_norm_eps", 1e-12)
        if self.eight_bit:
            # Beside 8-bit products, the fused operator below is slower than its parts.
            value = self.node("DynamicQuantizeMatMul", value, *self.rounded(f"{layer}.dense"), bias)
            summed = self.node("Add", value, skip)
            return self.node("LayerNormalization", summed, *self.norm(layer), epsilon=epsilon)
        inputs = self.product(value, f"{layer}.dense"), skip, *self.norm(layer)
        return self.node("SkipLayerNormalization", *inputs, bias, epsilon=epsilon)

    def first_token(self, value: str) -> str:
        start, end, axis = (self.constant(np.array([number])) for number in (0, 1, 1))
        return self.node("Slice", value, start, end, axis)

    def classifier(self, state: str) -> str:
        layers = "classifier.dense", "classifier.out_proj"
        hidden, last = (
            ("pooler.dense", "classifier") if self.config["model_type"] == "bert" else layers
        )
        state = self.node("Add", self.product(state, hidden, exact=True), self.bias(hidden))
        state = self.product(self.node("Tanh", state), last, exact=True)
        return self.node("Add", state, self.bias(last))

    def write(self, classify: bool) -> bytes:
        from onnx import TensorProto, helper

        epsilon, count = self.config.get("layer_norm_eps", 1e-12), self.config["num_hidden_layers"]
        state = self.node(
            "LayerNormalization", "embedded", *self.norm("embeddings"), epsilon=epsilon
        )
        for number in range(count):
            layer = f"encoder.layer.{number}"
            attended = self.attention(state, layer)
            # A classifier reads only the first token, so the last layer need finish no other.
            if classify and number == count - 1:
                attended, state = self.first_token(attended), self.first_token(state)
            state = self.residual(attended, state, f"{layer}.attention.output")
            wide = f"{layer}.intermediate.dense"
            inner = self.node("BiasGelu", self.product(state, wide), self.bias(wide))
            state = self.residual(inner, state, f"{layer}.output")
        if classify:
            state = self.classifier(state)
        shape = ["texts", "tokens", self.config["hidden_size"]]
        inputs = [
            helper.make_tensor_value_info("embedded", TensorProto.FLOAT, shape),
            helper.make_tensor_value_info("lengths", TensorProto.INT32, ["texts"]),
        ]
        outputs = [helper.make_tensor_value_info(state, TensorProto.FLOAT, None)]
        graph = helper.make_graph(self.nodes, "bert", inputs, outputs, self.constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
