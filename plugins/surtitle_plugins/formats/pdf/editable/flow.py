"""Writes parts one under another, with the gaps that they had."""

from collections.abc import Iterator, Sequence

from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.pdf.editable.arranging import arranged
from surtitle_plugins.formats.pdf.editable.drawings import TextBox, drawing
from surtitle_plugins.formats.pdf.editable.frames import Frame, indents
from surtitle_plugins.formats.pdf.editable.markup import Relations, flag, spacer, twips, w
from surtitle_plugins.formats.pdf.editable.paragraphs import ParagraphWriter
from surtitle_plugins.formats.pdf.editable.parts import Figure, Item, Paragraph, Part, Sheet, Table, scaled
from surtitle_plugins.formats.pdf.editable.tables import written_table
from surtitle_plugins.formats.pdf.geometry import upright

_WIDE_GAP = 40
"""In points."""
_TALLEST_FIGURE = 0.85
"""Of the page."""


class Flow:
    def __init__(self, paragraphs: ParagraphWriter, relations: Relations) -> None:
        self._paragraphs = paragraphs
        self._relations = relations
        self._right_to_left = paragraphs.wordings.language.right_to_left

    def fill(self, items: list[Item], frame: Frame) -> Iterator[Element]:
        return self.write(arranged(items, frame.depth), frame)

    def write(self, parts: Sequence[Part], frame: Frame) -> Iterator[Element]:
        level, after_table = frame.box.top, False
        for part in parts:
            box = part.box
            gap = min(box.top - level, (box.top - level + _WIDE_GAP) / 2)  # A wide one gives way to the longer text.
            if isinstance(part, Table):
                yield from [spacer(gap)] if after_table or gap > 3 else []
                elements = [written_table(part, frame, self._right_to_left, self.fill)]
            elif isinstance(part, Paragraph):
                is_ruled = frame.has_rule(box._replace(top=max(level, box.top - _WIDE_GAP), bottom=box.top))
                elements = list(self._paragraphs.flowing(part.texts, frame, gap, is_ruled))
            else:
                assert isinstance(part, Figure), "columns are sections"
                elements = [self._figure(part, frame, gap)]
            level, after_table = max(level, box.bottom), isinstance(part, Table) if elements else after_table
            yield from elements

    def _figure(self, figure: Figure, frame: Frame, gap: float) -> Element:
        box, room = figure.box, max(1, frame.box.width)
        scale = min(1, room / max(1, box.width), _TALLEST_FIGURE * frame.sheet.area.height / max(1, box.height))
        indent = max(0, min(box.left - frame.box.left, room - scale * box.width))
        before = w("spacing", before=twips(max(0, gap)))
        properties = w("pPr", flag("bidi", self._right_to_left), before, indents(indent, 0, 0))
        return w("p", properties, self.picture(figure, frame.sheet, scale))

    def picture(self, figure: Figure, sheet: Sheet, scale: float, behind_text: bool | None = None) -> Element:
        whole, boxes = sheet.unmirrored(figure.box), []
        for text in sorted(figure.boxed, key=lambda text: text.box.top):
            paragraph, box = self._paragraphs.boxed(text, scale)
            box = sheet.unmirrored(box.through(upright(text.block.turn) @ sheet.placing))
            boxes.append(TextBox(scaled(box.moved(-whole.left, -whole.top), scale), text.turn, paragraph))
        image = self._paragraphs.wordings.images[id(figure)]
        return drawing(self._relations, image, scaled(whole, scale), figure.description, boxes, behind_text)
