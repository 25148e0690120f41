"""What stands beside a line and has to go with it: its bullet or number, and the dots that lead on from it."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import takewhile

import regex

from surtitle.layout.rect import Rect
from surtitle.layout.space import Space
from surtitle_plugins.formats.pdf.lines import MARKER
from surtitle_plugins.formats.pdf.model import PageLine, Verbatim

_DOTS = regex.compile(r"[.·_…・ ]+")
_WIDEST_GAP = 3
"""In ems."""


def with_attachments(lines: Sequence[PageLine], space: Space) -> list[PageLine]:
    """Hands markers and leaders to their lines, and returns the rest. They are often drawn apart from them."""
    by_level = sorted(lines, key=lambda line: line.baseline)
    levels = [line.baseline for line in by_level]
    attached: set[PageLine] = set()
    for line in (line for line in lines if line.is_prose):
        slack = 0.4 * line.style.size
        row = by_level[bisect_left(levels, line.baseline - slack) : bisect_left(levels, line.baseline + slack)]
        row.sort(key=lambda each: each.box.left)
        at = row.index(line)
        if at and row[at - 1] not in attached and _is_its_marker(row[at - 1], line, space):
            line.marker, line.listed = row[at - 1].as_one_piece, True
            attached.add(row[at - 1])
        dots = list(takewhile(lambda each: _DOTS.fullmatch(each.text) and each not in attached, row[at + 1 :]))
        if dots and dots[0].box.left - line.box.right < _WIDEST_GAP * line.style.size:
            line.leader = _leader(dots)
            attached.update(dots)
    return [line for line in lines if line not in attached]


def _is_its_marker(other: PageLine, line: PageLine, space: Space) -> bool:
    gap = line.box._replace(left=other.box.right, right=line.box.left)
    return (
        not other.is_prose
        and gap.width < _WIDEST_GAP * line.style.size
        and (line.listed or (bool(MARKER.fullmatch(other.text or "•")) and other.text not in (".", ",")))
        and (line.listed or not other.text.isdigit())
        and not space.is_ruled(gap, axis=0)
    )


def _leader(dots: Sequence[PageLine]) -> Verbatim:
    pieces = [each.as_one_piece for each in dots]
    glyphs = tuple(glyph for piece in pieces for glyph in piece.glyphs if glyph.number >= 0)
    first = pieces[0]
    return Verbatim(
        first.text, first.style, Rect.around(each.box for each in pieces), first.baseline, glyphs, first.turn
    )
