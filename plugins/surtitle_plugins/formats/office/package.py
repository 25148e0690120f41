"""The parts of an Office file, and the links between them."""

import posixpath
from functools import cached_property
from hashlib import sha256
from urllib.parse import unquote

from surtitle.api import SurtitleError
from surtitle_plugins.formats.archive import Archive, serialise_xml
from surtitle_plugins.formats.office.elements import Element, name_of


class Part:
    def __init__(self, package: "Package", name: str) -> None:
        self.package, self.name = package, name
        self.replacement: bytes | None = None
        self._digest: bytes | None = None

    def read(self) -> bytes:
        return self.package.archive.read(self.name)

    @cached_property
    def root(self) -> Element:
        tree = self.package.archive.read_xml(self.name)
        if tree.docinfo.doctype:
            raise SurtitleError("{name} is damaged: Office files may not declare XML entities.", self.package.file_name)
        self._digest = sha256(serialise_xml(tree)).digest()
        return tree.getroot()

    @cached_property
    def links(self) -> dict[str, tuple[str, "Part"]]:
        """Each one's kind and part, by id. Links out of the file, or to nothing, are left out.

        The kind is the last word of the relationship's type, which Strict and Transitional files share.
        """
        folder, base = posixpath.split(self.name)
        index = self.package.part(posixpath.join(folder, "_rels", f"{base}.rels"))
        links = {}
        for link in index.root.iter("{*}Relationship") if index else ():
            target = posixpath.normpath(posixpath.join("/", folder, link.get("Target", "").replace("\\", "/")))
            if link.get("TargetMode") != "External" and (part := self.package.part(target)):
                links[link.get("Id")] = link.get("Type", "").rpartition("/")[2], part
        return links

    def linked(self, *kinds: str) -> list["Part"]:
        return list(dict.fromkeys(part for kind, part in self.links.values() if kind in kinds))

    def follow(self, link_id: str) -> "Part":
        if link_id not in self.links:
            raise SurtitleError("{name} is damaged: one of its slides or sheets is missing.", self.package.file_name)
        return self.links[link_id][1]

    def edited(self) -> bytes | None:
        """None for a part that is as it was."""
        if self._digest is None:
            return self.replacement
        content = serialise_xml(self.root.getroottree())
        return None if sha256(content).digest() == self._digest else content


class Package:
    """One working copy. Edits to its parts' trees reach neither the archive nor another copy."""

    def __init__(self, archive: Archive) -> None:
        self.archive, self.file_name = archive, archive.name
        self._parts = {unquote(name).casefold(): Part(self, name) for name in archive.names}
        self.top = Part(self, "")
        if not (mains := self.top.linked("officeDocument")):
            raise SurtitleError("{name} is damaged: its main part is missing.", archive.name)
        self.main = mains[0]

    def part(self, name: str) -> Part | None:
        return self._parts.get(unquote(name).lstrip("/").casefold())

    def edits(self) -> dict[str, bytes]:
        return {part.name: content for part in self._parts.values() if (content := part.edited()) is not None}


def theme_fonts(part: Part) -> dict[str, str]:
    """The Latin fonts of a part's theme, as "major" and "minor"."""
    themes = part.linked("theme") or part.package.main.linked("theme")
    fonts = (font for theme in themes[:1] for font in theme.root.iterfind("*/{*}fontScheme/*/{*}latin"))
    return {name_of(font.getparent()).removesuffix("Font"): font.get("typeface", "") for font in fonts}
