"""A paragraph's lines as a block, and blocks as paragraphs that run on over columns and pages."""

from array import array
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

import regex

from surtitle.layout.rect import Rect
from surtitle.layout.runs import Run, Words, usual_style
from surtitle.layout.text import UNSPACED_LETTER
from surtitle.layout.word_lists import has_word
from surtitle_plugins.formats.pdf.addresses import reads_as_one_address
from surtitle_plugins.formats.pdf.grouping import SENTENCE_END
from surtitle_plugins.formats.pdf.model import NARROWEST_PROSE, PageBlock, PageLine

_HYPHENATED = regex.compile(r"(\p{L}+)[-‐]$")
_MAILBOX = regex.compile(r"[\w.+-]+@\w")


def block_of(lines: Sequence[PageLine], page: int, turn: float, vocabulary: Collection[str]) -> PageBlock:
    runs = lines[0].runs
    for line in lines[1:]:
        runs = runs + line.runs if line.wraps_from else joined(runs, line.runs, vocabulary)
    box, style, first = Rect.around(line.box for line in lines), usual_style(runs), lines[0]
    steps = [line.baseline - above.baseline for above, line in pairwise(lines)]
    return PageBlock(
        page=page,
        turn=turn,
        runs=list(_merged(runs)),
        style=style,
        box=box,
        baseline=first.baseline,
        line_count=len(lines),
        leading=median(steps) if steps else 1.2 * style.size,
        listed=first.listed,
        ends_full=lines[-1].box.width > max(0.85 * box.width, NARROWEST_PROSE * style.size),
        numbers=array("l", (number for line in lines for number in line.numbers)),
        lines=[line.box for line in lines],
        marker=first.marker,
        leader=lines[-1].leader,
        spare_links=tuple(line.spare_link for line in lines if line.spare_link is not None),
    )


def _merged(runs: Sequence[Run]) -> Iterator[Run]:
    for _, group in groupby(runs, lambda run: run.style if isinstance(run, Words) else id(run)):
        first, *rest = group
        yield replace(first, text=first.text + "".join(run.text for run in rest)) if rest else first


def joined(head: list[Run], tail: list[Run], vocabulary: Collection[str]) -> list[Run]:
    """Mends a line's end. A hyphen stays before a capital, and in a compound."""
    last, start = head[-1], tail[0].text
    if reads_as_one_address(last.text, start) or (last.text.endswith("-") and _MAILBOX.match(start)):
        return head + tail
    if isinstance(last, Words) and (broken := _HYPHENATED.search(last.text)):
        rest = regex.match(r"\p{L}*", start)
        compound = _is_compound(broken[1], rest[0] if rest else "", vocabulary)
        keep = compound or not start[:1].islower() or broken[1].isupper()
        return [*head[:-1], last if keep else replace(last, text=last.text[:-1]), *tail]
    if UNSPACED_LETTER.match(last.text[-1:]) or UNSPACED_LETTER.match(start):
        return head + tail
    return [*head, Words(" ", last.style), *tail]


def _is_compound(head: str, tail: str, vocabulary: Collection[str]) -> bool:
    if f"{head}-{tail}".lower() in vocabulary:
        return True
    halves = min(len(head), len(tail)) > 3 and has_word("en", head) and has_word("en", tail)
    return halves and not has_word("en", head + tail)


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
        one.style.face == other.style.face
        and abs(one.turn - other.turn) < 10
        and abs(size - other.style.size) < 0.05 * size
        and one.box.width > NARROWEST_PROSE * size
    )


def _goes_on(last: PageBlock, block: PageBlock) -> bool:
    next_column = block.page == last.page and block.box.left > last.box.right
    # Level with it, a short block is more likely the next cell of a table.
    next_column &= block.box.top < last.box.top - 1 or last.line_count > 5
    return (
        (block.page == last.page + 1 or next_column)
        and last.ends_full
        and not SENTENCE_END.search(last.text)
        and not block.listed
        and (block.text[:1].islower() or _is_cut_short(last, block))
    )


def _is_cut_short(last: PageBlock, block: PageBlock) -> bool:
    """Where no small letter shows that a sentence goes on, a full line of running text and no indent after it do."""
    slack = (0.5 if last.justified else 4) * last.style.size
    is_full = last.is_running_text and last.lines[-1].width > last.box.width - slack
    is_prose = block.is_running_text or bool(SENTENCE_END.search(block.text))
    return is_full and is_prose and block.indent < block.style.size / 2 and block.style.colour == last.style.colour
