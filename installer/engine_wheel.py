"""Installs the llama-cpp-python that fits this machine: a prebuilt wheel, or else a lean build."""

import ctypes.util
import os
import platform
import re
import shutil
import sys
import tempfile
from pathlib import Path

import compiler
import system_packages
from shell import SetupError, output_of, pip, say

WHEEL_INDEX = os.environ.get("SURTITLE_WHEEL_INDEX", "https://abetlen.github.io/llama-cpp-python/whl")
_BINDING_NEEDS = ("numpy", "diskcache", "jinja2", "typing-extensions")
_TRIAL = "import llama_cpp; llama_cpp.llama_backend_init(); print(llama_cpp.__version__)"
_CORE_MINUTES_TO_BUILD = 8
_CUDA_WHEELS = ((13, 0), (12, 4))


def ensure(python: Path, requirement: str) -> None:
    version = requirement.partition("==")[2]

    def works() -> bool:
        return (output_of(python, "-c", _TRIAL) or "").strip() == version

    def installs(*source: str | Path) -> bool:
        options = ("--force-reinstall", "--no-deps", "--no-cache-dir", "--only-binary", ":all:")
        # A wheel can be damaged, as macOS's have been, or install and still not load.
        return output_of(python, "-m", "pip", "install", *options, *source) is not None and works()

    if works():
        return
    pip(python, "install", "--quiet", *_BINDING_NEEDS)
    # A build is tuned to its processor, and a home folder may be shared between machines.
    cache = _cache_folder() / f"{version}-{platform.node()}-{platform.machine()}"
    for kind in [*gpu_kinds(output_of("nvidia-smi")), "cpu"]:
        if kind == "cpu" and any(map(installs, cache.glob("*.whl"))):
            return
        say(f"Looking for a prebuilt engine ({kind})")
        if installs("--retries", "0", "--timeout", "15", "--index-url", f"{WHEEL_INDEX}/{kind}", requirement):
            return
    if not installs(_build(python, requirement, cache)):
        raise SetupError("The engine was built but does not start on this machine.")


def gpu_kinds(nvidia_report: str | None) -> list[str]:
    """The prebuilt kinds that this machine's drivers and libraries can run, best first."""
    if sys.platform == "darwin":
        return ["metal"] if platform.machine() == "arm64" else []
    kinds = []
    if driver := re.search(r"CUDA[\w ]* Version: *(\d+)\.(\d+)", nvidia_report or ""):
        supported = int(driver[1]), int(driver[2])
        versions = [each for each in _CUDA_WHEELS if each <= supported]
        kinds = [f"cu{major}{minor}" for major, minor in versions if _cuda_loads(major)]
        if versions and not kinds:
            toolkits = " or ".join(str(major) for major, _ in versions)
            say(f"The engine for CUDA is passed over, because it needs cuBLAS from NVIDIA's CUDA Toolkit {toolkits}.")
    has_device = os.name == "nt" or any(Path("/dev/dri").glob("renderD*"))
    if has_device and ctypes.util.find_library("vulkan-1" if os.name == "nt" else "vulkan"):
        kinds.append("vulkan")
    return kinds


def _cuda_loads(major: int) -> bool:
    """A wheel links to these, of its own major version. Neither it nor the driver carries them."""
    try:
        for name in ("cudart", "cublas"):
            # In this mode Windows searches PATH, as it does for the binding.
            ctypes.CDLL(f"{name}64_{major}.dll" if os.name == "nt" else f"lib{name}.so.{major}", winmode=0)
    except OSError:
        return False
    return True


def _build(python: Path, requirement: str, cache: Path) -> Path:
    system_packages.ensure(system_packages.TO_BUILD)
    compiler.require()
    cores = os.cpu_count() or 1
    say(
        f"No prebuilt engine could be had, so one is being built{'' if sys.platform == 'darwin' else ' for the CPU'}. "
        f"That takes about {max(2, round(_CORE_MINUTES_TO_BUILD / cores))} minutes on this machine, once."
    )
    with tempfile.TemporaryDirectory() as folder:
        # CMAKE_ARGS is split at spaces, which the checkout's path may hold.
        recipe = Path(shutil.copy(Path(__file__).with_name("lean_build.cmake"), folder)).as_posix()
        environment = {
            "CMAKE_ARGS": f"-DLLAVA_BUILD=OFF -DCMAKE_PROJECT_INCLUDE={recipe} {os.environ.get('CMAKE_ARGS', '')}",
            "CMAKE_BUILD_PARALLEL_LEVEL": str(cores),
        }
        options = ("--quiet", "--no-deps", "--no-cache-dir", "--wheel-dir", folder)
        if not pip(python, "wheel", *options, requirement, environment=environment):
            raise SetupError("The engine could not be built. pip's message is above.")
        cache.mkdir(parents=True, exist_ok=True)
        return Path(shutil.copy(next(Path(folder).glob("*.whl")), cache))


def _cache_folder() -> Path:
    usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or usual) / "surtitle" / "engine"
