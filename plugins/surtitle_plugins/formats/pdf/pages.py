"""Reads each page into blocks, and keeps the little else that writing it needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import cast

import cv2
import numpy as np
import pikepdf
import regex

from surtitle.api import Pixels, msg
from surtitle.api.documents import Source
from surtitle.layout.rect import Rect
from surtitle.layout.space import Space
from surtitle.layout.text import Alignment, Block
from surtitle_plugins.formats.pdf import scans
from surtitle_plugins.formats.pdf.attachments import with_attachments
from surtitle_plugins.formats.pdf.geometry import Bitmap, turned, upright
from surtitle_plugins.formats.pdf.grouping import paragraphs_of
from surtitle_plugins.formats.pdf.lines import fragments_of
from surtitle_plugins.formats.pdf.model import PageBlock, Rule
from surtitle_plugins.formats.pdf.navigation import annotations, link_areas
from surtitle_plugins.formats.pdf.opening import well_formed
from surtitle_plugins.formats.pdf.paragraphs import block_of
from surtitle_plugins.formats.pdf.probe import UNREADABLE, PageContents, Tagger, probe
from surtitle_plugins.formats.pdf.prose import UNMAPPED, LineReader, is_formula, is_typewritten
from surtitle_plugins.formats.pdf.rendering import redrawn, render

_SMALLEST_PICTURE = 48, 16
"""The longer and the shorter side, in points."""


@dataclass
class PageLayout:
    index: int
    rotation: int
    area: Rect
    places: Pixels
    blanks: list[tuple[int, Rect]] = field(default_factory=list)
    """Glyphs that leave no ink, in the page's own space: spaces, and a scan's hidden text."""
    blocks: list[PageBlock] = field(default_factory=list)
    boxes: list[tuple[int, Rect]] = field(default_factory=list)
    """Of all the text, each with its turn."""
    graphics: Bitmap = field(init=False)
    pictures: list[Rect] = field(default_factory=list)
    is_scan: bool = False
    left_alone: list[str] = field(default_factory=list)
    """Reasons, for the user."""

    def space(self, turn: int) -> Space:
        return turned(Space(self.graphics.unpacked(), self.area), turn)


def read_layouts(pdf: pikepdf.Pdf, source: Source) -> Iterator[PageLayout]:
    vocabulary: set[str] = set()
    for index, page in enumerate(pdf.pages):
        if not source.options.has_page(index + 1):
            continue
        tagger = Tagger(pdf)
        with redrawn(pdf, page, tagger) as drawn:
            found = probe(drawn, tagger)
            pixels = render(drawn, scans.SCALE) if scans.is_scan(found) else None
        layout = PageLayout(index, int(page.obj.get("/Rotate", 0)) // 90 % 4 * 90, found.space.area, found.places)
        if pixels is None:
            _note_what_stays(layout, found)
        else:
            _read_scan(layout, found, scans.Scan(pixels, layout.area, layout.rotation), source)
        for turn in found.glyphs:
            _read_text(layout, found, turn, page, vocabulary)
        for field_box in _fields(page):
            found.space.fill(field_box)
        layout.graphics = Bitmap.of(found.space.mask)
        _align_single_lines(layout)
        yield layout


@well_formed()
def _fields(page: pikepdf.Page) -> list[Rect]:
    """What is typed into a form must not meet the new text."""
    widgets = (each for _, each in annotations(page) if each.get("/Subtype") == pikepdf.Name.Widget and "/Rect" in each)
    return [Rect(*map(float, each.Rect.as_list())).through(upright(0)) for each in widgets]


def _note_what_stays(layout: PageLayout, found: PageContents) -> None:
    longer, shorter = _SMALLEST_PICTURE
    sizes = ((picture, sorted((picture.width, picture.height))) for picture in found.pictures)
    layout.pictures = [picture for picture, sides in sizes if sides[0] >= shorter and sides[1] >= longer]
    text = "".join(glyph.text for glyphs in found.glyphs.values() for glyph in glyphs if not glyph.style.face.math)
    reasons = {
        UNMAPPED: UNREADABLE * 3 in text,
        msg("Vertical writing was left as it is."): found.has_vertical_text,
        msg("Text that is hidden, or is the outline of a picture, was left as it is."): len(found.hidden) > 3,
    }
    layout.left_alone = [reason for reason, applies in reasons.items() if applies]


def _read_scan(layout: PageLayout, found: PageContents, scan: scans.Scan, source: Source) -> None:
    layout.is_scan = True
    layout.blanks += found.hidden
    turn, read = layout.rotation, cast(Sequence[Block], source.read_picture(scan.pixels).blocks)
    lines = scan.lines([line for block in read for line in block.lines])
    for box in (box for line in lines for box in line.boxes):
        layout.boxes.append((turn, box))
        left, top, right, bottom = box.through(upright(turn) @ upright(0))
        found.space.fill(Rect(left - 1.5, top - 2, right + 1.5, bottom + 2), taken=False)
    _drop_specks(found.space)
    # Columns of upright letters were grouped as they were read.
    own = {seen: line for line, seen in lines.items()}
    groups = [[own[line] for line in block.lines] for block in read if block.vertical]
    groups += paragraphs_of([line for line in lines if not lines[line].vertical], turned(found.space, turn))
    for group in groups:
        layout.blocks.append(block := block_of(group, layout.index, turn, ()))
        block.ink = [(Rect.of(each.box), each.size, Bitmap.of(each.mask)) for each in map(lines.__getitem__, group)]
        if lines[group[0]].vertical:
            block.lines, block.leading, block.alignment = [block.box], 1.2 * block.style.size, Alignment.CENTRE
    if scan.has_unread_text(list(own)) or any(line.turn and len(line.text) > 3 for line in own):
        layout.left_alone.append(msg("Some text on this scanned page could not be read, and was left."))


def _drop_specks(space: Space) -> None:
    """The paper's grain is in nobody's way."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(space.mask)
    space.mask &= (stats[:, cv2.CC_STAT_WIDTH : cv2.CC_STAT_HEIGHT + 1].max(axis=1) > 5 * space.scale)[labels]


def _read_text(layout: PageLayout, found: PageContents, turn: int, page: pikepdf.Page, vocabulary: set[str]) -> None:
    glyphs, change = found.glyphs[turn], upright(turn)
    layout.blanks += [(glyph.number, glyph.box.through(change)) for glyph in glyphs if glyph.text == " "]
    if sum(glyph.text.isalnum() for glyph in glyphs) < 2 and turn:
        return  # A letter on a curve.
    space = turned(found.space, turn) if turn else found.space
    rules = [Rule(rule.number, rule.rect.through(change)) for rule in found.rules]
    links = {link: [rect.through(change) for rect in rects] for link, rects in link_areas(page).items()}
    reader = LineReader(turn, space, rules, links, is_typewritten(glyphs))
    lines = list(map(reader.read, fragments_of(glyphs, space)))
    layout.left_alone += reader.left_alone
    vocabulary.update(word for line in lines for word in regex.findall(r"\p{L}+-\p{L}+", line.text.lower()))
    lines = with_attachments(lines, space)
    layout.boxes += [(turn, box) for line in lines for box in line.boxes]
    groups = paragraphs_of(lines, space)
    layout.blocks += [block_of(group, layout.index, turn, vocabulary) for group in groups if not is_formula(group)]


def _align_single_lines(layout: PageLayout) -> None:
    for turn in {block.turn for block in layout.blocks}:
        space = layout.space(turn)
        boxes = np.array([box for each, box in layout.boxes if each == turn])
        for block in layout.blocks:
            if block.turn == turn and block.line_count == 1 and not block.listed:
                block.alignment = _alignment(block, boxes, space)


def _alignment(block: PageBlock, boxes: Pixels, space: Space) -> Alignment:
    """One line says nothing of itself. Its cell or shape may, then the text above and below it, then the page."""
    box, size, area = block.box, block.style.size, space.area
    clear = space.clearance(box)
    enclosed = clear.left < box.left - area.left - 2 and clear.right < area.right - box.right - 2
    if enclosed and abs(clear.left - clear.right) < 0.15 * size + 1 and clear.left > 0.7 * size:
        return Alignment.CENTRE
    lefts, tops, rights, _ = boxes.T
    telling = (lefts < box.right) & (rights > box.left) & (abs(rights - lefts - box.width) > size / 2)
    weights = telling / (1 + abs(tops - box.top) / size)
    votes = {
        side: weights @ (abs(lefts + side.value * (rights - lefts) - box.left - side.value * box.width) < size / 8)
        for side in (block.alignment, *Alignment)
    }
    votes[Alignment.CENTRE] += 0.6 * (abs(box.middle[0] - area.middle[0]) < 0.5 + size / 16)
    if max(votes.values()):
        return max(votes, key=votes.__getitem__)
    if abs(box.middle[0] - area.middle[0]) < 0.012 * area.width:
        return Alignment.CENTRE
    at_the_right = clear.right < size < clear.left if enclosed else box.left > area.left + 0.65 * area.width
    if at_the_right:
        return Alignment.RIGHT
    return block.alignment if enclosed or box.right > area.middle[0] else Alignment.LEFT
