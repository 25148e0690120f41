"""Writes the Word file: a section wherever the paper or the number of columns changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby, pairwise
from pathlib import Path
from statistics import median_low

import docx
from docx.document import Document
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import XmlPart
from docx.oxml.ns import qn

from surtitle.layout.rect import Rect
from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.pdf.editable.arranging import arranged
from surtitle_plugins.formats.pdf.editable.flow import Flow
from surtitle_plugins.formats.pdf.editable.frames import Frame
from surtitle_plugins.formats.pdf.editable.lists import Lists
from surtitle_plugins.formats.pdf.editable.markup import Relations, closed, flag, spacer, twips, w
from surtitle_plugins.formats.pdf.editable.paragraphs import ParagraphWriter
from surtitle_plugins.formats.pdf.editable.parts import Columns, Figure, Item, Sheet, box_of, scaled, texts_in
from surtitle_plugins.formats.pdf.editable.runs import RunWriter, Wordings, bookmark_of
from surtitle_plugins.formats.pdf.editable.styles import Styles

_WIDEST_MARGIN, _NARROWEST_MARGIN, _LONGEST_SIDE = 108, 14, 1584
"""In points. The last is Word's limit."""
_BETWEEN_PAGES = 10
_WORD_2013 = {"name": "compatibilityMode", "uri": "http://schemas.microsoft.com/office/word", "val": 15}


@dataclass
class _Section:
    paper: Rect
    text_area: Rect
    starts_page: bool
    columns: int = 1
    gutter: float = 0


def write_docx(sheets: Sequence[Sheet], wordings: Wordings, path: Path) -> None:
    _Writer(sheets, wordings).document.save(str(path))


class _Writer:
    def __init__(self, sheets: Sequence[Sheet], wordings: Wordings) -> None:
        self.document = document = docx.Document()
        self._sheets, self._wordings = sheets, wordings
        styles = Styles([text for sheet in sheets for text in sheet.texts])
        styles.define(document, wordings.language)
        self._relations = Relations(document.part.package, document.part)
        runs = RunWriter(wordings, sheets, self._relations)
        self._paragraphs = ParagraphWriter(wordings, runs, styles, Lists(document))
        self._flow = Flow(self._paragraphs, self._relations)
        self._describe()
        _drop_template_leftovers(document)
        self._content: list[Element] = []
        self._section: _Section | None = None
        self._running: list[Element] = []
        """Refers to the headers and footers. Later sections inherit them from the first."""
        self._distances = {"header": 36.0, "footer": 36.0}
        self._has_title_page = False
        for _, group in groupby(sheets, lambda sheet: (round(sheet.area.width / 9), round(sheet.area.height / 9))):
            self._write_sheets(list(group))
        body = document.element.body
        body.clear()
        body.extend([*closed(self._content), self._properties()])
        if runs.footnotes:
            self._write_footnotes()

    def _write_footnotes(self) -> None:
        kinds = {-1: "separator", 0: "continuationSeparator"}
        notes = w(
            "footnotes", *(w("footnote", w("p", w("r", w(kind))), type=kind, id=at) for at, kind in kinds.items())
        )
        part = XmlPart(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes, self.document.part.package)
        self.document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
        self._relations.part = part
        for number, note in enumerate(self._paragraphs.runs.footnotes, 1):
            notes.append(w("footnote", *closed(list(self._paragraphs.footnote(note))), id=number))
        settings = self.document.settings.element
        settings.find(qn("w:compat")).addprevious(w("footnotePr", *(w("footnote", id=at) for at in kinds)))

    def _describe(self) -> None:
        about = self.document.core_properties
        about.author = about.comments = ""
        about.created = about.modified = datetime.now(UTC)
        compatibility = self.document.settings.element.find(qn("w:compat"))
        compatibility[:] = [w("compatSetting", **_WORD_2013)]

    def _write_sheets(self, sheets: list[Sheet]) -> None:
        """They are of one size."""
        area = _text_area(sheets)
        if self._section is None:
            self._write_running(area)
        for before, sheet in zip([None, *sheets], sheets, strict=False):
            starts_page = before is None or _ends_its_page(before, area) or bool(sheet.backdrop)
            level = area.top if starts_page or not sheet.items else box_of(sheet.items).top - _BETWEEN_PAGES
            if starts_page:
                self._start(_Section(_paper_of(sheet), area, starts_page=True))
            start = len(self._content)
            for in_columns, group in groupby(arranged(sheet.items, 0), lambda part: isinstance(part, Columns)):
                parts = list(group)
                if not in_columns:
                    self._change_columns(1, 0)
                    self._content += self._flow.write(parts, Frame(sheet, area._replace(top=level)))
                for part in parts:
                    if isinstance(part, Columns):
                        self._write_columns(sheet, part, level)
                    level = max(level, part.box.bottom)
            self._mark_start(sheet, start)

    def _write_columns(self, sheet: Sheet, part: Columns, level: float) -> None:
        boxes = [box_of(column) for column in part.columns]
        self._content += [spacer(part.box.top - level)] if part.box.top - level > 8 else []
        self._change_columns(len(boxes), min(other.left - one.right for one, other in pairwise(boxes)))
        for column, box in zip(part.columns, boxes, strict=True):
            self._content += self._flow.fill(column, Frame(sheet, box, depth=1))

    def _mark_start(self, sheet: Sheet, start: int) -> None:
        """Gives the page's first paragraph its bookmark, and its backdrop."""
        if sheet.backdrop or start == len(self._content):
            self._content.insert(start, spacer(1))
        first = next(paragraph for each in self._content[start:] for paragraph in each.iter(qn("w:p")))
        marks = [w("bookmarkStart", id=sheet.index, name=bookmark_of(sheet.index)), w("bookmarkEnd", id=sheet.index)]
        if sheet.backdrop:  # A poster also hides the header, since it shows its own.
            scale = _paper_of(sheet).width / sheet.area.width
            marks.append(self._flow.picture(sheet.backdrop, sheet, scale, behind_text=bool(sheet.everything)))
        first[1:1] = marks

    def _change_columns(self, count: int, gutter: float) -> None:
        assert self._section
        if count != self._section.columns:
            self._start(_Section(self._section.paper, self._section.text_area, False, count, gutter))

    def _start(self, section: _Section) -> None:
        if self._section and self._content and self._content[-1].find(f"{qn('w:pPr')}/{qn('w:sectPr')}") is None:
            self._content.append(spacer(1, self._properties()))
        elif self._section:  # It is still empty.
            section.starts_page |= self._section.starts_page
        self._section = section

    def _properties(self) -> Element:
        assert self._section
        section, paper, area = self._section, self._section.paper, self._section.text_area
        sides = area.left, paper.right - area.right
        left, right = sides[::-1] if self._wordings.language.right_to_left else sides
        margins = {
            "top": area.top,
            "right": right,
            "bottom": paper.bottom - area.bottom,
            "left": left,
            **self._distances,
        }
        width, height = twips(paper.width), twips(paper.height)
        (running, self._running), is_first = (self._running, []), bool(self._running)
        return w(
            "sectPr",
            *running,
            w("type", val="nextPage" if section.starts_page else "continuous"),
            w("pgSz", w=width, h=height, orient="landscape" if width > height else "portrait"),
            w("pgMar", **{side: twips(max(0, margin)) for side, margin in margins.items()}, gutter=0),
            w("pgNumType", start=_first_page_number(self._sheets)) if is_first else None,
            w("cols", num=section.columns, space=twips(section.gutter)),
            flag("titlePg", is_first and self._has_title_page),
            flag("bidi", self._wordings.language.right_to_left),
        )

    def _write_running(self, area: Rect) -> None:
        first, *others = self._sheets
        for side in ("header", "footer"):
            usual = next((sheet for sheet in others if getattr(sheet, side)), first)
            self._has_title_page |= len(getattr(first, side)) != len(getattr(usual, side))
            for kind, sheet in {"first": first, "default": usual}.items():
                if items := getattr(sheet, side):
                    box = box_of(items)
                    frame = Frame(sheet, area._replace(top=box.top), depth=1, has_headings=False)
                    self._running.append(self._write_story(side, kind, items, frame))
                    self._distances[side] = box.top if side == "header" else sheet.area.bottom - box.bottom

    def _write_story(self, side: str, kind: str, items: list[Item], frame: Frame) -> Element:
        part, name = getattr(self.document.part, f"add_{side}_part")()
        self._relations.part = part
        part.element[:] = closed(list(self._flow.fill(items, frame)))
        self._relations.part = self.document.part
        reference = w(f"{side}Reference", type=kind)
        reference.set(qn("r:id"), name)
        return reference


def _drop_template_leftovers(document: Document) -> None:
    """Word 2010 would read the second copy of the styles in place of ours, and a file manager shows the thumbnail."""
    for links in (document.part.rels, document.part.package.rels):
        for name in [name for name, link in links.items() if link.reltype.endswith(("WithEffects", "thumbnail"))]:
            del links[name]


def _paper_of(sheet: Sheet) -> Rect:
    return scaled(sheet.area, min(1, _LONGEST_SIDE / max(sheet.area)))


def _text_area(sheets: list[Sheet]) -> Rect:
    """A picture may reach the paper's edge, and is then made to fit."""
    paper = _paper_of(sheets[0])
    items = [item for sheet in sheets for item in sheet.items]
    used = Rect.around(
        [item.box for item in items if not isinstance(item, Figure)] or [item.box for item in items] or [paper]
    )
    top = median_low([box_of(sheet.items).top for sheet in sheets if sheet.items] or [0])
    top = max([top, *(box_of(sheet.header).bottom + 8 for sheet in sheets if sheet.header)])
    left = min(used.left, _WIDEST_MARGIN, paper.width / 5)
    margins = (
        left,
        min(top, _WIDEST_MARGIN, paper.height / 5),
        min(paper.right - used.right, left),
        min(paper.bottom - used.bottom, left) - 6,
    )
    left, top, right, bottom = (max(_NARROWEST_MARGIN, margin) for margin in margins)
    return Rect(left, top, paper.right - right, paper.bottom - bottom)


def _ends_its_page(sheet: Sheet, area: Rect) -> bool:
    """Text flows on from a page that is full."""
    notes = [text for note in sheet.footnotes.values() for text in note]
    return (
        not sheet.items or bool(sheet.backdrop) or box_of([*sheet.items, *notes]).bottom < area.top + 0.7 * area.height
    )


def _first_page_number(sheets: Sequence[Sheet]) -> int:
    numbered = ((at, text) for at, sheet in enumerate(sheets) for text in texts_in([*sheet.header, *sheet.footer]))
    return next((max(0, int(text.page_number) - at) for at, text in numbered if text.page_number), 1)
