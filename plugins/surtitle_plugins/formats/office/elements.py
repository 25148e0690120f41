"""XML helpers that go by local names, because Strict and Transitional files differ in their namespaces."""

import re
from collections.abc import Hashable, Sequence
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element
EMU_PER_POINT = 12700
LENGTH = re.compile(r"-?(\d+\.?\d*|\.\d+)(pt|in|cm|mm|pc|pi|px)?")
"""Word passes over what other programs write in place of one, such as "auto" or "NaN"."""
_POINTS_PER_UNIT = {"pt": 1.0, "in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4, "pc": 12.0, "pi": 12.0, "px": 0.75}


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def qualified(beside: Element, name: str) -> str:
    return str(beside.tag[: beside.tag.find("}") + 1]) + name


def find(element: Element | None, path: str) -> Element | None:
    return None if element is None else element.find("{*}" + path.replace("/", "/{*}"))


def attribute(element: Element | None, name: str, default: str = "") -> str:
    items = () if element is None else element.items()
    return next((str(value) for key, value in items if key.rpartition("}")[2] == name), default)


def linked_id(element: Element) -> str:
    """The relationship that an element points to. Some have a plain `id` as well."""
    return next((str(value) for key, value in element.items() if key.endswith(("}id", "}embed"))), "")


def is_on(value: str | None) -> bool:
    return value in ("1", "true", "on")


def points(length: str, per_point: float = EMU_PER_POINT) -> float:
    """A bare number is in EMU, unless told. Strict files and VML may give a unit."""
    unit = _POINTS_PER_UNIT.get(length[-2:])
    return float(length[:-2]) * unit if unit else float(length) / per_point


def make(beside: Element, name: str) -> Element:
    return beside.makeelement(qualified(beside, name))


def text_element(beside: Element, text: str) -> Element:
    element = make(beside, "t")
    element.text = text
    element.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
    return element


def ensure(parent: Element, name: str, before: Sequence[str] | None = None) -> Element:
    """Finds or adds a child. Office insists on order: it goes ahead of the children named in `before`, or first.

    A name there has its namespace where it would otherwise mean two things.
    """
    if (child := find(parent, name)) is None:
        child = make(parent, name)
        later = (
            index
            for index, other in enumerate(parent)
            if before is None or name_of(other) in before or other.tag in before
        )
        parent.insert(next(later, len(parent)), child)
    return child


def remove(parent: Element, *names: str) -> None:
    for child in list(parent):
        if name_of(child) in names:
            parent.remove(child)


def look_of(properties: Element | None, noise: frozenset[str] = frozenset()) -> frozenset[Hashable]:
    """Equal for run properties that differ only in the attributes and children named in `noise`."""
    if properties is None:
        return frozenset()
    attributes = {(key, value) for key, value in properties.items() if key.rpartition("}")[2] not in noise}
    children = {(name_of(child), look_of(child, noise)) for child in properties if name_of(child) not in noise}
    # Fonts that were named only by a hint leave an empty element.
    return frozenset(attributes | children - {("rFonts", frozenset())})
