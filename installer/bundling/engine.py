"""Builds llama.cpp with each back end as a module, so that the choice is made on the user's machine."""

import shutil
import sys
import tarfile
from pathlib import Path

from bundling.workshop import BUILD, JOBS, PREFIX, RECIPES, call, fresh, once, pip
from shell import IS_X86_64

FOLDER = BUILD / "engine"
"""Holds `lib`, laid out as it goes into the binding's package, and llama.cpp's licence."""

_ORIGIN = "@loader_path" if sys.platform == "darwin" else "$ORIGIN"
_GPU = "metal" if sys.platform == "darwin" else "vulkan"
_LEAN = RECIPES.with_name("lean_build.cmake")
_SETTINGS = {
    "CMAKE_BUILD_TYPE": "Release",
    "CMAKE_BUILD_WITH_INSTALL_RPATH": "ON",
    "CMAKE_INSTALL_RPATH": f"{_ORIGIN};{_ORIGIN}/..",
    # Under two names a library is loaded twice, and each copy has its own list of back ends.
    "CMAKE_PLATFORM_NO_VERSIONED_SONAME": "ON",
    "BUILD_SHARED_LIBS": "ON",
    "GGML_BACKEND_DL": "ON",
    "GGML_NATIVE": "OFF",
    "GGML_CCACHE": "OFF",
    "GGML_METAL_EMBED_LIBRARY": "ON",
    **dict.fromkeys(("GGML_CPU", "GGML_CPU_ALL_VARIANTS", "GGML_VULKAN", "GGML_METAL", "GGML_BLAS"), "OFF"),
    **{f"LLAMA_BUILD_{part}": "OFF" for part in ("COMMON", "TESTS", "TOOLS", "EXAMPLES", "SERVER", "APP")},
}


def fetch_binding(requirement: str) -> Path:
    """The source of llama-cpp-python, which holds the llama.cpp that it was written for."""

    def download(folder: Path) -> None:
        pip("download", "--no-deps", "--no-binary", "llama-cpp-python", "--dest", folder, requirement)
        with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
            archive.extractall(folder, filter="data")
        next(each for each in folder.iterdir() if each.is_dir()).rename(folder / "source")
        pip("wheel", "--no-deps", "--config-settings", "wheel.cmake=false", "--wheel-dir", folder, folder / "source")

    return next(once("binding", requirement, download).glob("*.whl"))


def build(binding: Path, gpu: bool, every_processor: bool) -> None:
    few = not every_processor and IS_X86_64
    processors = ["ggml-cpu-x64", "ggml-cpu-haswell"] if few else ["ggml"]
    library = fresh(FOLDER) / "lib"
    core = _part(binding, "core", ["llama"], ["*llama", "*ggml", "*ggml-base"])
    cpu = _part(binding, "cpu", processors, ["*ggml-cpu-*"], GGML_CPU="ON", GGML_CPU_ALL_VARIANTS="ON")
    for part in (core, cpu):
        shutil.copytree(part, library, dirs_exist_ok=True)
    if gpu:
        switch = {f"GGML_{_GPU.upper()}": "ON"}
        shutil.copytree(_part(binding, "gpu", [f"ggml-{_GPU}"], [f"*ggml-{_GPU}"], **switch), library / "gpu")
    shutil.copy(_source(binding) / "LICENSE", FOLDER)


def headers(binding: Path) -> Path:
    return _source(binding) / "ggml" / "include"


def _source(binding: Path) -> Path:
    return binding.parent / "source" / "vendor" / "llama.cpp"


def _part(binding: Path, name: str, targets: list[str], results: list[str], **switches: str) -> Path:
    settings = _SETTINGS | switches

    def make(folder: Path) -> None:
        work = BUILD / "engine-work" / binding.stem
        paths = {"CMAKE_PROJECT_INCLUDE": _LEAN.as_posix(), "CMAKE_PREFIX_PATH": PREFIX.as_posix()}
        options = [f"-D{key}={value}" for key, value in (settings | paths).items()]
        call("cmake", "-G", "Ninja", "-S", _source(binding), "-B", work, *options)
        call("cmake", "--build", work, "--parallel", JOBS, "--target", *targets)
        for file in (work / "bin").iterdir():
            if file.suffix in (".so", ".dylib", ".dll") and any(map(Path(file.stem).match, results)):
                shutil.copy(file, folder)

    return once(f"engine-{name}", (binding.name, targets, settings), make)
