"""Where each version of XLIFF keeps its segments, their targets and their states."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import NamedTuple

from lxml import etree

from surtitle_plugins.formats.xliff.inline import SPACE

LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_SEGMENTS = ".//{*}mrk[@mtype='seg']"


class Pair(NamedTuple):
    source: etree._Element
    target: etree._Element | None
    state: str | None

    @property
    def is_blank(self) -> bool:
        return self.target is None or not _words(self.target)

    @property
    def is_copy(self) -> bool:
        return self.target is not None and _words(self.target) == _words(self.source)

    def as_original(self) -> "Pair":
        """In a program's own catalogue, the target is the text that users see, and the source may be a key."""
        return Pair(self.source if self.is_blank else self.target, None, None)


class Version(ABC):
    unit: str
    source_key: str
    language_key: str

    @abstractmethod
    def scopes(self, root: etree._Element) -> list[etree._Element]:
        """The elements that name a target language."""

    @abstractmethod
    def pairs(self, unit: etree._Element) -> Iterator[Pair]: ...

    @abstractmethod
    def targets_for(self, sources: Sequence[etree._Element]) -> list[etree._Element]:
        """For sources of one unit. Makes them if need be, and marks them as a machine's work that needs review."""


class Xliff1(Version):
    unit, source_key, language_key = "{*}trans-unit", "source-language", "target-language"

    def scopes(self, root: etree._Element) -> list[etree._Element]:
        return list(root.iterfind("{*}file"))

    def pairs(self, unit: etree._Element) -> Iterator[Pair]:
        if (source := unit.find("{*}source")) is None:
            return
        target = unit.find("{*}target")
        state = "final" if unit.get("approved") == "yes" else None if target is None else target.get("state")
        whole, segments = Pair(source, target, state), unit.findall(f"{{*}}seg-source/{_SEGMENTS}")
        targets = _by_id(target)
        if segments and whole.is_blank:
            yield from (Pair(each, None, state) for each in segments)
        elif segments and (targets or whole.is_copy):
            targets = targets or _by_id(unit.find("{*}seg-source"))
            # A segment that the target lacks has been merged into another.
            yield from (Pair(each, targets[each.get("mid")], state) for each in segments if each.get("mid") in targets)
        else:
            yield whole

    def targets_for(self, sources: Sequence[etree._Element]) -> list[etree._Element]:
        unit = next(sources[0].iterancestors(self.unit))
        segmented = unit.find("{*}seg-source")
        target = _target_after(unit.find("{*}source") if segmented is None else segmented)
        target.attrib.update({"state": "needs-review-translation", "state-qualifier": "mt-suggestion"})
        if sources[0].getparent() is unit:
            return [target]
        if not (_by_id(target) and _words(target)):
            fill(target, deepcopy(segmented))
            for segment in _by_id(target).values():
                segment.text, segment[:] = None, []
        segments = _by_id(target)
        return [segments[source.get("mid")] for source in sources]


class Xliff2(Version):
    unit, source_key, language_key = "{*}unit", "srcLang", "trgLang"

    def scopes(self, root: etree._Element) -> list[etree._Element]:
        return [root]

    def pairs(self, unit: etree._Element) -> Iterator[Pair]:
        for part in unit.iterchildren("{*}segment", "{*}ignorable"):
            if (source := part.find("{*}source")) is not None:
                yield Pair(source, part.find("{*}target"), part.get("state"))

    def targets_for(self, sources: Sequence[etree._Element]) -> list[etree._Element]:
        for source in sources:
            if not is_ignorable(source):
                source.getparent().attrib.update({"state": "translated", "subState": "surtitle:needs-review"})
        return list(map(_target_after, sources))


def is_ignorable(source: etree._Element) -> bool:
    return bool(etree.QName(source.getparent()).localname == "ignorable")


def fill(target: etree._Element, content: etree._Element) -> None:
    target.text, target[:] = content.text, list(content)


def _target_after(source: etree._Element) -> etree._Element:
    if (target := source.getparent().find("{*}target")) is None:
        target = source.makeelement(etree.QName(etree.QName(source).namespace, "target"))
        target.attrib.update({key: source.get(key) for key in (SPACE, LANG) if key in source.attrib})
        previous = source.getprevious()
        target.tail, source.tail = source.tail, source.getparent().text if previous is None else previous.tail
        source.getparent().insert(source.getparent().index(source) + 1, target)
    return target


def _by_id(target: etree._Element | None) -> dict[str, etree._Element]:
    return {} if target is None else {each.get("mid"): each for each in target.iterfind(_SEGMENTS)}


def _words(element: etree._Element) -> list[str]:
    return "".join(element.itertext()).split()
