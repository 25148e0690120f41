"""Places translations on a page, where the original's baselines, leading and indents are known."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, takewhile

from surtitle.api import Language
from surtitle.layout.fitting import fits, shared_size, widened
from surtitle.layout.rect import Rect
from surtitle.layout.runs import Run, StyledText
from surtitle.layout.space import Space
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.pdf.geometry import upright
from surtitle_plugins.formats.pdf.glyphs import EM, GlyphTypesetter, SetGlyph
from surtitle_plugins.formats.pdf.model import ASCENT, DESCENT, PageBlock
from surtitle_plugins.formats.pdf.pages import PageLayout
from surtitle_plugins.formats.pdf.prose import RIGHT_TO_LEFT

_SHRINK = 0.97
_LEAST_BEFORE_WRAPPING, _LEAST_SHARED, _LEAST_BEFORE_BREAKING_WORDS = 0.82, 0.78, 0.5
_WIDEST_MARGIN = 72
_WIDEST_STRETCH = 0.9
"""What justifying may add to a space, in ems."""


@dataclass(frozen=True)
class PlacedBlock:
    block: PageBlock
    typesetter: GlyphTypesetter
    room: Rect
    alignment: Alignment
    scale: float
    widths: list[float]
    baseline: float
    leading: float

    @property
    def size(self) -> float:
        return self.scale * self.block.style.size

    def lines(self) -> Iterator[tuple[float, float, list[SetGlyph]]]:
        """Each line's left end, baseline and glyphs."""
        for number, (width, glyphs) in enumerate(zip(self.widths, self.typesetter.lines(), strict=True)):
            indent = max(0, -self.block.indent if number else self.block.indent)
            spare = (self.room.width - indent) / self.size - width
            spaces = sum(glyph.text == " " for glyph in glyphs)
            if self.block.justified and number + 1 < len(self.widths) and 0 < spare < _WIDEST_STRETCH * spaces:
                stretch = 0.0
                for glyph in glyphs:
                    glyph.x += stretch
                    if glyph.text == " ":
                        glyph.width += spare / spaces
                        stretch += spare / spaces
                spare = 0
            left = self.room.left + self.alignment.value * spare * self.size
            yield left + indent * (self.alignment is Alignment.LEFT), self.baseline + number * self.leading, glyphs


def fit_page(layout: PageLayout, texts: dict[PageBlock, list[Run]], language: Language) -> list[PlacedBlock]:
    placed = []
    # Slanting text is mostly a watermark, which goes under the rest.
    for turn in sorted({block.turn for block in texts}, key=lambda turn: turn % 90 == 0):
        placer = _PagePlacer(layout, turn, language)
        first = [placer.fit(block, runs) for block, runs in texts.items() if block.turn == turn]
        placed += [placer.shrunk(fit, scale) for fit, scale in zip(first, _evened(first), strict=True)]
    return placed


def _evened(placed: list[PlacedBlock]) -> list[float]:
    """Running text and lists that were set alike come out alike, and so do the short lines among them."""
    edges = {round(fit.block.box.left) for fit in placed if fit.block.listed or fit.block.box.width > 13 * fit.size}
    kinds = [
        (round(block.style.size), block.style.face.bold) if round(block.box.left) in edges else block
        for block in (fit.block for fit in placed)
    ]
    scales: dict[object, set[float]] = {}
    for fit, kind in zip(placed, kinds, strict=True):
        scales.setdefault(kind, set()).add(fit.scale)
    return [shared_size(1, scales[kind], _LEAST_SHARED) for kind in kinds]


class _PagePlacer:
    def __init__(self, layout: PageLayout, turn: int, language: Language) -> None:
        self._language = language
        self._tightest = 1.12 if language.script in ("Latin", "Cyrillic", "Greek") else 1.3
        self._columns = [block.box for block in layout.blocks if block.turn == turn and block.line_count > 1]
        self._graphics = layout.space(turn)
        self._taken = Space(self._graphics.mask.copy(), area := self._graphics.area)
        boxes = [box.through(upright(own) @ upright(turn)) for own, box in layout.boxes if (own - turn) % 90 == 0]
        for box in boxes:
            self._taken.fill(box)
        text = Rect.around(boxes)
        margin = max(0.03 * area.width, min(text.left - area.left, area.right - text.right, _WIDEST_MARGIN))
        foot = min(margin, 0.06 * area.height)
        self._limits = Rect.around(
            [text, Rect(area.left + margin, area.top + foot, area.right - margin, area.bottom - foot)]
        )

    def fit(self, block: PageBlock, runs: list[Run]) -> PlacedBlock:
        typesetter = GlyphTypesetter(StyledText(runs, self._language), EM / block.style.size)
        rooms, alignment = self._rooms(block)
        place = partial(self._place, block, typesetter, alignment)
        level = [rooms[0]._replace(top=block.box.top, bottom=block.box.bottom)] if block.line_count == 1 else []
        slightly = takewhile(lambda scale: scale > _LEAST_BEFORE_WRAPPING, _scales())
        fit = next(fits(slightly, level, place), None) or next(fits(_scales(), rooms, place))
        bottom = fit.baseline + (len(fit.widths) - 1) * fit.leading + DESCENT * fit.size
        used = fit.room._replace(top=min(block.box.top, fit.baseline - ASCENT * fit.size), bottom=bottom)
        if len(fit.widths) == 1:
            left = used.left + alignment.value * (used.width - fit.widths[0] * fit.size)
            self._taken.fill(used._replace(left=left, right=left + fit.widths[0] * fit.size))
        else:
            self._taken.fill(used)
        return fit if fit.room.top < block.box.top else replace(fit, room=Rect.around([used, block.box]))

    def shrunk(self, fit: PlacedBlock, scale: float) -> PlacedBlock:
        """Also leaves the typesetter wrapped as the result says."""
        place = partial(self._place, fit.block, fit.typesetter, fit.alignment)
        return next(fits((min(scale, fit.scale), fit.scale), [fit.room], place), fit)

    def _place(
        self, block: PageBlock, typesetter: GlyphTypesetter, alignment: Alignment, scale: float, room: Rect
    ) -> PlacedBlock | None:
        size, box, indent = block.style.size * scale, block.box, block.indent
        pixels = typesetter.wrap(room.width / size * EM, indent / size * EM, scale < _LEAST_BEFORE_BREAKING_WORDS)
        widths = [width / EM for width in pixels]
        gaps = len(widths) - 1
        # Text that stood in the middle of a cell or a shape stays there.
        centred = room.top < box.top and len(widths) != block.line_count
        height = room.height - (ASCENT + DESCENT) * size if centred else room.bottom - block.baseline - DESCENT * size
        tightest = min(self._tightest, block.leading / block.style.size + self._tightest - 1.12) * size
        leading = min(max(block.leading * scale, tightest), (height + 0.01) / gaps) if gaps else tightest
        if size > 0.1 and (leading < tightest - 0.01 or max(widths) * size > room.width + 0.05):
            return None
        baseline = box.middle[1] - (gaps * leading - (ASCENT - DESCENT) * size) / 2 if centred else block.baseline
        return PlacedBlock(block, typesetter, room, alignment, scale, widths, baseline, leading)

    def _rooms(self, block: PageBlock) -> tuple[list[Rect], Alignment]:
        """The boxes to try, the least disturbing first."""
        box, size, alignment = block.box, block.style.size, block.alignment
        limits, column = self._limits, self._column_of(block)
        if column:
            limits = limits._replace(left=max(limits.left, column.left), right=min(limits.right, column.right))
        core = box._replace(top=box.top + 0.15 * size, bottom=box.bottom - 0.15 * size)
        wide = widened(box, self._taken.bounds(core, 0.45 * size, limits), alignment)
        if self._language.right_to_left != bool(RIGHT_TO_LEFT.match(block.text)) and (column or block.line_count > 1):
            natural = Alignment.RIGHT if self._language.right_to_left else Alignment.LEFT
            alignment = alignment if alignment is Alignment.CENTRE or block.listed else natural
        largest = self._taller(block, wide)
        if block.line_count == 1 or largest.top < box.top:
            return [largest], alignment
        return [box, wide, self._taller(block, box), largest], alignment

    def _column_of(self, block: PageBlock) -> Rect | None:
        """The nearest running text that the block stands in line with."""
        box, size = block.box, block.style.size
        columns = (
            each
            for each in self._columns
            if each.width > 16 * size and each.left - size < box.left and box.right < each.right + size
        )
        return min(columns, key=lambda each: abs(each.middle[1] - box.middle[1]) - each.height / 2, default=None)

    def _taller(self, block: PageBlock, box: Rect) -> Rect:
        size = block.style.size
        clear, walls = self._taken.clearance(box), self._graphics.clearance(box)
        gap = 0.2 * size if walls.bottom == clear.bottom else max(0.6 * size, min(0.75 * clear.bottom, 1.3 * size))
        down = max(0, min(clear.bottom - gap, self._limits.bottom - box.bottom))
        boxed = (clear.top, clear.bottom) == (walls.top, walls.bottom) and max(clear.top, clear.bottom) < 6 * size
        up = down if boxed and not block.listed and abs(clear.top - clear.bottom) < 0.5 * size else 0
        return box._replace(top=box.top - up, bottom=box.bottom + down)


def _scales() -> Iterator[float]:
    return (_SHRINK**step for step in count())
