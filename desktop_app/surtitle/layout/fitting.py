"""Fits a translation where its original stood: wrap, grow into free space, then shrink.

For the pages of a PDF, whose writer says how text stands in a room. Slides are fitted in `placing`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from surtitle.layout.rect import Rect
from surtitle.layout.text import Alignment

_Size = TypeVar("_Size")
_Room = TypeVar("_Room")
_Placed = TypeVar("_Placed")


def fits(
    sizes: Iterable[_Size], rooms: Sequence[_Room], place: Callable[[_Size, _Room], _Placed | None]
) -> Iterator[_Placed]:
    """The ways in which a text fits, the best first: every room is tried before a smaller size."""
    return filter(None, (place(size, room) for size in sizes for room in rooms))


def widened(box: Rect, bounds: Rect, alignment: Alignment) -> Rect:
    """As wide as `bounds` allow, while the edge or the middle that the text is aligned on stays."""
    left, right = max(0, box.left - bounds.left), max(0, bounds.right - box.right)
    if alignment is Alignment.CENTRE:
        left = right = min(left, right)
    left, right = left * (alignment is not Alignment.LEFT), right * (alignment is not Alignment.RIGHT)
    return box._replace(left=box.left - left, right=box.right + right)


def shared_size(size: float, siblings: Iterable[float], least_share: float) -> float:
    """Text that was set alike comes out alike, but one that had to shrink far does not take the others with it."""
    return min([size, *(each for each in siblings if each >= least_share * size)])
