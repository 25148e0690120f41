"""Writes parts one under another, with the indents and gaps that they had."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from docx.oxml.ns import qn

from surtitle.layout.rect import Rect
from surtitle.layout.runs import Words
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.pdf.editable.arranging import arranged
from surtitle_plugins.formats.pdf.editable.drawings import TextBox, drawing
from surtitle_plugins.formats.pdf.editable.lists import Lists
from surtitle_plugins.formats.pdf.editable.markup import Relations, border, flag, shading, spacer, twips, w, words
from surtitle_plugins.formats.pdf.editable.paragraphs import RunWriter, Wordings
from surtitle_plugins.formats.pdf.editable.parts import (
    WHITE,
    Cell,
    Colour,
    Figure,
    Paragraph,
    Part,
    Sheet,
    Table,
    Text,
    differ,
    texts_in,
)
from surtitle_plugins.formats.pdf.editable.styles import CODE, Styles, differences
from surtitle_plugins.formats.pdf.geometry import upright
from surtitle_plugins.formats.pdf.model import ASCENT, DESCENT, Clipping

_JUSTIFICATION = {Alignment.LEFT: "left", Alignment.CENTRE: "center", Alignment.RIGHT: "right"}
_RULE = (128, 128, 128)
_CODE_WIDTH = 0.6
"""Of a letter, in ems."""
_WIDE_GAP = 40
_PADDING = 2
"""At each side of a ruled cell, in points."""


@dataclass(frozen=True)
class Frame:
    """A page's text area, a column or a cell."""

    sheet: Sheet
    box: Rect
    depth: int = 0
    fill: Colour = WHITE
    is_ruled: bool = False


class Flow:
    def __init__(self, wordings: Wordings, runs: RunWriter, relations: Relations, styles: Styles, lists: Lists) -> None:
        self._wordings = wordings
        self._runs = runs
        self._relations = relations
        self._styles = styles
        self._lists = lists

    def write(self, parts: Sequence[Part], frame: Frame) -> Iterator[Element]:
        level, after_table = frame.box.top, False
        for part in parts:
            box, elements = part.box, list[Element]()
            is_ruled, gap = _has_rule(frame.sheet, box._replace(top=level, bottom=box.top)), box.top - level
            if gap > _WIDE_GAP:  # It gives way to the longer text.
                gap = (gap + _WIDE_GAP) / 2
            if isinstance(part, Table):
                yield from [spacer(gap)] if after_table or gap > 3 else []
                elements.append(self._table(part, frame))
            elif isinstance(part, Figure):
                elements.append(self._figure(part, frame, gap))
            elif isinstance(part, Paragraph):
                elements += self._paragraphs(part.texts, frame, gap, is_ruled)
            level, after_table = max(level, box.bottom), isinstance(part, Table) if elements else after_table
            yield from elements

    def _paragraphs(self, texts: list[Text], frame: Frame, gap: float, is_ruled: bool) -> Iterator[Element]:
        if len(texts) == 1:
            lines = [[runs] for runs in self._wordings.versions(texts[0])]
        else:
            lines = [list(map(self._wordings.on_one_line, texts))]
        first, main = texts[0], max(texts, key=lambda text: len(text.block.text) * text.is_prose)
        name = self._styles.name_for(main, not frame.is_ruled and sum(text.is_prose for text in texts) == 1)
        base = self._styles.styles[name]
        leading = max(main.block.leading, main.size) if main.block.line_count > 1 else 1.15 * main.size
        gap = max(0, gap - leading + (ASCENT + DESCENT) * main.size)
        fill = main.background if differ(main.background, frame.fill, 20) else None
        for echo, line in enumerate(lines):
            right_to_left = self._wordings.runs_right_to_left([run for runs in line for run in runs])
            marker = "" if echo else _marker_of(first)
            properties = w(
                "pPr",
                w("pStyle", val=name),
                self._lists.numbering_for(marker) if marker else None,
                w("pBdr", border("top", _RULE)) if is_ruled and not echo else None,
                shading(fill),
                w("tabs", *_tab_stops(texts, frame.box)) if len(texts) > 1 or first.block.leader else None,
                w("bidi", val=int(right_to_left)),
                w("spacing", before=twips(2 if echo else gap), line=twips(leading), lineRule="atLeast"),
                *_placement(texts, frame, bool(echo)),
                w("rPr", *differences(replace(main.block.style, stroke=None), base)),
            )
            paragraph = w("p", properties)
            if not (echo or marker) and (drawn := self._drawn_marker(first)):
                paragraph.extend([*drawn, w("r", w("tab"))])
            for at, (text, runs) in enumerate(zip(texts, line, strict=True)):
                if at and name == CODE:
                    spaces = " " * max(1, round((text.box.left - texts[at - 1].box.right) / text.size / _CODE_WIDTH))
                    runs = [Words(spaces, text.block.style), *runs]
                elif at:
                    paragraph.append(w("r", w("tab")))
                    paragraph.extend(self._drawn_marker(text))
                    runs = (
                        [Words(f"{_marker_of(text)} ", text.block.style), *runs] if text.start > text.box.left else runs
                    )
                paragraph.extend(self._runs.write(text, runs, base, right_to_left))
            paragraph.extend([w("r", w("tab"))] if texts[-1].block.leader else [])
            yield paragraph

    def _drawn_marker(self, text: Text) -> list[Element]:
        marker = text.icon or text.block.marker
        image = self._wordings.images.get(id(marker))
        return [drawing(self._relations, image, marker.box)] if marker and image else []

    def _figure(self, figure: Figure, frame: Frame, gap: float) -> Element:
        box = figure.box
        scale = min(1, max(1, frame.box.width) / max(1, box.width), 0.85 * frame.sheet.area.height / max(1, box.height))
        indent = max(0, min(box.left - frame.box.left, frame.box.width - scale * box.width))
        turned = flag("bidi", self._wordings.language.right_to_left)
        properties = w("pPr", turned, w("spacing", before=twips(max(0, gap))), w("ind", left=twips(indent)))
        return w("p", properties, self.picture(figure, frame.sheet, scale))

    def picture(self, figure: Figure, sheet: Sheet, scale: float = 1, behind_text: bool | None = None) -> Element:
        whole = sheet.unmirrored(figure.box)
        boxes = [
            self._text_box(text, sheet, whole, scale) for text in sorted(figure.boxed, key=lambda text: text.box.top)
        ]
        description = " ".join(text.block.text for text in figure.labels if not text.is_prose)
        whole = whole._replace(right=whole.left + scale * whole.width, bottom=whole.top + scale * whole.height)
        return drawing(self._relations, self._wordings.images[id(figure)], whole, description, boxes, behind_text)

    def _text_box(self, text: Text, sheet: Sheet, picture: Rect, scale: float) -> TextBox:
        """It has the place and size that the translated PDF would give it, and a little room for another font."""
        block, runs, fit = text.block, self._wordings.on_one_line(text), self._wordings.fits.get(text.block)
        box, size = (Rect.around(fit.boxes), fit.em_width) if fit else (block.box, text.size)
        leading = max(1.15 * size, fit.leading if fit else block.leading)
        slack, side = (
            (0.4 * size if block.is_running_text else size + 0.04 * box.width),
            (fit.text if fit else block).alignment,
        )
        marker, right_to_left = _marker_of(text), self._wordings.runs_right_to_left(runs)
        hanging = (text.start - text.box.left) * bool(marker)
        left, right = (
            box.left - side.value * slack - hanging * (not right_to_left),
            box.right + (1 - side.value) * slack + hanging * right_to_left,
        )
        box = Rect(left, box.top - leading + size, right, box.bottom + 0.2 * size)
        name = self._styles.name_for(text, may_be_heading=text.size > 14)
        properties = w(
            "pPr",
            w("pStyle", val=name),
            self._lists.numbering_for(marker) if marker else None,
            w("bidi", val=int(right_to_left)),
            w("spacing", line=twips(scale * leading), lineRule="exact"),
            w("ind", left=twips(scale * hanging), hanging=twips(scale * hanging)),
            w(
                "jc",
                val="both" if block.justified else _JUSTIFICATION[Alignment(1 - side.value) if right_to_left else side],
            ),
            w("rPr", *differences(replace(block.style, size=scale * size, stroke=None), self._styles.styles[name])),
        )
        # LibreOffice heeds no styles in some groups.
        written = self._runs.write(text, runs, None, right_to_left, scale * size / text.size)
        box = sheet.unmirrored(box.through(upright(block.turn) @ sheet.placing)).moved(-picture.left, -picture.top)
        return TextBox(Rect(*(scale * edge for edge in box)), text.turn, w("p", properties, *written))

    def footnote(self, note: list[Text]) -> Iterator[Element]:
        base = self._styles.styles["Normal"]
        mark = [w("r", w("rPr", w("vertAlign", val="superscript")), words(f"{_marker_of(note[0])} "))]
        for text in note:
            for runs in self._wordings.versions(text):
                turned = self._wordings.runs_right_to_left(runs)
                yield w("p", w("pPr", flag("bidi", turned)), *mark, *self._runs.write(text, runs, base, turned))
                mark = []

    def _table(self, table: Table, frame: Frame) -> Element:
        xs, padding = list(table.xs), _PADDING * table.is_ruled
        if not table.is_ruled:  # Its last column may grow.
            xs[-1] = max(xs[-1], frame.box.right)
        scale = min(1, max(1, frame.box.width + 2 * padding + 8 * (not frame.depth)) / (xs[-1] - xs[0]))
        indent = max(-padding, min(xs[0] - frame.box.left, frame.box.width - scale * (xs[-1] - xs[0])))
        widths = [twips(scale * (right - left)) for left, right in pairwise(xs)]
        properties = w(
            "tblPr",
            flag("bidiVisual", self._wordings.language.right_to_left),
            w("tblW", w=sum(widths), type="dxa"),
            w("tblInd", w=twips(indent), type="dxa"),
            w("tblLayout", type="fixed"),
            w("tblCellMar", *(w(side, w=twips(padding), type="dxa") for side in ("left", "right"))),
        )
        element = w("tbl", properties, w("tblGrid", *(w("gridCol", w=width) for width in widths)))
        places = sorted(
            ((row, cell) for cell in table.cells for row in cell.rows),
            key=lambda each: (each[0], each[1].columns.start),
        )
        for row, cells in groupby(places, lambda each: each[0]):
            height = table.ys[row + 1] - table.ys[row]
            is_short = height < 0.2 * frame.sheet.area.height
            element.append(
                line := w(
                    "tr", w("trPr", *(w("cantSplit"), w("trHeight", val=twips(height - 0.5))) if is_short else ())
                )
            )
            for _, cell in cells:
                span = cell.columns
                box = cell.box._replace(left=cell.box.left + padding, right=xs[span.stop] - padding)
                inner = Frame(
                    frame.sheet, box, frame.depth + 1, cell.fill or frame.fill, frame.is_ruled or len(table.ys) > 2
                )
                line.append(self._cell(cell, inner, sum(widths[span.start : span.stop]), row == cell.rows.start, table))
        return element

    def _cell(self, cell: Cell, frame: Frame, width: int, is_first_row: bool, table: Table) -> Element:
        borders = cell.borders
        if not table.is_ruled:
            edges = {"top": cell.box.top, "bottom": cell.box.bottom}
            near = {side: cell.box._replace(top=level - 5, bottom=level + 5) for side, level in edges.items()}
            borders = {side: _RULE for side in edges if _has_rule(frame.sheet, near[side])}
        properties = w(
            "tcPr",
            w("tcW", w=width, type="dxa"),
            w("gridSpan", val=len(cell.columns)) if len(cell.columns) > 1 else None,
            w("vMerge", val="restart" if is_first_row else "continue") if len(cell.rows) > 1 else None,
            w(
                "tcBorders",
                *(border(side, borders[side]) for side in ("top", "left", "bottom", "right") if side in borders),
            ),
            shading(cell.fill),
        )
        if table.is_ruled and len(lone := texts_in(cell.items)) == 1 and lone[0].block.line_count == 1:
            lone[0].alignment = _alignment_in(frame.box, lone[0].box)
        content = list(self.write(arranged(cell.items, frame.depth), frame)) if is_first_row else []
        return w("tc", properties, *closed(content))


def closed(content: list[Element]) -> list[Element]:
    """Word wants a paragraph at the end of a cell, a header or a footer."""
    return (
        content
        if content and content[-1].tag == qn("w:p")
        else [*content, spacer(1) if content else w("p", w("pPr", w("rPr", w("sz", val=8))))]
    )


def _has_rule(sheet: Sheet, gap: Rect) -> bool:
    return any(
        gap.top <= rule.middle[1] <= gap.bottom and rule.left < gap.middle[0] < rule.right for rule in sheet.rules
    )


def _marker_of(text: Text) -> str:
    marker = text.block.marker
    if isinstance(marker, Clipping) or not (marker or text.has_dot):
        return ""
    return (marker.text.strip() if marker and not marker.style.face.math else "") or "•"


def _alignment_in(cell: Rect, box: Rect) -> Alignment:
    before, after = box.left - cell.left, cell.right - box.right
    return (
        Alignment.CENTRE
        if abs(before - after) < 2.5 < before
        else Alignment.RIGHT
        if before > max(8, 2 * after)
        else Alignment.LEFT
    )


def _tab_stops(texts: list[Text], frame: Rect) -> Iterator[Element]:
    for before, text in pairwise(texts):
        leader = {"leader": "underscore" if "_" in dots.text else "dot"} if (dots := before.block.leader) else {}
        at_the_end = text is texts[-1] and (text.box.right > frame.right - 2 * text.size or bool(leader))
        side = (
            Alignment.RIGHT
            if at_the_end
            else Alignment.CENTRE
            if abs(text.box.middle[0] - frame.middle[0]) < 3
            else Alignment.LEFT
        )
        place = min(frame.right, text.box.left + side.value * text.box.width) - frame.left
        yield w("tab", val=_JUSTIFICATION[side], pos=twips(place), **leader)
    if dots := texts[-1].block.leader:
        place = min(frame.right, texts[-1].box.right + dots.box.width) - frame.left
        yield w("tab", val="right", pos=twips(place), leader="underscore" if "_" in dots.text else "dot")


def _placement(texts: list[Text], frame: Frame, is_echo: bool) -> Iterator[Element]:
    text, area = texts[0], frame.box
    block, is_listed = text.block, text.start > text.box.left
    alignment = Alignment.LEFT if len(texts) > 1 or is_listed or block.leader else text.alignment
    before, after = max(0, text.start - area.left), max(0, area.right - text.box.right)
    first = 0 if is_echo else text.box.left - text.start if is_listed else block.indent
    before += 0 if is_listed else max(0, -block.indent)
    first = min(first, -0.6 * text.size * len(_marker_of(text)) - 2) if is_listed and not is_echo else first
    before = max(before, -first)
    if alignment is Alignment.CENTRE:
        before, after = max(0, before - after), max(0, after - before)
    elif alignment is Alignment.RIGHT:
        before = 0
    else:
        after = 0
    before, after = (min(each, 0.8 * area.width) for each in (before, after))
    first = max(first, -before)
    yield w(
        "ind", left=twips(before), right=twips(after), **{"hanging" if first < 0 else "firstLine": twips(abs(first))}
    )
    yield w("jc", val="both" if block.justified else _JUSTIFICATION[alignment])
