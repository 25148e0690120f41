"""Finds what belongs together on a slide: paragraphs that flow as one, and siblings that share a size."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from surtitle.layout.free_space import FreeSpace
from surtitle.layout.paragraphs import Paragraph
from surtitle.layout.rect import Rect
from surtitle.layout.space import Space
from surtitle.layout.text import Alignment

Stack = tuple[Paragraph, ...]
"""From the top down, such as a list, or a card's heading and text. Each pushes the next down."""

_WIDEST_GAP, _WIDEST_LIST_GAP, _DEEPEST_INDENT = 1.6, 2.6, 3.5


def title_among(paragraphs: Sequence[Paragraph], frame_height: int) -> Paragraph | None:
    high = [each for each in paragraphs if each.block.box.y < frame_height / 4 and not each.kept]
    fit = (each for each in high if not (each.bulleted or each.turn or each.block.vertical or len(each.lines) > 3))
    title = max(fit, key=lambda each: each.block.size, default=None)
    sizes = sorted(each.block.size for each in paragraphs if each is not title)
    usual = sizes[len(sizes) // 2] if sizes else 0
    return title if title and title.block.size > max(1.1 * usual, frame_height / 36) else None


def stacks_of(paragraphs: Sequence[Paragraph], title: Paragraph | None, free: FreeSpace) -> list[Stack]:
    space = free.graphics()
    stacks: list[list[Paragraph]] = []
    for paragraph in sorted(paragraphs, key=lambda each: each.block.box.y):
        above = [each for each in stacks if each[-1].block.box.overlap_x(paragraph.block.box) > -paragraph.size]
        stack = max(above, key=lambda each: each[-1].block.box.bottom, default=None)
        if (
            stack
            and title not in (stack[-1], paragraph)
            and _follows(stack[-1], paragraph, space)
            and not _is_tied(paragraph, paragraphs, space)
        ):
            stack.append(paragraph)
        else:
            stacks.append([paragraph])
    return [tuple(stack) for stack in stacks if any(each.text or each.is_the_same_in_both for each in stack)]


def _can_flow(paragraph: Paragraph) -> bool:
    if paragraph.turn or paragraph.block.vertical:
        return False
    changes = paragraph.text or paragraph.is_the_same_in_both or (paragraph.item.pending and not paragraph.kept)
    return bool(paragraph.bulleted or changes)


def _follows(above: Paragraph, below: Paragraph, space: Space) -> bool:
    one, other, size = above.box, below.box, max(above.size, below.size)
    listed = above.bulleted or below.bulleted
    if not (_can_flow(above) and _can_flow(below)) or size > (2.8 if listed else 1.7) * min(above.size, below.size):
        return False
    if listed:
        side = Alignment.RIGHT if below.alignment is Alignment.RIGHT else Alignment.LEFT
        aligned, widest = abs(anchor(one, side) - anchor(other, side)) < _DEEPEST_INDENT * size, _WIDEST_LIST_GAP
    else:
        sides = above.alignment, below.alignment
        slack = size * (2 if set(sides) == {Alignment.LEFT} else 0.5)  # An outline may have no bullets.
        aligned, widest = any(abs(anchor(one, side) - anchor(other, side)) < slack for side in sides), _WIDEST_GAP
    between = space.under(Rect(max(one.left, other.left), one.bottom, min(one.right, other.right), other.top))
    parted = between.size and between.any(axis=0).mean() > 0.2
    return aligned and -size / 4 < other.top - one.bottom < widest * size and not parted


def _is_tied(paragraph: Paragraph, everything: Sequence[Paragraph], space: Space) -> bool:
    """Whether it must stay level with something beside it: the rest of a table's row, an icon or an arrow."""
    box, size = paragraph.box, paragraph.size
    mates = [each for each in everything if each is not paragraph and _in_a_row(paragraph, each)]
    if paragraph.bulleted:
        in_a_table = any(not (each.bulleted or _are_walled_off(box, each.box, space)) for each in mates)
        marker = paragraph.block.lines[0].marker
        # What was taken for a bullet may be the end of something larger, such as a chart's key.
        before = marker and Rect.of(marker)._replace(left=marker.x - size / 2, right=marker.x - size / 6)
        return in_a_table or not before or _holds_a_thing(before, size, space)
    sides = (
        box._replace(left=box.left - 3 * size, right=box.left),
        box._replace(left=box.right, right=box.right + 1.5 * size),
    )
    return bool(mates) or any(_holds_a_thing(side, size, space) for side in sides)


def _holds_a_thing(area: Rect, size: float, space: Space) -> bool:
    """Other than a panel's side, which goes on upwards."""
    wall = space.under(area._replace(top=area.top - 1.5 * size)).all(axis=0)
    return bool(wall.size and (space.under(area).any(axis=0) & (np.convolve(wall, np.ones(5))[2:-2] == 0)).any())


def _are_walled_off(one: Rect, other: Rect, space: Space) -> bool:
    return space.is_ruled(one._replace(left=min(one.right, other.right), right=max(one.left, other.left)), axis=0)


def _in_a_row(one: Paragraph, other: Paragraph) -> bool:
    offset = min(abs(one.baselines[0] - other.baselines[0]), abs(one.box.middle[1] - other.box.middle[1]))
    return one.turn == other.turn and offset < 0.15 * one.size and abs(one.size - other.size) < 0.2 * one.size


def anchor(box: Rect, side: Alignment) -> float:
    return box.left + side.value * box.width


def families_of(stacks: Sequence[Stack]) -> dict[Stack, list[Stack]]:
    """Each stack's siblings, and itself: the cards of a row, the cells of a table, the parts of a list."""
    families = {stack: [stack] for stack in stacks}
    for one, other in combinations(stacks, 2):
        if families[one] is not families[other] and any(_are_siblings(a, b) for a in one for b in other):
            joined = families[one] + families[other]
            families |= dict.fromkeys(joined, joined)
    return families


def _are_siblings(one: Paragraph, other: Paragraph) -> bool:
    if abs(one.size - other.size) > 0.1 * one.size or one.turn != other.turn:
        return False
    in_a_column = any(abs(anchor(one.box, side) - anchor(other.box, side)) < one.size / 3 for side in Alignment)
    apart = max(one.box.top - other.box.bottom, other.box.top - one.box.bottom)
    if one.bulleted != other.bulleted:
        return apart < one.size and one.block.box.overlap_x(other.block.box) > 0
    in_a_row = -apart > min(one.box.height, other.box.height) / 2
    return one.bulleted or in_a_row or (in_a_column and apart < 6 * one.size)
