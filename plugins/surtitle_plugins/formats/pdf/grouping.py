"""Lines into paragraphs, for text and scans alike.

The trees that join a slide's lines judge each pair. They have seen little running text, and know nothing of fonts,
so what a page makes plain is settled first.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import regex

from surtitle.api import Box
from surtitle.layout.grouping import chains
from surtitle.layout.joining_model import odds_of_joining
from surtitle.layout.line_pairs import pairs_in
from surtitle.layout.rect import Rect
from surtitle.layout.runs import InlineObject, Style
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
_CANNOT_END = regex.compile(
    r" (?:the|an?|of|to|and|or|for|with|from|by|der|die|das|und|oder|des?|du|la|les?|et|el|los|las|del|di|het|van)$"
)
_POSTCODE = regex.compile(r"\d{4,6} \p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+)?|\p{Lu}[\p{L} ]+, [A-Z]{2} \d{5}(?:-\d{4})?")
_ADDRESS = regex.compile(r"\S*(?:@|://|www\.)\S*")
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
    for run in chains(lines, below):
        for at, pair in enumerate(pairwise(run)):
            plain = _Pair(*pair, run[max(0, at - 3) : at], run[at + 2 : at + 5]).goes_on()
            if candidates[pair] > 0 if plain is None else plain:
                following[pair[0]] = pair[1]
    following = {above: line for above, line in following.items() if not line.wraps_from}
    following |= {line.wraps_from: line for line in lines if line.wraps_from in order}
    groups = (group for group in chains(lines, following) if any(line.is_prose for line in group))
    return sorted(groups, key=lambda group: order[group[0]])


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
        and (
            min(
                abs(above.style.size - each.style.size)
                for each in (line, line.runs[0])
                if not isinstance(each, InlineObject)
            )
            < 0.08 * size
            or (not line.is_prose and size < above.style.size < 1.2 * size)
        )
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


@dataclass
class _Pair:
    above: PageLine
    line: PageLine
    higher: list[PageLine]
    lower: list[PageLine]
    """The nearest lines of the same column, from the top down."""

    def __post_init__(self) -> None:
        above, line = self.above, self.line
        self._size = above.style.size
        self._near = [*self.higher, above, line, *self.lower]
        self._ended = bool(SENTENCE_END.search(above.text))
        self._wide = above.box.width > NARROWEST_PROSE * self._size
        self._indent = (_start(line) - _start(above)) / self._size
        self._starts_small = line.text[:1].islower() and (self._wide or not _ADDRESS.fullmatch(line.text))
        self._next_starts_small = any(each.text[:1].islower() for each in self.lower[:1])

    def goes_on(self) -> bool | None:
        """None if it is not plain."""
        if not (self.above.is_prose and self.line.is_prose):
            return self._holds_part_of_a_sentence()
        if self._are_fields() or self._are_cut_short():
            return False
        runs_on = self._wide and self._indent < 0.5 and self._had_to_wrap()
        if (
            runs_on
            and self._is_justified()
            and (not self._ended or _looks(self.above.style) == _looks(self.line.style))
        ):
            return True
        if (
            self.above.text.endswith(":")
            and self._next_starts_small
            and abs(self._indent) < 0.3
            and self._had_to_wrap()
        ):
            return True  # A lead-in that fills its line.
        if abs(self._indent) < 0.3 and not self._ended and (self._parts_an_emphasis() or self._was_broken_by_hand()):
            return True
        if self._follows_a_heading() or self._is_an_address():
            return False
        has_no_capitals = UNSPACED_LETTER.search(self.above.text) and len(self.above.text) > 1.5 * NARROWEST_PROSE
        return True if runs_on and not self._ended and (self._starts_small or has_no_capitals) else None

    def _holds_part_of_a_sentence(self) -> bool:
        """For a line that is only a figure, code or a formula."""
        if self.above.is_prose:
            goes_on = self._wide and (_FULL_STOP.search(self.line.text) or self._next_starts_small)
            goes_on = goes_on or self.above.text.endswith((",", "，", "、"))
        else:
            goes_on = self._starts_small and any(each.is_prose for each in self.higher[-1:])
        return bool(goes_on and not self._ended and -3 < self._indent < 0.5 and self._had_to_wrap())

    def _parts_an_emphasis(self) -> bool:
        """Bold or colour that starts within a sentence, and ends within the next line."""
        first, *rest = self.line.runs
        emphasis = _looks(first.style)
        after = next((run for run in rest if _looks(run.style) != emphasis), None)
        before = [_looks(run.style) for each in (*self.higher[-1:], self.above) for run in each.runs]
        start = max(0, len(before) - len(self.above.runs) - 1)
        return bool(
            after
            and after.text.lstrip(" ,")[:1].islower()
            and before[-1] == emphasis
            and (before[start] == emphasis or len(self.above.runs) > 1)
            and _looks(after.style) in before
            and self._had_to_wrap()
        )

    def _was_broken_by_hand(self) -> bool:
        """It stops short at a word that no sentence ends with."""
        above, line = self.above, self.line
        return bool(
            self._wide
            and _CANNOT_END.search(above.text)
            and _looks(above.runs[-1].style) == _looks(line.runs[0].style)
            and line.baseline - above.baseline < 1.6 * self._size
            and (_FULL_STOP.search(line.text) or self._next_starts_small)
        )

    def _are_fields(self) -> bool:
        above = self.above.text
        return bool(_FIELD.match(self.line.text) and (_FIELD.match(above) or above[-1:].isdigit()) and above[-1] != ",")

    def _are_cut_short(self) -> bool:
        """As a chart does with long labels."""
        return all(each.text.endswith(("…", "...")) for each in (self.above, self.line))

    def _follows_a_heading(self) -> bool:
        """It looks different throughout, or is set in under a short line. A bold lead-in may fill its line."""
        above, line = self.above, self.line
        if self._starts_small or above.text.endswith((":", ",")):
            return False
        differs = {_looks(run.style) for run in above.runs}.isdisjoint(_looks(run.style) for run in line.runs)
        offset = min(abs(above.box.middle[0] - line.box.middle[0]), abs(above.box.right - line.box.right)) / self._size
        is_set_in = min(self._indent, offset) > 0.5 and not (self._wide or above.listed or self._next_starts_small)
        return is_set_in or (differs and line.runs[0].style.link is None)

    def _is_an_address(self) -> bool:
        """Or another list of short facts: a line ends with a number, and no sentence is in sight."""
        above, line = self.above, self.line
        leads_to_one = not self._starts_small and any(
            _POSTCODE.fullmatch(each.text) for each in (line, *self.lower[:2])
        )
        if (leads_to_one or _POSTCODE.fullmatch(above.text)) and not self._wide:
            return True
        in_a_sentence = any(each.text[:1].islower() and " " in each.text for each in (*self.higher[-1:], above))
        in_a_sentence |= self._starts_small or self._next_starts_small or bool(_FULL_STOP.search(line.text))
        return above.text[-1:].isdigit() and not (self._ended or in_a_sentence)

    def _is_justified(self) -> bool:
        slack = 0.3 * self._size
        lefts = sum(abs(each.box.left - self.line.box.left) < slack for each in self._near)
        return min(lefts, sum(abs(each.box.right - self.above.box.right) < slack for each in self._near)) > 2

    def _had_to_wrap(self) -> bool:
        """Lines that start elsewhere may run round a picture, so only their ends count."""
        above, line, first_word = self.above, self.line, FIRST_WORD.match(self.line.text)
        steps = [b.baseline - a.baseline for a, b in pairwise([*self.higher[-1:], above, line, *self.lower[:1]])]
        if line.baseline - above.baseline > 1.15 * min(steps) + 0.5:
            return False
        needed = line.box.width * (len(first_word[0] if first_word else "") + 1) / max(1, len(line.text)) + self._size
        beyond = [_start(each) + each.box.width - _start(above) - above.box.width for each in self._near]
        return max(beyond) <= needed or (self._wide and sum(abs(each) < 0.3 * self._size for each in beyond) > 2)


def _start(line: PageLine) -> float:
    return -line.box.right if reads_right_to_left(line.text) else line.box.left


def _looks(style: Style) -> object:
    return style.face.bold, style.colour
