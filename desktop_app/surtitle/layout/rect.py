"""Rectangles by their edges, in any unit."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from surtitle.api import Box


class Transform(Protocol):
    def transform(self, point: tuple[float, float], /) -> tuple[float, float]: ...


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, box: Box) -> Rect:
        return cls(box.x, box.y, box.right, box.bottom)

    @classmethod
    def around(cls, rects: Iterable[Rect]) -> Rect:
        lefts, tops, rights, bottoms = zip(*rects, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def moved(self, dx: float, dy: float) -> Rect:
        return Rect(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def through(self, matrix: Transform) -> Rect:
        corners = (matrix.transform((x, y)) for x in (self.left, self.right) for y in (self.top, self.bottom))
        xs, ys = zip(*corners, strict=True)
        return Rect(min(xs), min(ys), max(xs), max(ys))
