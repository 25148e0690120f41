"""What the three formats share: a file is read into paragraphs, and each output is made from a fresh reading."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from babel.core import get_global

from surtitle.api import Language, SurtitleError, msg
from surtitle.api.documents import PICTURES_LEFT, Content, Omission, Passage, PlainDocument, Source
from surtitle_plugins.formats.archive import Archive
from surtitle_plugins.formats.office.columns import divided
from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.office.identify import confirm_kind
from surtitle_plugins.formats.office.package import Package, Part
from surtitle_plugins.formats.office.paragraph import OfficePassage, Piece, prose, text_of

_UNREACHED = {
    "image": PICTURES_LEFT,
    "oleObject": msg("An embedded object was not translated."),
    "package": msg("An embedded file was not translated."),
    "aFChunk": msg("Text that is included from another file format was not translated."),
    "control": msg("The labels of form controls were not translated."),
    "ctrlProp": msg("The labels of form controls were not translated."),
    "chartEx": msg("The labels in a chart of a newer kind, such as a waterfall or a map, were not translated."),
}
NOTABLY_LONGER = 1.25
_OFFICE_TAGS = {"ar": "ar-SA", "zh-Hant": "zh-TW", "yue": "zh-HK", "tl": "fil-PH", "sr": "sr-Cyrl-RS"}


@cache
def language_tag(language: Language) -> str:
    """With a region, without which Office picks no dictionary."""
    if language.code in _OFFICE_TAGS:
        return _OFFICE_TAGS[language.code]
    code = language.code.partition("-")[0]
    region = str(get_global("likely_subtags").get(code, "")).rpartition("_")[2]
    return f"{code}-{region}" if region.isalpha() else code


@dataclass(frozen=True)
class TranslatedParagraph:
    """A paragraph's translation, ready to be written."""

    pieces: list[Piece]
    target: Language
    bilingual: bool


@dataclass(frozen=True, slots=True)
class OfficeParagraph:
    parts: list[OfficePassage]
    """Several where tabs or line breaks divide the paragraph. Those that have content are passages."""
    put: Callable[[TranslatedParagraph], None]
    place: str
    page: int | None

    @property
    def pieces(self) -> list[Piece]:
        return [piece for part in self.parts for piece in part.pieces]


class Draft:
    """One reading of a file. It can be filled once."""

    suits_bilingual = False

    def __init__(self, package: Package) -> None:
        self.package = package
        self.paragraphs: list[OfficeParagraph] = []
        self.omissions: list[Omission] = []
        self.finishers: list[Callable[[Language], None]] = []
        """Run in order, when every translation is in place."""
        self._visited: set[Part] = set()

    def first_visit(self, part: Part) -> bool:
        known = part in self._visited
        self._visited.add(part)
        return not known

    def add(
        self, pieces: Iterable[Piece], put: Callable[[TranslatedParagraph], None], place: str, page: int | None = None
    ) -> None:
        parts = list(map(OfficePassage, divided(pieces)))
        if any(part.content for part in parts):
            self.paragraphs.append(OfficeParagraph(parts, put, place, page))

    def add_text(self, element: Element, place: str, page: int | None = None) -> None:
        self.add(prose(element.text or ""), partial(_put_text, element), place, page)

    def add_attributes(self, element: Element, names: Iterable[str], place: str) -> None:
        for name in names:
            self.add(prose(element.get(name, "")), partial(_put_attribute, element, name), place)

    def omit(self, place: str, reason: str) -> None:
        self.omissions.append(Omission(place, reason))

    def omit_unreached(self, part: Part, place: str) -> None:
        self.omissions += [Omission(place, _UNREACHED[kind]) for kind, _ in part.links.values() if kind in _UNREACHED]

    def fill(self, translations: Iterable[Content | None], target: Language, bilingual: bool) -> None:
        pending, changed = iter(translations), False
        for paragraph in self.paragraphs:
            pieces = [
                piece for part in paragraph.parts for piece in part.arrange(next(pending) if part.content else None)
            ]
            if pieces != paragraph.pieces:
                paragraph.put(TranslatedParagraph(pieces, target, bilingual))
                changed = True
        if changed:
            self.finish(target)

    def finish(self, target: Language) -> None:
        for finish in self.finishers:
            finish(target)
        for properties in self.package.top.linked("core-properties"):
            for language in properties.root.iter("{*}language"):
                language.text = language_tag(target)


def _put_text(element: Element, wording: TranslatedParagraph) -> None:
    element.text = text_of(wording.pieces)


def _put_attribute(element: Element, name: str, wording: TranslatedParagraph) -> None:
    translation = text_of(wording.pieces)
    element.set(name, f"{element.get(name)}\n{translation}" if wording.bilingual else translation)


class OfficeDocument(PlainDocument):
    def __init__(self, source: Source, kind: type[Draft], converted: bytes | None = None) -> None:
        """`converted` is the source in the modern format, if it is not in that itself."""
        super().__init__(source)
        if converted is None:
            confirm_kind(source.path)
        self._archive, self._kind = Archive(source.path, converted), kind
        draft = self._read()
        self.passages = [
            Passage(part.content, paragraph.place, paragraph.page)
            for paragraph in draft.paragraphs
            for part in paragraph.parts
            if part.content
        ]
        self.omissions = list(dict.fromkeys(draft.omissions))
        self.suits_bilingual = kind.suits_bilingual

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        draft = self._read()
        draft.omissions.clear()
        draft.fill(translations, target, bilingual and self.suits_bilingual)
        self._archive.write(path, draft.package.edits())
        return list(dict.fromkeys(draft.omissions))

    def _read(self) -> Draft:
        try:
            return self._kind(Package(self._archive))
        except ValueError as error:
            raise SurtitleError(
                "{name} is damaged: it holds a value that Office does not allow.", self._archive.name
            ) from error
