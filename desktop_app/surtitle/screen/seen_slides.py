"""Slides seen before, found again by their looks."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.layout.text import Block
from surtitle.screen.line_snapshot import LineSnapshot
from surtitle.screen.motion import TILE

_MOST_SLIDES = 200
_MOST_BYTES = 64 * 2**20
_CANDIDATES = 3


@dataclass
class FrameState:
    """What is known of one frame."""

    frame: Box
    reference: Pixels
    """The half-size frame, each part as it was when last read."""
    unread: Pixels
    snapshots: list[LineSnapshot]
    blocks: list[Block]


@dataclass(frozen=True, eq=False)
class _Slide:
    frame: Box
    thumbnail: Pixels
    packed: Pixels
    unread: Pixels
    snapshots: tuple[LineSnapshot, ...]
    blocks: tuple[Block, ...]

    @property
    def size(self) -> int:
        return int(self.packed.nbytes) + 3 * sum(snapshot.box.area for snapshot in self.snapshots)


class SeenSlides:
    def __init__(self) -> None:
        self._slides: deque[_Slide] = deque(maxlen=_MOST_SLIDES)

    def remember(self, known: FrameState) -> None:
        packed = cv2.imencode(".png", known.reference)[1]
        text = tuple(known.snapshots), tuple(known.blocks)
        self._slides.append(_Slide(known.frame, _thumbnail(known.reference), packed, known.unread.copy(), *text))
        while sum(slide.size for slide in self._slides) > _MOST_BYTES:
            self._slides.popleft()

    def closer_than(self, current: FrameState, half: Pixels, ignored: Pixels) -> Iterator[FrameState]:
        """The few slides that look most like the frame, if they look more like it than `current`."""
        thumbnail = _thumbnail(half)

        def distance(other: Pixels) -> float:
            difference = cv2.absdiff(other, thumbnail)
            return float(np.minimum(difference[(difference > 2) & ~ignored], 12).sum())

        to_beat = distance(_thumbnail(current.reference))
        same_size = (slide for slide in reversed(self._slides) if slide.frame == current.frame)
        distances = {slide: distance(slide.thumbnail) for slide in same_size}
        for slide in sorted(distances, key=distances.__getitem__)[:_CANDIDATES]:
            if distances[slide] < to_beat:
                reference = cv2.imdecode(slide.packed, cv2.IMREAD_GRAYSCALE)
                assert reference is not None
                yield FrameState(slide.frame, reference, slide.unread.copy(), list(slide.snapshots), list(slide.blocks))


def _thumbnail(half: Pixels) -> Pixels:
    """One pixel for each tile."""
    return cv2.resize(half, None, fx=2 / TILE, fy=2 / TILE, interpolation=cv2.INTER_AREA)
