"""A block's translation, and the lines that it has been set in."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from surtitle.api import Language
from surtitle.layout.hyphenation import hyphenated
from surtitle.layout.rect import Rect
from surtitle.layout.runs import InlineObject, Run, StyledText, Words
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.pdf.glyphs import EM, GlyphTypesetter, SetGlyph
from surtitle_plugins.formats.pdf.model import ASCENT, DESCENT, PageBlock
from surtitle_plugins.formats.pdf.room import Span

_WIDEST_STRETCH, _WIDEST_LETTER_STRETCH = 1.2, 0.15
"""What justifying may add to a space, or to a letter of a script without spaces, in ems."""
_LEAST_BEFORE_BREAKING_WORDS = 0.45


@dataclass(eq=False)
class Text:
    """A block's translation."""

    block: PageBlock
    runs: list[Run]
    language: Language
    alignment: Alignment
    leading: float
    narrowness: float
    """How much narrower the original's font is than ours."""
    stands_out: bool
    """It is a heading, by its size or its weight."""

    @cached_property
    def whole(self) -> GlyphTypesetter:
        return GlyphTypesetter(StyledText(self.runs, self.language), EM / self.block.style.size)

    @cached_property
    def divided(self) -> GlyphTypesetter:
        runs = [
            replace(run, text=hyphenated(run.text, self.language)) if isinstance(run, Words) else run
            for run in self.runs
        ]
        return self.whole if runs == self.runs else GlyphTypesetter(StyledText(runs, self.language), self.whole.scale)

    @cached_property
    def length(self) -> float:
        """In ems, on one line."""
        return max(self.whole.wrap(10**7)) / EM

    @cached_property
    def longest_word(self) -> float:
        """In ems."""
        return max(self.whole.wrap(1)) / EM

    @cached_property
    def tightest(self) -> float:
        """The least distance between its lines, at full size."""
        usual = 1.12 if self.language.script in ("Latin", "Cyrillic", "Greek") else 1.3
        tallest = max(run.style.size for run in self.runs)
        size = self.block.style.size
        return min(max(usual * size, 0.9 * tallest), self.leading + (usual - 1.12) * size)


@dataclass(frozen=True)
class PlacedBlock:
    text: Text
    typesetter: GlyphTypesetter
    scale: float
    condensed: float
    baseline: float
    leading: float
    axis: float | None
    """Where it is mirrored, if it is an item of a list that turns to the other side."""
    spans: list[Span] = field(default_factory=list)
    widths: list[float] = field(default_factory=list)
    """Of each line, in points."""

    @property
    def block(self) -> PageBlock:
        return self.text.block

    @property
    def size(self) -> float:
        return self.scale * self.block.style.size

    @property
    def em_width(self) -> float:
        return self.size * self.condensed

    @property
    def last_baseline(self) -> float:
        return self.baseline + (len(self.widths) - 1) * self.leading

    @property
    def moved_marker(self) -> InlineObject | None:
        """Its bullet, if that has to go with it."""
        stays = self.scale == 1 and abs(self.baseline - self.block.baseline) < 0.05 and self.axis is None
        return None if stays else self.block.marker

    @property
    def marker_box(self) -> Rect:
        assert self.block.marker
        box, scale = self.block.marker.box, self.scale
        left = self._mirrored(box.left + (1 - scale) * min(box.width, self.block.style.size / 2) / 2, scale * box.width)
        top = self.baseline + scale * (box.top - self.block.baseline)
        return Rect(left, top, left + scale * box.width, top + scale * box.height)

    @property
    def boxes(self) -> list[Rect]:
        """Its lines."""
        boxes = []
        for number, (start, end) in enumerate(self.spans):
            width = end - start if self._is_justified(number) else self.widths[number]
            left, baseline = self._left(number, width), self.baseline + number * self.leading
            boxes.append(Rect(left, baseline - ASCENT * self.size, left + width, baseline + DESCENT * self.size))
        return boxes

    def lines(self) -> Iterator[tuple[float, float, list[SetGlyph]]]:
        """Each line's left end, baseline and glyphs."""
        rooms = [(right - left) / self.em_width * EM + 1 for left, right in self.spans]
        self.typesetter.wrap_within(lambda number: rooms[min(number, len(rooms) - 1)], breaks_words(self.scale))
        for number, glyphs in enumerate(self.typesetter.lines()):
            (start, end), width = self.spans[number], self.widths[number]
            if self._is_justified(number) and _stretch(glyphs, (end - start - width) / self.em_width):
                width = end - start
            yield self._left(number, width), self.baseline + number * self.leading, glyphs

    def _left(self, number: int, width: float) -> float:
        start, end = self.spans[number]
        return self._mirrored(start + self.text.alignment.value * (end - start - width), width)

    def _mirrored(self, left: float, width: float) -> float:
        return left if self.axis is None else 2 * self.axis - left - width

    def _is_justified(self, number: int) -> bool:
        return self.block.justified and number + 1 < len(self.widths)


def _stretch(glyphs: list[SetGlyph], spare: float) -> bool:
    """Widens the spaces, unless that would tear the line apart."""
    gaps = [glyph for glyph in glyphs if glyph.text == " "]
    if spare > _WIDEST_STRETCH * len(gaps):
        gaps = [glyph for glyph in glyphs[:-1] if glyph.width > 0.95 and ord(glyph.text[:1] or " ") > 0x2E80]
        if spare > _WIDEST_LETTER_STRETCH * len(gaps):
            return False
    widened, added = set(map(id, gaps)), 0.0
    for glyph in glyphs:
        glyph.x += added
        if id(glyph) in widened:
            glyph.width += spare / len(gaps)
            added += spare / len(gaps)
    return True


def breaks_words(scale: float) -> bool:
    return scale < _LEAST_BEFORE_BREAKING_WORDS
