"""Builds an int8 ONNX model from the weights of a DeBERTa-v3 classifier, so that it runs without torch.

The model takes one text at a time. Its inputs are the text's word embeddings, and the `relative_positions`.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Weights = Callable[[str], Floats]  # by their names in transformers
LAYERS, HEAD_SIZE, EPSILON = 12, 64, 1e-7
SCALE = (3 * HEAD_SIZE) ** -0.5  # attention adds three terms: content to content, to position, and from position
_BUCKETS, _LONGEST = 256, 512
_LARGEST_WEIGHT = 63  # without VNNI, a processor's sum of two products overflows with 127

_START = """
<ir_version: 10, opset_import: ["" : 20, "com.microsoft" : 1]>
deberta (float[n, size] words, int64[heads, n, n] offsets, int64[heads, n, n] mirrored, int64[1] low, int64[1] high)
    => (float[1, outputs] scores)
<int64[3] by_head = {0, -1, 64}, int64[2] joined = {0, -1}, int64[1] zero = {0}, int64[1] one = {1}, int64[1] two = {2}>
{
"""
_ATTENTION = """
q_{n} = Reshape(query_{n}, by_head)
k_{n} = Reshape(key_{n}, by_head)
v_{n} = Reshape(value_{n}, by_head)
qh_{n} = Transpose<perm = [1, 0, 2]>(q_{n})
kh_{n} = Transpose<perm = [1, 0, 2]>(k_{n})
vh_{n} = Transpose<perm = [1, 0, 2]>(v_{n})
content_{n} = com.microsoft.FusedMatMul<transB = 1>(qh_{n}, kh_{n})
near_keys_{n} = Slice(position_keys_{n}, low, high, two)
to_all_{n} = MatMul(qh_{n}, near_keys_{n})
to_position_{n} = GatherElements<axis = 2>(to_all_{n}, offsets)
near_queries_{n} = Slice(position_queries_{n}, low, high, two)
from_all_{n} = MatMul(kh_{n}, near_queries_{n})
from_mirrored_{n} = GatherElements<axis = 2>(from_all_{n}, mirrored)
from_position_{n} = Transpose<perm = [0, 2, 1]>(from_mirrored_{n})
logits_{n} = Sum(content_{n}, to_position_{n}, from_position_{n})
shares_{n} = Softmax(logits_{n})
mixed_{n} = MatMul(shares_{n}, vh_{n})
by_word_{n} = Transpose<perm = [1, 0, 2]>(mixed_{n})
attended_{n} = Reshape(by_word_{n}, joined)
"""


@lru_cache(maxsize=32)
def relative_positions(length: int) -> NDArray[np.int64]:
    """Return the row of the position embeddings for each pair of tokens. Far distances share rows."""
    distance, exact = np.subtract.outer(np.arange(length), np.arange(length)), _BUCKETS // 2
    far = np.log(np.maximum(abs(distance), exact) / exact) / np.log((_LONGEST - 1) / exact)
    rows = np.where(abs(distance) <= exact, distance, np.sign(distance) * (np.ceil(far * (exact - 1)) + exact))
    return rows.astype(np.int64) + _BUCKETS


def model_inputs(words: Floats) -> dict[str, NDArray[np.generic]]:
    """Return the model's inputs for a text with these word embeddings."""
    rows = relative_positions(len(words))
    low, high, heads = rows[0, -1:], rows[-1, :1] + 1, words.shape[1] // HEAD_SIZE
    offsets = np.tile(rows - low, (heads, 1, 1))
    return {"words": words, "offsets": offsets, "mirrored": offsets.transpose(0, 2, 1).copy(), "low": low, "high": high}


def build_model(weights: Weights) -> bytes:
    """Return the serialised ONNX model. Its output is that of the layer `classifier`."""
    import onnx.parser

    graph = _Graph(weights)
    state = graph.normalise("words", "deberta.embeddings.LayerNorm")
    for number in range(LAYERS):
        state = graph.layer(state, number)
    pooled = graph.gelu(graph.exact_linear(state, "pooler.dense"))
    graph.lines.append(f"scores = Identity({graph.exact_linear(pooled, 'classifier')})")
    model = onnx.parser.parse_model(_START + "\n".join(graph.lines) + "}")
    while graph.tensors:  # each is freed as it is copied
        name, value = graph.tensors.popitem()
        model.graph.initializer.append(onnx.numpy_helper.from_array(value, name))
    return bytes(model.SerializeToString())


class _Graph:
    """Collects a graph's lines, in ONNX's text syntax, and its tensors. A method returns the name of its result."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.lines: list[str] = []
        self.tensors: dict[str, NDArray[np.generic]] = {}
        rows = weights("deberta.encoder.rel_embeddings.weight")
        rows = (rows - rows.mean(1, keepdims=True)) / np.sqrt(rows.var(1, keepdims=True) + np.float32(EPSILON))
        self._positions = rows * weights("deberta.encoder.LayerNorm.weight") + weights("deberta.encoder.LayerNorm.bias")

    def layer(self, state: str, number: int) -> str:
        prefix = f"deberta.encoder.layer.{number}"
        for part, scale, positions in (("query", SCALE, "queries"), ("key", 1, "keys"), ("value", 1, "")):
            weight, bias = (each * np.float32(scale) for each in self._pair(f"{prefix}.attention.self.{part}_proj"))
            self.lines.append(f"{part}_{number} = Identity({self._quantised(state, weight, bias)})")
            if positions:
                projected = (weight @ self._positions.T + bias[:, None]).reshape(-1, HEAD_SIZE, len(self._positions))
                self.tensors[f"position_{positions}_{number}"] = projected
        self.lines.append(_ATTENTION.format(n=number))
        attended = f"attended_{number}"
        if number == LAYERS - 1:  # the classifier reads only the first token
            state, attended = (self._node("Slice", each, "zero", "one", "zero") for each in (state, attended))
        state = self._residual(state, attended, f"{prefix}.attention.output")
        wide = self.gelu(self._quantised(state, *self._pair(f"{prefix}.intermediate.dense")))
        return self._residual(state, wide, f"{prefix}.output")

    def gelu(self, value: str) -> str:
        return self._node("Gelu", value)

    def normalise(self, value: str, name: str) -> str:
        return self._node(f"LayerNormalization<epsilon = {EPSILON}>", value, *self._pair(name))

    def exact_linear(self, value: str, name: str) -> str:
        return self._node("Gemm<transB = 1>", value, *self._pair(name))

    def _residual(self, state: str, value: str, name: str) -> str:
        total = self._node("Add", state, self._quantised(value, *self._pair(f"{name}.dense")))
        return self.normalise(total, f"{name}.LayerNorm")

    def _quantised(self, value: str, weight: Floats, bias: Floats) -> str:
        """Add a linear layer in int8. Each token is scaled by itself, since a few have far larger values."""
        scales = abs(weight).max(1) / np.float32(_LARGEST_WEIGHT)
        rounded = np.rint(weight / scales[:, None]).astype(np.int8).T
        sizes = self._node("ReduceMax", self._node("Abs", value), "one")
        product = self._node("com.microsoft.DynamicQuantizeMatMul", self._node("Div", value, sizes), rounded, scales)
        return self._node("Add", self._node("Mul", product, sizes), bias)

    def _pair(self, name: str) -> tuple[Floats, Floats]:
        return self._weights(f"{name}.weight"), self._weights(f"{name}.bias")

    def _node(self, operator: str, *inputs: str | NDArray[np.generic]) -> str:
        names = []
        for each in inputs:
            names.append(each if isinstance(each, str) else f"tensor_{len(self.tensors)}")
            if not isinstance(each, str):
                self.tensors[names[-1]] = each
        self.lines.append(f"node_{len(self.lines)} = {operator}({', '.join(names)})")
        return f"node_{len(self.lines) - 1}"
