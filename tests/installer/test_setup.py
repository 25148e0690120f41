import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

import compiler
import engine_wheel
import kernels
import start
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


@pytest.fixture
def start_with(monkeypatch, tmp_path):
    """Returns the command lines that `start.py` would run, with a word for each other step of set-up."""
    for name in ("python", "pip"):
        (tmp_path / name).touch()
    for name, path in {"VENV": tmp_path, "SCRIPTS": tmp_path, "PYTHON": tmp_path / "python"}.items():
        monkeypatch.setattr(start, name, path)

    def start_(*arguments):
        steps = []
        monkeypatch.setattr(packages, "ensure", lambda _: steps.append("system packages"))
        monkeypatch.setattr(engine_wheel, "ensure", lambda *_: steps.append("engine"))
        monkeypatch.setattr(kernels, "install", lambda _: steps.append("kernels"))
        monkeypatch.setattr(start, "pip", lambda _, *words: steps.append(" ".join(["pip", *words])) or True)
        monkeypatch.setattr(
            subprocess, "call", lambda line, cwd: steps.append(" ".join([line[0].name, *line[1:]])) or 0
        )
        assert start.main(list(arguments)) == 0
        return steps

    return start_


def test_a_quick_run_installs_only_libraries_and_the_full_run_adds_the_rest(start_with):
    checks = ["ruff check", "ruff format --check", "lint-imports"]
    quick = " ".join(["pytest", *start.IN_PARALLEL, "--quick"])
    libraries, project, *rest = start_with("test", "--quick")
    assert {"numpy>=2", "pytest-qt"} <= set(libraries.split()) and "llama" not in libraries
    assert "--no-deps" in project and rest == [*checks, quick]
    assert start_with("test", "--quick", "-x") == [*checks, f"{quick} -x"]
    full = start_with("test")
    assert full[:3] == ["system packages", "engine", "kernels"] and sum(each.startswith("mypy") for each in full) == 3
    assert start_with("test") == full[4:]


def test_a_change_to_the_kernels_builds_them_again(start_with, monkeypatch, tmp_path):
    folder = shutil.copytree(start.ROOT / kernels.PROJECT, tmp_path / "kernels")
    monkeypatch.setattr(kernels, "_FOLDER", folder)
    assert ["kernels" in start_with("test") for _ in range(2)] == [True, False]
    (folder / "source" / "multiply.h").write_text("changed")
    assert "kernels" in start_with("test")


@pytest.mark.parametrize(("has_compiler", "cause"), [(False, "no C++ compiler"), (True, "their build failed")])
def test_set_up_goes_on_without_the_kernels_and_leaves_no_old_ones(monkeypatch, capsys, has_compiler, cause):
    commands = []
    monkeypatch.setattr(kernels, "FIT_THIS_MACHINE", True)
    monkeypatch.setattr(kernels, "output_of", lambda *command: commands.append(command))
    monkeypatch.setattr(kernels, "pip", lambda *_: False)
    monkeypatch.setattr(compiler, "is_present", lambda: has_compiler)
    kernels.install(Path("python"))
    told = capsys.readouterr().err
    assert cause in told and "pip install" in told and "uninstall" in commands[0]
