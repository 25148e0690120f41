"""Chooses the two pages that the review shows side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from surtitle.api import Box, Pixels
from surtitle.documents.review import Row

ORIGINAL, TRANSLATION = 0, 1
GRID = 10_000
"""A place is measured as if its page were this wide and this high."""
Places = Mapping[Row, Sequence[Box]]


class Pages(Protocol):
    """Numbered from 0."""

    @property
    def count(self) -> int: ...

    def draw(self, number: int, width: int) -> Pixels:
        """A huge page may come back narrower."""

    def places(self, number: int) -> Places: ...

    def page_of(self, row: Row, near: int) -> int | None: ...


def on_a_grid_of(size: tuple[int, int], box: Box) -> Box:
    across, down = (GRID / side for side in size)
    return Box.between(box.x * across, box.y * down, box.right * across, box.bottom * down)


@dataclass(frozen=True)
class Spread:
    """The two sides need not have as many pages, so it is their passages that pair them."""

    sides: tuple[Pages, Pages]
    in_order: Sequence[Row]

    def at_passage(self, row: Row) -> tuple[int, int] | None:
        """Where it first is. None if it is on no page, as a note or a picture's description may be."""
        original = self.sides[ORIGINAL]
        stated = next((each.page for each in row.passages if each.page), None)
        near = stated - 1 if stated else self.in_order.index(row) * original.count // len(self.in_order)
        if (number := original.page_of(row, near)) is not None:
            return self.at_page(ORIGINAL, number, row)
        if (number := self.sides[TRANSLATION].page_of(row, self._across(ORIGINAL, near))) is not None:
            return self.at_page(TRANSLATION, number, row)
        return None

    def at_page(self, side: int, number: int, row: Row | None = None) -> tuple[int, int]:
        """That page, and opposite it the one that has `row`, or else the same text."""
        here, there = self.sides[side], self.sides[1 - side]
        number = max(0, min(number, here.count - 1))
        opposite, rows = self._across(side, number), here.places(number)
        if row not in rows:
            row = None if here.count == there.count else max(rows, key=lambda each: len(each.line.text), default=None)
        if row and (found := there.page_of(row, opposite)) is not None:
            opposite = found
        return (number, opposite) if side == ORIGINAL else (opposite, number)

    def _across(self, side: int, number: int) -> int:
        """In proportion. Of a bilingual copy's two pages, it gives the second, which is the translated one."""
        here, there = self.sides[side].count, self.sides[1 - side].count
        return min(there - 1, (2 * number + 1) * there // (2 * here))
