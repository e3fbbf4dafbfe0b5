"""Writes a BERT or RoBERTa as an ONNX graph, straight from its safetensors.

It uses ONNX Runtime's fused operators, so there is no export to wait for. In a graph, a value is
known by its name: that is what most methods here take and return. The texts of one call are
equally long, so there is no padding and no mask.
"""

from typing import Any, NamedTuple

import numpy as np

from softsim.neural.weights import Weights

# x86 processors without VNNI add two products in 16 bits, which a larger weight would overflow.
_LARGEST_WEIGHT = 64
# The runtime's own operators. The others are those of ONNX itself.
_FUSED = ("MultiHeadAttention", "BiasGelu")


class _Rounded(NamedTuple):
    """A value in 8 bits: it is `scale * (whole - zero)`. Each text has its own scale and zero."""

    whole: str
    scale: str
    zero: str


class Graph:
    """`config` is the model's config.json."""

    def __init__(self, weights: Weights, config: dict[str, Any], eight_bit: bool) -> None:
        self.weights = weights
        self.config = config
        self.eight_bit = eight_bit
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._rounded: dict[str, _Rounded] = {}

    def constant(self, array: np.ndarray) -> str:
        from onnx import numpy_helper

        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name

    def node(self, kind: str, *inputs: str, outputs: int = 1, **attributes: Any) -> Any:
        from onnx import helper

        names = [f"n{len(self.nodes)}.{place}" for place in range(outputs)]
        domain = "com.microsoft" if kind in _FUSED else ""
        self.nodes.append(helper.make_node(kind, inputs, names, domain=domain, **attributes))
        return names if outputs > 1 else names[0]

    def bias(self, *layers: str) -> str:
        return self.constant(np.concatenate([self.weights[f"{layer}.bias"] for layer in layers]))

    def rounded(self, value: str) -> _Rounded:
        """Each text is rounded by itself, so that its numbers do not depend on its neighbours."""
        from onnx import TensorProto, helper

        if value in self._rounded:
            return self._rounded[value]
        one_text = helper.make_graph(
            [helper.make_node("DynamicQuantizeLinear", ["text"], ["whole", "scale", "zero"])],
            "rounding",
            [helper.make_tensor_value_info("text", TensorProto.FLOAT, None)],
            [
                helper.make_tensor_value_info("whole", TensorProto.UINT8, None),
                helper.make_tensor_value_info("scale", TensorProto.FLOAT, []),
                helper.make_tensor_value_info("zero", TensorProto.UINT8, []),
            ],
        )
        whole, scale, zero = self.node("Scan", value, outputs=3, body=one_text, num_scan_inputs=1)
        new_axes = self.constant(np.array([1, 2]))
        scale = self.node("Unsqueeze", scale, new_axes)
        zero = self.node("Cast", self.node("Unsqueeze", zero, new_axes), to=TensorProto.INT32)
        self._rounded[value] = _Rounded(whole, scale, zero)
        return self._rounded[value]

    def eight_bit_product(self, value: str, layer: str) -> str:
        """One product serves all texts. Their zeros and scales are applied to its result."""
        from onnx import TensorProto

        exact = self.weights[f"{layer}.weight"]
        scales = np.maximum(np.abs(exact).max(axis=1), 1e-12) / _LARGEST_WEIGHT
        weights = np.rint(exact / scales[:, None]).astype(np.int8).T
        rounded = self.rounded(value)
        product = self.node("MatMulInteger", rounded.whole, self.constant(weights))
        of_zero = self.node("Mul", rounded.zero, self.constant(weights.sum(axis=0, dtype=np.int32)))
        product = self.node("Cast", self.node("Sub", product, of_zero), to=TensorProto.FLOAT)
        return self.node("Mul", product, self.node("Mul", rounded.scale, self.constant(scales)))

    def exact_product(self, value: str, layer: str) -> str:
        return self.node("MatMul", value, self.constant(self.weights[f"{layer}.weight"].T))

    def product(self, value: str, layer: str) -> str:
        if self.eight_bit:
            return self.eight_bit_product(value, layer)
        return self.exact_product(value, layer)

    def norm(self, value: str, layer: str) -> str:
        weight = self.constant(self.weights[f"{layer}.LayerNorm.weight"])
        bias = self.bias(f"{layer}.LayerNorm")
        epsilon = self.config.get("layer_norm_eps", 1e-12)
        return self.node("LayerNormalization", value, weight, bias, epsilon=epsilon)

    def attention(self, state: str, layer: str) -> str:
        parts = [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]
        products = [self.product(state, part) for part in parts]
        heads = self.config["num_attention_heads"]
        # Asked for its keys and values too, the operator does not work in blocks. Their size would
        # follow the processor's cache, and with it the last digits.
        attended, _keys, _values = self.node(
            "MultiHeadAttention", *products, self.bias(*parts), outputs=3, num_heads=heads
        )
        return attended

    def residual(self, value: str, skip: str, layer: str) -> str:
        """A dense layer on `value`, added to `skip` and normalised."""
        # The fused operator for this, SkipLayerNormalization, is slower than its parts.
        dense = self.node("Add", self.product(value, f"{layer}.dense"), self.bias(f"{layer}.dense"))
        return self.norm(self.node("Add", dense, skip), layer)

    def layer(self, state: str, number: int, only_first_token: bool = False) -> str:
        layer = f"encoder.layer.{number}"
        attended = self.attention(state, layer)
        if only_first_token:
            attended, state = self.first_token(attended), self.first_token(state)
        summed = self.residual(attended, state, f"{layer}.attention.output")
        wide = f"{layer}.intermediate.dense"
        inner = self.node("BiasGelu", self.product(summed, wide), self.bias(wide))
        return self.residual(inner, summed, f"{layer}.output")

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
        state = self.node("Add", self.exact_product(state, hidden), self.bias(hidden))
        state = self.exact_product(self.node("Tanh", state), last)
        return self.node("Add", state, self.bias(last))

    def write(self, classify: bool) -> bytes:
        from onnx import TensorProto, helper

        last = self.config["num_hidden_layers"] - 1
        state = self.norm("embedded", "embeddings")
        for number in range(last):
            state = self.layer(state, number)
        if classify:
            # A classifier reads only the first token, so the last layer need finish no other.
            first = self.layer(state, last, only_first_token=True)
            results = [self.classifier(first), first, state]
        else:
            results = [self.layer(state, last)]
        shape = ["texts", "tokens", self.config["hidden_size"]]
        inputs = [helper.make_tensor_value_info("embedded", TensorProto.FLOAT, shape)]
        outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in results]
        graph = helper.make_graph(self.nodes, "bert", inputs, outputs, self.constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
