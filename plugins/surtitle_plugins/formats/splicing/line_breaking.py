"""Shares a translation out over the lines or cues that its original filled."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from surtitle.layout.line_breaks import CELLS, cost_of_break, width_of
from surtitle_plugins.formats.splicing.marks import Fragment
from surtitle_plugins.formats.splicing.tokens import Kind, Token, shown_by

# Beside the costs of other breaks.
_SAME_WORD = -0.2


class OriginalLine(NamedTuple):
    """A line or a cue of the original."""

    width: int
    last_word: str = ""
    """Where the translation has it too, as with a name or a number, it shows where to cut."""


class _Cut(NamedTuple):
    position: int
    end: int
    resume: int
    cost: float
    last_word: str


def measure_line(tokens: Sequence[Token]) -> OriginalLine:
    shown = shown_by(tokens)
    return OriginalLine(width_of(shown) + 1, shown.rpartition(" ")[2])


def lines_of(tokens: Sequence[Token]) -> list[OriginalLine]:
    edges = [0, *(index for index, token in enumerate(tokens) if token.kind is Kind.WRAP), len(tokens)]
    return [measure_line(tokens[start:end]) for start, end in pairwise(edges)]


def share(
    pieces: Sequence[Fragment], lines: Sequence[OriginalLine], pull: float, at_spaces: bool = False
) -> list[list[Fragment]]:
    """Each share has words, so there may be fewer than lines. `pull`, up to 1, draws the cuts to clause ends."""
    if len(lines) == 1:
        return [list(pieces)]
    cells = [cell for piece in pieces for cell in (CELLS.findall(piece) if isinstance(piece, str) else [piece])]
    cuts = list(_cuts(cells, at_spaces))
    total, room = width_shown(cells), sum(line.width for line in lines)
    count, average = min(len(lines) - 1, len(cuts)), total / len(lines)
    shares, start, first, filled = [], 0, 0, 0
    for number, line in enumerate(lines[:count]):
        filled += line.width
        ideal = filled * (total + 1) / room - 1
        stop = len(cuts) - (count - 1 - number)
        low, high = (bisect_left(cuts, (ideal + side * average,), first, stop) for side in (-1, 1))
        costs = {
            index: abs(cut.position - ideal)
            + average * (_SAME_WORD if cut.last_word == line.last_word else pull * cut.cost)
            for index in range(max(first, low - 1), min(stop, high + 1))
            for cut in [cuts[index]]
        }
        best = min(costs, key=costs.__getitem__)
        shares.append(cells[start : cuts[best].end])
        start, first = cuts[best].resume, best + 1
    return [*shares, cells[start:]]


def wrap(
    pieces: Sequence[Fragment], lines: Sequence[OriginalLine], least_room: int, at_spaces: bool = False
) -> list[list[Fragment]]:
    """Keeps the original's lines while the words fit them, and otherwise makes more, of even length."""
    room = max(least_room, max(line.width for line in lines) + 3)
    shares = share(pieces, lines, 0.5 if len(lines) == 2 else 0.15, at_spaces)
    for fullness, pull in ((1, 0.5), (1, 0.05), (0.85, 0.05)):
        if max(map(width_shown, shares)) > room:
            count = max(len(lines), ceil(width_shown(pieces) / room / fullness))
            shares = share(pieces, [OriginalLine(1)] * count, pull, at_spaces)
    return shares


def _words(piece: Fragment) -> str:
    return piece if isinstance(piece, str) else piece.words


def width_shown(pieces: Sequence[Fragment]) -> int:
    return width_of("".join(map(_words, pieces)))


def _cuts(cells: Sequence[Fragment], at_spaces: bool) -> Iterator[_Cut]:
    position, last, space = 0, "", None
    for index, cell in enumerate(cells):
        words = _words(cell)
        if cell == " ":
            space = index
        elif words.strip():
            if last and (cost := cost_of_break(last, words, space is not None)) is not None:
                if space is not None:
                    yield _Cut(position - 1, space, space + 1, cost, last)
                elif not at_spaces and isinstance(cell, str) and cells[index - 1] == last:
                    yield _Cut(position, index, index, cost, "\n")
            last, space = words, None
        position += width_of(words)
