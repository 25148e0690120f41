"""Keeps still what stays the same when a provisional wording is replaced."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from surtitle.api import Box
from surtitle.layout.arranging import Arrangement, Scales
from surtitle.layout.scene import Item
from surtitle.layout.text import Block


def unchanged_by_rewording(before: Arrangement, items: Sequence[Item]) -> set[Block]:
    """Empty unless a provisional wording has been replaced."""
    pairs = [(old.paragraph.item, item) for item in items if (old := before.placements.get(item.block))]
    if not any(old.provisional and not new.provisional for old, new in pairs):
        return set()
    return {new.block for old, new in pairs if old.runs == new.runs}


def scales_to_keep(before: Arrangement, unchanged: Collection[Block]) -> Scales:
    """Nothing grows, because its siblings would grow with it. Any wording counts as a longer form of none."""
    return {block: ("", scale) for block, (_, scale) in before.scales.items()} if unchanged else before.scales


def held_still(now: Arrangement, before: Arrangement, unchanged: set[Block], blocks: Sequence[Block]) -> Arrangement:
    """Each unchanged block goes back to where it was, unless another is in its way or it has had to shrink."""
    if not unchanged or now.panel or before.panel:
        return now
    old, new = before.placements, now.placements
    inks = {block: new[block].ink if block in new else block.box for block in blocks}
    moved = (block for block in unchanged if old[block].ink != inks[block])
    held = {block for block in moved if old[block].scale == (new[block].scale if block in new else 1)}

    def is_blocked(block: Block) -> bool:
        way = Box.around([old[block].ink, inks[block]])
        return any(way.overlaps(ink) for other, ink in inks.items() if other not in held)

    while blocked := set(filter(is_blocked, held)):
        held -= blocked
    back = {block: replace(old[block], paragraph=new.get(block, old[block]).paragraph) for block in held}
    return replace(now, placements=new | back)
