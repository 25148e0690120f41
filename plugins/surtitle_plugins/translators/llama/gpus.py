"""The back ends and GPUs that this build can use, and how much of a model fits on them."""

import sys
from ctypes import byref, c_char_p, c_int, c_size_t, c_void_p

import llama_cpp as llama
from llama_cpp._ggml import libggml, libggml_base_path

from surtitle.api import Gpu
from surtitle_plugins.translators.llama.ggml import base, declare

_DISCRETE, _INTEGRATED = 1, 2
# For the cache, the working buffers and the desktop.
_HEADROOM = 700 * 2**20

_device_count = declare(libggml.ggml_backend_dev_count, c_size_t)
_device_at = declare(libggml.ggml_backend_dev_get, c_void_p, c_size_t)
_kind = declare(base.ggml_backend_dev_type, c_int, c_void_p)
_name = declare(base.ggml_backend_dev_name, c_char_p, c_void_p)
_description = declare(base.ggml_backend_dev_description, c_char_p, c_void_p)
_memory = declare(base.ggml_backend_dev_memory, None, c_void_p, c_void_p, c_void_p)


def start_backends(use_gpu: bool) -> None:
    """A wheel has its back ends linked in. A bundle has modules, and ggml picks the best for this processor."""
    if not libggml.ggml_backend_reg_count():
        # A broken driver can crash the process as its module loads, so that module lies apart.
        for folder in [libggml_base_path / "gpu"] * use_gpu + [libggml_base_path]:
            libggml.ggml_backend_load_all_from_path(str(folder).encode(errors="surrogateescape"))
    llama.llama_backend_init()


def find_gpus() -> list[Gpu]:
    """Like llama.cpp, it passes over an integrated GPU when there is a discrete one."""
    start_backends(use_gpu=True)
    by_kind: dict[int, list[Gpu]] = {}
    for device in map(_device_at, range(_device_count())):
        free, total = c_size_t(), c_size_t()
        _memory(device, byref(free), byref(total))
        kind, name = _kind(device), _description(device).decode()
        integrated = is_integrated(kind, _name(device).decode(), name)
        by_kind.setdefault(kind, []).append(Gpu(name, free.value, total.value, integrated=integrated))
    return by_kind.get(_DISCRETE) or by_kind.get(_INTEGRATED, [])


def is_integrated(kind: int, device: str, name: str) -> bool:
    """ggml calls every Metal device discrete. On a Mac, only AMD's and NVIDIA's are."""
    return kind == _INTEGRATED or (device.startswith("MTL") and name.startswith(("Apple", "Intel")))


def layers_that_fit(gpus: list[Gpu], file_size: int, layers: int, low_memory: bool = False) -> int:
    """llama.cpp counts the output as one more layer."""
    if low_memory and sys.platform != "darwin":
        # Metal works on the mapped file. The others would copy it into the very memory that is short.
        gpus = [gpu for gpu in gpus if not gpu.integrated]
    room = sum(max(0, gpu.free - _HEADROOM) for gpu in gpus)
    return min(layers + 1, room * (layers + 1) // max(1, file_size))
