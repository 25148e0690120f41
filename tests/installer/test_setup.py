import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

import compiler
import engine_wheel
import system_packages as packages
from shell import SetupError

VSWHERE = "Microsoft Visual Studio/Installer/vswhere.exe"
PIP_WAS_REACHED = "pip's message is above"


@pytest.mark.parametrize(
    ("driver", "libraries", "kinds"),
    [
        ("13.1", "cudart.so.12 cublas.so.12 cudart.so.13 cublas.so.13", ["cu130", "cu124"]),
        ("13.1", "cudart.so.12 cublas.so.12 cudart.so.13", ["cu124"]),
        ("13.1", "cudart.so.13 cublas.so.13", ["cu130"]),
        ("13.1", "", []),
        ("12.6", "cudart.so.12 cublas.so.12 cudart.so.13 cublas.so.13", ["cu124"]),
        ("12.6", "cudart.so.13 cublas.so.13", []),
        ("11.8", "cudart.so.12 cublas.so.12", []),
    ],
)
def test_the_cuda_wheel_fits_the_driver_and_the_libraries(monkeypatch, capsys, driver, libraries, kinds):
    def load(name, **_):
        if name.removeprefix("lib") not in libraries.split():
            raise OSError(name)

    monkeypatch.setattr(engine_wheel.ctypes, "CDLL", load)
    offered = engine_wheel.gpu_kinds(f"| Driver Version: 580.1   CUDA Version: {driver} |")
    assert [kind for kind in offered if kind.startswith("cu")] == kinds
    assert ("needs cuBLAS" in capsys.readouterr().err) == (not kinds and driver != "11.8")


@pytest.fixture
def build_on(monkeypatch, tmp_path):
    """Starts a build on a system that has only these programs, each a line of shell. Returns why it ended."""

    def build(system, programs):
        for name, line in programs.items():
            (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"#!/bin/sh\n{line}\n")
            path.chmod(0o755)
        monkeypatch.setattr(compiler, "sys", SimpleNamespace(platform=system))
        monkeypatch.setattr(engine_wheel, "pip", lambda *_, **__: False)
        monkeypatch.delenv("CXX", raising=False)
        for variable in ("PATH", "PROGRAMFILES(X86)"):
            monkeypatch.setenv(variable, str(tmp_path))
        with pytest.raises(SetupError) as ending:
            engine_wheel._build(Path("python"), "llama-cpp-python", tmp_path)
        return str(ending.value)

    return build


@pytest.mark.parametrize(
    ("system", "programs", "told"),
    [
        ("darwin", {"c++": "exit 1", "xcode-select": "exit 2"}, "installs them:\n  xcode-select --install"),
        ("darwin", {"c++": "exit 69", "xcode-select": "echo /Library/Developer"}, "those on this Mac do not work"),
        ("darwin", {"c++": "exit 0", "xcode-select": "echo /Library/Developer"}, PIP_WAS_REACHED),
        ("win32", {}, "Microsoft's C++ Build Tools"),
        ("win32", {VSWHERE: "echo"}, "Microsoft's C++ Build Tools"),
        ("win32", {VSWHERE: "echo C:/BuildTools"}, PIP_WAS_REACHED),
        ("win32", {"cl": "exit 0"}, PIP_WAS_REACHED),
        ("linux", {}, "Install g++"),
    ],
)
def test_a_missing_compiler_is_named_before_the_build(build_on, system, programs, told):
    assert told in build_on(system, programs)


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_a_real_compiler_passes_unless_its_headers_are_gone(monkeypatch):
    monkeypatch.setenv("CXX", "g++")
    compiler.require()
    monkeypatch.setenv("CXX", "g++ -nostdinc++")
    with pytest.raises(SetupError, match="building one needs"):
        compiler.require()


def test_without_rights_one_command_is_printed(monkeypatch, capsys):
    monkeypatch.setattr(packages.shutil, "which", lambda name: name == "dnf")
    monkeypatch.setattr(packages.os, "geteuid", lambda: 1000)
    monkeypatch.setattr(packages, "output_of", lambda *command: None)
    packages.ensure((packages.Need(lambda: False, ("deb", "rpm")), packages.Need(lambda: True, ("a", "b"))))
    assert capsys.readouterr().err.endswith("  sudo dnf install -y rpm\n")
