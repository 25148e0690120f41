"""Tells which side of a block stays in place when its text grows."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from surtitle.api import Pixels
from surtitle.layout.rect import Rect
from surtitle.layout.space import Space
from surtitle.layout.text import Alignment, reads_right_to_left
from surtitle_plugins.formats.pdf.model import PageBlock

_BIAS = 0.2
"""For the side that the language starts on. A line that agrees, four ems away, counts as much."""


def align(blocks: Sequence[PageBlock], boxes: Sequence[Rect], space: Space) -> None:
    """For the blocks of one turn. `boxes` are those of all its text."""
    for block in blocks:
        _align_by_lines(block)
    measures = [block.box for block in blocks if block.justified]
    known = {line: block for block in blocks if block.line_count > 1 for line in block.lines}
    # The ragged edge of a paragraph says nothing.
    speaks = np.array(
        [
            [box not in known or known[box].justified or known[box].alignment is side for box in boxes]
            for side in Alignment
        ]
    )
    edges = np.array(boxes)
    for block in blocks:
        size = block.style.size
        if block.line_count == 1 and not (block.listed or block.leader):
            block.alignment = _of_one_line(block, edges, speaks, space)
        elif block.is_running_text and block.line_count < 4 and block.alignment is not Alignment.CENTRE:
            # Too short to tell, it is as the paragraphs that are as wide.
            first = block.lines[0]
            if any(
                abs(each.right - first.right) < size / 8 and abs(each.left - block.box.left) < 3 * size
                for each in measures
            ):
                block.justified, block.alignment = True, _natural(block)


def _natural(block: PageBlock) -> Alignment:
    return Alignment.RIGHT if reads_right_to_left(block.text) else Alignment.LEFT


def _align_by_lines(block: PageBlock) -> None:
    """Most lines decide, since a first line may be indented and others may run round a picture."""

    def level(boxes: list[Rect], side: Alignment, slack: float = 0.3) -> float:
        """The share of neighbours that are in line."""
        edges = [box.left + side.value * box.width for box in boxes]
        steps = [abs(one - other) < slack * size for one, other in pairwise(edges)]
        return sum(steps) / len(steps) if steps else 1

    boxes, size, natural = block.lines, block.style.size, _natural(block)
    side = max((natural, *Alignment), key=lambda side: level(boxes, side))
    block.alignment = side if level(boxes, side) > 0.5 and not block.listed else natural
    if block.is_running_text:
        # A few ragged lines may end together by chance.
        slack = 0.3 if len(boxes) > 4 else 0.1 if len(boxes) > 3 else 0.02
        flush = level(boxes[:-1], Alignment(1 - natural.value), slack) > 0.7 and level(boxes[1:], natural) > 0.7
        block.justified = flush and len(boxes) > 2
        # An indented first line makes a paragraph look as if it were aligned on the right.
        if block.justified or (flush and side is Alignment.RIGHT and 0 < boxes[0].left - boxes[1].left < 4 * size):
            block.alignment = natural
    if block.alignment is Alignment.LEFT and len(boxes) > 1:
        block.indent = boxes[0].left - boxes[1].left


def _of_one_line(block: PageBlock, boxes: Pixels, speaks: Pixels, space: Space) -> Alignment:
    """One line says nothing of itself. Its cell or shape may, then the text above and below it, then the page."""
    box, size, area, natural = block.box, block.style.size, space.area, _natural(block)
    clear = space.clearance(box._replace(top=box.top + 0.15 * size, bottom=block.baseline))
    enclosed = clear.left < box.left - area.left - 2 and clear.right < area.right - box.right - 2
    if enclosed and abs(clear.left - clear.right) < 0.15 * size + 1 and clear.left > 0.7 * size:
        return Alignment.CENTRE
    lefts, tops, rights, _ = boxes.T
    telling = (
        (lefts < box.right)
        & (rights > box.left)
        & (abs(rights - lefts - box.width) > size / 2)
        & (rights - lefts > size)
    )
    weights = telling / (1 + abs(tops - box.top) / size)
    votes = {
        side: weights
        @ (heard & (abs(lefts + side.value * (rights - lefts) - box.left - side.value * box.width) < size / 8))
        for side, heard in zip(Alignment, speaks, strict=True)
    }
    votes[Alignment.CENTRE] += 0.6 * (abs(box.middle[0] - area.middle[0]) < 0.5 + size / 16)
    if max(votes.values()) > _BIAS or votes[natural]:
        return max(votes, key=lambda side: votes[side] + _BIAS * (side is natural))
    if abs(box.middle[0] - area.middle[0]) < 0.012 * area.width:
        return Alignment.CENTRE
    if clear.right < size < clear.left if enclosed else box.left > area.left + 0.65 * area.width:
        return Alignment.RIGHT
    if box.right > max(area.middle[0], rights.max() - 2 * size) and box.left > area.left + 0.35 * area.width:
        return Alignment.RIGHT
    return natural if enclosed or box.right > area.middle[0] else Alignment.LEFT
