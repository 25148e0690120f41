"""EPUB 2 and 3 books."""

import posixpath
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

from surtitle.api import Language, SurtitleError, msg
from surtitle.api.documents import Content, Omission, Passage, PlainDocument, Source
from surtitle_plugins.formats.archive import Archive, serialise_xml
from surtitle_plugins.formats.splicing.edits import Field, LocatedPassage, direction_of, splice
from surtitle_plugins.formats.splicing.marks import unwrapped
from surtitle_plugins.formats.web.fragments import has_tags
from surtitle_plugins.formats.web.html import HtmlPage
from surtitle_plugins.formats.web.reader import HtmlReader
from surtitle_plugins.formats.web.vertical import horizontal_css, is_east_asian, suits_columns

_DC = "{http://purl.org/dc/elements/1.1/}"
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_PAGES, _NCX = ("application/xhtml+xml", "text/html"), "application/x-dtbncx+xml"
_ENCRYPTION = "META-INF/encryption.xml"
_PROGRESSION = "page-progression-direction"
_OTHER_SIDE = {"page-spread-left": "page-spread-right", "page-spread-right": "page-spread-left"}
_LABELS = f"{_DC}title", f"{_DC}description", "{http://www.daisy.org/z3986/2005/ncx/}text"


class _Index:
    """The package file or the NCX: XML with a few labels to translate."""

    def __init__(self, tree: etree._ElementTree, name: str, place: str) -> None:
        self.tree = tree
        self._located = [_located_in(label.text, name, place) for label in self._labels(tree)]
        self.passages = [item.passage for located in self._located for item in located]
        self.omissions: list[Omission] = []

    def translated(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, turns: bool
    ) -> bytes:
        """With `turns`, the pages are to turn as in the target's books."""
        tree, pending = deepcopy(self.tree), iter(translations)
        for label, located in zip(list(self._labels(tree)), self._located, strict=True):
            label.text = splice(label.text, located, list(islice(pending, len(located))), target, bilingual)
        _set_language(tree.getroot(), target, bilingual)
        if turns:
            _set_page_direction(tree.getroot(), target)
        return serialise_xml(tree)

    @staticmethod
    def _labels(tree: etree._ElementTree) -> Iterator[etree._Element]:
        for label in tree.iter(*_LABELS):
            if any(map(str.isalpha, label.text or "")) and not label.getparent().tag.endswith("docAuthor"):
                yield label


def _located_in(label: str, name: str, place: str) -> Sequence[LocatedPassage]:
    """Shops and Calibre store a description as escaped HTML."""
    if not has_tags(label):
        return [Field(Passage(unwrapped([label.strip()]), place), 0, len(label), str)]
    return HtmlReader(name, place).read(label)


def _set_language(root: etree._Element, target: Language, bilingual: bool) -> None:
    languages = list(root.iter(f"{_DC}language"))
    if languages and not bilingual:
        languages[0].text = target.code
    elif (metadata := root.find("{*}metadata")) is not None and target.code not in (each.text for each in languages):
        etree.SubElement(metadata, f"{_DC}language").text = target.code
    if bilingual:
        return
    for element in (root, *root.iter(*_LABELS)):
        for key, value in ((_XML_LANG, target.code), ("dir", direction_of(target))):
            if key in element.attrib:
                element.set(key, value)


def _set_page_direction(root: etree._Element, target: Language) -> None:
    for spine in root.iter("{*}spine"):
        # EPUB 2 has no such attribute, but readers need it to turn the pages the right way.
        if (spine.get(_PROGRESSION) == "rtl") != target.right_to_left:
            spine.set(_PROGRESSION, direction_of(target))
            for page in spine.iterfind("{*}itemref[@properties]"):
                page.set("properties", " ".join(_OTHER_SIDE.get(each, each) for each in page.get("properties").split()))
    for kindle_mode in root.iterfind(".//{*}meta[@name='primary-writing-mode']"):
        kindle_mode.set("content", "horizontal-rl" if target.right_to_left else "horizontal-lr")


class Epub(PlainDocument):
    suits_bilingual = True

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._archive, name = Archive(source.path), source.path.name
        if "META-INF/container.xml" not in self._archive.names:
            raise SurtitleError("{name} is a zip archive, but not an EPUB book.", name)
        root = self._archive.read_xml("META-INF/container.xml").find(".//{*}rootfile[@full-path]")
        if root is None:
            raise SurtitleError("{name} is damaged: it does not say where its contents are.", name)
        path = root.get("full-path")
        package = _Index(self._archive.read_xml(path), name, msg("Book details"))
        self._parts: dict[str, _Index | HtmlPage] = {path: package}
        present, locked, omissions = set(self._archive.names), self._locked_parts(), []
        for part, kind in _parts_of(package.tree, path, *_PAGES, _NCX).items():
            place = posixpath.basename(part)
            if part in locked:
                raise SurtitleError("{name} is copy-protected (DRM), so its text cannot be read.", name)
            if part not in present:
                omissions.append(Omission(place, msg("The book lists this part, but does not contain it.")))
            elif kind == _NCX:
                self._parts[part] = _Index(self._archive.read_xml(part), name, msg("Table of contents"))
            else:
                within = msg("{place} in {name}", place, name)
                self._parts[part] = HtmlPage(source, self._archive.read(part), within, place, xml=True)
        self.passages = [passage for part in self._parts.values() for passage in part.passages]
        self.omissions = omissions + [omission for part in self._parts.values() for omission in part.omissions]
        self._sheets = present.intersection(_parts_of(package.tree, path, "text/css")) - locked
        self._east_asian = is_east_asian(self.passages)
        layout = package.tree.findtext(".//{*}meta[@property='rendition:layout']", "")
        self._reflows = self._east_asian and layout.strip() != "pre-paginated"
        for page in self._parts.values():
            if isinstance(page, HtmlPage):
                page.reflows = self._reflows

    def _locked_parts(self) -> set[str]:
        """Free books may list their fonts here, too."""
        if _ENCRYPTION not in self._archive.names:
            return set()
        references = self._archive.read_xml(_ENCRYPTION).iter("{*}CipherReference")
        return {posixpath.normpath(unquote(each.get("URI", ""))) for each in references}

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        pending, replaced = iter(translations), {}
        horizontal = self._reflows and not suits_columns(target) and any(translations)
        turns = horizontal or not (self._east_asian or bilingual)
        for name, part in self._parts.items() if any(translations) else ():
            own = list(islice(pending, len(part.passages)))
            if isinstance(part, _Index):
                replaced[name] = part.translated(own, target, bilingual, turns)
            elif any(own):
                replaced[name] = part.translated(own, target, bilingual)
        for name in self._sheets if horizontal else ():
            replaced[name] = horizontal_css(self._archive.read(name).decode("latin_1")).encode("latin_1")
        self._archive.write(path, replaced)
        return ()


def _parts_of(package: etree._ElementTree, path: str, *kinds: str) -> dict[str, str]:
    """Those of these media types, in reading order, with the type of each. `path` is the package's."""
    folder = posixpath.dirname(path)
    order = {item.get("idref"): number for number, item in enumerate(package.iter("{*}itemref"))}
    items = sorted(package.iter("{*}item"), key=lambda item: order.get(item.get("id"), len(order)))
    return {
        posixpath.normpath(posixpath.join(folder, unquote(item.get("href", "")))): item.get("media-type")
        for item in items
        if item.get("media-type") in kinds
    }


open_epub = Epub
