"""Reads the units of an XLIFF 1.2 or 2 file, however a translator's tool has cut them up and spelled their codes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree

from surtitle.api import SurtitleError
from surtitle.storage.files import read_limited

MOST_BYTES = 100 * 10**6
_APPROVED = ("signed-off", "reviewed", "final")
_INDENT = re.compile(r"\s*[\r\n]\s*")


class Role(Enum):
    OPENS = auto()
    CLOSES = auto()
    ALONE = auto()


class Code(NamedTuple):
    role: Role
    id: str


Inline = tuple[str | Code, ...]
_ROLES = {
    **dict.fromkeys(("bpt", "bx", "sc"), Role.OPENS),
    **dict.fromkeys(("ept", "ex", "ec"), Role.CLOSES),
}


@dataclass(frozen=True)
class Unit:
    id: str
    language: str
    """The target's. Empty if the file does not say."""
    source: Inline
    target: Inline
    is_partial: bool
    """Some of its segments have a target, and others none."""
    is_approved: bool


def read_units(path: Path) -> list[Unit]:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(read_limited(path, MOST_BYTES), parser)
    except etree.XMLSyntaxError as error:
        raise SurtitleError("{name} is damaged or is not an XLIFF file: {cause}.", path.name, error.msg) from error
    if _name(root) != "xliff" or next(root.iter(etree.Entity), None) is not None:
        raise SurtitleError("{name} is not an XLIFF file.", path.name)
    units: list[Unit] = []
    for file in root.iterfind("{*}file"):
        language = file.get("target-language") or root.get("trgLang", "")
        units += (_old_unit(each, language) for each in file.iter("{*}trans-unit"))
        units += (_new_unit(each, language) for each in file.iter("{*}unit"))
    return units


def _old_unit(unit: Any, language: str) -> Unit:
    target = unit.find("{*}target")
    segments = unit.findall("{*}target//{*}mrk[@mtype='seg']")
    filled = [_is_filled(each) for each in segments]
    filled += [False] * (len(unit.findall("{*}seg-source//{*}mrk[@mtype='seg']")) - len(segments) if segments else 0)
    is_approved = unit.get("approved") == "yes" or (target is not None and target.get("state") in _APPROVED)
    source = _inline(unit.find("{*}source"))
    return Unit(unit.get("id", ""), language, source, _inline(target), any(filled) and not all(filled), is_approved)


def _new_unit(unit: Any, language: str) -> Unit:
    parts, segments = list(unit.iterchildren("{*}segment", "{*}ignorable")), unit.findall("{*}segment")
    filled = [_is_filled(each.find("{*}target")) for each in segments]
    targets = []
    for number, part in enumerate(parts if any(filled) else (), 1):
        target = next(iter(part.findall("{*}target") or part.findall("{*}source")), part)
        order = target.get("order", "")
        targets.append((int(order) if re.fullmatch("[0-9]{1,9}", order) else number, number, target))
    return Unit(
        unit.get("id", ""),
        language,
        _inline(*(part.find("{*}source") for part in parts)),
        _inline(*(target for *_, target in sorted(targets))),
        any(filled) and not all(filled),
        all(each.get("state") in _APPROVED for each in segments),
    )


def _is_filled(element: Any) -> bool:
    return any(isinstance(part, Code) or part.strip() for part in _inline(element))


def _inline(*elements: Any) -> Inline:
    parts = (part for element in elements if element is not None for part in _parts(element))
    # A passage has no line ends, so any are the file's own indentation.
    return tuple(_INDENT.sub(" ", part) if isinstance(part, str) else part for part in parts if part)


def _parts(element: Any) -> Iterator[str | Code]:
    yield element.text or ""
    for child in element:
        name = _name(child)
        if name in ("g", "pc"):
            code = child.get("id", "")
            yield from (Code(Role.OPENS, code), *_parts(child), Code(Role.CLOSES, code))
        elif name == "mrk":  # Trados keeps the words of a tracked deletion.
            yield from _parts(child) if child.get("mtype") != "x-sdl-deleted" else ()
        elif name == "cp":  # A character that XML cannot hold, and so neither can a document.
            yield " "
        elif name in _ROLES:
            yield Code(_ROLES[name], child.get("startRef") or child.get("rid") or child.get("id", ""))
        elif name not in ("sm", "em"):
            yield Code(Role.ALONE, child.get("id", ""))
        yield child.tail or ""


def _name(element: Any) -> str:
    return str(etree.QName(element).localname)
