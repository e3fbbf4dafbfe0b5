"""A BERT on the CPU through ONNX Runtime.

The graph is written straight from the loaded weights with the runtime's fused operators, so there
is no export to wait for or to store.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

Run = Callable[[np.ndarray, np.ndarray], np.ndarray]


def compile_bert(bert: Any) -> Run | None:
    """Maps right-padded ids (texts, tokens) and lengths (texts,) to (texts, tokens, hidden).

    A call uses one core, and several threads may call at once.
    None if the model is not a plain float32 BERT, or ONNX Runtime is absent.
    """
    config = getattr(bert, "config", None)
    if type(bert).__name__ != "BertModel" or str(bert.dtype) != "torch.float32":
        return None
    if getattr(config, "hidden_act", "") != "gelu" or getattr(config, "is_decoder", False):
        return None
    try:
        import onnxruntime

        graph = _graph(bert)
    except ImportError:
        return None
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    # The word table is most of a multilingual model, so it stays where it is.
    words = bert.embeddings.word_embeddings.weight.detach().numpy()
    places = bert.embeddings.position_embeddings.weight.detach().numpy()
    places = places + bert.embeddings.token_type_embeddings.weight.detach().numpy()[0]

    def run(ids: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        embedded = words[ids] + places[: ids.shape[1]]
        return session.run(None, {"embedded": embedded, "lengths": lengths.astype(np.int32)})[0]

    return run


def _graph(bert: Any) -> bytes:
    from onnx import TensorProto, helper, numpy_helper

    nodes: list[Any] = []
    constants: list[Any] = []
    epsilon, heads = bert.config.layer_norm_eps, bert.config.num_attention_heads

    def constant(*tensors: Any) -> str:
        """Torch's (out, in) weights, or biases, side by side as (in, out)."""
        array = np.concatenate([each.detach().numpy() for each in tensors]).T
        constants.append(numpy_helper.from_array(np.ascontiguousarray(array), f"c{len(constants)}"))
        return constants[-1].name

    def node(kind: str, *inputs: str, **attributes: Any) -> str:
        domain = "" if kind in ("MatMul", "LayerNormalization") else "com.microsoft"
        nodes.append(
            helper.make_node(kind, inputs, [f"n{len(nodes)}"], domain=domain, **attributes)
        )
        return nodes[-1].output[0]

    def scaler(norm: Any) -> tuple[str, str]:
        return constant(norm.weight), constant(norm.bias)

    def residual(value: str, skip: str, block: Any) -> str:
        value = node("MatMul", value, constant(block.dense.weight))
        bias = constant(block.dense.bias)
        return node(
            "SkipLayerNormalization", value, skip, *scaler(block.LayerNorm), bias, epsilon=epsilon
        )

    state = node(
        "LayerNormalization", "embedded", *scaler(bert.embeddings.LayerNorm), epsilon=epsilon
    )
    for layer in bert.encoder.layer:
        own, wide = layer.attention.self, layer.intermediate.dense
        parts = own.query, own.key, own.value
        weights, bias = constant(*(p.weight for p in parts)), constant(*(p.bias for p in parts))
        attended = node("Attention", state, weights, bias, "lengths", num_heads=heads)
        state = residual(attended, state, layer.attention.output)
        inner = node("BiasGelu", node("MatMul", state, constant(wide.weight)), constant(wide.bias))
        state = residual(inner, state, layer.output)
    shape = ["texts", "tokens", bert.config.hidden_size]
    inputs = [
        helper.make_tensor_value_info("embedded", TensorProto.FLOAT, shape),
        helper.make_tensor_value_info("lengths", TensorProto.INT32, ["texts"]),
    ]
    outputs = [helper.make_tensor_value_info(state, TensorProto.FLOAT, shape)]
    graph = helper.make_graph(nodes, "bert", inputs, outputs, constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
