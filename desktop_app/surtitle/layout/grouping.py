"""Joins wrapped lines into blocks, and keeps bullets, columns and cells apart."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from surtitle.api import Box
from surtitle.layout.reading_order import in_reading_order
from surtitle.layout.text import FIRST_WORD, Alignment, Block, Line

_LEADS_ON = regex.compile(r"(?:[,&]|\b(?:the|an?|of|and|or|to|for|with|by|der|die|und|von|de|du|des|la|le|et|y|el))$")
_SENTENCE_END = regex.compile(r"[.!?:。！？：؟।]$")
_CASED = regex.compile(r"[\p{Latin}\p{Cyrillic}\p{Greek}\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}]")


def group_lines(lines: Sequence[Line], frame: Box) -> list[Block]:
    across = [line for line in lines if not line.vertical]
    blocks = [Block(part) for run in _runs(across) for part in _paragraphs(run, across)]
    blocks += _vertical_blocks([line for line in lines if line.vertical])
    return in_reading_order([replace(block, alignment=_alignment(block, blocks, frame)) for block in blocks])


def _runs(lines: Sequence[Line]) -> list[list[Line]]:
    """Stacks of lines that are set alike and close together."""
    runs: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        run = next((run for run in reversed(runs) if _stacks(run[-1], line)), None)
        if run:
            run.append(line)
        else:
            runs.append([line])
    return runs


def _stacks(above: Line, line: Line) -> bool:
    size = max(above.size, line.size)
    # In other scripts a line's height says less about its size.
    tolerance, leading = (0.2, 1.62) if _CASED.search(line.text) else (0.45, 1.9)
    if not 0.7 * size < line.baseline - above.baseline < leading * size:
        return False
    same_style = (
        above.bold == line.bold and max(abs(a - b) for a, b in zip(above.colour, line.colour, strict=True)) < 70
    )
    offset = min(abs(_anchor(above.box, side) - _anchor(line.box, side)) for side in Alignment)
    return (
        offset < 0.6 * size
        and not (line.bulleted or line.ruled_above)
        and abs(above.size - line.size) < tolerance * size
        and (same_style or line.text[0].islower())
    )


def _paragraphs(run: list[Line], everything: Sequence[Line]) -> list[tuple[Line, ...]]:
    width = max(line.box.width for line in run)
    capitalised_list = len(run) > 2 and not run[0].bulleted and all(map(_starts_like_an_item, run))
    capitalised_list &= not any(_LEADS_ON.search(line.text) for line in run)
    paragraphs = [[run[0]]]
    for line in run[1:]:
        if not capitalised_list and _continues(paragraphs[-1], line, width, everything):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return [tuple(paragraph) for paragraph in paragraphs]


def _starts_like_an_item(line: Line) -> bool:
    return line.text[0].isupper() and not line.text.isupper()


def _continues(paragraph: list[Line], line: Line, width: int, everything: Sequence[Line]) -> bool:
    above = paragraph[-1]
    if not any(map(str.isalpha, above.text)):
        return False
    centred = abs(above.box.centre_x - line.box.centre_x) < 0.2 * line.size < abs(above.box.x - line.box.x)
    if _LEADS_ON.search(above.text) or (centred and line.text[0].islower() and not _SENTENCE_END.search(above.text)):
        return True
    first_word = FIRST_WORD.match(line.text)
    word_width = line.box.width * (len(first_word[0] if first_word else "") + 1) / len(line.text)
    had_to_wrap = above.box.width + word_width + 0.7 * above.size > width
    if not had_to_wrap:
        return False
    if paragraph[0].bulleted:
        return True
    ended = bool(_SENTENCE_END.search(above.text))
    if len(paragraph) > 1 and line.baseline - above.baseline > 1.12 * (above.baseline - paragraph[-2].baseline):
        return False
    if line.text[0].islower() and " " in above.text:
        return not ended or width > 16 * above.size
    in_table = _has_row_mate(above, everything) and _has_row_mate(line, everything)
    return width > (16 if ended else 11 if in_table else 7) * above.size and (not ended or len(paragraph) > 1)


def _has_row_mate(line: Line, everything: Sequence[Line]) -> bool:
    return any(other is not line and abs(other.baseline - line.baseline) < line.size / 3 for other in everything)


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
        and column.box.bottom < last.box.bottom + 1.2 * last.size
    )


def _anchor(box: Box, side: Alignment) -> float:
    return box.x + side.value * box.width


def _alignment(block: Block, blocks: Sequence[Block], frame: Box) -> Alignment:
    first = block.lines[0]
    natural = Alignment.RIGHT if first.right_to_left else Alignment.LEFT
    if block.vertical:
        return Alignment.CENTRE
    if first.bulleted:
        return natural
    slack = max(3, 0.14 * block.size)
    # Its own lines are the best evidence; then the blocks above and below it.
    # A bullet's middle or end lines up with another block's only by chance.
    unbulleted = (other.box for other in blocks if other is not block and not other.lines[0].bulleted)
    neighbours = [box for box in unbulleted if box.overlap_x(block.box) > 0]
    for box, others in ((first.box, [line.box for line in block.lines[1:]]), (block.box, neighbours)):
        telling = [other for other in others if abs(other.width - box.width) > 4 * slack]
        votes = {
            side: sum(abs(_anchor(other, side) - _anchor(box, side)) <= slack for other in telling)
            for side in (natural, *Alignment)
        }
        if max(votes.values()):
            return max(votes, key=votes.__getitem__)
    if abs(block.box.centre_x - frame.centre_x) < 0.012 * frame.width:
        return Alignment.CENTRE
    return Alignment.RIGHT if block.box.x > 0.6 * frame.width and block.box.right > 0.92 * frame.width else natural
