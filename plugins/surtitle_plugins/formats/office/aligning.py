"""Keeps what was laid out by hand, with spaces, tabs, blanks and line breaks, in shape when the words change length."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import regex

from surtitle.layout.text import UNSPACED
from surtitle_plugins.formats.office.measuring import Fonts, width_of
from surtitle_plugins.formats.office.paragraph import Piece, Role

_FILLERS = " \xa0\u2002\u2003\u3000_＿.…"
_FEWEST_SPACES = 3
_NEEDS_A_SPACE = regex.compile(rf"(?![{UNSPACED}]{{2}})\S*")


class Ruler(NamedTuple):
    """A paragraph's line, in points."""

    start: float = 0
    end: float = math.inf
    tab: float = 0
    """The distance between tab stops. 0 if they are uneven, or unknown."""


def has_columns(pieces: Sequence[Piece]) -> bool:
    return any(_is_filler(piece) or piece.text == "\t" for piece in pieces)


def rewrapped(pieces: Sequence[Piece], line_ends: Sequence[Piece], fonts: Fonts, ruler: Ruler) -> list[Piece]:
    """Lines that were broken by hand run on, once one of them is too long and would leave a stub."""
    ends = set(map(id, line_ends))
    lines = (line for line in _lines(pieces) if id(line[-1]) in ends)
    if all(sum(_after(piece, 0, fonts, ruler) for piece in line) <= ruler.end - ruler.start for line in lines):
        return list(pieces)
    joined: list[Piece] = []
    for piece, following in zip(pieces, [*pieces[1:], Piece()], strict=True):
        if id(piece) not in ends:
            joined.append(piece)
        elif joined and _NEEDS_A_SPACE.fullmatch(joined[-1].text[-1:] + following.text[:1]):
            joined.append(Piece(" ", Role.PROSE, joined[-1].style, joined[-1].look, piece.wrappers))
    return joined


def realigned(source: Sequence[Piece], translation: Sequence[Piece], fonts: Fonts, ruler: Ruler) -> list[Piece]:
    """The two share the pieces that are gaps."""
    ends: dict[int, float] = {}
    for line in _lines(source):
        at, own = ruler.start, {}
        for piece in line:
            own[id(piece)] = at = _after(piece, at, fonts, ruler)
        # Where a line wraps, there are no columns to keep. Spaces at its end hang over the edge.
        if max((own[id(piece)] for piece in line if piece.text.strip()), default=0) <= ruler.end * 1.02:
            ends |= own
    return [piece for line in _lines(translation) for piece in _aligned(line, ends, fonts, ruler)]


def _aligned(line: list[Piece], ends: dict[int, float], fonts: Fonts, ruler: Ruler) -> list[Piece]:
    at, pieces, fillers = ruler.start, list[Piece](), []
    for piece, following in zip(line, [*line[1:], Piece()], strict=True):
        if (end := ends.get(id(piece))) is not None:
            if _is_filler(piece):
                fillers.append((len(pieces), piece))
                piece = _filler(piece, end - at, fonts)
            elif ruler.tab and piece.text == following.text == "\t" and at >= end:
                continue
        pieces.append(piece)
        at = _after(piece, at, fonts, ruler)
    # Rather than wrap, the last columns move to the left.
    for index, original in reversed(fillers):
        if at > ruler.end:
            width = _after(pieces[index], 0, fonts, ruler)
            pieces[index] = _filler(original, width - (at - ruler.end) - fonts(original).size, fonts)
            at -= width - _after(pieces[index], 0, fonts, ruler)
    return pieces


def _filler(piece: Piece, width: float, fonts: Fonts) -> Piece:
    """A blank keeps room to write in."""
    letter, length = piece.text[-1], len(piece.text)
    least = min(length, _FEWEST_SPACES) if letter.isspace() else math.ceil(length / 2)
    step = max(width_of(letter * 10, fonts(piece)) / 10, 0.1)
    count = round(width / step) if letter.isspace() else math.floor(width / step + 0.01)
    return replace(piece, text=letter * max(least, count))


def _after(piece: Piece, at: float, fonts: Fonts, ruler: Ruler) -> float:
    if piece.text == "\t":
        return (at // ruler.tab + 1) * ruler.tab if ruler.tab else 0
    return at + (width_of(piece.text, fonts(piece)) if piece.text.strip("\r\n\v") else 0)


def _is_filler(piece: Piece) -> bool:
    return piece.role is Role.BREAK and piece.kept is None and bool(piece.text) and not piece.text.strip(_FILLERS)


def _lines(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    line: list[Piece] = []
    for piece in pieces:
        line.append(piece)
        if "\n" in piece.text:
            yield line
            line = []
    if line:
        yield line
