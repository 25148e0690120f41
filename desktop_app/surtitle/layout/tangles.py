"""Blocks that claim the same ink were misread, and would be drawn over each other."""

from collections.abc import Sequence
from itertools import combinations, product

import numpy as np

from surtitle.layout.scene import Item
from surtitle.layout.text import Line

_MOST_SHARED = 0.3


def untangled(items: Sequence[Item]) -> tuple[Item, ...]:
    """They stay as they are, and are marked."""
    wanted = [item.block for item in items if item.translation or item.pending]
    tangled = {
        block
        for one, other in combinations(wanted, 2)
        if one.box.overlaps(other.box) and any(_share_ink(*lines) for lines in product(one.lines, other.lines))
        for block in (one, other)
    }
    return tuple(Item(item.block, None, failed=True) if item.block in tangled else item for item in items)


def _share_ink(one: Line, other: Line) -> bool:
    if not one.box.overlaps(other.box):
        return False
    both = one.box.clipped(other.box)
    shared = np.logical_and(*(line.mask[both.relative_to(line.box).slices] for line in (one, other)))
    return bool(shared.sum() > _MOST_SHARED * min(np.count_nonzero(line.mask) for line in (one, other)))
