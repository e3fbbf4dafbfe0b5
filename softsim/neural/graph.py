"""Writes a BERT or RoBERTa as an ONNX graph, straight from its safetensors.

It uses ONNX Runtime's fused operators, so there is no export to wait for or to store. In a
graph, a value is known by its name: that is what most methods here take and return.
"""

from math import prod
from typing import Any

import numpy as np

# x86 processors without VNNI add two products in 16 bits, which a larger weight would overflow.
_LARGEST_WEIGHT = 64
# The operators of ONNX itself. The others are the runtime's own.
_STANDARD = ("MatMul", "Add", "LayerNormalization", "DynamicQuantizeLinear", "Slice", "Tanh")


class Graph:
    """`file` is the open safetensors, and `config` the model's config.json."""

    def __init__(self, file: Any, config: dict[str, Any], eight_bit: bool) -> None:
        self.file = file
        self.config = config
        self.eight_bit = eight_bit
        self.epsilon = config.get("layer_norm_eps", 1e-12)
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        stored_names = file.keys()
        self.names = {_usual_name(name): name for name in stored_names}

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
        weight = self.weight(f"{layer}.LayerNorm.weight")
        bias = self.weight(f"{layer}.LayerNorm.bias")
        return [self.constant(weight), self.constant(bias)]

    def attention(self, state: str, layer: str) -> str:
        parts = [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]
        bias = self.bias(*parts)
        heads = self.config["num_attention_heads"]
        if not self.eight_bit:
            weights = self.constant(self.stacked(parts, "weight").T)
            return self.node("Attention", state, weights, bias, "lengths", num_heads=heads)
        whole, scale, zero = self.node("DynamicQuantizeLinear", state, outputs=3)
        weights, scales, zeros = self.rounded(*parts)
        inputs = whole, weights, bias, scale, scales, "", zero, zeros
        return self.node("QAttention", *inputs, num_heads=heads)

    def residual(self, value: str, skip: str, layer: str) -> str:
        """A dense layer on `value`, added to `skip` and normalised."""
        bias, epsilon = self.bias(f"{layer}.dense"), self.epsilon
        if self.eight_bit:
            # Beside 8-bit products, the fused operator below is slower than its parts.
            value = self.node("DynamicQuantizeMatMul", value, *self.rounded(f"{layer}.dense"), bias)
            summed = self.node("Add", value, skip)
            return self.node("LayerNormalization", summed, *self.norm(layer), epsilon=epsilon)
        inputs = self.product(value, f"{layer}.dense"), skip, *self.norm(layer)
        return self.node("SkipLayerNormalization", *inputs, bias, epsilon=epsilon)

    def first_token(self, value: str) -> str:
        start = self.constant(np.array([0]))
        end = self.constant(np.array([1]))
        axis = self.constant(np.array([1]))
        return self.node("Slice", value, start, end, axis)

    def classifier(self, state: str) -> str:
        if self.config["model_type"] == "bert":
            hidden, last = "pooler.dense", "classifier"
        else:
            hidden, last = "classifier.dense", "classifier.out_proj"
        state = self.node("Add", self.product(state, hidden, exact=True), self.bias(hidden))
        state = self.product(self.node("Tanh", state), last, exact=True)
        return self.node("Add", state, self.bias(last))

    def write(self, classify: bool) -> bytes:
        from onnx import TensorProto, helper

        count = self.config["num_hidden_layers"]
        norm = self.norm("embeddings")
        state = self.node("LayerNormalization", "embedded", *norm, epsilon=self.epsilon)
        for number in range(count):
            layer = f"encoder.layer.{number}"
            attended = self.attention(state, layer)
            # A classifier reads only the first token, so the last layer need finish no other.
            if classify and number == count - 1:
                before_last = state
                attended, state = self.first_token(attended), self.first_token(state)
            state = self.residual(attended, state, f"{layer}.attention.output")
            wide = f"{layer}.intermediate.dense"
            inner = self.node("BiasGelu", self.product(state, wide), self.bias(wide))
            state = self.residual(inner, state, f"{layer}.output")
        results = [self.classifier(state), state, before_last] if classify else [state]
        shape = ["texts", "tokens", self.config["hidden_size"]]
        inputs = [
            helper.make_tensor_value_info("embedded", TensorProto.FLOAT, shape),
            helper.make_tensor_value_info("lengths", TensorProto.INT32, ["texts"]),
        ]
        outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in results]
        graph = helper.make_graph(self.nodes, "bert", inputs, outputs, self.constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()


def _usual_name(stored: str) -> str:
    name = stored.removeprefix("bert.").removeprefix("roberta.")
    # Early checkpoints have other names for a layer norm's weights.
    name = name.replace("LayerNorm.gamma", "LayerNorm.weight")
    return name.replace("LayerNorm.beta", "LayerNorm.bias")
