"""Makes the ONNX graph of Resemblyzer's network. It has no weights: the plugin gives it those that the user added.

Usage: python -m tests.training.voice_graph
"""

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from surtitle_plugins.speech.resemblyzer import BANDS, GRAPH, WIDTH, onnx_weights
from tests.support.voice_models import resemblyzer


def _nodes():
    yield helper.make_node("LSTM", ["mels", "ih0", "hh0", "bias0"], ["steps0"], hidden_size=WIDTH)
    for layer in (1, 2):
        scales = (name for part in ("ih", "hh") for name in (f"{part}{layer}_scale", "zero_points"))
        inputs = [f"layer{layer}", f"ih{layer}", f"hh{layer}", f"bias{layer}", *[""] * 4, *scales]
        outputs = [f"steps{layer}", f"last{layer}"]
        yield helper.make_node("Squeeze", [f"steps{layer - 1}", "one"], [f"layer{layer}"])
        yield helper.make_node("DynamicQuantizeLSTM", inputs, outputs, domain="com.microsoft", hidden_size=WIDTH)
    yield helper.make_node("Squeeze", ["last2", "one"], ["hidden"])
    yield helper.make_node("Gemm", ["hidden", "weight", "bias"], ["projected"], transB=1)
    yield helper.make_node("Relu", ["projected"], ["embedding"])


def _left_out(name, array):
    kind = helper.np_dtype_to_tensor_dtype(array.dtype)
    tensor = TensorProto(name=name, dims=array.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
    tensor.external_data.add(key="location", value=name)
    return tensor


if __name__ == "__main__":
    weights = [_left_out(*each) for each in onnx_weights(load_file(resemblyzer().path)).items()]
    graph = helper.make_graph(
        list(_nodes()),
        "resemblyzer",
        [helper.make_tensor_value_info("mels", TensorProto.FLOAT, ["frames", 1, BANDS])],
        [helper.make_tensor_value_info("embedding", TensorProto.FLOAT, [1, WIDTH])],
        [numpy_helper.from_array(np.array([1]), "one"), *weights],
    )
    operators = [helper.make_opsetid("", 13), helper.make_opsetid("com.microsoft", 1)]
    GRAPH.write_bytes(helper.make_model(graph, ir_version=8, opset_imports=operators).SerializeToString())
