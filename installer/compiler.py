"""Checks for a C++ compiler before the engine is built, and names the one that this system needs."""

import os
import platform
import shlex
import shutil
import sys
from pathlib import Path

from shell import SetupError, output_of

_NEEDED = "No prebuilt engine could be had, and building one needs"
_AGAIN = "Then run set-up again."


def require() -> None:
    if sys.platform == "win32":
        if not (os.environ.get("CXX") or shutil.which("cl") or _has_visual_studio()):
            raise SetupError(
                f"{_NEEDED} Microsoft's C++ Build Tools. This command installs them:\n"
                "  winget install Microsoft.VisualStudio.2022.BuildTools --override "
                f'"--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"\n{_AGAIN}'
            )
    elif sys.platform == "darwin":
        # Without the tools, /usr/bin/c++ is a stub that opens a dialog.
        if not (os.environ.get("CXX") or output_of("xcode-select", "--print-path")):
            raise SetupError(
                f"{_NEEDED} Apple's command line tools. This command installs them:\n  xcode-select --install\n{_AGAIN}"
            )
        if not _compiles():
            raise SetupError(
                f"{_NEEDED} Apple's command line tools, and those on this Mac do not work. "
                "Update them in Software Update, or install them with `xcode-select --install`. "
                f"If you have Xcode, open it once and accept its licence. {_AGAIN}"
            )
    elif not _compiles():
        raise SetupError(f"{_NEEDED} a C++ compiler. Install g++ or Clang. {_AGAIN}")


def is_present() -> bool:
    try:
        require()
    except SetupError:
        return False
    return True


def _compiles() -> bool:
    """A system upgrade can leave a compiler without its headers."""
    command = shlex.split(os.environ.get("CXX") or "c++")
    return output_of(*command, "-std=c++17", "-fsyntax-only", "-include", "string", "-x", "c++", os.devnull) is not None


def _has_visual_studio() -> bool:
    """Its compiler is not on the path. CMake finds it by asking Visual Studio's installer, as this does."""
    installer = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"), "Microsoft Visual Studio/Installer")
    tools = f"Microsoft.VisualStudio.Component.VC.Tools.{'ARM64' if platform.machine() == 'ARM64' else 'x86.x64'}"
    found = output_of(installer / "vswhere.exe", "-products", "*", "-requires", tools, "-property", "installationPath")
    return bool(found and found.strip())
