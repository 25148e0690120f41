"""Text as it stands on a slide."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from itertools import groupby, pairwise
from statistics import median

import regex

from surtitle.api import Box, Pixels
from surtitle.api.documents import Content
from surtitle.layout.marked_runs import MarkedRuns
from surtitle.layout.rect import Rect
from surtitle.layout.runs import Face, InlineObject, Run, Style, Words, plainest_style, usual_style
from surtitle.layout.word_lists import has_word, is_one_word

Colour = tuple[int, int, int]
"""Blue, green, red."""
Room = tuple[int, int]
"""The left and the right of the shape that a line stands in, or of the frame."""

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ー、。，：；！？（）「」"
UNSPACED_LETTER = regex.compile(f"[{UNSPACED}]")
FIRST_WORD = regex.compile(rf"[{UNSPACED}]{{1,2}}|\S*")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Arabic}\p{Hebrew}]")
_BROKEN_WORD = regex.compile(r"(\p{L}+)-$")
_ADDRESS_END = regex.compile(r"(?:[/@_]|\w\.\w)\S*$")
_ADDRESS, _SCRAP = regex.compile(r"(?:https?://|www\.)\S+"), regex.compile(r"[a-z\d/._-][!-~]*")
_CONJUNCTIONS = ("and", "or", "und", "oder", "bzw", "och", "og")
"""As in "pre- and post-war"."""
_SAME_COLOUR = 48


class Alignment(Enum):
    """The value is the share of spare width that goes on the left."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True)
class Word:
    """In a script without spaces, one letter."""

    text: str
    """With the space after it."""
    box: Box
    style: Style
    kept: bool = False
    """Code, a formula, a name or a logo: its own pixels are shown."""


@dataclass(frozen=True)
class Cutout(InlineObject):
    """Kept words. `box` and `baseline` are in ems of their block."""

    source: Box
    """Where their pixels are."""


@dataclass(frozen=True, eq=False)
class Line:
    text: str
    box: Box
    """Tight around the ink, without any bullet. Underlines and reading aids are part of the ink."""
    mask: Pixels
    """The ink's pixels in `box`."""
    size: float
    """The font size in pixels."""
    baseline: float
    """In a line that is turned, its x."""
    colour: Colour
    bold: bool = False
    bulleted: bool = False
    vertical: bool = False
    """A column of upright Chinese, Japanese or Korean letters."""
    ruled_above: bool = False
    words: tuple[Word, ...] = ()
    """They spell `text`. Lines that the first release stored have none."""
    marker: Box | None = None
    """Its bullet, number or letter."""
    turn: int = 0
    """1 if it reads upwards, and -1 if downwards."""
    room: Room | None = None
    confidence: float = 1
    """The recogniser's, in its reading."""

    @property
    def right_to_left(self) -> bool:
        return reads_right_to_left(self.text)

    def touches(self, frame: Box) -> bool:
        return not frame.padded(-1).contains(self.box)

    def moved(self, dx: int, dy: int) -> "Line":
        return replace(
            self,
            box=self.box.moved(dx, dy),
            baseline=self.baseline + (dx if self.turn else dy),
            words=tuple(replace(word, box=word.box.moved(dx, dy)) for word in self.words),
            marker=self.marker and self.marker.moved(dx, dy),
            room=self.room and (self.room[0] + dx, self.room[1] + dx),
        )

    @property
    def runs(self) -> list[Run]:
        """Kept words that stand together are one cutout."""
        if not self.words:
            return [Words(self.text, Style(Face(bold=self.bold), colour=(*self.colour[::-1], 255)))]
        runs: list[Run] = []
        for kept, group in groupby(self.words, lambda word: word.kept):
            words = list(group)
            if kept:
                text, box = "".join(word.text for word in words), Box.around(word.box for word in words)
                in_ems = Rect(*(edge / self.size for edge in Rect.of(box)))
                runs.append(Cutout(text.rstrip(), words[0].style, in_ems, self.baseline / self.size, box))
                runs += [Words(" ", words[-1].style)] * text.endswith(" ")
            else:
                runs += [Words(word.text, word.style) for word in words]
        return runs


@dataclass(frozen=True, eq=False)
class Block:
    """A title, a paragraph, a bullet or a table cell."""

    lines: tuple[Line, ...]
    alignment: Alignment = Alignment.LEFT

    @cached_property
    def box(self) -> Box:
        return Box.around(line.box for line in self.lines)

    @cached_property
    def runs(self) -> tuple[Run, ...]:
        runs = self.lines[0].runs
        for above, line in pairwise(self.lines):
            runs = [*runs[:-1], *_line_end(runs[-1], above, line), *line.runs]
        return tuple(_merged(runs))

    @cached_property
    def marked(self) -> MarkedRuns:
        if self.lines[0].words:
            return MarkedRuns(self.runs, plainest_style(self.runs))
        # A job from the first release has its passages under their plain text.
        return MarkedRuns([Words(self.text, usual_style(self.runs))])

    @cached_property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def source(self) -> str | Content:
        """What is translated."""
        return self.text if self.marked.content == (self.text,) else self.marked.content

    @cached_property
    def size(self) -> float:
        """A long line's is measured best."""
        return median(line.size for line in self.lines for _ in line.text)

    @property
    def vertical(self) -> bool:
        return self.lines[0].vertical

    def as_json(self) -> dict[str, object]:
        """The keys that JSON output has for how a block is set."""
        runs = [
            {
                "text": run.text,
                "bold": run.style.face.bold,
                "italic": run.style.face.italic,
                "colour": f"#{bytes(run.style.colour[:3]).hex()}",
                "font": "mono" if run.style.face.mono else "serif" if run.style.face.serif else "sans",
                "kept": isinstance(run, Cutout),
            }
            for run in self.runs
        ]
        return {"size": round(self.size, 1), "align": self.alignment.name.lower(), "runs": runs}


def _line_end(last: Run, above: Line, following: Line) -> list[Run]:
    if broken := _BROKEN_WORD.search(last.text):
        tail = regex.split(r"\P{L}", following.text)[0]
        if not following.words:  # A stored job's passages must stay as they were read.
            return [last]
        if tail in _CONJUNCTIONS:
            return [last, Words(" ", last.style)]
        mended = isinstance(last, Words) and is_one_word(broken[1], tail)
        return [replace(last, text=last.text[:-1]) if mended and not _ADDRESS_END.search(last.text) else last]
    if following.words and _ADDRESS.fullmatch(above.text) and _is_a_scrap(following.text):
        return [last]
    unspaced = UNSPACED_LETTER.match(last.text[-1]) or UNSPACED_LETTER.match(following.text)
    return [last] if unspaced else [last, Words(" ", last.style)]


def _is_a_scrap(text: str) -> bool:
    """Such as the end of a web address that was too long for one line."""
    is_a_word = len(text) > 1 and (has_word("en", text.rstrip(".")) or text in _CONJUNCTIONS)
    return bool(_SCRAP.fullmatch(text)) and not (is_a_word or _ADDRESS.match(text))


def _merged(runs: list[Run]) -> Iterator[Run]:
    """Colours are estimates, so those that are near count as one."""
    colours: list[tuple[int, int, int, int]] = []
    for run in sorted(runs, key=lambda run: -len(run.text)):
        if not any(same_colour(run.style.colour, each) for each in colours):
            colours.append(run.style.colour)
    styled: list[Run] = []
    usual = usual_style(runs)
    for run in runs:
        style = run.style
        if run.text == " " and isinstance(styled[-1], Cutout):
            style = usual
        colour = next(each for each in colours if same_colour(style.colour, each))
        styled.append(replace(run, style=replace(style, colour=colour)))
    for _, group in groupby(styled, lambda run: run.style if isinstance(run, Words) else id(run)):
        first, *rest = group
        yield replace(first, text=first.text + "".join(run.text for run in rest))


def cut_by(frame: Box, lines: Sequence[Line]) -> set[Line]:
    """A picture that was cropped to its text cuts nothing. That fills it, and only its longest line spans it."""
    touching = {line for line in lines if line.touches(frame) and line.box.height < frame.height - 2}
    fills = touching and Box.around(line.box for line in lines).padded(2).contains(frame)
    return set() if fills and sum(line.box.width > frame.width - 4 for line in lines) < 2 else touching


def reads_right_to_left(text: str) -> bool:
    return 2 * len(_RIGHT_TO_LEFT.findall(text)) > sum(map(str.isalpha, text))


def same_colour(one: Sequence[int], other: Sequence[int]) -> bool:
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) < _SAME_COLOUR
