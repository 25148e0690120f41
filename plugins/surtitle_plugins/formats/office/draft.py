"""What the three formats share: a file is read into paragraphs, and each output is made from a fresh reading."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from typing import NamedTuple

from babel.core import get_global

from surtitle.api import Language, SurtitleError, msg
from surtitle.api.documents import Content, Omission, Passage, PlainDocument, Source
from surtitle.api.options import Options
from surtitle_plugins.formats.archive import Archive
from surtitle_plugins.formats.office.aligning import Ruler, has_columns, realigned, rewrapped
from surtitle_plugins.formats.office.code import code_in, doubts_about, is_typewritten, with_code_kept
from surtitle_plugins.formats.office.columns import divided
from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.office.identify import confirm_kind
from surtitle_plugins.formats.office.measuring import Fonts
from surtitle_plugins.formats.office.package import Package, Part
from surtitle_plugins.formats.office.paragraph import OfficePassage, Piece, prose, text_of
from surtitle_plugins.formats.office.pictures import Pictures, Showing
from surtitle_plugins.formats.office.shrinking import Table, TextBox, fit

_UNREACHED = {
    "oleObject": msg("An embedded object was not translated."),
    "package": msg("An embedded file was not translated."),
    "aFChunk": msg("Text that is included from another file format was not translated."),
    "control": msg("The labels of form controls were not translated."),
    "ctrlProp": msg("The labels of form controls were not translated."),
    "chartEx": msg("The labels in a chart of a newer kind, such as a waterfall or a map, were not translated."),
}
_MACROS = msg(
    "They are unchanged, so their messages are not translated, and one that looks for a word, such as a heading, "
    "may no longer find it. Try them before you send the file."
)
_SIGNED = msg("It does not hold for the translation. Remove it, or sign the file again.")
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


class Setting(NamedTuple):
    """How a paragraph is set, if it is shown at all."""

    fonts: Fonts
    ruler: Callable[[], Ruler] = Ruler


@dataclass(frozen=True, slots=True)
class OfficeParagraph:
    parts: list[OfficePassage]
    """Several where gaps divide the paragraph. Those that have content are passages."""
    put: Callable[[TranslatedParagraph], None]
    place: str
    page: int | None
    setting: Setting | None

    @property
    def pieces(self) -> list[Piece]:
        return [piece for part in self.parts for piece in part.pieces]


class Draft:
    """One reading of a file. It can be filled once."""

    suits_bilingual = False
    page_count = 0

    def __init__(self, package: Package, options: Options) -> None:
        self.package, self.options = package, options
        self.omissions: list[Omission] = []
        self.showings: list[Showing] = []
        self.box_finders: list[Callable[[Language], Iterable[TextBox | Table]]] = []
        """Run only when the draft is filled, before its text changes."""
        self.finishers: list[Callable[[Language], None]] = []
        """Run in order, when every translation is in place."""
        self._visited: set[Part] = set()
        self._added: list[
            tuple[list[Piece], Callable[[TranslatedParagraph], None], str, int | None, Setting | None]
        ] = []
        if package.main.linked("vbaProject", "xlMacrosheet", "xlIntlMacrosheet"):
            self.omit(msg("Macros"), _MACROS)
        if package.top.linked("origin"):
            self.omit(msg("Digital signature"), _SIGNED)

    @cached_property
    def paragraphs(self) -> list[OfficeParagraph]:
        """Once all are added."""
        paragraphs = []
        for pieces, put, place, page, setting in self._added:
            marked = list(with_code_kept(pieces, setting.fonts)) if setting and self._has_code else pieces
            parts = list(map(OfficePassage, divided(marked)))
            if any(part.content for part in parts):
                paragraphs.append(OfficeParagraph(parts, put, place, page, setting))
        return paragraphs

    @cached_property
    def _has_code(self) -> bool:
        """It takes the whole file to tell code from typewriting."""
        return not is_typewritten((pieces, setting.fonts) for pieces, *_, setting in self._added if setting)

    def kept_code(self) -> Iterator[str]:
        for pieces, *_, setting in self._added if self._has_code else ():
            yield from code_in(pieces, setting.fonts) if setting else ()

    def first_visit(self, part: Part) -> bool:
        known = part in self._visited
        self._visited.add(part)
        return not known

    def add(
        self,
        pieces: Iterable[Piece],
        put: Callable[[TranslatedParagraph], None],
        place: str,
        page: int | None = None,
        setting: Setting | None = None,
    ) -> None:
        if any(map(str.isalpha, text_of(pieces := list(pieces)))):
            self._added.append((pieces, put, place, page, setting))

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
        boxes = [box for find_boxes in self.box_finders for box in find_boxes(target)]
        for paragraph in self.paragraphs:
            pieces = [
                piece for part in paragraph.parts for piece in part.arrange(next(pending) if part.content else None)
            ]
            if pieces != (source := paragraph.pieces):
                setting, line_ends = paragraph.setting, [end for part in paragraph.parts for end in part.line_ends]
                if setting and line_ends:
                    pieces = rewrapped(pieces, line_ends, setting.fonts, setting.ruler())
                if setting and has_columns(source):
                    pieces = realigned(source, pieces, setting.fonts, setting.ruler())
                paragraph.put(TranslatedParagraph(pieces, target, bilingual))
                changed = True
        if changed:
            self.finish(target)
            self.omissions += fit(boxes)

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
        self._archive, self._kind, self._options = Archive(source.path, converted), kind, source.options
        draft = self._read()
        self.passages = [
            Passage(part.content, paragraph.place, paragraph.page)
            for paragraph in draft.paragraphs
            for part in paragraph.parts
            if part.content
        ]
        self._pictures = Pictures(draft.showings if source.options.picture_text else (), source)
        self.passages += self._pictures.passages
        omissions = *draft.omissions, *doubts_about(draft.kept_code()), *self._pictures.omissions
        self.omissions = list(dict.fromkeys(omissions))
        self.suits_bilingual, self.page_count = kind.suits_bilingual, draft.page_count

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        draft = self._read()
        draft.omissions.clear()
        pending, bilingual = iter(translations), bilingual and self.suits_bilingual
        draft.fill(pending, target, bilingual)
        draft.omissions += self._pictures.redraw(draft.showings, pending, target, bilingual)
        self._archive.write(path, draft.package.edits())
        return list(dict.fromkeys(draft.omissions))

    def _read(self) -> Draft:
        try:
            return self._kind(Package(self._archive), self._options)
        except ValueError as error:
            raise SurtitleError(
                "{name} is damaged: it holds a value that Office does not allow.", self._archive.name
            ) from error
