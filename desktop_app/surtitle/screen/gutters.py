"""Parts labels that stand so close in a row that they were found as one line."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from surtitle.screen.ink import Ink

_NARROWEST = 0.8
"""In line heights."""


def parted_at_gutters(inks: Sequence[Ink]) -> Iterator[Ink]:
    """A wide gap is a gutter if it goes on between two lines of the row above or below."""
    for ink in inks:
        box = ink.box
        near = sorted(each.box for each in inks if -box.height < each.box.overlap_y(box) <= 0)
        near = [each for each in near if each.overlap_x(box) > 3 * box.height]
        gutters = [(one.right - box.x, other.x - box.x) for one, other in pairwise(near) if one.overlap_y(other) > 0]
        cuts = [
            (stop + start) // 2
            for (_, stop), (start, _) in pairwise(ink.clusters() if gutters and not ink.vertical else ())
            if start - stop > _NARROWEST * box.height and any(a < (stop + start) / 2 < b for a, b in gutters)
        ]
        yield from (ink.columns(*part) for part in pairwise([0, *cuts, box.width])) if cuts else [ink]
