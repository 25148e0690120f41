"""Redraws a slide as if it had been written in the target language."""

from dataclasses import dataclass, field
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from surtitle.api import Box, Language, Notice, Pixels, msg, sentences
from surtitle.layout.canvas import ORIGINAL_MARK, to_image
from surtitle.layout.erasing import erase_line
from surtitle.layout.fitting import shared_size
from surtitle.layout.panel import Panel, place_panel
from surtitle.layout.placing import Placement, SlidePlacer
from surtitle.layout.runs import Face, Style, StyledText
from surtitle.layout.scene import Item, Mode, Scene
from surtitle.layout.text import Block, Line
from surtitle.layout.typesetting import lacks_glyphs

_LEAST_SHARED_SHRINK = 0.75


@dataclass(frozen=True)
class Rendering:
    image: QImage
    """The whole frame; taller if the panel is below it."""
    changed: tuple[Box, ...] = ()
    placements: dict[Block, Placement] = field(default_factory=dict)
    panel: Panel | None = None
    notice: Notice | None = None


def render(
    scene: Scene, mode: Mode, smallest: int, spare_below: int = 0, laid_out: Rendering | None = None
) -> Rendering:
    """`laid_out` is a rendering of the same text, to keep it still over a moving background."""
    texts = {
        item.block: _texts(item, scene.target, mode)
        for item in scene.items
        if item.translation and mode is not Mode.ORIGINAL
    }
    drawable = {block: own for block, own in texts.items() if not any(map(lacks_glyphs, own))}
    notice = _missing_font(scene.target) if len(drawable) < len(texts) else None
    failed = [item.block for item in scene.items if item.failed and mode is not Mode.ORIGINAL]
    if not (drawable or failed):
        return Rendering(to_image(scene.pixels), notice=notice)
    pixels = scene.pixels.copy()
    erased = [erase_line(pixels, line) for block in drawable for line in block.lines]
    if laid_out:
        panel, placements = laid_out.panel, laid_out.placements
    else:
        layout = _Layout(pixels, [item.block for item in scene.items], drawable, smallest)
        panel, placements = layout.make_panel(spare_below), layout.placements
    image = to_image(pixels)
    if panel and panel.box.bottom > image.height():
        image = image.copy(0, 0, image.width(), panel.box.bottom)
    with QPainter(image) as painter:
        for placement in placements.values():
            placement.typeset.draw(painter, placement.x, placement.baseline)
        for item in scene.items:
            if item.doubtful and item.block in placements:
                _underline(painter, placements[item.block].ink)
        marks = [_mark_as_original(painter, line) for block in failed for line in block.lines]
        if panel:
            panel.draw(painter)
    # Slanted and joined letters reach a little past their line's width.
    inked = [each.ink.padded(2 + each.typeset.size / 5, 5) for each in placements.values()]
    whole = Box(0, 0, image.width(), image.height())
    changed = tuple(box.clipped(whole) for box in (*erased, *inked, *marks, *([panel.box] if panel else [])))
    return Rendering(image, changed, placements, panel, notice)


def _underline(painter: QPainter, ink: Box) -> None:
    """A discreet sign that the checks found a fault."""
    painter.setPen(QPen(QColor(235, 150, 20), 2, Qt.PenStyle.DotLine))
    painter.drawLine(ink.x, ink.bottom + 3, ink.right, ink.bottom + 3)


def _mark_as_original(painter: QPainter, line: Line) -> Box:
    """Dashes under a line that was not translated, or beside an upright one. Returns their place."""
    box, width = line.box, max(2, round(line.size / 20))
    painter.setPen(QPen(ORIGINAL_MARK, width, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap))
    if line.vertical:
        mark = Box(box.right + 2 * width, box.y, 0, box.height)
    else:
        mark = Box(box.x, box.bottom + 2 * width, box.width, 0)
    painter.drawLine(mark.x, mark.y, mark.right, mark.bottom)
    return mark.padded(width)


class _Layout:
    def __init__(
        self, pixels: Pixels, blocks: list[Block], texts: dict[Block, list[StyledText]], smallest: int
    ) -> None:
        self._pixels = pixels
        self._blocks = blocks
        self._texts = texts
        self._smallest = smallest
        # Sizes are estimates; blocks that were set alike must come out alike.
        sizes = {block: median(each.size for each in blocks if _alike(block, each)) for block in texts}
        self.placements = self._fit_all(sizes)
        evened = {block: self._size_among_siblings(block, size) for block, size in sizes.items()}
        if any(round(evened[block]) < each.typeset.size for block, each in self.placements.items()):
            self.placements = self._fit_all(evened)

    def make_panel(self, spare_below: int) -> Panel | None:
        """Moves what did not fit, and what the panel then covers, into the panel."""
        frame = Box.of_shape(self._pixels.shape)
        while moved := [block for block in self._texts if block not in self.placements]:
            entries = [self._texts[block][0] for block in moved]
            text = [self.placements[each].ink if each in self.placements else each.box for each in self._blocks]
            panel = place_panel(entries, max(self._smallest, frame.height // 50), frame, spare_below, text)
            clear = {block: each for block, each in self.placements.items() if not each.ink.overlaps(panel.box)}
            if len(clear) == len(self.placements):
                self._mark(moved, panel)
                return panel
            self.placements = clear
        return None

    def _mark(self, moved: list[Block], panel: Panel) -> None:
        """Leaves each entry's number in its place."""
        inks = (each.ink for each in self.placements.values())
        placer = SlidePlacer(self._pixels, [*(each.box for each in self._blocks), panel.box, *inks])
        for number, block in enumerate(moved, 1):
            marker = StyledText.plain(f"({number})", self._texts[block][0].language, _style(block))
            mark = placer.fit(block, [marker], block.size, 6)
            if mark and not mark.ink.overlaps(panel.box):
                self.placements[block] = mark
                placer.take(mark.ink)

    def _fit_all(self, sizes: dict[Block, float]) -> dict[Block, Placement]:
        placer = SlidePlacer(self._pixels, [block.box for block in self._blocks])
        placements = {}
        for block, size in sizes.items():
            floor = min(self._smallest, 0.85 * block.size, size)
            if placement := placer.fit(block, self._texts[block], size, floor):
                placements[block] = placement
                placer.take(placement.ink)
        return placements

    def _size_among_siblings(self, block: Block, size: float) -> float:
        siblings = (each.typeset.size for other, each in self.placements.items() if _alike(block, other))
        return shared_size(size, siblings, _LEAST_SHARED_SHRINK) if block.lines[0].bulleted else size


def _alike(one: Block, other: Block) -> bool:
    first, second = one.lines[0], other.lines[0]
    return (
        abs(one.size - other.size) < 0.13 * one.size
        and (first.bold, first.bulleted) == (second.bold, second.bulleted)
        and max(abs(a - b) for a, b in zip(first.colour, second.colour, strict=True)) < 40
    )


def _texts(item: Item, target: Language, mode: Mode) -> list[StyledText]:
    texts = [StyledText.plain(item.translation or "", target, _style(item.block))]
    if mode is Mode.BOTH:
        texts.append(StyledText.plain(item.block.text, item.source or target, _style(item.block, 0.62, 184)))
    return texts


def _style(block: Block, size: float = 1, opacity: int = 255) -> Style:
    blue, green, red = block.lines[0].colour
    return Style(Face(bold=block.lines[0].bold), size, (red, green, blue, opacity))


def _missing_font(language: Language) -> Notice:
    east_asian = language.script in ("Han", "Hangul")
    font, package = ("CJK", "fonts-noto-cjk") if east_asian else (language.script, "fonts-noto-core")
    name, font = language.name, f"Noto Sans {font}".removesuffix(" Latin")
    lack = msg("No installed font has all the letters of this {language} text, so the original is shown.", name)
    return Notice(sentences(lack, msg("Install {font} (on Debian or Ubuntu: {package}).", font, package)))
