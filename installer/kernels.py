"""Builds the kernels that speed the engine up on x86-64. Surtitle works without them."""

import sys
from pathlib import Path

import compiler
from shell import IS_X86_64, output_of, pip, say

PROJECT = Path("plugins", "llama_kernels")
# An Intel Mac's engine gives its products to Apple's BLAS.
FIT_THIS_MACHINE = IS_X86_64 and sys.platform != "darwin"
_FOLDER = Path(__file__).resolve().parent.parent / PROJECT


def source() -> bytes:
    files = [*_FOLDER.glob("*.*"), *_FOLDER.glob("*/*.*")]
    return b"".join(file.read_bytes() for file in sorted(files) if file.is_file())


def install(python: Path) -> None:
    if not FIT_THIS_MACHINE:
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
    say(f'Once that is mended, this adds them:\n  "{python}" -m pip install "{_FOLDER}"')
