"""What this machine has, and which models fit it."""

import csv
import platform
import re
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import psutil

from surtitle.api import Gpu, msg, sentences
from surtitle.models.catalogue import CATALOGUE, DEFAULT, STARTER, CatalogueModel, size_in_words

# The cache and working buffers of a running model.
_WORKING_BYTES = 300 * 2**20
_GPU_HEADROOM = 700 * 2**20
_LEFT_FOR_OTHER_PROGRAMS = 2 * 2**30
_DISPLAY_VENDORS = {"0x10de": "NVIDIA", "0x1002": "AMD", "0x8086": "Intel"}


class Fit(Enum):
    GPU = msg("on the GPU")
    SPLIT = msg("partly on the GPU")
    CPU = msg("on the CPU")
    MAPPED = msg("in low-memory mode")
    NONE = msg("not at all")


@dataclass(frozen=True)
class Hardware:
    cores: int
    memory: int
    free_memory: int
    gpus: tuple[Gpu, ...] = ()
    npus: tuple[str, ...] = ()
    has_cuda: bool = False
    """An NVIDIA card, and cuBLAS loads. Speech recognition can use no other GPU."""

    def fit(self, model_size: int) -> Fit:
        if model_size <= self._video_memory:
            return Fit.GPU
        if model_size - self._video_memory + _WORKING_BYTES <= self.memory - _LEFT_FOR_OTHER_PROGRAMS:
            on_gpus = sum(map(_room, self._gpus_in_use))
            return Fit.GPU if model_size <= on_gpus else Fit.SPLIT if on_gpus > model_size / 32 else Fit.CPU
        # Mapped weights can be paged out, but must nearly all stay in memory to be of use.
        return Fit.MAPPED if model_size + _WORKING_BYTES <= 0.8 * self.memory else Fit.NONE

    @property
    def _gpus_in_use(self) -> list[Gpu]:
        """The engine passes over an integrated GPU when there is a discrete one."""
        usable = [gpu for gpu in self.gpus if gpu.usable]
        return [gpu for gpu in usable if not gpu.integrated] or usable

    @property
    def _video_memory(self) -> int:
        """An integrated GPU adds none: what it reports is how much of the computer's memory it may take."""
        return sum(_room(gpu) for gpu in self._gpus_in_use if not gpu.integrated)

    @property
    def recommended(self) -> CatalogueModel:
        """Without a graphics card, anything larger than the default may be too slow for live work."""
        for model in (CATALOGUE["hy-mt2-7b"], CATALOGUE["hy-mt2-1.8b-q8"]):
            if model.size <= self._video_memory:
                return model
        return STARTER if self.fit(DEFAULT.size) is Fit.NONE else DEFAULT

    def describe(self) -> list[str]:
        total, free = size_in_words(self.memory), size_in_words(self.free_memory)
        lines = [msg("{cores} cores; {total} of memory, {free} free.", self.cores, total, free)]
        unusable = msg("This build of the engine cannot use it.")
        for gpu in self.gpus:
            total, free = size_in_words(gpu.total), size_in_words(gpu.free)
            card = msg("GPU: {name}.", gpu.name)
            if gpu.integrated:
                card = msg("GPU: {name}. It shares the computer's memory.", gpu.name)
            elif gpu.total:
                card = msg("GPU: {name}, {free} of {total} free.", gpu.name, free, total)
            lines.append(card if gpu.usable else sentences(card, unusable))
        if _has_nvidia(self.gpus) and not self.has_cuda:
            lines.append(msg("Speech recognition uses the CPU. To use the GPU, it needs NVIDIA's CUDA Toolkit 12."))
        lines += [sentences(msg("NPU: {name}.", name), unusable) for name in self.npus]
        return lines if self.gpus else [*lines, msg("No GPU.")]


def find_hardware(
    usable_gpus: Sequence[Gpu], system: Path = Path("/sys"), cuda_works: Callable[[], bool] = lambda: False
) -> Hardware:
    """`cuda_works` is slow, so it is asked only where there is an NVIDIA card."""
    memory = psutil.virtual_memory()
    gpus = tuple(usable_gpus or _nvidia_gpus() or _display_adapters(system))
    cores = psutil.cpu_count(logical=False) or 1
    return Hardware(cores, memory.total, memory.available, gpus, _npus(system), _has_nvidia(gpus) and cuda_works())


def is_short_of_memory(model_size: int) -> bool:
    return model_size + _WORKING_BYTES > psutil.virtual_memory().available


def _has_nvidia(gpus: Sequence[Gpu]) -> bool:
    """Older drivers leave the maker out of the name."""
    return any(re.match("NVIDIA|GeForce|Quadro|Tesla", gpu.name) for gpu in gpus)


def _room(gpu: Gpu) -> int:
    return max(0, gpu.free - _GPU_HEADROOM)


def _lines_from(*command: str) -> list[str]:
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    try:
        done = subprocess.run(command, capture_output=True, timeout=10, check=True, creationflags=no_console)
        return done.stdout.decode(errors="replace").splitlines()
    except (OSError, subprocess.SubprocessError):
        return []


def _nvidia_gpus() -> list[Gpu]:
    rows = csv.reader(
        _lines_from("nvidia-smi", "--query-gpu=name,memory.free,memory.total", "--format=csv,noheader,nounits")
    )

    def size(mebibytes: str) -> int:
        return int(mebibytes) * 2**20 if mebibytes.strip().isdigit() else 0

    return [Gpu(row[0], size(row[1]), size(row[2]), usable=False) for row in rows if len(row) == 3]


def _display_adapters(system: Path) -> list[Gpu]:
    vendors = (file.read_text().strip() for file in system.glob("class/drm/renderD*/device/vendor"))
    return [
        Gpu(msg("{vendor} graphics", _DISPLAY_VENDORS[each]), 0, 0, usable=False)
        for each in vendors
        if each in _DISPLAY_VENDORS
    ]


def _npus(system: Path) -> tuple[str, ...]:
    if sys.platform == "darwin":
        return ("Apple Neural Engine",) if platform.machine() == "arm64" else ()
    if sys.platform == "win32":
        query = "(Get-PnpDevice -PresentOnly -Class ComputeAccelerator).FriendlyName"
        return tuple(filter(None, _lines_from("powershell", "-NoProfile", "-Command", query)))
    return tuple(driver.resolve().name for driver in system.glob("class/accel/accel*/device/driver"))
