"""Lines into blocks, and blocks into paragraphs that run on over columns and pages."""

from array import array
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

import numpy as np
import regex

from surtitle.layout.rect import Rect
from surtitle.layout.runs import Run, Style, Words, usual_style
from surtitle.layout.space import Space
from surtitle.layout.text import FIRST_WORD, UNSPACED_LETTER, Alignment
from surtitle_plugins.formats.pdf.model import PageBlock, PageLine
from surtitle_plugins.formats.pdf.prose import RIGHT_TO_LEFT

_SENTENCE_END = regex.compile(r"[.!?:。！？：؟।][\"”’)\]\d]*$")
_HYPHENATED = regex.compile(r"(\p{L}+)[-‐]$")
# In ems.
_WIDEST_LEADING, _NARROWEST_PROSE = 2.4, 13


def paragraphs_of(lines: Sequence[PageLine], boxes: Sequence[Rect], space: Space) -> list[list[PageLine]]:
    """In drawing order. `boxes` are those of all the text, prose or not."""
    levels = np.array([box.bottom for box in boxes])
    groups: list[list[PageLine]] = []
    for stack in _stacks(lines, space):
        tabular = all(np.sum(abs(levels - line.box.bottom) < line.style.size / 4) > 1 for line in stack)
        groups += _split(stack, tabular)
    return sorted(groups, key=lambda group: group[0].numbers[0])


def _stacks(lines: Sequence[PageLine], space: Space) -> list[list[PageLine]]:
    stacks: list[list[PageLine]] = []
    within_reach: list[list[PageLine]] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        within_reach = [s for s in within_reach if line.baseline - s[-1].baseline < _WIDEST_LEADING * s[-1].style.size]
        over = [s for s in within_reach if s[-1].box.left < line.box.right and line.box.left < s[-1].box.right]
        stack = max(over, key=lambda stack: stack[-1].baseline, default=None)
        if stack and _stands_under(stack[-1], line, space):
            stack.append(line)
        else:
            stacks.append([line])
            within_reach.append(stacks[-1])
    return stacks


def _stands_under(above: PageLine, line: PageLine, space: Space) -> bool:
    size = line.style.size
    left, right = max(above.box.left, line.box.left), min(above.box.right, line.box.right)
    return (
        not line.listed
        and line.baseline - above.baseline > 0.7 * size
        and abs(above.style.size - size) < 0.08 * size
        and (line.text[0].islower() or _looks(above.runs[-1].style) in (_looks(line.runs[0].style), _looks(line.style)))
        and not space.is_ruled(Rect(left, above.baseline, right, line.box.top), axis=1)
    )


def _looks(style: Style) -> object:
    return style.face.bold, style.colour


def _split(stack: list[PageLine], tabular: bool) -> Iterator[list[PageLine]]:
    if len(stack) == 1:
        yield stack
        return
    size, extent = stack[0].style.size, Rect.around(line.box for line in stack)
    leading = min(line.baseline - above.baseline for above, line in pairwise(stack))
    wraps = [_had_to_wrap(above, line, extent) for above, line in pairwise(stack)]
    mid_sentence = sum(wrap and not _SENTENCE_END.search(line.text) for wrap, line in zip(wraps, stack, strict=False))
    flowing = mid_sentence >= 0.4 * len(wraps)
    capitalised = all(not line.text[0].islower() for line in stack) and any(line.text[0].isupper() for line in stack)
    narrow = extent.width < _NARROWEST_PROSE * size
    itemised = capitalised and not stack[0].listed and ((narrow and tabular) or (len(stack) > 2 and not all(wraps)))
    group = [stack[0]]
    for wrapped, (above, line) in zip(wraps, pairwise(stack), strict=True):
        step, ended = line.baseline - above.baseline, bool(_SENTENCE_END.search(above.text))
        centred = abs(above.box.middle[0] - line.box.middle[0]) < 0.2 * size < abs(above.box.left - line.box.left)
        if itemised or step > 1.15 * leading + 0.5:
            goes_on = False
        elif line.text[0].islower() and not ended:
            goes_on = (
                (wrapped and (" " in above.text or not tabular)) or centred or bool(_HYPHENATED.search(above.text))
            )
        else:
            indented = line.box.left - above.box.left > 0.6 * size and not centred and (ended or len(group) > 1)
            spread = step > 1.75 * size and mid_sentence < 2
            goes_on = wrapped and not indented and not spread and (flowing or not ended or group[0].listed)
        if not goes_on:
            yield group
            group = []
        group.append(line)
    yield group


def _had_to_wrap(above: PageLine, line: PageLine, column: Rect) -> bool:
    first_word = FIRST_WORD.match(line.text)
    needed = line.box.width * (len(first_word[0] if first_word else "") + 1) / len(line.text) + line.style.size
    indent = min(above.box.left - column.left, 3 * line.style.size)
    return above.box.width + indent + needed > column.width


def block_of(lines: Sequence[PageLine], page: int, turn: int, vocabulary: Collection[str]) -> PageBlock:
    runs = lines[0].runs
    for line in lines[1:]:
        runs = joined(runs, line.runs, vocabulary)
    box, style, first = Rect.around(line.box for line in lines), usual_style(runs), lines[0]
    steps = [line.baseline - above.baseline for above, line in pairwise(lines)]
    block = PageBlock(
        page=page,
        turn=turn,
        runs=runs,
        style=style,
        box=box,
        baseline=first.baseline,
        line_count=len(lines),
        leading=median(steps) if steps else 1.2 * style.size,
        listed=first.listed,
        ends_full=lines[-1].box.width > max(0.85 * box.width, _NARROWEST_PROSE * style.size),
        numbers=array("l", (number for line in lines for number in line.numbers)),
    )
    _align_by_lines(block, [line.box for line in lines])
    return block


def _align_by_lines(block: PageBlock, boxes: list[Rect]) -> None:
    def level(edges: list[float]) -> bool:
        return max(edges) - min(edges) < 0.25 * block.style.size

    natural = Alignment.RIGHT if RIGHT_TO_LEFT.match(block.text) else Alignment.LEFT
    sides = (side for side in (natural, *Alignment) if level([box.left + side.value * box.width for box in boxes]))
    block.alignment = next(sides, natural)
    if len(boxes) > 1 and block.box.width > _NARROWEST_PROSE * block.style.size:
        flush = level([box.right for box in boxes[:-1]]) and level([box.left for box in boxes[1:-1] or boxes[1:]])
        block.justified = flush and len(boxes) > 2
        # An indented first line makes a paragraph look as if it were aligned on the right.
        if flush and block.alignment is Alignment.RIGHT and 0 < boxes[0].left - boxes[1].left < 4 * block.style.size:
            block.alignment = natural
    if block.alignment is Alignment.LEFT:
        block.indent = boxes[0].left - boxes[-1].left


def joined(head: list[Run], tail: list[Run], vocabulary: Collection[str]) -> list[Run]:
    """Mends a line's end. A hyphen stays before a capital, or where the text has the same compound elsewhere."""
    last, start = head[-1], tail[0].text
    if isinstance(last, Words) and (broken := _HYPHENATED.search(last.text)):
        rest = regex.match(r"\p{L}*", start)
        compound = f"{broken[1]}-{rest[0] if rest else ''}".lower() in vocabulary
        keep = compound or not start[:1].islower() or broken[1].isupper()
        return [*head[:-1], last if keep else replace(last, text=last.text[:-1]), *tail]
    if UNSPACED_LETTER.match(last.text[-1:]) or UNSPACED_LETTER.match(start):
        return head + tail
    return [*head, Words(" ", last.style), *tail]


def chained(blocks: Sequence[PageBlock]) -> list[list[PageBlock]]:
    """Joins a block that breaks off in mid-sentence to the one that goes on, past any footer or caption."""
    paragraphs: list[list[PageBlock]] = []
    for block in blocks:
        earlier = next((each for each in reversed(paragraphs[-8:]) if _is_same_column_text(each[-1], block)), None)
        if earlier and _goes_on(earlier[-1], block):
            earlier.append(block)
        else:
            paragraphs.append([block])
    return paragraphs


def _is_same_column_text(one: PageBlock, other: PageBlock) -> bool:
    size = one.style.size
    return (
        (one.turn, one.style.face) == (other.turn, other.style.face)
        and abs(size - other.style.size) < 0.05 * size
        and one.box.width > _NARROWEST_PROSE * size
    )


def _goes_on(last: PageBlock, block: PageBlock) -> bool:
    next_column = block.page == last.page and block.box.left > last.box.right
    # Level with it, a short block is more likely the next cell of a table.
    next_column &= block.box.top < last.box.top - 1 or last.line_count > 5
    return (
        (block.page == last.page + 1 or next_column)
        and last.ends_full
        and not _SENTENCE_END.search(last.text)
        and not block.listed
        and block.text[0].islower()
    )
