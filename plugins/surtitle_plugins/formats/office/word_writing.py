"""Builds a Word paragraph from pieces, in place of its source or after it."""

from collections.abc import Hashable, Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from itertools import groupby

import regex

from surtitle_plugins.formats.office.draft import TranslatedParagraph, language_tag
from surtitle_plugins.formats.office.elements import (
    Element,
    attribute,
    ensure,
    find,
    make,
    name_of,
    qualified,
    remove,
    text_element,
)
from surtitle_plugins.formats.office.paragraph import Piece, Role
from surtitle_plugins.formats.office.word_reading import NO_BREAK_HYPHEN, PROPERTIES, ComplexField, keyword_of

_AFTER_LANGUAGE = (
    *("eastAsianLayout", "specVanish", "oMath", "glow", "reflection", "textOutline", "textFill", "scene3d", "props3d"),
    *("ligatures", "numForm", "numSpacing", "stylisticSets", "cntxtAlts", "rPrChange"),
    "{http://schemas.microsoft.com/office/word/2010/wordml}shadow",
)
_AFTER_DIRECTION = ("cs", "em", "lang", *_AFTER_LANGUAGE)
AFTER_SIZE = ("szCs", "highlight", "u", "effect", "bdr", "shd", "fitText", "vertAlign", "rtl", *_AFTER_DIRECTION)
_AFTER_INDENT = (
    *("contextualSpacing", "mirrorIndents", "suppressOverlap", "jc", "textDirection", "textAlignment"),
    *("textboxTightWrap", "outlineLvl", "divId", "cnfStyle", "rPr", "sectPr", "pPrChange"),
)
AFTER_GRID = ("spacing", "ind", *_AFTER_INDENT)
_AFTER_BIDI = ("adjustRightInd", "snapToGrid", *AFTER_GRID)
_AFTER_NUMBERING = (
    *("suppressLineNumbers", "pBdr", "shd", "tabs", "suppressAutoHyphens", "kinsoku", "wordWrap", "overflowPunct"),
    *("topLinePunct", "autoSpaceDE", "autoSpaceDN", "bidi", *_AFTER_BIDI),
)
_PAGE_FIELDS = ("PAGE", "NUMPAGES", "SECTIONPAGES", "PAGEREF")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Arabic}\p{Hebrew}]")
LATIN_STRETCH = regex.compile(r"(\p{Latin}(?:[^\p{Arabic}\p{Hebrew}]*[\p{Latin}\d])?)")
_SIMPLE_SCRIPTS = ("Latin", "Cyrillic", "Greek", "Armenian", "Georgian", "Ethiopic")


class ParagraphWriter:
    def __init__(self, source: Element, wording: TranslatedParagraph, spare_ids: Iterator[int]) -> None:
        self._source, self._wording, self._spare_ids = source, wording, spare_ids
        self._used: set[Hashable] = set()

    def replace_source(self) -> None:
        self._direct(self._source)
        content = list(self._build(self._wording.pieces))
        self._source[:] = [*self._source.iterfind("{*}pPr"), *content]

    def follow_source(self, list_indent: Element | None) -> Element:
        """Returns the new paragraph. For a list item, it takes no number and lines up with the item's text."""
        if attribute(frame := find(self._source, "pPr/framePr"), "hRule") == "exact":
            set_value(frame, "hRule", "atLeast")
        echo = make(self._source, "p")
        echo.extend(self._copy(properties) for properties in self._source.iterfind("{*}pPr"))
        properties = ensure(echo, "pPr")
        remove(properties, "pageBreakBefore")
        # A section ends with its last paragraph, which is now the new one.
        for own in self._source.iterfind("{*}pPr"):
            remove(own, "sectPr")
        if list_indent is not None:
            remove(properties, "numPr", "ind")
            set_value(ensure(ensure(properties, "numPr", _AFTER_NUMBERING), "numId"), "val", "0")
            indent = ensure(properties, "ind", _AFTER_INDENT)
            indent.attrib.update({key: size for key, size in list_indent.items() if key.endswith(("left", "start"))})
            set_value(indent, "firstLine", "0")
        self._direct(echo)
        echo.extend(self._build(_repeatable(self._wording.pieces)))
        self._source.addnext(echo)
        return echo

    def _direct(self, paragraph: Element) -> None:
        right_to_left = self._wording.target.right_to_left
        was_right_to_left = any(_RIGHT_TO_LEFT.search(text.text or "") for text in self._source.iter("{*}t"))
        if right_to_left or was_right_to_left or find(paragraph, "pPr/bidi") is not None:
            set_value(ensure(ensure(paragraph, "pPr"), "bidi", _AFTER_BIDI), "val", str(int(right_to_left)))

    def _build(self, pieces: Iterable[Piece], depth: int = 0) -> Iterator[Element]:
        for wrappers, group in groupby(pieces, lambda piece: piece.wrappers[depth : depth + 1]):
            if wrappers:
                yield from self._wrap(wrappers[0], list(self._build(group, depth + 1)))
            else:
                for piece in group:
                    yield from self._piece(piece)

    def _wrap(self, wrapper: Hashable, content: list[Element]) -> list[Element]:
        again = self._wording.bilingual or wrapper in self._used
        self._used.add(wrapper)
        if isinstance(wrapper, ComplexField):
            return [*self._marks(wrapper.opening, again), *content, *self._marks(wrapper.closing, again)]
        if isinstance(wrapper, frozenset) or (again and name_of(wrapper) == "sdt"):
            return content
        return [self._shell(wrapper, content, again)]

    def _marks(self, pieces: list[Piece], again: bool) -> Iterator[Element]:
        if again:
            pieces = [replace(piece, kept=self._copy(piece.kept)) for piece in pieces if piece.range == "field"]
        return self._build(pieces)

    def _shell(self, wrapper: Element, content: list[Element], again: bool) -> Element:
        shell = wrapper.makeelement(wrapper.tag, wrapper.attrib)
        shell.extend(deepcopy(child) for child in wrapper if name_of(child) in PROPERTIES)
        if again:
            shell = self._copy(shell)
        (ensure(shell, "sdtContent", ()) if name_of(shell) == "sdt" else shell).extend(content)
        return shell

    def _piece(self, piece: Piece) -> Iterator[Element]:
        if isinstance(field := piece.kept, ComplexField):
            result = _repeatable(field.result) if self._wording.bilingual else field.result
            yield from self._wrap(field, list(self._build(result)))
        elif piece.kept is None:
            yield from self._text(piece)
        else:
            kept = self._copy(piece.kept) if self._wording.bilingual else piece.kept
            in_run = piece.range == "field" or name_of(piece.kept.getparent()) == "r"
            yield self._run(piece.style, [kept]) if in_run else kept

    def _text(self, piece: Piece) -> Iterator[Element]:
        right_to_left = self._wording.target.right_to_left
        # Word reverses the order of Latin words in a right-to-left run.
        for index, stretch in enumerate(LATIN_STRETCH.split(piece.text) if right_to_left else [piece.text]):
            if stretch:
                content = []
                for part in stretch.split(NO_BREAK_HYPHEN):
                    content += [make(self._source, "noBreakHyphen"), text_element(self._source, part)]
                run = self._run(piece.style, content[1:])
                self._tag(ensure(run, "rPr"), right_to_left and index % 2 == 0)
                yield run

    def _run(self, style: Element | None, content: list[Element]) -> Element:
        run = make(self._source, "r")
        run.extend(content if style is None else [self._copy(style), *content])
        return run

    def _tag(self, style: Element, right_to_left: bool) -> None:
        target = self._wording.target
        remove(style, "rtl", "cs", "lang")
        if right_to_left:
            ensure(style, "rtl", _AFTER_DIRECTION)
        language = ensure(style, "lang", _AFTER_LANGUAGE)
        set_value(language, "val", language_tag(target))
        if target.script in ("Han", "Hangul"):
            set_value(language, "eastAsia", language_tag(target))
            return
        for fonts in style.iterfind("{*}rFonts"):
            # The hint would have accented letters and quotation marks set in an East Asian font.
            fonts.attrib.pop(qualified(fonts, "hint"), None)
        if target.script not in _SIMPLE_SCRIPTS:
            set_value(language, "bidi", language_tag(target))
            # Complex scripts have their own settings for weight, slant and size.
            for name in ("b", "i", "sz"):
                if (simple := find(style, name)) is not None and find(style, f"{name}Cs") is None:
                    simple.addnext(simple.makeelement(f"{simple.tag}Cs", simple.attrib))

    def _copy(self, element: Element) -> Element:
        """No two tracked changes may share an id."""
        copy = deepcopy(element)
        for inner in copy.iter("{*}rPrChange", "{*}pPrChange", "{*}ins", "{*}del", "{*}moveTo", "{*}moveFrom"):
            set_value(inner, "id", str(next(self._spare_ids)))
        return copy


def set_value(element: Element, name: str, value: str) -> None:
    element.set(qualified(element, name), value)


def _repeatable(pieces: list[Piece]) -> Iterator[Piece]:
    """Leaves out notes, pictures and marks. A field other than a page number gives only its words."""
    for piece in pieces:
        if piece.kept is None or (piece.role is Role.WORD and keyword_of(piece) in _PAGE_FIELDS):
            yield piece
        elif piece.role is Role.WORD or piece.text.strip():
            yield replace(piece, kept=None)
        elif isinstance(piece.kept, ComplexField):
            continue
        elif piece.role is Role.BREAK and attribute(piece.kept, "type") not in ("page", "column"):
            yield piece
