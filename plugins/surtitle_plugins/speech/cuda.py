"""Whether CTranslate2 can run on a GPU. It needs cuBLAS, which neither its wheel nor NVIDIA's driver carries."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path

import ctranslate2

CUBLAS = "cublas64_12.dll" if sys.platform == "win32" else "libcublas.so.12"


def has_cuda() -> bool:
    return ctranslate2.get_cuda_device_count() > 0 and _cublas_loads()


def _cublas_loads() -> bool:
    """Looks where CTranslate2 will: on Windows, in the toolkit's folder and then along PATH."""
    places = [CUBLAS]
    if sys.platform == "win32" and (toolkit := os.environ.get("CUDA_PATH")):
        places.insert(0, str(Path(toolkit, "bin", CUBLAS)))
    for place in places:
        with suppress(OSError):
            # Given a folder, Python's own mode finds cuBLASLt beside it. Without one, that mode ignores PATH.
            ctypes.CDLL(place, winmode=0 if place == CUBLAS else None)
            return True
    return False
