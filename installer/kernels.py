"""Builds the kernels that speed the engine up on x86-64. Surtitle works without them."""

import platform
from pathlib import Path

import compiler
from shell import output_of, pip, say

PROJECT = Path("plugins", "llama_kernels")
FIT_THIS_PROCESSOR = platform.machine().lower() in ("x86_64", "amd64")
_FOLDER = Path(__file__).resolve().parent.parent / PROJECT


def source() -> bytes:
    files = [*_FOLDER.glob("*.*"), *_FOLDER.glob("*/*.*")]
    return b"".join(file.read_bytes() for file in sorted(files) if file.is_file())


def install(python: Path) -> None:
    if not FIT_THIS_PROCESSOR:
        return
    # Those built for another version of the engine must not outlive a build that fails.
    output_of(python, "-m", "pip", "uninstall", "--yes", "surtitle-kernels")
    if not compiler.is_present():
        cause = "there is no C++ compiler"
    else:
        say("Building the kernels")
        if pip(python, "install", "--quiet", str(_FOLDER)):
            return
        cause = "their build failed"
    say(f"The kernels are left out, because {cause}. Without a GPU, translating may take twice as long.")
