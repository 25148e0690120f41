"""Finds how far a frame has scrolled, and carries what is known of it along."""

from collections import Counter
from dataclasses import dataclass, replace

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.text import Block
from surtitle.screen.line_snapshot import LineSnapshot, LineState
from surtitle.screen.motion import differing, halved

_LINES_SOUGHT = 6
_ROUGH_LENGTH = 16
_ALIKE = 0.97

Carried = dict[LineSnapshot, LineSnapshot]
"""Each line whose pixels were found again, and the same line in its new place."""


@dataclass(frozen=True)
class Scroll:
    dx: int
    dy: int
    carried: Carried

    def unexplained(self, before: Pixels, after: Pixels, not_staying: Pixels, not_following: Pixels) -> Pixels:
        """Marks what has neither stayed nor moved with the text. The frames are full size, and all marks half."""
        half = halved(after)
        stayed = ~differing(half, halved(before)) & ~not_staying
        # An odd step ends between two pixels of the marks.
        excluded: Pixels = cv2.dilate(_shifted(not_following, self.dx / 2, self.dy / 2, 255), np.ones((3, 3)))
        followed = ~differing(half, halved(_shifted(before, self.dx, self.dy, 0))) & ~excluded
        return np.asarray(~(stayed | followed))


def find_scroll(lost: list[LineSnapshot], before: Pixels, after: Pixels) -> Scroll | None:
    """One step, down or across, that explains most of the `lost` lines that it leaves in view."""
    steps: Counter[tuple[int, int]] = Counter()
    for box in (each.box for each in lost[:: len(lost) // _LINES_SOUGHT + 1]):
        steps[0, _step_down(box, before, after)] += 1
        steps[_step_down(box.transposed(), before.T, after.T), 0] += 1
    del steps[0, 0]
    best = None
    for (dx, dy), _ in steps.most_common(3):
        in_view, carried = found_again(lost, dx, dy, before, after)
        if 2 * len(carried) > in_view and len(carried) > len(best.carried if best else ()):
            best = Scroll(dx, dy, carried)
    return best


def found_again(snapshots: list[LineSnapshot], dx: int, dy: int, before: Pixels, after: Pixels) -> tuple[int, Carried]:
    """How many lines the step leaves in view, and those that are there. A line that an edge has cut is read anew."""
    old, new = Box.of_shape(before.shape), Box.of_shape(after.shape)
    moved = {
        each: each.moved(dx, dy, new)
        for each in snapshots
        if not each.line.touches(old) and new.padded(-1).contains(each.line.box.moved(dx, dy))
    }
    return len(moved), {
        each: there for each, there in moved.items() if there.compare(after).verdict is LineState.INTACT
    }


def carried_blocks(blocks: list[Block], carried: Carried, staying: list[LineSnapshot]) -> list[Block]:
    """Those whose lines have all moved, or all stayed."""
    moved, still = {old.line: new.line for old, new in carried.items()}, {each.line for each in staying}
    return [
        block if block.lines[0] in still else replace(block, lines=tuple(moved[line] for line in block.lines))
        for block in blocks
        if still.issuperset(block.lines) or all(line in moved for line in block.lines)
    ]


def _step_down(box: Box, before: Pixels, after: Pixels) -> int:
    """To where the box's pixels are now in the same columns, or 0. A few averaged columns tell enough."""

    def rough(part: Pixels) -> Pixels:
        return cv2.resize(part, (min(_ROUGH_LENGTH, box.width), len(part)), interpolation=cv2.INTER_AREA)

    likeness = cv2.matchTemplate(rough(after[:, box.slices[1]]), rough(before[box.slices]), cv2.TM_CCOEFF_NORMED)
    return int(likeness.argmax()) - box.y if likeness.max() > _ALIKE else 0


def _shifted(picture: Pixels, dx: float, dy: float, fill: int) -> Pixels:
    matrix = np.array([[1, 0, round(dx)], [0, 1, round(dy)]], np.float32)
    return cv2.warpAffine(picture, matrix, picture.shape[::-1], flags=cv2.INTER_NEAREST, borderValue=(fill,))
