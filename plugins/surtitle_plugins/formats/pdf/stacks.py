"""Finds the blocks of a page that flow as one: each pushes the next down, and nothing holds them in place."""

from collections.abc import Sequence

import numpy as np

from surtitle.layout.rect import Rect
from surtitle.layout.space import Space
from surtitle_plugins.formats.pdf.model import PageBlock

Stack = list[PageBlock]
"""From the top down."""

# In ems.
_WIDEST_GAP, _WIDEST_GAP_IN_MARGIN, _DEEPEST_INDENT = 3.2, 1.2, 6
_MARGIN = 0.09
"""The share of a page's height in which its header or its footer stands."""


def stacks_of(blocks: Sequence[PageBlock], fixed: Sequence[Rect], graphics: Space, taken: Space) -> list[Stack]:
    """`fixed` is the text that stays, and `taken` is all text and graphics."""
    columns = _columns(blocks, graphics, taken)
    rows = _Rows(columns, fixed)
    stacks: list[Stack] = []
    for column in columns:
        stacks.append([column[0]])
        for block in column[1:]:
            above = stacks[-1][-1]
            if rows.tie(block) or above.leader or _is_held(block, graphics) or _lies_on_something(above, graphics):
                stacks.append([])
            stacks[-1].append(block)
    return stacks


def extent_of(blocks: Sequence[PageBlock]) -> Rect:
    return Rect.around(box for block in blocks for box in block.boxes)


def _columns(blocks: Sequence[PageBlock], graphics: Space, taken: Space) -> list[Stack]:
    columns: list[Stack] = []
    within_reach: list[Stack] = []
    for block in sorted(blocks, key=lambda block: block.baseline):
        top = block.box.top
        within_reach = [each for each in within_reach if top - each[-1].box.bottom < 6 * each[-1].style.size]
        over = [each for each in within_reach if _share_a_column(each[-1], block)]
        column = max(over, key=lambda each: each[-1].box.bottom, default=None)
        if column and _follows(column[-1], block, graphics, taken):
            column.append(block)
        else:
            columns.append([block])
            within_reach.append(columns[-1])
    return columns


def _share_a_column(above: PageBlock, below: PageBlock) -> bool:
    one, other = extent_of([above]), extent_of([below])
    return one.left < other.right + 2 * below.style.size * below.listed and other.left < one.right + below.style.size


def _follows(above: PageBlock, below: PageBlock, graphics: Space, taken: Space) -> bool:
    one, other, area = extent_of([above]), extent_of([below]), taken.area
    smaller, size = sorted((above.style.size, below.style.size))
    in_a_margin = one.bottom < area.top + _MARGIN * area.height or other.top > area.bottom - _MARGIN * area.height
    gap = (other.top - one.bottom) / size
    gap -= min(max(gap, 0), max(above.leading / above.style.size, below.leading / below.style.size) - 1.2)
    aligned = (
        abs(one.left - other.left) < _DEEPEST_INDENT * smaller
        or abs(one.right - other.right) < smaller
        or abs(one.middle[0] - other.middle[0]) < smaller
    )
    between = Rect(max(one.left, other.left), one.bottom + 0.7, min(one.right, other.right), other.top - 0.7)
    return (
        aligned
        and size < 2.5 * smaller
        and -0.3 < gap < (_WIDEST_GAP_IN_MARGIN if in_a_margin else _WIDEST_GAP)
        and not taken.under(between).any()
        and not graphics.under(
            between._replace(top=one.bottom - 0.15 * smaller, bottom=other.top + 0.1 * smaller)
        ).any()
    )


class _Rows:
    """Tells a table's rows, which must stay level, from columns of prose that are level by chance."""

    def __init__(self, columns: Sequence[Stack], fixed: Sequence[Rect]) -> None:
        self._columns = {block: number for number, column in enumerate(columns) for block in column}
        self._lengths = [len(column) for column in columns]
        self._boxes = np.array([*(block.box for block in self._columns), *fixed])
        self._owners = np.array([*self._columns.values(), *[-1] * len(fixed)])
        self._blocks = list(self._columns)
        self._prose = [block.box for block in self._blocks if block.is_running_text]
        self._mates = {block: self._mates_of(block) for column in columns if len(column) > 1 for block in column}
        self._members = columns

    def tie(self, block: PageBlock) -> bool:
        column = self._members[self._columns[block]]
        for mate in self._mates[block]:
            if not self._is_across_a_gutter(Rect(*self._boxes[mate]), block):
                return True
            if (other := self._owners[mate]) >= 0:
                level = sum(other in self._owners[self._mates[each]] for each in column)
                if level > max(1, 0.7 * max(len(column), self._lengths[other])):
                    return True
        return False

    def _mates_of(self, block: PageBlock) -> list[int]:
        """The nearest text on each side that starts level with it, or has the same middle."""
        box, slack = block.box, 0.3 * block.style.size
        lefts, tops, rights, bottoms = self._boxes.T
        level = (abs(tops - box.top) < slack) | (abs((tops + bottoms) / 2 - box.middle[1]) < slack)
        level |= (self._owners < 0) & (abs(bottoms - box.bottom) < slack)
        sides = (np.where(level & (gaps > -1), gaps, np.inf) for gaps in (box.left - rights, lefts - box.right))
        return [int(gaps.argmin()) for gaps in sides if gaps.min() < np.inf]

    def _is_across_a_gutter(self, mate: Rect, block: PageBlock) -> bool:
        """Whether each stands in a column of running text that the other is not in."""

        def has_own_column(box: Rect, other: Rect) -> bool:
            return any(
                each.left - 3 * size < box.left
                and box.right < each.right + 2 * size
                and (other.right < each.left or each.right < other.left)
                and max(each.top - box.bottom, box.top - each.bottom) < 20 * size
                for each in self._prose
            )

        size = block.style.size
        return has_own_column(mate, block.box) and has_own_column(block.box, mate)


def _is_held(block: PageBlock, graphics: Space) -> bool:
    """By something that cannot go with it: an icon, a drawn bullet, a field or a line to write on."""
    box, size = extent_of([block]), block.style.size
    if block.leader or (block.listed and not block.marker) or _lies_on_something(block, graphics):
        return True
    box = box._replace(bottom=box.bottom + 0.2 * size)
    reach = (2 if block.is_running_text else 12 if block.text.endswith((":", "：")) else 5) * size
    sides = (
        (box._replace(left=box.left - 3 * size, right=box.left), -1),
        (box._replace(left=box.right, right=box.right + reach), 1),
    )
    for side, outwards in sides:
        things = np.flatnonzero(graphics.under(side).sum(axis=0)[::outwards])
        # A panel's side goes on upwards.
        walls = graphics.under(side._replace(top=side.top - 1.5 * size, bottom=block.baseline)).mean(axis=0)[::outwards]
        if things.size and walls[things[0] : things[0] + 3].max() < 0.9:
            return True
    return False


def _lies_on_something(block: PageBlock, graphics: Space) -> bool:
    """Such as a highlight. Specks do not count."""
    return any(np.count_nonzero(graphics.under(line)) > block.style.size * graphics.scale for line in block.lines)
