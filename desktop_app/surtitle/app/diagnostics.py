"""The report that a user sends with a bug. Like the log, it holds nothing that they have typed or opened."""

import platform
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Literal, get_origin

from surtitle.app.services import Services
from surtitle.models.catalogue import CATALOGUE
from surtitle.models.hardware import Hardware
from surtitle.models.languages import LANGUAGES
from surtitle.storage.log import read_log
from surtitle.storage.settings import Settings

_LIBRARIES = ("llama-cpp-python", "ctranslate2", "onnxruntime", "sherpa-onnx", "PySide6-Essentials")
_LAST_LINES = 400


def diagnostics_report(services: Services, hardware: Hardware, checks: Iterable[tuple[str, bool]] = ()) -> str:
    """`checks` are doctor's names and outcomes. Its details quote messages, so they stay out."""
    sections = {
        "Surtitle": _versions(),
        "Hardware": hardware.describe(),
        "Checks": (f"{name}: {'ok' if ok else 'failed'}" for name, ok in checks),
        "Settings": _choices(services.settings),
        "Plugins": _plugins(services),
        "Log": read_log().splitlines()[-_LAST_LINES:],
    }
    texts = {title: "\n".join(lines) for title, lines in sections.items()}
    report = "\n\n".join(f"## {title}\n{text}" for title, text in texts.items() if text)
    home = str(Path.home() / "_")[:-1]
    in_a_crash = home.encode("ascii", "backslashreplace").decode()  # As faulthandler spells it.
    return report.replace(home, "~/").replace(in_a_crash, "~/")


def _versions() -> Iterator[str]:
    yield f"{version('surtitle')}, {'bundled' if getattr(sys, 'frozen', False) else 'from source'}"
    yield f"Python {platform.python_version()} on {platform.platform()}"
    for library in _LIBRARIES:
        with suppress(PackageNotFoundError):  # A bundle has little metadata.
            yield f"{library} {version(library)}"


def _choices(settings: Settings) -> Iterator[str]:
    """Switches, numbers and picks from a list. A setting that is added later stays out if it is free text."""
    for name, field in Settings.model_fields.items():
        value = getattr(settings, name)
        is_listed = isinstance(value, str) and (value in CATALOGUE or value in LANGUAGES)
        if field.annotation in (bool, int) or get_origin(field.annotation) is Literal or is_listed:
            yield f"{name}: {value}"


def _plugins(services: Services) -> Iterator[str]:
    plugins = services.plugins
    for package in plugins.packages:
        for plugin in package.plugins:
            state = "failed" if plugin in plugins.faults else "on" if plugins.is_on(plugin) else "off"
            if not plugin.built_in or state != "on":
                yield f"{plugin.id} {plugin.version}: {state}"
