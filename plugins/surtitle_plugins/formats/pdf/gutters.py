"""Parts rows where two columns almost touch. A gutter may be as narrow as a space, but its right side is straight."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from surtitle_plugins.formats.pdf.model import Glyph
from surtitle_plugins.formats.pdf.rows import Fragment

_IN_LINE = 0.02
"""In points. A column's lines start at the very same place, as words seldom do by chance."""
# In ems.
_NARROWEST_GUTTER, _NARROWEST_COLUMN, _REACH = 0.08, 6, 8
_FEWEST_ROWS = 3


class _Start(NamedTuple):
    """Where a row, or a word in it, begins."""

    left: float
    row: int
    at: int
    stands_apart: bool
    """More than a space parts it from what is before."""


def parted_at_gutters(rows: Sequence[Fragment]) -> list[Fragment]:
    """In drawing order."""
    cuts: dict[int, list[int]] = {}
    for edge in _edges(rows):
        if any(each.at for each in edge) and _is_a_gutter(edge, rows):
            for start in (each for each in edge if each.at):
                cuts.setdefault(start.row, []).append(start.at)
    parts = [part for number, row in enumerate(rows) for part in _cut(row, sorted(cuts.get(number, ())))]
    return sorted(parts, key=lambda part: part.glyphs[0].number) if cuts else parts


def _cut(row: Fragment, cuts: list[int]) -> Iterator[Fragment]:
    for first, end in pairwise([0, *cuts, len(row.glyphs)]):
        yield Fragment(row.glyphs[first : end - (row.glyphs[end - 1].number < 0)]) if cuts else row


def _edges(rows: Sequence[Fragment]) -> Iterator[list[_Start]]:
    """Starts that stand under each other, in rows that follow one another."""
    lefts: list[list[_Start]] = []
    for start in sorted(start for number, row in enumerate(rows) for start in _starts(row, number)):
        if not lefts or start.left - lefts[-1][0].left > _IN_LINE:
            lefts.append([])
        lefts[-1].append(start)
    for starts in (each for each in lefts if len(each) >= _FEWEST_ROWS):
        starts.sort(key=lambda each: rows[each.row].main.baseline)
        mains = [rows[each.row].main for each in starts]
        ends = [at for at, (a, b) in enumerate(pairwise(mains), 1) if b.baseline - a.baseline > 2.8 * b.style.size]
        yield from (starts[a:b] for a, b in pairwise([0, *ends, len(starts)]) if b - a >= _FEWEST_ROWS)


def _starts(row: Fragment, number: int) -> Iterator[_Start]:
    glyphs, size = row.glyphs, row.main.style.size
    space = median([each.right - each.left for each in glyphs if each.number < 0] or [0])
    yield _Start(glyphs[0].left, number, 0, stands_apart=True)
    for (_, before), (at, glyph) in pairwise((at, each) for at, each in enumerate(glyphs) if each.number >= 0):
        gap, is_a_word = glyph.left - before.right, glyphs[at - 1].number < 0
        if abs(glyph.number - before.number) > 20 and gap > _NARROWEST_GUTTER * size:  # It was drawn at another time.
            yield _Start(glyph.left, number, at, stands_apart=True)
        elif is_a_word and not glyph.style.face.mono:
            yield _Start(glyph.left, number, at, before.text.isalnum() and gap > 1.2 * space + 0.05 * size)


def _is_a_gutter(edge: list[_Start], rows: Sequence[Fragment]) -> bool:
    """Whether wide lines stand on both sides of it, and none runs across."""
    if 2 * sum(each.stands_apart for each in edge) < len(edge):
        return False
    x, first, last = edge[0].left, rows[edge[0].row].main, rows[edge[-1].row].main
    size = first.style.size
    least, half = _NARROWEST_COLUMN * size, size / 2
    level = [row for row in rows if first.baseline - half < row.main.baseline < last.baseline + half]
    before = [row for row in level if row.box.left < x - least and row.box.right > x - _REACH * size]
    return (
        len(before) >= _FEWEST_ROWS
        and any(rows[each.row].box.right > x + least for each in edge)
        and not any(_covers(row.glyphs, x - _NARROWEST_GUTTER * half) for row in before)
    )


def _covers(glyphs: Sequence[Glyph], x: float) -> bool:
    glyph = glyphs[bisect_left(glyphs, x, key=lambda each: each.left) - 1]
    return glyph.number >= 0 and glyph.right > x
