"""Old Office files and OpenDocument, which LibreOffice converts to the modern format and back."""

import io
import re
from collections.abc import Sequence
from pathlib import Path

from surtitle.api import Language, SurtitleError, msg
from surtitle.api.documents import Content, Document, Omission, Source
from surtitle.layout.libreoffice import convert, find_libreoffice
from surtitle_plugins.formats.archive import Archive, serialise_xml
from surtitle_plugins.formats.office.docx import WordDraft
from surtitle_plugins.formats.office.draft import Draft, OfficeDocument
from surtitle_plugins.formats.office.identify import confirm_kind
from surtitle_plugins.formats.office.pptx import Presentation, PresentationDraft
from surtitle_plugins.formats.office.xlsx import BookDraft

_MODERN = {".doc": ".docx", ".odt": ".docx", ".ppt": ".pptx", ".odp": ".pptx", ".xls": ".xlsx", ".ods": ".xlsx"}
_DRAFTS: dict[str, type[Draft]] = {".docx": WordDraft, ".pptx": PresentationDraft, ".xlsx": BookDraft}
_ALL = msg("Whole file")
_CONVERTED = Omission(
    _ALL, msg("LibreOffice converted the file and back, which drops macros and can shift the layout.")
)
_UNLINKED = Omission(_ALL, msg("Pictures and objects that are only linked from outside the file were left out."))
_LINKED = "//*[@*[local-name() = 'href']][not(local-name() = 'a' or local-name() = 'event-listener')]"
_ADDRESS = "{http://www.w3.org/1999/xlink}href"
_OUTSIDE = re.compile(r"\s*([\w+.-]+:|\.\.|[/\\])")


def open_converted(source: Source) -> Document:
    is_deck = _MODERN[source.path.suffix.lower()] == ".pptx"
    return ConvertedPresentation(source) if is_deck else ConvertedDocument(source)


class ConvertedDocument(OfficeDocument):
    def __init__(self, source: Source) -> None:
        confirm_kind(source.path)
        name, suffix = source.path.name, source.path.suffix.lower()
        self._modern = _MODERN[suffix]
        if (program := find_libreoffice()) is None:
            raise SurtitleError(
                "{name} needs LibreOffice, which is not installed. Install it, or open the file in the program "
                "that made it, choose Save As, pick the {modern} format, and translate that copy.",
                name,
                self._modern,
            )
        self._program = program
        unlinked = _without_outside_links(source.path) if suffix.startswith(".od") else None
        content = convert(program, unlinked or source.path.read_bytes(), suffix, self._modern, name)
        super().__init__(source, _DRAFTS[self._modern], content)
        self.omissions = [*self.omissions, _CONVERTED, *([_UNLINKED] if unlinked else [])]

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        omissions = super().write(translations, target, bilingual, path)
        path.write_bytes(
            convert(self._program, path.read_bytes(), self._modern, self.suffix.lower(), self._archive.name)
        )
        return omissions


class ConvertedPresentation(ConvertedDocument, Presentation):
    """Its pictures can be read too."""


def _without_outside_links(path: Path) -> bytes | None:
    """None if an OpenDocument file has nothing that LibreOffice would load from elsewhere. Hyperlinks stay."""
    archive, replaced = Archive(path), {}
    for name in (name for name in archive.names if name.endswith(("content.xml", "styles.xml"))):
        tree = archive.read_xml(name)
        if outside := [element for element in tree.xpath(_LINKED) if _OUTSIDE.match(element.get(_ADDRESS, ""))]:
            for element in outside:
                element.set(_ADDRESS, "")
            replaced[name] = serialise_xml(tree)
    if not replaced:
        return None
    copy = io.BytesIO()
    archive.write(copy, replaced)
    return copy.getvalue()
