"""Running other programs. Set-up writes to stderr alone, so that stdout stays Surtitle's."""

import os
import platform
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

IS_X86_64 = platform.machine().lower() in ("x86_64", "amd64")


class SetupError(Exception):
    pass


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(command: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> bool:
    variables = {**os.environ, **(environment or {})}
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=variables) == 0


def output_of(*command: str | Path) -> str | None:
    """None if the program is missing or fails."""
    try:
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return result.stdout.decode(errors="replace")


def pip(python: Path, *arguments: str, environment: Mapping[str, str] | None = None) -> bool:
    return run([python, "-m", "pip", "--disable-pip-version-check", *arguments], environment)
