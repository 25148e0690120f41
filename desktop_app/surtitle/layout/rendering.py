"""Redraws a slide as if it had been written in the target language."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from surtitle.api import Box, Language, Notice, Pixels, msg, sentences
from surtitle.layout.arranging import arrange
from surtitle.layout.canvas import ORIGINAL_MARK, to_image
from surtitle.layout.erasing import erase, erase_line
from surtitle.layout.panel import Panel
from surtitle.layout.paragraphs import paragraphs_of
from surtitle.layout.placing import Placement
from surtitle.layout.runs import StyledText
from surtitle.layout.scene import Mode, Scene
from surtitle.layout.text import Block, Line
from surtitle.layout.titles import Titles
from surtitle.layout.typesetting import lacks_glyphs


@dataclass(frozen=True)
class Rendering:
    image: QImage
    """The whole frame; taller if the panel is below it."""
    changed: tuple[Box, ...] = ()
    placements: dict[Block, Placement] = field(default_factory=dict)
    panel: Panel | None = None
    notice: Notice | None = None


def render(
    scene: Scene,
    mode: Mode,
    smallest: int,
    spare_below: int = 0,
    laid_out: Rendering | None = None,
    font: str = "",
    titles: Titles | None = None,
) -> Rendering:
    """`laid_out` is a rendering of the same text, to keep it still over a moving background.

    `font` is a family to use in place of those that match the slide. `titles` are those of the deck so far.
    """
    items = () if mode is Mode.ORIGINAL else scene.items
    texts = {item.block: StyledText(item.runs, scene.target, font) for item in items if item.translation}
    drawable = {block: text for block, text in texts.items() if text.runs and not lacks_glyphs(text)}
    notice = _missing_font(scene.target) if any(texts[each].runs for each in texts.keys() - drawable) else None
    failed = [item.block for item in items if item.failed]
    if not (drawable or failed):
        return Rendering(to_image(scene.pixels), notice=notice)
    pixels, blocks = scene.pixels.copy(), [item.block for item in items]
    changed = _erase_blocks(pixels, drawable, blocks)
    panel, placements = (laid_out.panel, laid_out.placements) if laid_out else (None, {})
    if drawable and not laid_out:
        paragraphs = paragraphs_of(items, drawable, mode is Mode.BOTH)
        placed, panel = arrange(pixels, paragraphs, smallest, spare_below, titles or Titles())
        placements = {each.paragraph.block: each for each in placed if each.typeset or not each.stays}
    changed += _erase_what_moves(pixels, placements, blocks)
    image = to_image(pixels)
    if panel and panel.box.bottom > image.height():
        image = image.copy(0, 0, image.width(), panel.box.bottom)
    with QPainter(image) as painter:
        for placement in placements.values():
            changed += _draw(painter, placement, scene.pixels, pixels)
        for block in failed:
            boxes = [placements[block].carried(line.box) if block in placements else line.box for line in block.lines]
            changed += [_mark_as_original(painter, line, box) for line, box in zip(block.lines, boxes, strict=True)]
        if panel:
            panel.draw(painter)
            changed.append(panel.box)
    whole = Box(0, 0, image.width(), image.height())
    return Rendering(image, tuple(box.clipped(whole) for box in changed), placements, panel, notice)


def _erase_blocks(pixels: Pixels, erased: Iterable[Block], blocks: list[Block]) -> list[Box]:
    """A line's neighbours are spared, and those that go too are no part of its background."""
    markers = [line.marker for block in blocks for line in block.lines if line.marker]
    left = {line: line.box.padded(1) for block in blocks for line in block.lines}
    changed = []
    for line in (line for block in erased for line in block.lines):
        del left[line]
        changed.append(erase_line(pixels, line, [*left.values(), *markers]))
    return changed


def _erase_what_moves(pixels: Pixels, placements: dict[Block, Placement], blocks: list[Block]) -> list[Box]:
    still = [block for block in blocks if block not in placements]
    moved = [block for block, each in placements.items() if not each.typeset]
    changed = _erase_blocks(pixels, moved, [*still, *moved])
    spared = [block.box for block in still]
    markers = ((each.marker.source, block.size) for block, each in placements.items() if each.marker)
    return changed + [erase(pixels, box, None, size, spared) for box, size in markers]


def _draw(painter: QPainter, placement: Placement, original: Pixels, erased: Pixels) -> list[Box]:
    placement.draw_text(painter)
    pieces = list(placement.pieces)
    for piece in pieces:
        piece.draw(painter, original, erased)
    if placement.paragraph.item.doubtful:
        _underline(painter, placement.ink)
    # Slanted and joined letters reach a little past their line's width.
    overhang = 5 + placement.paragraph.size / 5
    ink = placement.ink.padded(*(5, overhang) if placement.paragraph.turn else (overhang, 5))
    return [ink, *(Box.between(*piece.target).padded(3) for piece in pieces)]


def _underline(painter: QPainter, ink: Box) -> None:
    """A discreet sign that the checks found a fault."""
    painter.setPen(QPen(QColor(235, 150, 20), 2, Qt.PenStyle.DotLine))
    painter.drawLine(ink.x, ink.bottom + 3, ink.right, ink.bottom + 3)


def _mark_as_original(painter: QPainter, line: Line, box: Box) -> Box:
    """Dashes under a line that was not translated, or beside an upright one. Returns their place."""
    width = max(2, round(line.size / 20))
    painter.setPen(QPen(ORIGINAL_MARK, width, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap))
    if line.vertical or line.turn:
        mark = Box(box.right + 2 * width, box.y, 0, box.height)
    else:
        mark = Box(box.x, box.bottom + 2 * width, box.width, 0)
    painter.drawLine(mark.x, mark.y, mark.right, mark.bottom)
    return mark.padded(width)


def _missing_font(language: Language) -> Notice:
    east_asian = language.script in ("Han", "Hangul")
    font, package = ("CJK", "fonts-noto-cjk") if east_asian else (language.script, "fonts-noto-core")
    name, font = language.name, f"Noto Sans {font}".removesuffix(" Latin")
    lack = msg("No installed font has all the letters of this {language} text, so the original is shown.", name)
    return Notice(sentences(lack, msg("Install {font} (on Debian or Ubuntu: {package}).", font, package)))
