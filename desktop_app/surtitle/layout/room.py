"""The room that a stack of paragraphs has, and how it stands there."""

from collections.abc import Sequence

from surtitle.layout.free_space import FreeSpace, upright
from surtitle.layout.paragraphs import Paragraph
from surtitle.layout.space import Rect
from surtitle.layout.stacks import Stack, anchor
from surtitle.layout.text import Alignment

_SIDE_GAP, _END_GAP = 0.45, 0.3
_ASCENT, _DESCENT = 0.76, 0.22


class Room:
    """Its lengths are in pixels, as seen with the text upright."""

    def __init__(self, stack: Stack, everything: Sequence[Paragraph], free: FreeSpace) -> None:
        first, last = stack[0], stack[-1]
        self.own = own = Rect.around(each.box for each in stack)
        self._size = size = min(each.size for each in stack)
        self._space = space = free.around([box for each in stack for box in each.boxes], first.turn)
        self._limits = limits = Rect.around((own, upright(free.limits, first.turn)))
        for each in stack:
            space.fill(each.box, taken=False)
        clear = space.clearance(own, slack=0)
        if len(stack) == 1 and _is_centred(first, clear, everything):
            first.alignment = Alignment.CENTRE
        others = [each for each in everything if each.text and each not in stack and each.turn == first.turn]
        self.left, self.right = _shared(own, self._sideways(own), others, _SIDE_GAP * size)
        above, below = space.clearance(first.box, slack=0).top, space.clearance(last.box, slack=0).bottom
        # Accents and descenders that the original lacked do not count as growth.
        top = max(own.top - above + 1, first.baselines[0] - _ASCENT * first.size)
        bottom = min(own.bottom + below - 1, last.baselines[-1] + _DESCENT * last.size)
        self.top = min(own.top, top, max(limits.top, own.top - above + _END_GAP * size))
        self.bottom = max(own.bottom, bottom, min(limits.bottom, own.bottom + below - _END_GAP * size))
        in_the_middle = abs(above - below) < max(0.7 * size, 0.15 * above) and above < 6 * size
        self.centred = first.block.vertical or (in_the_middle and not first.bulleted)
        """Whether it stood halfway down a shape."""

    def span(self, paragraph: Paragraph, top: float, bottom: float) -> tuple[float, float]:
        """From where to where a line of the paragraph may run, between these heights."""
        box, side = paragraph.box, paragraph.alignment
        x = anchor(box, side) + (1 - 2 * side.value) * min(self._size / 2, box.width / 2)
        free = self._space.free_run(x, top, bottom)
        left, right = max(self.left, self._gap_from(free[0], 1)), min(self.right, self._gap_from(free[1], -1))
        # Where the original stood is room, however near an edge it was.
        left, right = min(left, max(box.left, free[0] - 2)), max(right, min(box.right, free[1] + 2))
        if side is Alignment.CENTRE:
            half = min(x - left, right - x)
            return x - half, x + half
        return (box.left, right) if side is Alignment.LEFT else (left, box.right)

    def width_for(self, paragraph: Paragraph) -> float:
        left, right = self.span(paragraph, paragraph.box.top, paragraph.box.bottom)
        return right - left

    def _gap_from(self, x: float, way: int) -> float:
        """Text needs no gap from the picture's border, only the margin."""
        return x if x in (self._space.area.left, self._space.area.right) else x + way * _SIDE_GAP * self._size

    def _sideways(self, box: Rect) -> tuple[float, float]:
        clear = self._space.clearance(box, slack=0)
        return max(self._limits.left, box.left - clear.left), min(self._limits.right, box.right + clear.right)


def _shared(own: Rect, span: tuple[float, float], others: Sequence[Paragraph], gap: float) -> tuple[float, float]:
    """Text that grows towards other text gets half of what is between them."""
    left, right = span
    for other in (each for each in others if each.box.top < own.bottom and own.top < each.box.bottom):
        if 0 < other.box.left - own.right < right - own.right + 2 * gap and other.alignment is not Alignment.LEFT:
            right = min(right, (own.right + other.box.left) / 2 - gap)
        if 0 < own.left - other.box.right < own.left - left + 2 * gap and other.alignment is not Alignment.RIGHT:
            left = max(left, (own.left + other.box.right) / 2 + gap)
    return left, right


def _is_centred(paragraph: Paragraph, clear: Rect, everything: Sequence[Paragraph]) -> bool:
    """In a shape, or in a slide that is only part of the frame."""
    box, slack = paragraph.box, paragraph.size / 4
    if paragraph.bulleted or len(paragraph.block.lines) > 1 or abs(clear.left - clear.right) > 6 + slack:
        return False
    flush = (each for each in everything if abs(each.box.left - box.left) < slack / 2)
    return not any(
        abs(each.box.width - box.width) > 4 * slack and abs(each.box.top - box.top) < 24 * slack for each in flush
    )
