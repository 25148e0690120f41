"""The build folder, and the conda-forge environment that supplies Python, Tesseract and the build tools."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from shell import SetupError, say

RECIPES = Path(__file__).resolve().parent
ROOT = RECIPES.parent.parent
BUILD = ROOT / "build"
TOOLS = BUILD / "tools"
PREFIX = TOOLS / "Library" if sys.platform == "win32" else TOOLS
"""Where conda keeps bin, lib and include."""
PYTHON = TOOLS / ("python.exe" if sys.platform == "win32" else "bin/python")
JOBS = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count())
OLDEST_MACOS = "15.0"
"""That of pikepdf's and OpenCV's wheels."""

# Tesseract needs libarchive, whose usual build links to LZO, which is GPL.
_EVERYWHERE = ("python=3.11", "pip", "cmake", "ninja", "tesseract=5", "libarchive=*=lgpl*")
# Later glslang offers an extension that SPIRV-Tools 2026.2 rejects.
_VULKAN = ("shaderc", "glslang<16.3", "spirv-headers", "libvulkan-headers", "libvulkan-loader")
# SQLite's builds from 100 up do without ICU, which needs a newer libstdc++ than most desktops have.
_LINUX = ('libsqlite[build_number=">=100"]', "xcb-util-cursor", "xcb-util-keysyms", "xcb-util-wm")
# conda-forge's PyAV brings its NumPy, which by default brings the whole of MKL.
_WINDOWS = ("nsis", "av>=18", "ffmpeg=*=lgpl*", "libblas=*=*openblas")
_PACKAGES = {
    "linux": (*_EVERYWHERE, *_VULKAN, *_LINUX),
    "darwin": (*_EVERYWHERE, "pkg-config"),
    "win32": (*_EVERYWHERE, *_VULKAN, *_WINDOWS),
}


def call(*command: str | Path, folder: Path | None = None, **variables: str) -> None:
    """Runs a program with the tools first on the path, and with no other Python's packages in sight."""
    words = list(map(str, command))
    path = os.pathsep.join(map(str, (PYTHON.parent, PREFIX / "bin", TOOLS / "NSIS", *os.get_exec_path())))
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    environment |= {"PATH": path, "PYTHONNOUSERSITE": "1", "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS, **variables}
    if not (program := shutil.which(words[0], path=path)):
        raise SetupError(f"{words[0]} is needed, and is not on the path.")
    if subprocess.call([program, *words[1:]], cwd=folder, env=environment, stdin=subprocess.DEVNULL):
        raise SetupError(f"This command failed: {shlex.join(words)}")


def pip(*arguments: str | Path, **variables: str) -> None:
    call(PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet", *arguments, folder=None, **variables)


def fresh(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def once(name: str, inputs: object, make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills, and that is kept for as long as `inputs` stay the same."""
    folder, stamp = BUILD / name, BUILD / f"{name}.inputs"
    if not (folder.exists() and stamp.exists() and stamp.read_text("utf-8") == repr(inputs)):
        say(f"Making {name}")
        stamp.unlink(missing_ok=True)
        make(fresh(folder))
        stamp.write_text(repr(inputs), "utf-8")
    return folder


def create_environment(folder: Path, arguments: Sequence[str]) -> None:
    folder.rmdir()
    # The packages' licence texts stay in the root prefix, so it belongs with the build.
    places = ("--root-prefix", BUILD / "conda", "--prefix", folder)
    channel = ("--override-channels", "--channel", "conda-forge")
    call("micromamba", "create", "--yes", "--quiet", *places, *channel, *arguments)


def set_up_tools() -> None:
    packages = _PACKAGES[sys.platform]
    once(TOOLS.name, packages, lambda folder: create_environment(folder, packages))
    # Qt needs Windows's own library of this name. conda's packages use the copy with a version in its name.
    (PREFIX / "bin" / "icuuc.dll").unlink(missing_ok=True)
