"""Writes an ONNX model. The `onnx` package would take more memory than a model does.

The numbers of the fields are those in onnx.proto.
"""

from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from surtitle_plugins.onnx_runtime import open_session

_IR_VERSION = 8
_EXTERNAL = 1
_OPSETS = {"": 17, "com.microsoft": 1}
_ELEMENT_TYPES = {"float32": 1, "uint8": 2, "int8": 3, "int64": 7}
_FLOAT_ATTRIBUTE, _INT_ATTRIBUTE, _INTS_ATTRIBUTE = 1, 2, 7

Value = str | NDArray[Any] | np.generic
"""The name of an input or a result, or a constant."""


class Graph:
    """Its inputs and outputs are floats of any shape."""

    def __init__(self) -> None:
        self._parts = [_field(2, "graph")]
        self._matrices: dict[str, NDArray[Any]] = {}
        self._names = map(str, count())

    def input(self, name: str) -> str:
        self._parts.append(_field(11, _float_value(name)))
        return name

    def output(self, name: str) -> None:
        self._parts.append(_field(12, _float_value(name)))

    def add(self, operator: str, *inputs: Value, **attributes: float | Sequence[int]) -> str:
        """Returns the name of the result. An operator may begin with its domain."""
        domain, _, operator = operator.rpartition(".")
        names = [each if isinstance(each, str) else self._constant(np.asarray(each)) for each in inputs]
        fields = [_field(1, each) for each in names]
        fields += _field(2, result := next(self._names)), _field(4, operator), _field(7, domain)
        fields += (_field(5, _attribute(name, value)) for name, value in attributes.items())
        self._parts.append(_field(1, b"".join(fields)))
        return result

    def start(self, threads: int, keeps_memory: bool = True) -> Any:
        """An ONNX Runtime session."""
        opsets = [_field(8, _field(1, domain) + _field(2, version)) for domain, version in _OPSETS.items()]
        model = b"".join([_field(1, _IR_VERSION), *opsets, _field(7, b"".join(self._parts))])
        return open_session(model, threads, self._matrices, frugal=True, keeps_memory=keeps_memory)

    def _constant(self, array: NDArray[Any]) -> str:
        """A matrix is handed over apart from the model, where it would be copied three times."""
        name = next(self._names)
        fields = [_field(1, size) for size in array.shape]
        fields += _field(2, _ELEMENT_TYPES[array.dtype.name]), _field(8, name)
        if array.ndim == 2:
            self._matrices[name] = np.ascontiguousarray(array)
            fields += _field(13, _field(1, "location") + _field(2, "memory")), _field(14, _EXTERNAL)
        else:
            fields.append(_field(9, array.tobytes()))
        self._parts.append(_field(5, b"".join(fields)))
        return name


def _float_value(name: str) -> bytes:
    return _field(1, name) + _field(2, _field(1, _field(1, _ELEMENT_TYPES["float32"])))


def _attribute(name: str, value: float | Sequence[int]) -> bytes:
    if isinstance(value, int):
        kind, content = _INT_ATTRIBUTE, _field(3, value)
    elif isinstance(value, float):
        kind, content = _FLOAT_ATTRIBUTE, _varint(2 << 3 | 5) + np.float32(value).tobytes()
    else:
        kind, content = _INTS_ATTRIBUTE, b"".join(_field(8, each) for each in value)
    return _field(1, name) + content + _field(20, kind)


def _field(number: int, value: int | str | bytes) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    content = value.encode() if isinstance(value, str) else value
    return _varint(number << 3 | 2) + _varint(len(content)) + content


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)
