"""Sets a stack's translations in its room at one size: wrap, push down, close up, widen, condense, divide words."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from operator import le

from surtitle.layout.text import Alignment
from surtitle_plugins.formats.pdf.glyphs import EM
from surtitle_plugins.formats.pdf.model import ASCENT, DESCENT, NARROWEST_PROSE, PageBlock
from surtitle_plugins.formats.pdf.placed_text import PlacedBlock, Text, breaks_words
from surtitle_plugins.formats.pdf.room import Room, Span

_NARROWEST = 0.76
"""The least share of their width that letters keep."""
_LEAST_FOR_WHOLE_WORDS = 0.75
"""A heading shrinks so far before a word of it is divided."""


class Effort(IntEnum):
    EASY = 0
    """It looks as the original did."""
    TIGHT = 1
    """Lines close up and take all the width that there is."""
    UTMOST = 2
    """Letters are visibly narrower, words are divided, and the text may start higher."""


# By effort: how far letters are condensed to keep a line from wrapping, and in text that wraps.
_CONDENSED_LINE, _CONDENSED_TEXT = (0.94, 0.84, 0.8), (1, 0.96, 0.88)


@dataclass(frozen=True)
class Flow:
    texts: Sequence[Text]
    room: Room
    scale: float
    effort: Effort

    def placed(self) -> list[PlacedBlock] | None:
        """How many lines there are decides where they stand, and where they stand decides how wide they are."""
        first = self.texts[0].block
        placed = self._set(self.scale, first.baseline, trial=True)
        counts = [len(each.widths) for each in placed]
        for attempt in range(3):
            if not (spacing := self._spacing(counts)):
                return None
            placed = self._set(*spacing)
            needed = [len(each.widths) for each in placed]
            if needed == counts or (attempt and all(map(le, needed, counts))):
                return placed if all(map(self._fits, placed)) else None
            counts = list(map(max, needed, counts)) if attempt else needed
        return None

    def forced(self) -> list[PlacedBlock]:
        """Whether it fits or not."""
        return self._set(self.scale, self.texts[0].block.baseline, trial=True)

    @property
    def _lowest_baseline(self) -> float:
        last = self.texts[-1].block
        return max(last.last_baseline, self.room.bottom - DESCENT * self.scale * last.style.size)

    def _fits(self, placed: PlacedBlock) -> bool:
        block = placed.block
        is_a_label = len(self.texts) == 1 and block.line_count == 1 and block.box.width < 25 * block.style.size
        if len(placed.widths) > 1 and is_a_label and self.effort < Effort.UTMOST:
            return False
        if placed.last_baseline > self._lowest_baseline + 0.1:
            return False
        # A line may be cut short by a picture, but not start far from its fellows.
        edges = [line.left + block.alignment.value * line.width for line in block.lines]
        slack = max(block.style.size / 2, 0.3 * block.box.width * (block.alignment is Alignment.CENTRE))
        return all(
            width < right - left + 0.1
            and min(edges) - slack < left + block.alignment.value * (right - left) < max(edges) + slack
            for (left, right), width in zip(placed.spans, placed.widths, strict=True)
        )

    def _steps(self, looseness: float) -> tuple[list[float], list[float]]:
        """Each text's leading, and the steps from one text to the next, at a share of the original's."""
        leadings = [max(looseness * each.leading, self.scale * each.tightest) for each in self.texts]
        gaps = []
        for (above, below), leading in zip(pairwise(self.texts), leadings[1:], strict=True):
            own = below.block.baseline - above.block.last_baseline
            # Paragraphs stay visibly apart, if they were.
            gaps.append(
                max(looseness * own, min(self.scale * own, leading + 0.45 * self.scale * (own - below.leading)))
            )
        return leadings, gaps

    def _spacing(self, counts: list[int]) -> tuple[float, float] | None:
        """The looseness and the first baseline at which so many lines fit."""

        def height(looseness: float) -> float:
            leadings, gaps = self._steps(looseness)
            return sum(gaps) + sum((count - 1) * leading for count, leading in zip(counts, leadings, strict=True))

        room, first, last = self.room, self.texts[0].block, self.texts[-1].block
        highest = min(first.baseline, room.top + ASCENT * self.scale * first.style.size)
        lowest = self._lowest_baseline
        own = last.last_baseline - first.baseline
        # Columns of running text start level with each other.
        may_rise = room.centred or (self.effort is Effort.UTMOST and own < 5 * first.style.size)
        rise = 0 if not may_rise else math.inf if room.centred else 0.6 * first.style.size
        highest = max(highest, first.baseline - (0 if first.listed and not first.marker else rise))
        # Smaller text is spaced out again, until it fills the original's place.
        looseness = next((each for each in _from(1, self.scale) if height(each) <= own + 0.01), self.scale)
        wide = min(each.leading / each.block.style.size for each in self.texts) > 1.45
        least = self.scale * (0.3 if self.effort else 0.8 if wide else 0.95)
        looseness = next((each for each in _from(looseness, least) if height(each) <= lowest - highest + 0.01), 0)
        if not looseness:
            return None
        baseline = first.baseline
        if room.centred:
            stays_on_its_line = not own and counts == [1]
            # Smaller letters stand lower above their baseline.
            baseline += (own - height(looseness)) / 2 - (
                0 if stays_on_its_line else 0.27 * (1 - self.scale) * first.style.size
            )
        return looseness, min(max(baseline, highest), lowest - height(looseness))

    def _set(self, looseness: float, baseline: float, trial: bool = False) -> list[PlacedBlock]:
        placed = []
        leadings, gaps = self._steps(looseness)
        for text, leading, gap in zip(self.texts, leadings, [*gaps, 0], strict=True):
            baseline = max(baseline, self.room.highest_starts.get(text.block, baseline))
            placed.append(self._wrapped(text, text.block.baseline if trial else baseline, leading, trial))
            baseline = placed[-1].last_baseline + gap
        return placed

    def _wrapped(self, text: Text, baseline: float, leading: float, trial: bool) -> PlacedBlock:
        block, size = text.block, self.scale * text.block.style.size
        is_a_label = block.line_count == 1 and not (block.listed or block.text.endswith((".", "。")))
        widen = (self.effort > Effort.EASY or is_a_label) and text.alignment is block.alignment

        may_slide = self.effort > Effort.EASY and block.line_count == 1
        slides = text.length * size * text.narrowness * _CONDENSED_TEXT[Effort.TIGHT] if may_slide else 0
        turns = text.language.right_to_left and block.marker and not block.leader and block.alignment is Alignment.LEFT
        axis = self.room.own.middle[0] if turns and self.room.is_a_plain_column else None
        edge = min((line.left for line in block.lines[1:]), default=0)

        def span(number: int) -> Span:
            level = baseline + number * leading
            level = min(level, block.last_baseline) if trial else level
            left, right = self.room.span(block, level, size, widen, slides)
            if block.alignment is Alignment.LEFT and len(block.lines) > 1:
                left = max(left, edge if number else block.lines[0].left)
            if block.leader and level > block.last_baseline - size / 2:
                right = min(right, block.leader.box.right - _kept_of_leader(block))
            return left, right if axis is None else min(right, self.room.own.right)

        condensed = max(_NARROWEST, text.narrowness * _CONDENSED_TEXT[self.effort])
        left, right = span(0)
        needed = (right - left) / max(0.01, text.length * size)
        on_one_line = block.line_count == 1 and needed >= max(
            _NARROWEST, text.narrowness * _CONDENSED_LINE[self.effort]
        )
        if on_one_line:
            condensed = min(needed, text.narrowness)
        is_narrow = right - left < 1.5 * NARROWEST_PROSE * size
        divides = not on_one_line and (
            block.justified or (is_narrow and (block.line_count > 3 or self.effort is Effort.UTMOST))
        )
        scale = self.scale
        if divides and text.stands_out:
            whole = min(scale, (right - left) / max(0.01, text.longest_word * condensed * block.style.size))
            divides = whole < _LEAST_FOR_WHOLE_WORDS
            # The paragraphs in its stack need not shrink with it.
            scale = whole if not divides and len(self.texts) > 1 and self.effort is Effort.UTMOST else scale
        placed = PlacedBlock(text, text.divided if divides else text.whole, scale, condensed, baseline, leading, axis)

        def width(number: int) -> float:
            placed.spans.append(span(number))
            return (placed.spans[-1][1] - placed.spans[-1][0]) / placed.em_width * EM + 1

        widths = placed.typesetter.wrap_within(width, breaks_words(self.scale))
        placed.widths.extend(each / EM * placed.em_width for each in widths)
        return placed


def _kept_of_leader(block: PageBlock) -> float:
    """Dots give way almost wholly, but a blank is needed for writing on."""
    assert block.leader
    width = block.leader.box.width
    return 0.6 * width if "_" in block.leader.text else min(width, block.style.size / 2)


def _from(most: float, least: float) -> Iterator[float]:
    while most > least:
        yield most
        most *= 0.98
    yield least
