"""Word documents."""

import re
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import count

from surtitle.api import msg
from surtitle.api.documents import Document, Source
from surtitle_plugins.formats.office.draft import NOTABLY_LONGER, Draft, OfficeDocument, TranslatedParagraph
from surtitle_plugins.formats.office.elements import Element, attribute, find, name_of, qualified, remove
from surtitle_plugins.formats.office.graphics import add_alt_text, add_graphics
from surtitle_plugins.formats.office.package import Package, Part
from surtitle_plugins.formats.office.paragraph import Piece, Role, prose, text_of
from surtitle_plugins.formats.office.word_lists import Lists
from surtitle_plugins.formats.office.word_reading import holds_value, read_paragraph
from surtitle_plugins.formats.office.word_writing import ParagraphWriter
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
_WORD = re.compile(r"[^\W\d_]{3}|[\u3400-\ud7a3]")


def open_docx(source: Source) -> Document:
    return OfficeDocument(source, WordDraft)


class WordDraft(Draft):
    suits_bilingual = True

    def __init__(self, package: Package) -> None:
        super().__init__(package)
        self._spare_ids = count(_FIRST_SPARE_ID)
        self._add_story(package.main, msg("Body"))
        for kind, place in _STORIES.items():
            for part in package.main.linked(kind):
                self._add_story(part, place)
        self._add_list_labels()

    def _add_list_labels(self) -> None:
        """Such as "Chapter %1". Templates define many that no paragraph uses."""
        labels = (label for part in self.package.main.linked("numbering") for label in part.root.iter("{*}lvlText"))
        if worded := [label for label in labels if _WORD.search(attribute(label, "val"))]:
            used = set(map(self._lists.level_of, self.package.main.root.iter("{*}p")))
            for label in (label for label in worded if label.getparent() in used):
                self.add(_around_numbers(attribute(label, "val")), partial(_put_label, label), msg("List numbering"))

    def _add_story(self, part: Part, place: str) -> None:
        for paragraph in part.root.iter(qualified(part.root, "p")):
            self._add_paragraph(paragraph, place)
        if next(part.root.iter("{*}delText"), None) is not None:
            self.omit(place, msg("Text that is marked as deleted was kept as it was."))
        add_alt_text(self, part, place)
        for watermark in part.root.iter("{*}textpath"):
            self.add_attributes(watermark, ["string"], place)
        add_graphics(self, part, place, None, update_chart_data)

    def _add_paragraph(self, paragraph: Element, place: str) -> None:
        around = list(paragraph.iterancestors("{*}del", "{*}moveFrom", "{*}sdt"))
        if any(name_of(outer) != "sdt" for outer in around):
            return
        pieces = read_paragraph(paragraph)
        filled = any(map(holds_value, around))
        if any(any(map(str.isalpha, p.text)) for p in pieces if filled or p.role is Role.WORD):
            self.omit(place, msg("The wording of fields, citations, equations and list choices was kept."))
        if not filled:
            self.add(pieces, partial(self._put, paragraph, pieces, place), place)

    def _put(self, paragraph: Element, source: list[Piece], place: str, wording: TranslatedParagraph) -> None:
        grows = wording.bilingual or len(text_of(wording.pieces)) > NOTABLY_LONGER * len(text_of(source))
        if grows and next(paragraph.iterancestors("{*}txbxContent"), None) is not None:
            self.omit(place, msg("A text box kept its size. Check that its longer text still fits."))
        writer = ParagraphWriter(paragraph, wording, self._spare_ids)
        if wording.bilingual:
            echo = writer.follow_source(self._lists.indent_of(paragraph))
            for control in paragraph.xpath("parent::*/parent::*[local-name() = 'sdt']"):
                # A plain-text control holds one paragraph only.
                if find(control, "sdtPr/text") is not None and name_of(control.getparent()) != "tr":
                    control.addnext(echo)
            return
        writer.replace_source()
        for control in (*paragraph.iterancestors("{*}sdt"), *paragraph.iter("{*}sdt")):
            # Word would put the stored wording back on opening.
            if find(control, "sdtPr/dataBinding") is not None and not holds_value(control):
                remove(find(control, "sdtPr"), "dataBinding")
                self.omit(place, msg("A translated content control is no longer tied to the document's properties."))

    @cached_property
    def _lists(self) -> Lists:
        return Lists(self.package.main)


def _around_numbers(label: str) -> Iterator[Piece]:
    for index, part in enumerate(re.split(r"(%\d(?:\W%\d)*)", label)):
        yield from [Piece(part, Role.WORD)] if index % 2 else prose(part)


def _put_label(label: Element, wording: TranslatedParagraph) -> None:
    """In a bilingual copy, only the source's paragraphs are numbered."""
    if not wording.bilingual:
        label.set(qualified(label, "val"), text_of(wording.pieces))
