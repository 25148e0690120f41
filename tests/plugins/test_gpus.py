import sys

import pytest

from surtitle.api import Gpu
from surtitle_plugins.translators.llama.gpus import is_integrated, layers_that_fit

GB = 10**9
GPU, IGPU = 1, 2  # ggml_backend_dev_type


@pytest.mark.parametrize(
    ("kind", "device", "name", "integrated"),
    [
        (GPU, "MTL0", "Apple M1", True),
        (GPU, "MTL0", "Intel(R) Iris(TM) Plus Graphics", True),
        (GPU, "MTL0", "AMD Radeon Pro 5500M", False),
        (IGPU, "Vulkan0", "AMD Radeon(TM) Graphics", True),
        (GPU, "Vulkan0", "Intel(R) Arc(TM) A770 Graphics", False),
        (GPU, "CUDA0", "NVIDIA GeForce RTX 4060", False),
    ],
)
def test_which_gpus_share_the_computers_memory(kind, device, name, integrated):
    assert is_integrated(kind, device, name) == integrated


@pytest.mark.parametrize(
    ("system", "integrated", "low_memory", "layers"),
    [("win32", True, False, 33), ("win32", True, True, 0), ("win32", False, True, 33), ("darwin", True, True, 33)],
)
def test_low_memory_mode_copies_no_weights_into_shared_memory(monkeypatch, system, integrated, low_memory, layers):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        found = layers_that_fit([Gpu("GPU", 4 * GB, 4 * GB, integrated=integrated)], GB, 32, low_memory)
    assert found == layers
