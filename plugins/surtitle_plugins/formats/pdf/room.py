"""The room that a stack has on its page: how far up and down it may go, and how wide a line may be at each height."""

from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from surtitle.layout.rect import Rect
from surtitle.layout.space import Space
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.pdf.model import ASCENT, PageBlock
from surtitle_plugins.formats.pdf.stacks import Stack, extent_of

Span = tuple[float, float]
"""A left and a right."""

# In ems.
_LEAST_PADDING, _MOST_PADDING = 0.3, 0.9
_FARTHEST_WALL = 6

_LEAST_WIDTH = 0.6
"""The share of its width that a paragraph needs in a new place."""


class Page:
    """What stands on a page, as text of one turn sees it."""

    def __init__(self, graphics: Space, boxes: Sequence[Rect], blocks: Sequence[PageBlock]) -> None:
        self.graphics = graphics
        self._text = Space(np.zeros(graphics.mask.shape, np.int16), area := graphics.area)
        self.take(boxes)
        self.prose = [block.box for block in blocks if block.is_running_text]
        text = Rect.around(boxes)
        margin = max(0.03 * area.width, min(text.left - area.left, area.right - text.right, 0.16 * area.width))
        foot = max(0.03 * area.height, min(margin, 0.08 * area.height))
        # Running text that comes near the foot of the page shows where its margin starts.
        lowest = max((each.bottom for each in self.prose), default=area.top)
        bottom = lowest + 0.04 * area.height if lowest > area.top + 0.78 * area.height else np.inf
        left, right = min(text.left, area.left + margin), max(text.right, area.right - margin)
        self.limits = Rect(
            left, min(text.top, area.top + foot), right, min(bottom, max(text.bottom, area.bottom - foot))
        )

    def take(self, boxes: Sequence[Rect], count: int = 1) -> None:
        for box in boxes:
            self._text.under(box)[:] += count

    def release(self, boxes: Sequence[Rect]) -> None:
        self.take(boxes, -1)

    def text_under(self, area: Rect) -> Space:
        return Space(self._text.under(area), area)

    def taken(self, top: float = -np.inf, bottom: float = np.inf) -> Space:
        """A copy of the band between two heights, with both text and graphics."""
        area, scale = self.graphics.area, self.graphics.scale
        height = len(self.graphics.mask)
        first = int(np.clip((top - area.top) * scale, 0, height - 1))
        last = int(np.clip((bottom - area.top) * scale, first + 1, height))
        band = area._replace(top=area.top + first / scale, bottom=area.top + last / scale)
        return Space((self.graphics.mask[first:last] > 0) | (self._text.mask[first:last] > 0), band)


class Room:
    def __init__(self, stack: Stack, page: Page, is_confined: bool = False) -> None:
        """The stack's own text must have been released."""
        self.own = own = extent_of(stack)
        self._stack, self._page = stack, page
        self._size = size = min(block.style.size for block in stack)
        reach = _FARTHEST_WALL * size + 1
        self._space = space = page.taken(own.top - reach, own.bottom + max(2 * own.height, 2 * reach))
        self._walls = Space(page.graphics.under(space.area), space.area)
        for block in stack:
            _clear_its_ground(block, space, self._walls, page.text_under(space.area))
            # Where the original stood there is room, even on a photograph.
            for box in _cores(block):
                space.fill(box, taken=False)
        # A box may hug its letters, so the measuring starts at the ink.
        first, last = (
            self._strip(block, _inked(block.lines[at], block)) for at, block in ((0, stack[0]), (-1, stack[-1]))
        )
        above, below = space.clearance(first, 0).top, space.clearance(last, 0).bottom
        walled = self._walls.clearance(first, 0).top < above + 1, self._walls.clearance(last, 0).bottom < below + 1
        above, below = above - (first.top - stack[0].lines[0].top), below - (stack[-1].lines[-1].bottom - last.bottom)
        up, down = (self._usable(*each) for each in zip((above, below), walled, strict=True))
        self.top = min(own.top, max(own.top - up, page.limits.top))
        self.bottom = max(own.bottom, min(own.bottom + down, page.limits.bottom))
        slack = max(0.5 * size, (0.4 if stack[0].alignment is Alignment.CENTRE else 0.15) * max(above, below))
        self.centred = all(walled) and max(above, below) < _FARTHEST_WALL * size and abs(above - below) < slack
        self.centred &= stack[0].alignment is Alignment.CENTRE or (len(stack) < 3 and own.height < 7 * size)
        """It stands in the middle of a cell or a shape."""
        inside = Rect(own.left + 1, own.top + 0.2 * size, own.right - 1, self.bottom - 0.2 * size)
        self.is_a_plain_column = (
            any(block.is_running_text and not block.listed for block in stack) and not space.under(inside).any()
        )
        self._sides = {block: self._sides_of(block) for block in stack}
        self._measures = {block: self._measures_of(block) for block in stack}
        self.highest_starts = {block: self._highest_start(block) for block in stack[1:]}
        """A paragraph does not move up into the narrow space beside a picture. These are baselines."""
        if is_confined:
            self.top, self.bottom = own.top, own.bottom
            self._measures = {block: (block.box[::2], block.box[::2]) for block in stack}

    def span(self, block: PageBlock, baseline: float, size: float, widen: bool, needed: float = 0) -> Span:
        """Where a line of the block may start and end. A centred one gives way a little for the width it needs."""
        (lefts, rights), space = self._sides[block], self._space
        first, last = (round((baseline + edge * size - space.area.top) * space.scale) for edge in (-0.54, 0.02))
        first = min(max(0, first), len(lefts) - 1)
        rows, (left, right) = slice(first, max(last, first + 1)), self._measures[block][widen]
        left, right = max(left, float(lefts[rows].max())), min(right, float(rights[rows].min()))
        if block.alignment is Alignment.CENTRE:
            middle = block.box.middle[0]
            half = min(middle - left, right - middle)
            if 2 * half < needed <= min(right - left, 2.8 * half):
                start = min(max(middle - needed / 2, left), right - needed)
                return start, start + needed
            return middle - half, middle + half
        return left, right

    def _highest_start(self, block: PageBlock) -> float:
        (lefts, rights), space, size = self._sides[block], self._space, block.style.size
        above = slice(_rows(space, block.lines[0], size).start)
        narrow = np.flatnonzero(rights[above] - lefts[above] < _LEAST_WIDTH * block.lines[0].width)
        return min(block.baseline, space.area.top + (narrow.max(initial=-1) + 1) / space.scale + ASCENT * size)

    def _strip(self, block: PageBlock, line: Rect) -> Rect:
        """The part of a first or last line that must be clear for text to grow there. The rest may be cut short."""
        box = self.own if len(self._stack) > 1 else block.box
        width = (_LEAST_WIDTH if block.is_running_text or len(self._stack) > 1 else 0.9) * box.width
        left = box.left + block.alignment.value * (box.width - width)
        return line._replace(left=left + 1, right=left + max(2, width - 1))

    def _usable(self, clear: float, walled: bool) -> float:
        size, spacing = self._size, self._stack[-1].leading - self._size
        if walled:
            return max(0, clear - min(max(0.15 * size, 0.4 * clear), 1.2 * size))
        return max(0, clear - max(min(clear, spacing + 0.2 * size), min(0.55 * clear, 1.3 * size)))

    def _sides_of(self, block: PageBlock) -> tuple[np.ndarray, np.ndarray]:
        """For each row of the band, how far it is free on each side of the block."""
        space, size = self._space, block.style.size
        left, right = max(line.left for line in block.lines), min(line.right for line in block.lines)
        left, right = (left, right) if left < right else block.lines[0][::2]
        anchor = left + (0.25 + block.alignment.value / 2) * (right - left)
        column = int(np.clip((anchor - space.area.left) * space.scale, 1, space.mask.shape[1] - 1))
        halves = space.mask[:, column - 1 :: -1], space.mask[:, column:]
        before, after = (np.where(half.any(axis=1), half.argmax(axis=1), half.shape[1]) for half in halves)
        lefts, rights = (space.area.left + edge / space.scale for edge in (column - before, column + after))
        # It keeps as far from things as it did on its nearer side.
        rows = [_rows(space, line, size) for line in block.lines]
        clear = (
            min(line.left - lefts[own].max() for line, own in zip(block.lines, rows, strict=True)),
            min(rights[own].min() - line.right for line, own in zip(block.lines, rows, strict=True)),
        )
        padding = np.clip(min(clear), _LEAST_PADDING * size, (_MOST_PADDING if block.is_running_text else 0.5) * size)
        lefts, rights = lefts + min(padding, clear[0]), rights - min(padding, clear[1])
        # Lines that ran round a picture show how far to keep from it.
        for number, (line, own) in enumerate(zip(block.lines, rows, strict=True)):
            band = slice(
                max(0, own.start - round(0.3 * size * space.scale)), own.stop + round(0.3 * size * space.scale)
            )
            if number and block.alignment is Alignment.LEFT and line.left > block.box.left + 3 * size:
                lefts[band] = np.maximum(lefts[band], line.left)
            if block.justified and number + 1 < len(rows) and line.right < block.box.right - 3 * size:
                rights[band] = np.minimum(rights[band], line.right)
        return lefts, rights

    def _measures_of(self, block: PageBlock) -> tuple[Span, Span]:
        """Its usual width, and the most that it may take. The edge that it is aligned on stays."""
        box, size, limits = block.box, block.style.size, self._page.limits
        # Inside a shape, the page's margins do not count.
        area, clear = self._space.area, self._walls.clearance(_inked(block.lines[0], block))
        left = area.left if clear.left < min(_FARTHEST_WALL * size, box.left - area.left - 2) else limits.left
        right = area.right if clear.right < min(_FARTHEST_WALL * size, area.right - box.right - 2) else limits.right
        near = [each for each in self._page.prose if max(each.top - box.bottom, box.top - each.bottom) < 12 * size]
        around = [each for each in near if each.left - 3 * size < box.left and box.right < each.right + 3 * size]
        home = Rect.around([box, *around])
        for other in near:  # The next column's, even where it has a gap. Half of a wide gutter is its own.
            is_level = other.top < box.bottom + 4 * size and other.bottom > box.top - 4 * size
            if other.left > home.right:
                right = min(right, other.left - max(size, (other.left - home.right) / 2 * bool(around)))
            elif other.left > box.right and is_level:
                right = min(right, other.left - size)
            elif other.right < home.left:
                left = max(left, other.right + max(size, (home.left - other.right) / 2 * bool(around)))
        if block.justified:
            usual = most = box.left, box.right
        elif around:
            column = min(around, key=lambda each: max(each.top - box.bottom, box.top - each.bottom, 0))
            mine = [each.box for each in self._stack if each.is_running_text and each.box.width < 1.25 * column.width]
            usual = Rect.around([box, column, *mine])[::2]
            is_body = any(each.is_running_text and each.style == block.style for each in self._stack)
            slack = 0.25 * box.width if is_body else np.inf
            most = max(left, usual[0] - slack), min(right, usual[1] + slack)
        elif block.line_count > 1:
            usual = max(left, box.left - 0.25 * box.width), min(right, box.right + 0.25 * box.width)
            most = max(left, box.left - box.width), min(right, box.right + box.width)
        else:
            usual = most = left, right
        return _anchored(usual, block), _anchored((min(usual[0], most[0]), max(usual[1], most[1])), block)


def _anchored(span: Span, block: PageBlock) -> Span:
    box = block.box
    left = box.left if block.alignment is Alignment.LEFT else min(span[0], box.left)
    return left, box.right if block.alignment is Alignment.RIGHT else max(span[1], box.right)


def _rows(space: Space, line: Rect, size: float) -> slice:
    first, last = (
        round((y - space.area.top) * space.scale) for y in (line.bottom - 0.8 * size, line.bottom - 0.17 * size)
    )
    first = min(max(0, first), len(space.mask) - 1)
    return slice(first, max(last, first + 1))


def _inked(line: Rect, block: PageBlock) -> Rect:
    """The part of a line that most letters fill."""
    return line._replace(top=line.top + 0.13 * block.style.size, bottom=line.bottom - 0.15 * block.style.size)


def _clear_its_ground(block: PageBlock, space: Space, graphics: Space, text: Space) -> None:
    """An edge that a paragraph's lines run across is no wall for its shorter lines either."""
    box, size = _inked(block.box, block), block.style.size
    cells = graphics.under(box)
    if block.line_count < 3 or not cells.any() or not cells.shape == space.under(box).shape == text.under(box).shape:
        return
    parts = Space(np.zeros(graphics.mask.shape, np.int32), graphics.area)
    parts.under(box)[:] = cv2.connectedComponents((cells > 0).astype(np.uint8))[1]
    inner = (_inked(line, block)._replace(left=line.left + size, right=line.right - size) for line in block.lines)
    crossed = np.unique(np.concatenate([parts.under(line).ravel() for line in inner]))
    space.under(box)[np.isin(parts.under(box), crossed[crossed > 0]) & (text.under(box) <= 0)] = False


def _cores(block: PageBlock) -> list[Rect]:
    """Its lines and what lies between them."""
    lines = [_inked(line, block) for line in block.lines]
    between = (Rect(max(a.left, b.left), a.bottom - 1, min(a.right, b.right), b.top + 1) for a, b in pairwise(lines))
    return [*lines, *between]
