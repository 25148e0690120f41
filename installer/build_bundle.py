"""Builds this system's installers from a commit, into dist/. See docs/packaging.md."""

import argparse
import sys
import tarfile
from pathlib import Path

import kernels
from bundling import engine, ffmpeg, linux, macos, windows
from bundling.project import SOURCE, Project
from bundling.workshop import BUILD, PYTHON, RECIPES, ROOT, call, fresh, pip, set_up_tools
from shell import SetupError, say

_LARGEST_MEGABYTES = 350
_PACKAGERS = {"linux": linux.package, "darwin": macos.package, "win32": windows.package}


def export(revision: str) -> Project:
    path = fresh(SOURCE).with_suffix(".tar")
    call("git", "archive", "--output", path, revision, folder=ROOT)
    with tarfile.open(path) as archive:
        archive.extractall(SOURCE, filter="data")
    return Project.read()


def install(binding: Path) -> None:
    say("Installing Surtitle and its libraries")
    ours = [binding]
    if sys.platform != "win32":  # There, the tools include conda-forge's PyAV and LGPL FFmpeg.
        ours.append(ffmpeg.build_pyav())
    pip("install", "--force-reinstall", "--no-deps", *ours)
    pip("install", "--no-compile", "pyinstaller>=6.16,<7", SOURCE)
    if kernels.FIT_THIS_MACHINE:
        headers = f"cmake.define.GGML_HEADERS={engine.headers(binding).as_posix()}"
        pip("install", "--force-reinstall", "--config-settings", headers, SOURCE / kernels.PROJECT)


def freeze() -> Path:
    say("Freezing")
    folders = ("--distpath", fresh(BUILD / "frozen"), "--workpath", fresh(BUILD / "pyinstaller"))
    command = (PYTHON, "-m", "PyInstaller", "--log-level", "WARN", *folders, RECIPES / "surtitle.spec")
    call(*command, folder=BUILD, PYTHONPATH=str(RECIPES.parent), LD_LIBRARY_PATH=str(ffmpeg.FOLDER / "lib"))
    return BUILD / "frozen" / ("Surtitle.app" if sys.platform == "darwin" else "surtitle")


def build(revision: str, gpu: bool, every_processor: bool) -> None:
    project = export(revision)
    set_up_tools()
    binding = engine.fetch_binding(project.engine)
    engine.build(binding, gpu, every_processor)
    install(binding)
    frozen = freeze()
    say("Packing")
    (ROOT / "dist").mkdir(exist_ok=True)
    for path in _PACKAGERS[sys.platform](project, frozen, ROOT / "dist"):
        megabytes = path.stat().st_size / 1e6
        print(f"{path} ({megabytes:.0f} MB)")
        if megabytes > _LARGEST_MEGABYTES:
            raise SetupError(f"{path.name} is larger than {_LARGEST_MEGABYTES} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--revision", default="HEAD", help="the commit to build; the default is HEAD")
    parser.add_argument("--gpu", action="store_true", help="add the Vulkan back end, or Metal on macOS")
    parser.add_argument("--every-processor", action="store_true", help="on x86-64, add all CPU builds instead of two")
    try:
        build(**vars(parser.parse_args()))
    except (SetupError, OSError) as error:
        sys.exit(f"The build failed: {error}")


if __name__ == "__main__":
    main()
