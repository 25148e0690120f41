from dataclasses import replace

import pytest

from surtitle.api import Gpu
from surtitle.app.model_list import speech_model_for
from surtitle.models.catalogue import CATALOGUE
from surtitle.models.hardware import Fit, Hardware, find_hardware

GB, GIB = 10**9, 2**30
LARGE = CATALOGUE["hy-mt2-7b"].size


def shared(name, size):
    return Gpu(name, int(size), int(size), integrated=True)


@pytest.mark.parametrize(
    ("memory", "gpu", "recommended", "fit_of_7b"),
    [
        (16, Gpu("card", 8 * GB, 8 * GB), "hy-mt2-7b", Fit.GPU),
        (16, Gpu("card", 3 * GB, 8 * GB), "hy-mt2-1.8b-q8", Fit.SPLIT),
        (16, Gpu("card", 8 * GB, 8 * GB, usable=False), "hy-mt2-1.8b", Fit.CPU),
        (3, None, "hy-mt2-1.8b", Fit.NONE),
        (1, None, "starter", Fit.NONE),
    ],
)
def test_the_recommendation_fits(memory, gpu, recommended, fit_of_7b):
    hardware = Hardware(4, memory * GB, GB, (gpu,) if gpu else ())
    assert (hardware.recommended.id, hardware.fit(CATALOGUE["hy-mt2-7b"].size)) == (recommended, fit_of_7b)


@pytest.mark.parametrize(
    ("memory", "gpu", "fit_of_7b"),
    [
        (8, shared("Apple M1", 5726 * 10**6), Fit.GPU),
        (8, shared("Intel(R) Iris(R) Xe Graphics", 4 * GIB), Fit.SPLIT),
        (16, shared("Intel(R) Iris(R) Xe Graphics", 12 * GIB), Fit.GPU),
        (32, shared("AMD Radeon(TM) Graphics", 16.5 * GIB), Fit.GPU),
        # Vulkan adds up heaps that overlap, so it can report more than the computer has.
        (6, shared("AMD Radeon(TM) Graphics", 9 * GIB), Fit.MAPPED),
        (4, shared("Intel(R) UHD Graphics", 6 * GIB), Fit.NONE),
    ],
)
def test_shared_memory_is_not_video_memory(memory, gpu, fit_of_7b):
    hardware = Hardware(4, memory * GIB, GIB, (gpu,))
    assert (hardware.recommended.id, hardware.fit(LARGE)) == ("hy-mt2-1.8b", fit_of_7b)
    assert hardware.describe()[1] == f"GPU: {gpu.name}. It shares the computer's memory."


@pytest.mark.parametrize(
    ("card", "recommended", "fit_of_7b"),
    [
        (Gpu("card", 8 * GB, 8 * GB), "hy-mt2-7b", Fit.GPU),
        (Gpu("card", 2 * GB, 2 * GB), "hy-mt2-1.8b", Fit.SPLIT),
        (Gpu("card", 8 * GB, 8 * GB, usable=False), "hy-mt2-1.8b", Fit.GPU),
    ],
)
def test_beside_a_card_an_integrated_gpu_adds_nothing(card, recommended, fit_of_7b):
    hardware = Hardware(8, 32 * GIB, 20 * GIB, (shared("Iris Xe", 16 * GIB), card))
    assert (hardware.recommended.id, hardware.fit(LARGE)) == (recommended, fit_of_7b)


@pytest.mark.parametrize(
    ("name", "cuda_works", "speech_model", "told_why"),
    [
        ("NVIDIA GeForce RTX 4060", True, "whisper-large-v3-turbo", False),
        ("NVIDIA GeForce RTX 4060", False, "whisper-base", True),
        ("Quadro T1000", True, "whisper-large-v3-turbo", False),
        ("AMD Radeon RX 7600", True, "whisper-base", False),
    ],
)
def test_a_card_counts_for_speech_only_where_cuda_works(name, cuda_works, speech_model, told_why):
    hardware = find_hardware([Gpu(name, 8 * GB, 8 * GB)], cuda_works=lambda: cuda_works)
    assert speech_model_for(replace(hardware, cores=4, memory=16 * GB)).id == speech_model
    assert any("CUDA Toolkit 12" in line for line in hardware.describe()) == told_why


def test_an_npu_is_listed_as_unusable(tmp_path):
    (tmp_path / "intel_vpu").mkdir()
    (device := tmp_path / "class/accel/accel0/device").mkdir(parents=True)
    (device / "driver").symlink_to(tmp_path / "intel_vpu")
    assert "NPU: intel_vpu. This build of the engine cannot use it." in find_hardware([], tmp_path).describe()
