"""The calls of ggml that the binding lacks, and one matrix product on its own."""

import ctypes
from ctypes import c_bool, c_int, c_int64, c_size_t, c_void_p
from typing import TYPE_CHECKING, Any

import numpy as np
from llama_cpp import GGML_TYPE_F32
from llama_cpp._ctypes_extensions import load_shared_library
from llama_cpp._ggml import libggml, libggml_base_path
from numpy.typing import NDArray

if TYPE_CHECKING:
    from surtitle_kernels import Multiplier

_CPU, _ACCELERATOR = 0, 3
_ROOM_FOR_A_GRAPH = 2**20

base = load_shared_library("ggml-base", libggml_base_path)


class _Memory(ctypes.Structure):
    _fields_ = (("size", c_size_t), ("buffer", c_void_p), ("no_alloc", c_bool))


def declare(function: Any, result: type | None, *arguments: type) -> Any:
    function.restype, function.argtypes = result, arguments
    return function


_device_of_type = declare(libggml.ggml_backend_dev_by_type, c_void_p, c_int)
_new_backend = declare(libggml.ggml_backend_init_by_type, c_void_p, c_int, c_void_p)
_free_backend = declare(base.ggml_backend_free, None, c_void_p)
_new_context = declare(base.ggml_init, c_void_p, _Memory)
_free_context = declare(base.ggml_free, None, c_void_p)
_new_matrix = declare(base.ggml_new_tensor_2d, c_void_p, c_void_p, c_int, c_int64, c_int64)
_data = declare(base.ggml_get_data, c_void_p, c_void_p)
_multiply = declare(base.ggml_mul_mat, c_void_p, c_void_p, c_void_p, c_void_p)
_new_graph = declare(base.ggml_new_graph, c_void_p, c_void_p)
_add_node = declare(base.ggml_build_forward_expand, None, c_void_p, c_void_p)
_compute = declare(base.ggml_backend_graph_compute, c_int, c_void_p, c_void_p)
_row_size = declare(base.ggml_row_size, c_size_t, c_int, c_int64)
_quantise = declare(base.ggml_quantize_chunk, c_size_t, c_int, c_void_p, c_void_p, c_int64, c_int64, c_int64, c_void_p)

Floats = NDArray[np.float32]


def has_accelerator() -> bool:
    """Such as BLAS, which takes products from the CPU's back end even when no GPU is used."""
    return bool(_device_of_type(_ACCELERATOR))


def quantise(weight_type: int, weights: Floats) -> NDArray[np.uint8]:
    outputs, width = weights.shape
    stored = np.empty((outputs, _row_size(weight_type, width)), np.uint8)
    _quantise(weight_type, weights.tobytes(), stored.ctypes.data, 0, outputs, width, None)
    return stored


def product(weight_type: int, weights: NDArray[np.uint8], inputs: Floats, multiplier: "Multiplier | None") -> Floats:
    """Computed as in a model's graph, by the multiplier or else by ggml."""
    rows, width = inputs.shape
    results = np.empty((rows, len(weights)), np.float32)
    context = _new_context(_Memory(weights.nbytes + inputs.nbytes + results.nbytes + _ROOM_FOR_A_GRAPH))

    def matrix(value_type: int, values: NDArray[Any]) -> Any:
        tensor = _new_matrix(context, value_type, width, len(values))
        ctypes.memmove(_data(tensor), values.tobytes(), values.nbytes)
        return tensor

    node = _multiply(context, matrix(weight_type, weights), matrix(GGML_TYPE_F32, inputs))
    graph, backend = _new_graph(context), _new_backend(_CPU, None)
    _add_node(graph, node)
    if multiplier:
        multiplier.callback(node, True, multiplier.user_data)
    _compute(backend, graph)
    ctypes.memmove(results.ctypes.data, _data(node), results.nbytes)
    _free_backend(backend)
    _free_context(context)
    return results
