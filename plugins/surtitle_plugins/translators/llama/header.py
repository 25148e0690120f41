"""What must be known of a model before it is loaded. llama.cpp would build its whole vocabulary to tell it."""

import ctypes
import os
from ctypes import c_bool, c_char_p, c_int, c_int64, c_uint32, c_void_p
from pathlib import Path
from typing import Any, NamedTuple

from surtitle_plugins.translators.llama.ggml import base, declare

_NUMBER, _TEXT = 4, 8


class _Options(ctypes.Structure):
    _fields_ = (("no_alloc", c_bool), ("context", c_void_p))


_open = declare(base.gguf_init_from_file, c_void_p, c_char_p, _Options)
_close = declare(base.gguf_free, None, c_void_p)
_find = declare(base.gguf_find_key, c_int64, c_void_p, c_char_p)
_type = declare(base.gguf_get_kv_type, c_int, c_void_p, c_int64)
_GETTERS = {
    _NUMBER: declare(base.gguf_get_val_u32, c_uint32, c_void_p, c_int64),
    _TEXT: declare(base.gguf_get_val_str, c_char_p, c_void_p, c_int64),
}


class Header(NamedTuple):
    layers: int = 0
    experts: int = 0
    file_type: int = 0


def read_header(path: Path) -> Header:
    """A file that cannot be read gives zeros. Loading it then says why."""
    if not (file := _open(os.fsencode(path), _Options(no_alloc=True))):
        return Header()

    def value(key: bytes, wanted: int) -> Any:
        """Asking for a value as another type than its own would end the process."""
        index = _find(file, key)
        return _GETTERS[wanted](file, index) if index >= 0 and _type(file, index) == wanted else None

    architecture = value(b"general.architecture", _TEXT) or b""
    keys = architecture + b".block_count", architecture + b".expert_count", b"general.file_type"
    header = Header(*(value(key, _NUMBER) or 0 for key in keys))
    _close(file)
    return header
