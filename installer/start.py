"""Sets Surtitle up in .venv if need be, then runs it.

    python3 installer/start.py demo           any arguments go to `surtitle`
    python3 installer/start.py test           lint, import rules, types and tests; further arguments go to pytest
    python3 installer/start.py test --quick   lint, import rules and the tests that need only Python's libraries

This folder uses the standard library alone.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this file is run by whatever Python the user has)
    sys.exit("Surtitle needs Python 3.11 or later.")

import hashlib
import os
import signal
import subprocess
import tomllib
import venv
from pathlib import Path

import engine_wheel
import kernels
import system_packages
from shell import SetupError, pip, say

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
QUICK_CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["lint-imports"])
TYPE_CHECKS = tuple(
    ["mypy", "--platform", name, "--cache-dir", f".mypy_cache/{name}"] for name in ("linux", "win32", "darwin")
)
IN_PARALLEL = ("--numprocesses=logical", "--maxprocesses=4", "--dist=loadfile")


def set_up(for_tests: bool, quick: bool) -> None:
    """For a quick test run, it installs no system package and no engine."""
    pyproject = (ROOT / "pyproject.toml").read_bytes()
    needs = Path(system_packages.__file__).read_bytes()
    state = hashlib.sha256(pyproject + needs + kernels.source() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / ("ready-for-quick-tests" if quick else "ready-for-tests" if for_tests else "ready")
    enough = stamp, VENV / "ready-for-tests"
    if PYTHON.exists() and any(each.exists() and each.read_text() == state for each in enough):
        return
    if not quick:
        system_packages.ensure(system_packages.TO_RUN + (system_packages.TO_TEST if for_tests else ()))
    if not (PYTHON.exists() and any(SCRIPTS.glob("pip*"))):
        say("Making .venv")
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    project = tomllib.loads(pyproject.decode())["project"]
    engine = next(each for each in project["dependencies"] if each.startswith("llama-cpp-python"))
    if quick:
        libraries = [each for each in project["dependencies"] if each != engine]
        installs = [libraries + project["optional-dependencies"]["test"], ["--no-deps", "--editable", str(ROOT)]]
    else:
        engine_wheel.ensure(PYTHON, engine)
        kernels.install(PYTHON)
        installs = [["--editable", f"{ROOT}[test]" if for_tests else str(ROOT)]]
    say("Installing Surtitle and its libraries")
    if not all(pip(PYTHON, "install", "--quiet", *each) for each in installs):
        raise SetupError("The libraries could not be installed. pip's message is above.")
    stamp.write_text(state)


def run_tests(arguments: list[str]) -> int:
    types, workers = ((), IN_PARALLEL) if "--quick" in arguments else (TYPE_CHECKS, ())
    commands = [*QUICK_CHECKS, *types, ["pytest", *workers, *arguments]]
    return max(subprocess.call([SCRIPTS / tool, *options], cwd=ROOT) != 0 for tool, *options in commands)


def run_surtitle(arguments: list[str]) -> int:
    command = [str(PYTHON), "-P", "-m", "surtitle", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Surtitle gets it too, and stops by itself.
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    for_tests = arguments[:1] == ["test"]
    try:
        set_up(for_tests, quick=for_tests and "--quick" in arguments)
        return int(run_tests(arguments[1:])) if for_tests else run_surtitle(arguments)
    except (SetupError, OSError, subprocess.CalledProcessError) as error:
        say(f"Set-up failed: {error}")
    except KeyboardInterrupt:
        say("Stopped. Running the command again carries on.")
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
