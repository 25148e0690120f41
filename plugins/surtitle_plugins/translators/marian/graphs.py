"""The arithmetic of the encoder and of one step of the decoder, as ONNX graphs.

The sentences of a batch lie end to end with no padding, and a mask keeps each one's attention on its own tokens.
"""

from collections.abc import Sequence

import numpy as np

from surtitle_plugins.translators.marian.architecture import Architecture
from surtitle_plugins.translators.marian.model_file import Floats, ModelFile
from surtitle_plugins.translators.marian.onnx_graph import Graph

NEVER = -1e9
"""Added to a score, it gives a probability of exactly 0."""
_EPSILON = 1e-6
# Tokens are scored in shares, and in a graph of their own, because weights take thrice their size while they load.
_SHARE = 4096
# Marian rounds inputs to -127…127 and shifts them by 127, because processors multiply unsigned by signed bytes.
# With the same shift, sums also saturate on older processors where they do in Firefox.
_ZERO, _HIGHEST = np.uint8(127), np.uint8(254)


def encoder_graph(file: ModelFile, architecture: Architecture) -> Graph:
    """From `embedded` and `mask`, to the keys and then the values that each decoder layer attends to."""
    graph = _Layers(file, architecture)
    state, mask = graph.input("embedded"), graph.input("mask")
    for layer in architecture.encoder_layers:
        state, _ = graph.attention(f"{layer}_self", state, *graph.keys_and_values(f"{layer}_self", state), mask)
        state = graph.feed_forward(layer, state)
    for layer in architecture.decoder_layers:
        for each in graph.keys_and_values(f"{layer}_context", state):
            graph.output(each)
    return graph


def decoder_graph(file: ModelFile, architecture: Architecture) -> Graph:
    """To each layer's new cells, then the attention that aligns words, and then the state."""
    graph = _Layers(file, architecture)
    state, mask, attentions = graph.input("embedded"), graph.input("mask"), []
    for number, layer in enumerate(architecture.decoder_layers):
        cells, keys, values = (graph.input(f"{name}{number}") for name in ("cells", "keys", "values"))
        state, cells = graph.recurrence(layer, state, cells)
        graph.output(cells)
        state, attention = graph.attention(f"{layer}_context", state, keys, values, mask)
        attentions.append(attention)
        state = graph.feed_forward(layer, state)
    graph.output(attentions[architecture.aligning_layer])
    graph.output(state)
    return graph


def scorer_graph(file: ModelFile, architecture: Architecture, banned: Sequence[int]) -> Graph:
    """From the decoder's `state` to each token's probability."""
    graph, embedding = _Layers(file, architecture), architecture.target_embedding
    state = graph.input("state")
    bias = file.floats("decoder_ff_logit_out_b", file.shape(embedding)[0]).copy()
    bias[list(banned)] = NEVER
    # The script that calibrates a model calls the output layer "none" when it is run with a shortlist.
    multiplier = file.input_multiplier("none" if "none_QuantMultA" in file else embedding)
    shares = (range(len(bias))[start : start + _SHARE] for start in range(0, len(bias), _SHARE))
    scores = [graph.product(state, multiplier, embedding, each, bias[each.start : each.stop]) for each in shares]
    graph.output(graph.add("Softmax", graph.add("Concat", *scores, axis=1)))
    return graph


class _Layers(Graph):
    def __init__(self, file: ModelFile, architecture: Architecture) -> None:
        super().__init__()
        self._file, self._width, self._heads = file, architecture.width, architecture.heads

    def keys_and_values(self, name: str, state: str) -> tuple[str, str]:
        """Keys are heads by width by tokens, and values heads by tokens by width."""
        keys, values = (self._by_head(self._dense(state, f"{name}_W{each}", f"{name}_b{each}")) for each in "kv")
        return self.add("Transpose", keys, perm=[1, 2, 0]), self.add("Transpose", values, perm=[1, 0, 2])

    def attention(self, name: str, state: str, keys: str, values: str, mask: str) -> tuple[str, str]:
        """The new state, and the weights as heads by rows by tokens."""
        queries = self.add("Transpose", self._by_head(self._dense(state, f"{name}_Wq", f"{name}_bq")), perm=[1, 0, 2])
        scores = self.add("com.microsoft.FusedMatMul", queries, keys, alpha=(self._width / self._heads) ** -0.5)
        weights = self.add("Softmax", self.add("Add", scores, mask))
        by_head = self.add("Transpose", self.add("MatMul", weights, values), perm=[1, 0, 2])
        joined = self.add("Reshape", by_head, np.array([-1, self._width], np.int64))
        return self._added(state, self._dense(joined, f"{name}_Wo", f"{name}_bo"), f"{name}_Wo"), weights

    def recurrence(self, layer: str, state: str, cells: str) -> tuple[str, str]:
        """The SSRU, which stands in for the decoder's attention to its own words. Returns the state and the cells."""
        fresh = self._dense(state, f"{layer}_rnn_W")
        kept = self.add("Sigmoid", self._dense(state, f"{layer}_rnn_Wf", f"{layer}_rnn_bf"))
        cells = self.add("Add", fresh, self.add("Mul", kept, self.add("Sub", cells, fresh)))
        return self._added(state, self.add("Relu", cells), f"{layer}_rnn_ffn"), cells

    def feed_forward(self, layer: str, state: str) -> str:
        inner = self._file.shape(f"{layer}_ffn_W1")[1]
        hidden = self._dense(state, f"{layer}_ffn_W1", f"{layer}_ffn_b1", outputs=inner)
        change = self._dense(self.add("Relu", hidden), f"{layer}_ffn_W2", f"{layer}_ffn_b2", inputs=inner)
        return self._added(state, change, f"{layer}_ffn_ffn")

    def product(self, state: str, multiplier: float, matrix: str, rows: range, bias: Floats) -> str:
        scale = np.float32(1 / multiplier)
        rounded = self.add("Clip", self.add("QuantizeLinear", state, scale, _ZERO), "", _HIGHEST)
        weights, weight_scale = self._file.rows(matrix, rows).T, np.float32(1 / self._file.multiplier(matrix))
        return self.add("com.microsoft.MatMulIntegerToFloat", rounded, weights, scale, weight_scale, _ZERO, "", bias)

    def _dense(self, state: str, matrix: str, bias: str = "", inputs: int = 0, outputs: int = 0) -> str:
        inputs, outputs = inputs or self._width, outputs or self._width
        if self._file.shape(matrix) != (inputs, outputs):
            raise self._file.fault_in(matrix)
        biases = self._file.floats(bias, outputs) if bias else np.zeros(outputs, np.float32)
        return self.product(state, self._file.input_multiplier(matrix), matrix, range(outputs), biases)

    def _by_head(self, state: str) -> str:
        return self.add("Reshape", state, np.array([-1, self._heads, self._width // self._heads], np.int64))

    def _added(self, state: str, change: str, name: str) -> str:
        scale, bias = (self._file.floats(f"{name}_ln_{each}", self._width) for each in ("scale", "bias"))
        return self.add("LayerNormalization", self.add("Add", state, change), scale, bias, epsilon=_EPSILON)
