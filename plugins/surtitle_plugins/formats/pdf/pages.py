"""Reads each page into blocks, and keeps the little else that writing it needs."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
import pikepdf
import regex

from surtitle.api import Pixels, msg
from surtitle.api.documents import PICTURES_LEFT, Source
from surtitle.layout.rect import Rect
from surtitle.layout.space import Space
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.pdf import scans
from surtitle_plugins.formats.pdf.geometry import Bitmap, turned, upright
from surtitle_plugins.formats.pdf.lines import fragments_of
from surtitle_plugins.formats.pdf.model import PageBlock, Rule
from surtitle_plugins.formats.pdf.navigation import link_areas
from surtitle_plugins.formats.pdf.paragraphs import block_of, paragraphs_of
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
        layout.graphics = Bitmap.of(found.space.mask)
        _align_single_lines(layout)
        yield layout


def _note_what_stays(layout: PageLayout, found: PageContents) -> None:
    longer, shorter = _SMALLEST_PICTURE
    sizes = ((picture, sorted((picture.width, picture.height))) for picture in found.pictures)
    layout.pictures = [picture for picture, sides in sizes if sides[0] >= shorter and sides[1] >= longer]
    text = "".join(glyph.text for glyphs in found.glyphs.values() for glyph in glyphs if not glyph.style.face.math)
    reasons = {
        PICTURES_LEFT: layout.pictures,
        UNMAPPED: UNREADABLE * 3 in text,
        msg("Vertical writing was left as it is."): found.has_vertical_text,
        msg("Text that is hidden, or is the outline of a picture, was left as it is."): len(found.hidden) > 3,
    }
    layout.left_alone = [reason for reason, applies in reasons.items() if applies]


def _read_scan(layout: PageLayout, found: PageContents, scan: scans.Scan, source: Source) -> None:
    layout.is_scan = True
    layout.blanks += found.hidden
    layout.blocks += scan.blocks(source.read_picture(scan.pixels).blocks, layout.index)
    for block in layout.blocks:
        layout.boxes.append((block.turn, block.box))
        left, top, right, bottom = block.box.through(upright(block.turn) @ upright(0))
        found.space.fill(Rect(left - 1.5, top - 1.5, right + 1.5, bottom + 1.5), taken=False)
    if not layout.blocks:
        layout.left_alone.append(msg("This page is a picture in which no text could be read."))


def _read_text(layout: PageLayout, found: PageContents, turn: int, page: pikepdf.Page, vocabulary: set[str]) -> None:
    glyphs, change = found.glyphs[turn], upright(turn)
    layout.blanks += [(glyph.number, glyph.box.through(change)) for glyph in glyphs if glyph.text == " "]
    if sum(glyph.text.isalnum() for glyph in glyphs) < 2 and turn:
        return  # A letter on a curve.
    space = turned(found.space, turn) if turn else found.space
    rules = [Rule(rule.number, rule.rect.through(change)) for rule in found.rules]
    links = {link: [rect.through(change) for rect in rects] for link, rects in link_areas(page).items()}
    reader = LineReader(turn, space, rules, links, is_typewritten(glyphs))
    fragments = fragments_of(glyphs, space)
    lines = [line for fragment in fragments if (line := reader.read(fragment))]
    layout.left_alone += reader.left_alone
    vocabulary.update(word for line in lines for word in regex.findall(r"\p{L}+-\p{L}+", line.text.lower()))
    boxes = [fragment.box for fragment in fragments]
    layout.boxes += [(turn, box) for box in boxes]
    groups = paragraphs_of(lines, boxes, space)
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
