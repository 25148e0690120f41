"""What stands beside a line and has to go with it: its bullet or number, its initial, and the dots after it."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import takewhile

import regex

from surtitle.layout.rect import Rect
from surtitle.layout.runs import Words
from surtitle.layout.space import Space
from surtitle.layout.word_lists import has_word
from surtitle_plugins.formats.pdf.lines import BULLET, MARKER
from surtitle_plugins.formats.pdf.model import PageLine, Verbatim

_DOTS = regex.compile(r"[.·_…・ ]+")
_INITIAL = regex.compile(r"[“„«\"]?\p{Lu}")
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
        if (
            sum(len(each.text) for each in dots) > 1
            and dots[0].box.left - line.box.right < _WIDEST_GAP * line.style.size
        ):
            line.leader = _leader(dots)
            attached.update(dots)
    for initial in (line for line in lines if _INITIAL.fullmatch(line.text) and line not in attached):
        if _drop_into(
            initial, by_level[bisect_left(levels, initial.box.top) : bisect_left(levels, initial.box.bottom)]
        ):
            attached.add(initial)
    return [line for line in lines if line not in attached]


def _drop_into(initial: PageLine, level: Sequence[PageLine]) -> bool:
    """A large first letter goes back to its word, and the lines that made room for it get that room."""
    size = initial.style.size
    beside = [each for each in level if each.is_prose and -0.2 < (each.box.left - initial.box.right) / size < 0.35]
    if (
        not beside
        or size < 1.8 * beside[0].style.size
        or not (word := regex.match(r"\p{Ll}+|\p{Lu}+\b", beside[0].text))
    ):
        return False
    first, letter = beside[0], initial.text
    is_a_word = letter in "AI" and not has_word("en", letter + word[0])
    first.runs.insert(0, Words(letter + " " * is_a_word, first.runs[0].style))
    first.numbers = [*initial.numbers, *first.numbers]
    for line in beside:
        line.box = line.box._replace(left=initial.box.left)
    return True


def _is_its_marker(other: PageLine, line: PageLine, space: Space) -> bool:
    gap = line.box._replace(left=other.box.right, right=line.box.left)
    if other.is_prose or gap.width > _WIDEST_GAP * line.style.size or space.is_ruled(gap, axis=0):
        return False
    if line.listed or BULLET.fullmatch(other.text or "•"):
        return True
    # Drawn apart, a sign or a figure may belong to the column before.
    is_a_sign = len(other.text) == 1 and other.text not in "-–*>"
    return bool(MARKER.fullmatch(other.text)) and not (
        other.text.isdigit() or (is_a_sign and (line.text[:1].islower() or other.text in ".,"))
    )


def _leader(dots: Sequence[PageLine]) -> Verbatim:
    pieces = [each.as_one_piece for each in dots]
    glyphs = tuple(glyph for piece in pieces for glyph in piece.glyphs if glyph.number >= 0)
    first = pieces[0]
    return Verbatim(
        first.text, first.style, Rect.around(each.box for each in pieces), first.baseline, glyphs, first.turn
    )
