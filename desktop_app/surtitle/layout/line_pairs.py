"""Each line with the one above it, and the evidence for whether they are one paragraph."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import numpy as np
import regex

from surtitle.api import Pixels
from surtitle.layout.runs import Style
from surtitle.layout.text import FIRST_WORD, UNSPACED_LETTER, Line

LEADS_ON = regex.compile(
    r"""(?i)(?:[&/+(（「]|\b(?:the|an?|of|and|or|to|for|with|by|in|on|at|as|from|that|is|are|be|your|our|their
    |der|die|das|den|dem|und|oder|von|zu[mr]?|mit|für|im|eine?[mnrs]?|de|du|des|l[ae]s?|et|ou|pour|un[ae]?|y|el|del|los|en
    |para|con|que|di|per|и|в|на|с|для|по|к)|[のをにがはとでへや的和与與及或])$""",
    regex.VERBOSE,
)
_FOLLOWS_ON = regex.compile(r"(?:[&/)）」、。，ー\p{Hiragana}的]|(?:and|or|of|for|to|with|in|on|und|von|de|et|y)\b)")
SENTENCE_END = regex.compile(r"[.!?。！？؟।][\"”’)）」]*$")
_LABELLED = regex.compile(r"^[^:：]{1,20}(?:: |：)\S")
ADDRESS = regex.compile(r"^(?:https?:|www\.|\S+@\S+\.)")
_CODE = regex.compile(r"[={};]|\w[(_]\w|\w\.\p{Ll}+\(")
_NEAREST, _FARTHEST = 0.6, 3.0
"""Between baselines, in ems."""
_SHORTEST_PROSE = 16
_UNKNOWN = -9.0


@dataclass(frozen=True)
class Pairs:
    lines: list[tuple[Line, Line]]
    """The upper line first."""
    evidence: Pixels
    """A row for each pair."""


def pairs_in(lines: Sequence[Line], frame_height: int) -> Pairs:
    layout = _Neighbours(lines)
    pairs = [(above, line) for line, above in layout.above.items() if not layout.are_rows(above, line)]
    rows = [
        [*_placing(*pair), *_styles(*pair), *_wording(*pair), *layout.context(*pair, frame_height)] for pair in pairs
    ]
    return Pairs(pairs, np.array(rows, np.float32))


def _step(above: Line, line: Line) -> float:
    return (line.baseline - above.baseline) / max(above.size, line.size)


def _start(line: Line) -> int:
    return -line.box.right if line.right_to_left else line.box.x


def _first_word_width(line: Line) -> float:
    word = FIRST_WORD.match(line.text)
    return line.box.width * (len(word[0] if word else "") + 1) / len(line.text)


def _has_figures(pairs: Sequence[tuple[Line, Line]]) -> bool:
    return any(not any(map(str.isalpha, each.text)) for pair in pairs for each in pair)


def _placing(above: Line, line: Line) -> Iterator[float]:
    size, upper, lower = max(above.size, line.size), above.box, line.box
    offsets = [(_start(line) - _start(above)), lower.centre_x - upper.centre_x, lower.right - upper.right]
    yield from (_step(above, line), line.size / above.size, abs(line.size - above.size) / size)
    yield from (offsets[0] / size, *(abs(each) / size for each in offsets), min(map(abs, offsets)) / size)
    yield from (upper.width / size, lower.width / size, (upper.width + _first_word_width(line) - lower.width) / size)
    yield from (above.bulleted, line.bulleted, line.ruled_above, above.ruled_above)
    yield (lower.x - above.marker.x) / size if above.marker else _UNKNOWN
    if above.room and line.room:
        left, right = (upper.x - above.room[0]) / size, (above.room[1] - upper.right) / size
        needed = _first_word_width(line) / size
        yield from (min(right - needed, 20), min(left + right - needed, 20), min(abs(left - right), 9))
        yield min(sum(abs(a - b) for a, b in zip(above.room, line.room, strict=True)) / size, 9)
    else:
        yield from [_UNKNOWN] * 4


def _styles(above: Line, line: Line) -> Iterator[float]:
    def differences(one: Style, other: Style) -> Iterator[float]:
        yield from (one.face.bold - other.face.bold, one.face.italic != other.face.italic)
        yield max(abs(a - b) for a, b in zip(one.colour, other.colour, strict=True))
        yield (one.stroke is None) != (other.stroke is None)

    yield from differences(above.runs[-1].style, line.runs[0].style)
    yield from differences(above.runs[0].style, line.runs[-1].style)
    yield from (sum(word.kept for word in each.words) / max(1, len(each.words)) for each in (above, line))
    yield above.bold


def _wording(above: Line, line: Line) -> Iterator[float]:
    upper, lower = above.text, line.text
    for text in upper, lower:
        words = [word for word in text.split() if word[0].isalpha()]
        yield from (text[0].islower(), text[0].isupper(), text[0].isdigit(), text[0] in "(（", text.isupper())
        yield from (bool(SENTENCE_END.search(text)), text[-1] in ":：", bool(LEADS_ON.search(text)))
        yield from (len(words), sum(word[0].isupper() for word in words) / max(1, len(words)))
        yield from (len(UNSPACED_LETTER.findall(text)) / len(text), sum(map(str.isalpha, text)) / len(text))
    yield from (upper[-1] in ",，、", upper[-1] == "-", bool(_FOLLOWS_ON.match(lower)), upper[:3] == lower[:3])
    yield sum(map(upper.count, "(（“「")) > sum(map(upper.count, ")）”」"))
    for text in upper, lower:
        yield from (bool(each.search(text)) for each in (_LABELLED, ADDRESS, _CODE))
    yield from (upper[-1] in "-–—", _starts_a_sentence(lower), not (lower[0].isalnum() or lower[0] in '("“「（'))


def _starts_a_sentence(text: str) -> bool:
    """A capital where the next words have none, as a name or a title would."""
    words = text.split()
    return len(words) > 1 and words[0].istitle() and words[1].islower()


class _Neighbours:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._baselines = np.array([line.baseline for line in lines])
        self._lefts, self._rights = np.array([line.box.x for line in lines]), np.array([e.box.right for e in lines])
        self.above = {line: above for line in lines if (above := self._line_above(line))}
        self._below = {above: line for line, above in self.above.items()}
        self._steps = np.array([(line.size, _step(above, line)) for line, above in self.above.items()])
        self._largest = max((line.size for line in lines), default=1)

    def context(self, above: Line, line: Line, frame_height: int) -> Iterator[float]:
        size, step = above.size, _step(above, line)
        higher, lower = self._stack(above, self.above), self._stack(line, self._below)
        stack = [*higher[::-1], *lower]
        # How far the next word would have stuck out, had it stayed on the upper line.
        yield (above.box.width + _first_word_width(line) - max(each.box.width for each in stack)) / size
        yield (above.box.right + _first_word_width(line) - max(each.box.right for each in stack)) / size
        yield (above.box.width - max(each.box.width for each in stack)) / size
        yield step - _step(higher[1], above) if len(higher) > 1 else _UNKNOWN
        yield step - _step(line, lower[1]) if len(lower) > 1 else _UNKNOWN
        steps = [_step(*pair) for pair in pairwise(stack)]
        alike = self._steps[np.abs(self._steps[:, 0] / line.size - 1) < 0.1, 1]
        yield from (step - min(steps), step - max(steps), step - median(steps), step - float(alike.min()))
        yield from (len(higher), len(lower), any(each.bulleted for each in higher), any(e.bulleted for e in lower[1:]))
        yield sum(each.text[0].isupper() for each in stack) / len(stack)
        yield sum(bool(SENTENCE_END.search(each.text)) for each in stack) / len(stack)
        yield bool(SENTENCE_END.search(lower[-1].text))
        yield len(higher) > 1 and bool(SENTENCE_END.search(higher[1].text))
        yield from (min(3, len(self._row_of(each)) - 1) for each in (above, line))
        yield from (size / self._largest, above.baseline / frame_height)
        flush = self._rights[np.abs(self._lefts - line.box.x) < 2 * size]
        yield (above.box.right + _first_word_width(line) - int(flush.max())) / size
        beside = self._beside(line, step)
        yield from (min(3, len(beside)), _has_figures(beside))
        yield sum(lower.text[0].islower() for _, lower in beside) / len(beside) if beside else _UNKNOWN

    def are_rows(self, above: Line, line: Line) -> bool:
        """Of a table without rules, or of a widely spaced list. Too few decks teach these."""
        step, stack = _step(above, line), [*self._stack(above, self.above), *self._stack(line, self._below)]
        if step > 1.75 and UNSPACED_LETTER.match(line.text) and {len(each.text) for each in stack} == {len(line.text)}:
            return len(line.text) < _SHORTEST_PROSE
        if step > 1.75 and line.text[0].isupper() and above.box.width < 20 * above.size:
            return not LEADS_ON.search(above.text)
        return step > 1.35 and len(beside := self._beside(line, step)) > 1 and _has_figures(beside)

    def _beside(self, line: Line, step: float) -> list[tuple[Line, Line]]:
        """The pairs that go on side by side with this one, as a table's cells do."""
        return [
            (upper, lower)
            for lower in self._row_of(line)
            if (upper := self.above.get(lower)) and lower is not line and abs(_step(upper, lower) - step) < 0.15
        ]

    def _row_of(self, line: Line) -> list[Line]:
        level = np.flatnonzero(np.abs(self._baselines - line.baseline) < line.size / 3)
        return [self._lines[each] for each in level.tolist()]

    def _line_above(self, line: Line) -> Line | None:
        near = np.flatnonzero(np.abs(line.baseline - self._baselines - 2 * line.size) < 2 * line.size)
        candidates = [
            other
            for other in (self._lines[each] for each in near.tolist())
            if _NEAREST < _step(other, line) < _FARTHEST and other.box.overlap_x(line.box) > 0
        ]
        lowest = max((each.baseline for each in candidates), default=0)
        row = (each for each in candidates if lowest - each.baseline < line.size / 2)
        return max(row, key=lambda each: each.box.overlap_x(line.box), default=None)

    def _stack(self, line: Line, neighbours: dict[Line, Line]) -> list[Line]:
        """The line, and up to seven of its size that follow one way."""
        stack = [line]
        while len(stack) < 8 and (other := neighbours.get(stack[-1])) and abs(other.size / line.size - 1) < 0.13:
            stack.append(other)
        return stack
