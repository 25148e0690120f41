"""Joins wrapped lines into blocks, and keeps bullets, columns and cells apart."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from surtitle.api import Box
from surtitle.layout.alignment import aligned
from surtitle.layout.joining_model import odds_of_joining
from surtitle.layout.line_pairs import pairs_in
from surtitle.layout.plain_breaks import breaks_in
from surtitle.layout.reading_order import in_reading_order
from surtitle.layout.text import Block, Line, cut_by

_Line = TypeVar("_Line")


def group_lines(lines: Sequence[Line], frame: Box) -> list[Block]:
    cut = cut_by(frame, lines)
    blocks = [Block((line,)) for line in lines if line in cut]
    whole = [line for line in lines if line not in cut]
    for turn in 0, 1, -1:
        level = {_level(line): line for line in whole if line.turn == turn and not line.vertical}
        blocks += [Block(tuple(level[line] for line in each)) for each in _paragraphs(list(level), frame)]
    blocks += _vertical_blocks([line for line in whole if line.vertical])
    return in_reading_order(aligned(blocks, frame))


def _level(line: Line) -> Line:
    """A turned line's place, as a reader with a tilted head sees it."""
    box = line.box
    if line.turn > 0:
        return replace(line, box=Box(-box.bottom, box.x, box.height, box.width))
    if line.turn < 0:
        return replace(line, box=Box(box.y, -box.right, box.height, box.width), baseline=-line.baseline)
    return line


def _paragraphs(lines: Sequence[Line], frame: Box) -> list[list[Line]]:
    pairs = pairs_in(lines, frame.height)
    odds = odds_of_joining(pairs.evidence).tolist() if pairs.lines else []
    # Where two lines could go on from one, the likelier does.
    ranked = sorted(range(len(odds)), key=odds.__getitem__)
    breaks = {
        line for column in chains(lines, dict(pairs.lines[each] for each in ranked)) for line in breaks_in(column)
    }
    likely = (pairs.lines[each] for each in ranked if odds[each] > 0)
    return chains(lines, {above: line for above, line in likely if line not in breaks})


def chains(lines: Sequence[_Line], following: Mapping[_Line, _Line]) -> list[list[_Line]]:
    """Each line that follows no other, with all that follow it."""
    later = set(following.values())
    found = [[line] for line in lines if line not in later]
    for chain in found:
        while chain[-1] in following:
            chain.append(following[chain[-1]])
    return found


def _vertical_blocks(columns: list[Line]) -> list[Block]:
    """Vertical text runs from the rightmost column leftwards."""
    runs: list[list[Line]] = []
    for column in sorted(columns, key=lambda column: -column.box.x):
        run = next((run for run in runs if _column_follows(run[-1], column)), None)
        if run:
            run.append(column)
        else:
            runs.append([column])
    return [Block(tuple(run)) for run in runs]


def _column_follows(last: Line, column: Line) -> bool:
    return (
        last.box.centre_x - column.box.centre_x < 2.1 * last.size
        and abs(last.box.y - column.box.y) < 1.5 * last.size
        and abs(last.size - column.size) < 0.2 * last.size
        and not (last.text.endswith("。") and column.box.bottom > last.box.bottom + 1.2 * last.size)
    )
