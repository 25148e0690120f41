"""Reads each page into blocks, and keeps the little else that writing it needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import cast

import pikepdf
import regex

from surtitle.api import Pixels, msg
from surtitle.api.documents import Source
from surtitle.layout.rect import Rect
from surtitle.layout.space import Space
from surtitle.layout.text import Block
from surtitle_plugins.formats.pdf import scans
from surtitle_plugins.formats.pdf.addresses import mend_addresses
from surtitle_plugins.formats.pdf.alignment import align
from surtitle_plugins.formats.pdf.attachments import with_attachments
from surtitle_plugins.formats.pdf.decorations import Decorations
from surtitle_plugins.formats.pdf.fields import widgets_on
from surtitle_plugins.formats.pdf.geometry import Bitmap, turned, upright
from surtitle_plugins.formats.pdf.grouping import paragraphs_of
from surtitle_plugins.formats.pdf.lines import fragments_of
from surtitle_plugins.formats.pdf.model import PageBlock, PageLine
from surtitle_plugins.formats.pdf.navigation import link_areas, link_targets
from surtitle_plugins.formats.pdf.opening import items_of, well_formed
from surtitle_plugins.formats.pdf.paragraphs import block_of
from surtitle_plugins.formats.pdf.probe import UNREADABLE, PageContents, Tagger, probe
from surtitle_plugins.formats.pdf.prose import UNMAPPED, LineReader, is_formula, is_typewritten
from surtitle_plugins.formats.pdf.rendering import redrawn, render, rotation_of
from surtitle_plugins.formats.pdf.scan_reading import ReadScan

_SMALLEST_PICTURE = 48, 16
"""The longer and the shorter side, in points."""


@dataclass
class PageLayout:
    index: int
    rotation: float
    """The turn at which the page is read: its own, and what a scan lay askew."""
    area: Rect
    places: Pixels
    blanks: list[tuple[int, Rect]] = field(default_factory=list)
    """Glyphs that leave no ink, in the page's own space: spaces, and a scan's hidden text."""
    blocks: list[PageBlock] = field(default_factory=list)
    unworded: list[PageLine] = field(default_factory=list)
    """Figures, code and signs, in the space of the page as it is shown. Only an editable copy keeps them."""
    boxes: list[tuple[float, Rect]] = field(default_factory=list)
    """Of all the text, each with its turn."""
    graphics: Bitmap = field(init=False)
    pictures: list[Rect] = field(default_factory=list)
    is_scan: bool = False
    left_alone: list[str] = field(default_factory=list)
    """Reasons, for the user."""

    def space(self, turn: float) -> Space:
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
        layout = PageLayout(index, rotation_of(page), found.space.area, found.places)
        if pixels is None:
            _note_what_stays(layout, found)
        else:
            _read_scan(layout, found, pixels, source)
        for turn in found.glyphs:
            _read_text(layout, found, turn, page, vocabulary)
        for field_box in _fields(page):
            found.space.fill(field_box)
        if not source.options.editable:
            layout.unworded.clear()
        layout.graphics = Bitmap.of(found.space.mask)
        for turn in {block.turn for block in layout.blocks}:
            boxes = [box for own, box in layout.boxes if own == turn]
            align([block for block in layout.blocks if block.turn == turn], boxes, layout.space(turn))
        yield layout


@well_formed()
def _fields(page: pikepdf.Page) -> list[Rect]:
    """What is typed into a form must not meet the new text."""
    corners = (items_of(widget.get("/Rect")) for widget in widgets_on(page))
    return [Rect(*map(float, each)).through(upright(0)) for each in corners if len(each) == 4]


def _note_what_stays(layout: PageLayout, found: PageContents) -> None:
    longer, shorter = _SMALLEST_PICTURE
    sizes = ((picture, sorted((picture.width, picture.height))) for picture in found.pictures)
    layout.pictures = [picture for picture, sides in sizes if sides[0] >= shorter and sides[1] >= longer]
    text = "".join(glyph.text for glyphs in found.glyphs.values() for glyph in glyphs if not glyph.style.face.math)
    reasons = {
        UNMAPPED: UNREADABLE * 3 in text,
        msg("Vertical writing was left as it is."): found.has_vertical_text,
        msg("Text that is the outline of a picture was left as it is."): found.has_cut_out_text,
    }
    layout.left_alone = [reason for reason, applies in reasons.items() if applies]


def _read_scan(layout: PageLayout, found: PageContents, pixels: Pixels, source: Source) -> None:
    layout.is_scan = True
    layout.rotation += scans.skew_of(scans.Scan(pixels, layout.area, layout.rotation).pixels) if found.pictures else 0
    scan = scans.Scan(pixels, layout.area, layout.rotation)
    layout.blanks += found.hidden
    read = ReadScan(scan, lambda part: cast(Sequence[Block], source.read_picture(part).blocks))
    read.make_room(found.space)
    layout.boxes += [(scan.turn, box) for box in read.boxes]
    layout.blocks += read.blocks(layout.index, turned(found.space, scan.turn))
    layout.unworded += [line for line in read.lines if not line.is_prose]
    if read.has_unread_text():
        layout.left_alone.append(msg("Some text on this scanned page could not be read, and was left."))


def _read_text(layout: PageLayout, found: PageContents, turn: float, page: pikepdf.Page, vocabulary: set[str]) -> None:
    glyphs, change = found.glyphs[turn], upright(turn)
    layout.blanks += [(glyph.number, glyph.box.through(change)) for glyph in glyphs if glyph.text == " "]
    if sum(glyph.text.isalnum() for glyph in glyphs) < 2 and turn:
        return  # A letter on a curve.
    space = turned(found.space, turn) if turn else found.space
    decorations = Decorations([replace(each, rect=each.rect.through(change)) for each in found.shapes], space)
    links = {link: [rect.through(change) for rect in rects] for link, rects in link_areas(page).items()}
    reader = LineReader(turn, decorations, links, is_typewritten(glyphs))
    lines = list(map(reader.read, fragments_of(glyphs, space)))
    layout.left_alone += reader.left_alone
    vocabulary.update(word for line in lines for word in regex.findall(r"\p{L}+-\p{L}+", line.text.lower()))
    lines = with_attachments(lines, space)
    decorations.mark_bullets(lines)
    mend_addresses(lines, link_targets(page))
    layout.boxes += [(turn, box) for line in lines for box in line.boxes]
    layout.unworded += [line for line in lines if not line.is_prose and turn == layout.rotation]
    groups = paragraphs_of(lines, space)
    layout.blocks += [block_of(group, layout.index, turn, vocabulary) for group in groups if not is_formula(group)]
