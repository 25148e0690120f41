"""Decides whether our kernels (`plugins/llama_kernels`) multiply a model's weights, or llama.cpp's."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import llama_cpp as llama
import numpy as np

from surtitle_plugins.translators.llama import ggml
from surtitle_plugins.translators.llama.header import read_header

if TYPE_CHECKING:
    from surtitle_kernels import Multiplier

WEIGHT_TYPES = (llama.GGML_TYPE_Q4_K, llama.GGML_TYPE_Q6_K)
# Nearly all of such a file has those types. Other files are better off with llama.cpp's repacking.
_FILE_TYPES = (llama.LLAMA_FTYPE_MOSTLY_Q4_K_S, llama.LLAMA_FTYPE_MOSTLY_Q4_K_M, llama.LLAMA_FTYPE_MOSTLY_Q6_K)
# A kernel has other code for each number of rows, up to eight.
_ROWS_TO_TRY = range(1, 10)


def kernel_for(model: Path) -> str | None:
    """For one that is all on the CPU, since no other back end can run the nodes that a multiplier changes."""
    try:
        from surtitle_kernels import KERNELS
    except (ImportError, OSError):  # Building them needs x86-64 and a compiler.
        return None
    header = read_header(model)
    # Experts are multiplied by another operation, which the kernels leave alone.
    if header.file_type not in _FILE_TYPES or header.experts or ggml.has_accelerator():
        return None
    wanted = os.environ.get("SURTITLE_KERNEL", "").upper()
    return next((name for name in KERNELS if wanted in ("", name) and _agrees_with_ggml(new_multiplier(name))), None)


def new_multiplier(kernel: str) -> "Multiplier":
    from surtitle_kernels import Multiplier

    return Multiplier(kernel)


def _agrees_with_ggml(multiplier: "Multiplier") -> bool:
    """It may have been built by any compiler, and a wrong product would still give fluent text."""
    weights, inputs = np.random.default_rng(0).standard_normal((2, 70, 512), np.float32)
    for weight_type in WEIGHT_TYPES:
        stored = ggml.quantise(weight_type, weights)
        expected = ggml.product(weight_type, stored, inputs, None)
        for rows in _ROWS_TO_TRY:
            if not np.allclose(
                ggml.product(weight_type, stored, inputs[:rows], multiplier), expected[:rows], atol=1e-3
            ):
                return False
    return True
