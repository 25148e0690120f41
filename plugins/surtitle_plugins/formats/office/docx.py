"""Word documents."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from surtitle.api import Language, msg
from surtitle.api.documents import Content, Document, Source
from surtitle.api.options import Options
from surtitle_plugins.formats.office.draft import Draft, OfficeDocument, Setting, TranslatedParagraph
from surtitle_plugins.formats.office.elements import Element, attribute, find, name_of, qualified, remove
from surtitle_plugins.formats.office.graphics import add_alt_text, add_graphics
from surtitle_plugins.formats.office.package import Package, Part
from surtitle_plugins.formats.office.paragraph import Piece, Role, opening_of, prose, text_of
from surtitle_plugins.formats.office.word_boxes import boxes_of_story
from surtitle_plugins.formats.office.word_padding import flatten, paddings_of
from surtitle_plugins.formats.office.word_reading import WORD, holds_value, keyword_of, read_paragraph
from surtitle_plugins.formats.office.word_styles import value_of
from surtitle_plugins.formats.office.word_text import WordLayout
from surtitle_plugins.formats.office.word_writing import ParagraphWriter, set_value
from surtitle_plugins.formats.office.xlsx import update_chart_data

_STORIES = {
    "header": msg("Headers"),
    "footer": msg("Footers"),
    "footnotes": msg("Footnotes"),
    "endnotes": msg("Endnotes"),
    "comments": msg("Comments"),
}
# Far above the ids that editors hand out, and within the 32 bits that Word allows.
_FIRST_SPARE_ID = 2_000_000_000
_DROPPED = ("drop", "margin")
_ONE_PARAGRAPH = ("text", "dropDownList", "comboBox", "date")
_WORDED_FIELDS = (
    "TITLE",
    "SUBJECT",
    "KEYWORDS",
    "COMMENTS",
    "DOCPROPERTY",
    "DOCVARIABLE",
    "IF",
    "QUOTE",
    "MACROBUTTON",
)
_DELETED = msg("Text that is marked as deleted was not translated. Accept the changes to remove it.")
_PAGES_MOVED = msg("The pages may have moved. In Word, press Ctrl+A and then F9 to update the table of contents.")
_FIELD_KEPT = msg("The text was kept, because Word fills it in from a field.")


def open_docx(source: Source) -> Document:
    return OfficeDocument(source, WordDraft)


class WordDraft(Draft):
    suits_bilingual = True

    def __init__(self, package: Package, options: Options) -> None:
        super().__init__(package, options)
        self._layout = WordLayout(package.main)
        self._spare_ids = count(_FIRST_SPARE_ID)
        self._add_story(package.main, msg("Body"))
        for kind, place in _STORIES.items():
            for part in package.main.linked(kind):
                self._add_story(part, place)
        self._add_list_labels()

    def fill(self, translations: Iterable[Content | None], target: Language, bilingual: bool) -> None:
        paddings = partial(paddings_of, self.package.main, self._layout.styles)
        before = {padding.paragraphs: padding.text_before for padding in paddings()}
        super().fill(translations, target, bilingual)
        for padding in list(paddings()) if any(before) else ():
            if padding.text_before > before.get(padding.paragraphs, 0):
                flatten(padding)

    def _add_list_labels(self) -> None:
        """Such as "Chapter %1". Templates define many that no paragraph uses."""
        labels = (label for part in self.package.main.linked("numbering") for label in part.root.iter("{*}lvlText"))
        if worded := [label for label in labels if WORD.search(attribute(label, "val"))]:
            used = set(map(self._layout.styles.level_of, self.package.main.root.iter("{*}p")))
            for label in (label for label in worded if label.getparent() in used):
                self.add(_around_numbers(attribute(label, "val")), partial(_put_label, label), msg("List numbering"))

    def _add_story(self, part: Part, place: str) -> None:
        # First, because a paragraph is built anew with copies of its controls' settings.
        for choice in part.root.iter("{*}listItem", "{*}listEntry"):
            name = "val" if name_of(choice) == "listEntry" else "displayText"
            words = attribute(choice, name) or attribute(choice, "value")
            self.add(prose(words), partial(_put_once, choice, name), msg("{place}, list of choices", place))
        for paragraph in part.root.iter(qualified(part.root, "p")):
            self._add_paragraph(paragraph, place)
        if any(WORD.search(deleted.text or "") for deleted in part.root.iter("{*}delText")):
            self.omit(place, _DELETED)
        add_alt_text(self, part, place)
        for watermark in part.root.iter("{*}textpath"):
            self.add_attributes(watermark, ["string"], place)
        add_graphics(self, part, place, None, update_chart_data)
        self.box_finders.append(partial(boxes_of_story, self._layout, part, place))

    def _add_paragraph(self, paragraph: Element, place: str) -> None:
        around = list(paragraph.iterancestors("{*}del", "{*}moveFrom", "{*}sdt"))
        if any(name_of(outer) != "sdt" or holds_value(outer) for outer in around):
            return
        pieces = read_paragraph(paragraph)
        if (initial := _dropped_capital(paragraph)) is not None:
            pieces = _with_initial(initial.text, pieces)
        elif value_of([paragraph], "pPr/framePr", "dropCap") in _DROPPED and len(text_of(pieces)) == 1:
            return
        for piece in (each for each in pieces if each.role is Role.WORD):
            if (keyword := keyword_of(piece)) == "PAGEREF":
                self.omit(msg("Page numbers in the text"), _PAGES_MOVED)
            elif keyword in _WORDED_FIELDS and WORD.search(piece.text):
                self.omit(msg("{place}, “{words}”", place, opening_of(piece.text)), _FIELD_KEPT)
        setting = Setting(self._layout.styles.fonts_of(paragraph), partial(self._layout.ruler, paragraph))
        self.add(pieces, partial(self._put, paragraph), place, setting=setting)

    def _put(self, paragraph: Element, wording: TranslatedParagraph) -> None:
        if not wording.bilingual and (initial := _dropped_capital(paragraph)) is not None:
            initial.text, rest = _without_initial(wording.pieces)
            wording = replace(wording, pieces=rest)
        writer = ParagraphWriter(paragraph, wording, self._spare_ids)
        if wording.bilingual:
            echo = writer.follow_source(self._layout.styles.indent_of(paragraph))
            for control in paragraph.xpath("parent::*/parent::*[local-name() = 'sdt']"):
                settings = set(map(name_of, control.iterfind("{*}sdtPr/*")))
                if not settings.isdisjoint(_ONE_PARAGRAPH) and name_of(control.getparent()) != "tr":
                    control.addnext(echo)
            return
        writer.replace_source()
        for control in (*paragraph.iterancestors("{*}sdt"), *paragraph.iter("{*}sdt")):
            # Word would put the stored wording back on opening. A drop-down list stores a value, and not its wording.
            is_bound = find(control, "sdtPr/dataBinding") is not None
            if is_bound and not holds_value(control) and find(control, "sdtPr/dropDownList") is None:
                remove(find(control, "sdtPr"), "dataBinding")


def _dropped_capital(paragraph: Element) -> Element | None:
    """Word keeps a paragraph's large first letter in a paragraph of its own."""
    if value_of([before := paragraph.getprevious()], "pPr/framePr", "dropCap") not in _DROPPED:
        return None
    texts = before.findall("{*}r/{*}t")
    return texts[0] if len(texts) == 1 and len(texts[0].text or "") == 1 else None


def _with_initial(letter: str, pieces: list[Piece]) -> list[Piece]:
    first = next((piece for piece in pieces if piece.role is Role.PROSE), None)
    return [replace(piece, text=letter + piece.text) if piece is first else piece for piece in pieces]


def _without_initial(pieces: list[Piece]) -> tuple[str, list[Piece]]:
    first = next((piece for piece in pieces if piece.role is Role.PROSE and piece.text), Piece())
    return first.text[:1], [replace(piece, text=piece.text[1:]) if piece is first else piece for piece in pieces]


def _around_numbers(label: str) -> Iterator[Piece]:
    for index, part in enumerate(re.split(r"(%\d(?:\W%\d)*)", label)):
        yield from [Piece(part, Role.WORD)] if index % 2 else prose(part)


def _put_label(label: Element, wording: TranslatedParagraph) -> None:
    """A label has no escape for a per cent sign, which with a digit stands for a counter."""
    pieces = [
        replace(piece, text=piece.text.replace("%", "％")) if piece.role is Role.PROSE else piece
        for piece in wording.pieces
    ]
    _put_once(label, "val", replace(wording, pieces=pieces))


def _put_once(element: Element, name: str, wording: TranslatedParagraph) -> None:
    """In a bilingual copy, only the source's paragraphs have numbers and lists of choices."""
    if not wording.bilingual:
        set_value(element, name, text_of(wording.pieces))
