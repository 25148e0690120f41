"""The text that a Word, PowerPoint or Excel file stores."""

import posixpath
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import regex

from surtitle.api import msg
from surtitle.documents.checking.stored_text import Stored, Text, xml_of

_OBJECTS = ("tbl", "tr", "tc", "pic", "sp", "graphicFrame", "footnoteReference", "endnoteReference", "sectPr", "f")
_SHOWN = {"header", "footer", "footnotes", "endnotes", "comments", "notesSlide", "chart", "diagramData", "drawing"}
"""The kinds of related part that a reader sees."""
_CODE = regex.compile(r"(?i)mono(?!type)|courier|consol|menlo|monaco|code|verbatim|preformat|typewriter")


def read_office(path: Path) -> Stored:
    with zipfile.ZipFile(path) as archive:
        return _Package(archive).stored


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _value(element: Any, name: str) -> str:
    return next((str(value) for key, value in element.attrib.items() if key.endswith(f"}}{name}")), "")


class _Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._names = {name.lower(): name for name in archive.namelist()}
        self._seen: set[str] = set()
        self.stored = Stored([])
        (main,) = self._related("", "officeDocument")
        styles = [style for part in self._related(main, "styles") for style in self._tree(part).iter("{*}style")]
        self._code_styles = {_value(style, "styleId") for style in styles if _looks_like_code(style)}
        shared = (each for part in self._related(main, "sharedStrings") for each in self._tree(part).iter("{*}si"))
        self._shared = [self._paragraph(each) for each in shared]
        root, parts = self._tree(main), {key: part for key, _, part in self._relations(main)}
        if _name(root) == "document":
            self._read(main, msg("Body"))
        for number, slide in enumerate(root.iterfind("{*}sldIdLst/{*}sldId"), 1):
            self._read(parts[_value(slide, "id")], msg("Slide {number}", number), number)
        for sheet in root.iterfind("{*}sheets/{*}sheet"):
            self._read(parts[_value(sheet, "id")], sheet.get("name"))

    def _tree(self, part: str) -> Any:
        return xml_of(self._archive.read(part))

    def _relations(self, part: str) -> Iterator[tuple[str, str, str]]:
        """The id, kind and part of each."""
        folder, name = posixpath.split(part)
        if listing := self._names.get(posixpath.join(folder, "_rels", f"{name}.rels").lower()):
            for each in self._tree(listing).iter("{*}Relationship"):
                target = posixpath.normpath(posixpath.join("/", folder, each.get("Target", ""))).lstrip("/")
                if found := self._names.get(target.lower()):
                    yield each.get("Id"), each.get("Type", "").rpartition("/")[2], found

    def _related(self, part: str, kind: str) -> list[str]:
        return [other for _, its_kind, other in self._relations(part) if its_kind == kind]

    def _read(self, part: str, place: str, page: int | None = None) -> None:
        self._seen.add(part)
        root = self._tree(part)
        self.stored.objects.update(map(_name, root.iter(*(f"{{*}}{name}" for name in _OBJECTS))))
        for cell in root.iterfind("{*}sheetData/{*}row/{*}c"):
            words, prose = self._cell(cell)
            if words:
                self.stored.texts.append(Text(f"{place}!{cell.get('r', '')}", words, prose))
        for paragraph in root.iter("{*}p", "{*}text"):
            words, prose = self._paragraph(paragraph)
            if words.strip():
                self.stored.texts.append(Text(place, words, prose, page))
        for _, kind, other in sorted(self._relations(part)):
            if kind == "image":
                self.stored.pictures.setdefault(other, (place, page, self._archive.getinfo(other).CRC))
            elif kind in _SHOWN and other not in self._seen:
                self._read(other, place, page)

    def _cell(self, cell: Any) -> tuple[str, str]:
        value, kind = cell.findtext("{*}v") or "", cell.get("t")
        if kind == "s" and value:
            return self._shared[int(value)]
        return self._paragraph(cell) if kind == "inlineStr" else (value * (kind != "str"), "")

    def _paragraph(self, paragraph: Any) -> tuple[str, str]:
        """Its words, and its prose. A text box inside it has paragraphs of its own."""
        words, prose, fields = list[str](), list[str](), 0

        def walk(element: Any, is_prose: bool) -> None:
            nonlocal fields
            for child in element:
                name = _name(child)
                if name in ("pPr", "rPr"):
                    is_prose &= not self._is_code(child)
                elif name == "t":
                    words.append(text := child.text or "")
                    prose.append(regex.sub(r"\s{2,}", "\n", text) if is_prose and not fields else "\n")
                elif name in ("tab", "br", "cr", "noBreakHyphen", "footnoteReference", "drawing", "pict", "sym"):
                    words.append("\n")
                    prose.append("\n")
                elif name == "fldChar":
                    fields = max(0, fields + {"begin": 1, "end": -1}.get(_value(child, "fldCharType"), 0))
                elif name not in ("p", "rPh", "rt", "Fallback"):
                    walk(child, is_prose and name not in ("oMath", "fld", "fldSimple", "sdt"))

        walk(paragraph, True)
        return "".join(words), "".join(prose)

    def _is_code(self, properties: Any) -> bool:
        styles = (_value(each, "val") for each in properties if _name(each) in ("pStyle", "rStyle"))
        return _looks_like_code(properties) or not self._code_styles.isdisjoint(styles)


def _looks_like_code(properties: Any) -> bool:
    named = properties.iter("{*}rFonts", "{*}rFont", "{*}latin", "{*}name")
    names = (
        _value(each, "ascii") or _value(each, "val") or each.get("typeface", each.get("val", "")) for each in named
    )
    return any(map(_CODE.search, names))
