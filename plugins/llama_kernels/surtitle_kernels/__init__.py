"""Computes llama.cpp's products of Q4_K and Q6_K weights, with its arithmetic but in less time."""

import ctypes
import weakref
from pathlib import Path

_library = ctypes.CDLL(str(next(Path(__file__).parent.glob("*products.*"))))
_library.can_run.restype = ctypes.c_bool
_library.new_multiplier.restype = ctypes.c_void_p
_library.delete_multiplier.argtypes = [ctypes.c_void_p]
_library.take_products.argtypes = [ctypes.c_void_p, ctypes.c_bool, ctypes.c_void_p]

KERNELS = tuple(name for name in ("AVX-512", "AVX2") if _library.can_run(name.encode()))
"""Those that this processor can run, best first."""


class Multiplier:
    """Gives one context its `cb_eval` and `cb_eval_user_data`. Keep it for as long as that context."""

    def __init__(self, kernel: str) -> None:
        if kernel not in KERNELS:
            raise ValueError(f"This processor cannot run {kernel}")
        self.kernel = kernel
        self.callback = _library.take_products
        self.user_data: int = _library.new_multiplier(kernel.encode())
        weakref.finalize(self, _library.delete_multiplier, self.user_data).atexit = False
