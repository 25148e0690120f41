"""Lines into paragraphs, for text and scans alike.

The trees that join a slide's lines judge each pair. They have seen little running text, and know nothing of fonts,
so what a page makes plain is settled first.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import regex

from surtitle.api import Box
from surtitle.layout.joining_model import odds_of_joining
from surtitle.layout.line_pairs import pairs_in
from surtitle.layout.rect import Rect
from surtitle.layout.runs import Style
from surtitle.layout.space import Space
from surtitle.layout.text import FIRST_WORD, UNSPACED_LETTER, Line, Word, reads_right_to_left
from surtitle_plugins.formats.pdf.model import NARROWEST_PROSE, PageLine

SENTENCE_END = regex.compile(r"[.!?:。．！？：؟।][\"”’)\]」』）\d]*$")
_FULL_STOP = regex.compile(r"[.!?。．！？؟।][\"”’)\]」』）\d]*$")
_OPENS_AN_ITEM = regex.compile(
    r"[(（][\d一二三四五六七八九十]{1,3}[)）](?![\p{Hiragana}、，。]| \p{Ll})|[一二三四五六七八九十\d]{1,3}[、．](?!\d)"
    r"|第[\d一二三四五六七八九十]+[章节節条條] |\d{1,2}(?:\.\d{1,2})*\.? (?=[\p{Han}\p{Katakana}]{2})|【"
)
_FIELD = regex.compile(r"\p{Lu}[^:.,]{1,24}: |\p{Han}{2,6}：")
_LEADS_ON = regex.compile(r"(?:[,&/(、，-]| \p{Ll}{1,3})$")
_POSTCODE = regex.compile(r"\d{4,6} \p{Lu}")
_PIXELS_TO_A_POINT = 4
_NO_INK = np.zeros((0, 0), np.uint8)


def paragraphs_of(lines: Sequence[PageLine], space: Space) -> list[list[PageLine]]:
    """In the order of `lines`. Those without prose show where a table's rows are, and may end a sentence."""
    seen = {_as_on_a_slide(line, space): line for line in lines}
    pairs = pairs_in(list(seen), round(space.area.height * _PIXELS_TO_A_POINT))
    odds = odds_of_joining(pairs.evidence).tolist() if pairs.lines else []
    candidates = {(seen[above], seen[line]): each for (above, line), each in zip(pairs.lines, odds, strict=True)}
    forks = Counter(above for above, line in candidates if line.is_prose)
    order = {line: number for number, line in enumerate(lines)}
    below = {
        above: line
        for above, line in sorted(candidates, key=lambda pair: (pair[1].is_prose, candidates[pair]))
        if _stands_under(above, line, space)
        and (
            line.text[:1].islower()
            or (forks[above] < 2 and not _are_rows(above, line, lines[order[above] + 1 : order[line]]))
        )
    }
    following = {}
    for run in _chains(lines, below):
        for at, pair in enumerate(pairwise(run)):
            plain = _plainly_goes_on(*pair, run[max(0, at - 3) : at], run[at + 2 : at + 5])
            if candidates[pair] > 0 if plain is None else plain:
                following[pair[0]] = pair[1]
    groups = (group for group in _chains(lines, following) if any(line.is_prose for line in group))
    return sorted(groups, key=lambda group: order[group[0]])


def _chains(lines: Sequence[PageLine], following: dict[PageLine, PageLine]) -> list[list[PageLine]]:
    later = set(following.values())
    chains = [[line] for line in lines if line not in later]
    for chain in chains:
        while chain[-1] in following:
            chain.append(following[chain[-1]])
    return chains


def _as_on_a_slide(line: PageLine, space: Space) -> Line:
    def in_pixels(rect: Rect) -> Box:
        return Box.between(*(_PIXELS_TO_A_POINT * edge for edge in rect.moved(-area.left, -area.top)))

    area, size = space.area, line.style.size
    left, right = space.free_run(line.box.middle[0], line.baseline - 0.6 * size, line.baseline)
    box, room = in_pixels(line.box), in_pixels(Rect.around([line.box, line.box._replace(left=left, right=right)]))
    return Line(
        text=line.text.strip() or "?",
        box=box,
        mask=_NO_INK,
        size=_PIXELS_TO_A_POINT * size,
        baseline=_PIXELS_TO_A_POINT * (line.baseline - area.top),
        colour=line.style.colour[2::-1],
        bold=line.style.face.bold,
        bulleted=line.listed,
        words=tuple(Word(run.text, box, run.style) for run in line.runs),
        marker=in_pixels(line.marker.box) if line.marker else None,
        room=(room.x, room.right),
    )


def _stands_under(above: PageLine, line: PageLine, space: Space) -> bool:
    size = line.style.size
    left, right = max(above.box.left, line.box.left), min(above.box.right, line.box.right)
    return (
        not (line.listed or above.leader or _OPENS_AN_ITEM.match(line.text))
        and 0.7 * size < line.baseline - above.baseline < 2.8 * size
        and (abs(above.style.size - size) < 0.08 * size or (not line.is_prose and size < above.style.size < 1.2 * size))
        and not space.is_ruled(Rect(left, above.baseline, right, line.box.top + 0.1 * size), axis=1)
    )


def _are_rows(above: PageLine, line: PageLine, drawn_between: Sequence[PageLine]) -> bool:
    """A cell's lines are drawn one after another. If the next cell comes first, the table goes on in a new row."""
    size = above.style.size
    return (
        any(above.baseline - size < each.baseline < line.baseline + size for each in drawn_between[:1])
        and above.box.width < 1.5 * NARROWEST_PROSE * size
        and not _LEADS_ON.search(above.text)
    )


def _plainly_goes_on(above: PageLine, line: PageLine, higher: list[PageLine], lower: list[PageLine]) -> bool | None:
    """None if it is not plain. `higher` and `lower` are the nearest lines of the same column."""
    size, near = above.style.size, [*higher, above, line, *lower]
    steps = [b.baseline - a.baseline for a, b in pairwise([*higher[-1:], above, line, *lower[:1]])]
    ended, starts_small = bool(SENTENCE_END.search(above.text)), line.text[:1].islower()
    wrapped = _had_to_wrap(above, line, near) and line.baseline - above.baseline < 1.15 * min(steps) + 0.5
    wide, indent = above.box.width > NARROWEST_PROSE * size, _start(line) - _start(above)
    if not (above.is_prose and line.is_prose):
        in_a_sentence = above.is_prose or (any(each.is_prose for each in higher[-1:]) and starts_small)
        ends_a_sentence = _FULL_STOP.search(line.text) or any(each.text[:1].islower() for each in lower[:1])
        leads_on = above.text[-1:] in (",", "，", "、") or (wide and ends_a_sentence) or not above.is_prose
        return bool(in_a_sentence and wrapped and not ended and leads_on and -3 * size < indent < 0.5 * size)
    if (
        _FIELD.match(line.text)
        and (_FIELD.match(above.text) or above.text[-1:].isdigit())
        and not above.text.endswith(",")
    ):
        return False
    flush = sum(abs(each.box.right - above.box.right) < 0.3 * size for each in near) > 2
    is_justified = flush and sum(abs(each.box.left - line.box.left) < 0.3 * size for each in near) > 2
    runs_on = wrapped and wide and indent < 0.5 * size
    if runs_on and is_justified and (not ended or _looks(above.style) == _looks(line.style)):
        return True
    in_an_address = above.text[-1:].isdigit() or _POSTCODE.match(above.text)
    is_a_heading = {_looks(run.style) for run in above.runs}.isdisjoint(_looks(run.style) for run in line.runs)
    leads_on = starts_small or above.text.endswith((":", ",")) or any(each.text[:1].islower() for each in lower[:1])
    if not starts_small and is_a_heading and not above.text.endswith((":", ",")) and line.runs[0].style.link is None:
        return False
    if in_an_address and not (
        leads_on
        or ended
        or _FULL_STOP.search(line.text)
        or any(each.text[:1].islower() for each in (*higher[-1:], above))
    ):
        return False
    is_set_in = (
        min(indent, abs(above.box.middle[0] - line.box.middle[0]), abs(above.box.right - line.box.right)) > size / 2
    )
    if is_set_in and not (wide or leads_on or above.listed):
        return False
    has_no_capitals = UNSPACED_LETTER.search(above.text) and above.box.width > 1.5 * NARROWEST_PROSE * size
    return True if runs_on and not ended and (starts_small or has_no_capitals) else None


def _start(line: PageLine) -> float:
    return -line.box.right if reads_right_to_left(line.text) else line.box.left


def _looks(style: Style) -> object:
    return style.face.bold, style.colour


def _had_to_wrap(above: PageLine, line: PageLine, near: list[PageLine]) -> bool:
    """Lines that start elsewhere may run round a picture, so only their ends count."""
    size, first_word = line.style.size, FIRST_WORD.match(line.text)
    needed = line.box.width * (len(first_word[0] if first_word else "") + 1) / max(1, len(line.text)) + size
    ends = [_start(each) + each.box.width for each in near]
    longer = sum(end > _start(above) + above.box.width + needed for end in ends)
    flush = sum(abs(end - _start(above) - above.box.width) < 0.3 * size for end in ends)
    return not longer or (flush > 2 and above.box.width > NARROWEST_PROSE * size)
