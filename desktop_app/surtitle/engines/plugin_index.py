"""Lists plugins from their packages' metadata, without importing them."""

import re
import sys
import tomllib
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from importlib.metadata import Distribution, EntryPoint, distributions
from pathlib import Path
from typing import Any

from surtitle.api import msg

KINDS = ("translators", "text_detectors", "text_recognisers", "recognisers", "formats")
_GROUP = "surtitle."
_BUILT_IN = "surtitle"
_UNREADABLE = (OSError, ValueError, LookupError, TypeError, AttributeError, zipfile.BadZipFile)


@dataclass(frozen=True)
class Plugin:
    package: str
    version: str
    kind: str
    name: str
    target: str
    """module:attribute"""
    places: tuple[Path, ...] = ()
    """Where it and its libraries are imported from, if it lies in the user's folder."""

    @property
    def id(self) -> str:
        """As the setting `disabled_plugins` spells it."""
        return f"{self.package}:{self.kind}:{self.name}"

    @property
    def built_in(self) -> bool:
        return self.package == _BUILT_IN

    @property
    def essential(self) -> bool:
        """What the others fall back on cannot be switched off."""
        return self.built_in and self.kind != "formats"

    @property
    def title(self) -> str:
        if self.built_in:
            return msg("The {name} plugin", self.name)
        return msg("The {name} plugin of {package}", self.name, self.package)

    def load(self) -> Any:
        # At the end, so that a plugin's copy of a library never replaces the app's.
        sys.path += [place for place in map(str, self.places) if place not in sys.path]
        return EntryPoint(self.name, self.target, _GROUP + self.kind).load()


@dataclass(frozen=True)
class Package:
    name: str
    version: str = ""
    plugins: tuple[Plugin, ...] = ()
    problem: str = ""
    """Why none of it can be used."""


def find_packages(folder: Path) -> list[Package]:
    """Other people's packages by name, then Surtitle's own. Of two copies, the one that Python would import counts."""
    installed = [each for found in distributions() for each in _installed(found, msg("An installed package"))]
    packages = {each.name: each for each in reversed([*installed, *_in_folder(folder)])}
    return sorted(packages.values(), key=lambda each: (each.name == _BUILT_IN, each.name))


def _in_folder(folder: Path) -> Iterator[Package]:
    entries = sorted((each for each in folder.glob("*") if not each.name.startswith((".", "_"))), reverse=True)
    # After `pip install --target`, the folder is one place, and what lies in it are modules.
    filled_by_pip = any(each.suffix == ".dist-info" for each in entries)
    packages = [each for found in distributions(path=[str(folder)]) for each in _installed(found, folder.name)]
    places = [folder] if filled_by_pip else []
    for entry in entries:
        if (entry / "pyproject.toml").is_file():
            packages.append(_source_folder(entry))
        elif inside := list(distributions(path=[str(entry)])):
            packages += (each for found in inside for each in _installed(found, entry.name))
        else:
            looks_like_code = entry.is_dir() or entry.suffix == ".py"
            if entry.suffix in (".whl", ".zip") or (looks_like_code and not filled_by_pip):
                message = msg("It is neither a whole wheel nor a folder with a pyproject.toml.")
                yield Package(entry.name, problem=message)
            continue
        places.append(entry)
    for package in packages:
        yield replace(package, plugins=tuple(replace(each, places=tuple(places)) for each in package.plugins))


def _installed(distribution: Distribution, name: str) -> Iterator[Package]:
    """Each is read alone, because one malformed package makes `entry_points()` fail for all."""
    try:
        if f"[{_GROUP}" in (distribution.read_text("entry_points.txt") or ""):
            name = distribution.metadata["Name"] or name
            points = ((each.group, each.name, each.value) for each in distribution.entry_points)
            yield _package(distribution.metadata["Name"], distribution.version, points)
    except _UNREADABLE as error:
        yield _malformed(name, error)


def _source_folder(folder: Path) -> Package:
    try:
        project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8-sig"))["project"]
        points = ((group, *point) for group, table in project["entry-points"].items() for point in table.items())
        return _package(project["name"], project.get("version"), points)
    except _UNREADABLE as error:
        return _malformed(folder.name, error)


def _package(name: str | None, version: object, points: Iterable[tuple[str, str, str]]) -> Package:
    if not name:
        raise KeyError("name")
    name, version, plugins = re.sub(r"[-_.]+", "-", name).lower(), str(version or ""), []
    for group, point, target in points:
        kind = group.removeprefix(_GROUP)
        if kind == group:
            continue
        if kind not in KINDS and name != _BUILT_IN:
            raise ValueError(f"{group} is not a kind of plugin")
        if not EntryPoint.pattern.match(target):
            raise ValueError(f"“{target}” does not name a module and an attribute")
        plugins.append(Plugin(name, version, kind, point.lower().lstrip("."), target))
    if not plugins:
        raise ValueError(f"no group of entry points begins with “{_GROUP}”")
    return Package(name, version, tuple(plugins))


def _malformed(name: str, error: Exception) -> Package:
    cause = msg("{key} is missing", error) if isinstance(error, KeyError) else error
    return Package(name, problem=msg("Its metadata is wrong: {cause}.", cause))
