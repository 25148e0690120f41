"""Text as it stands on a slide."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from statistics import median

import regex

from surtitle.api import Box, Pixels

Colour = tuple[int, int, int]
"""Blue, green, red."""

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ー、。，：；！？（）「」"
UNSPACED_LETTER = regex.compile(f"[{UNSPACED}]")
FIRST_WORD = regex.compile(rf"[{UNSPACED}]{{1,2}}|\S*")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Arabic}\p{Hebrew}]")


class Alignment(Enum):
    """The value is the share of spare width that goes on the left."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True, eq=False)
class Line:
    text: str
    box: Box
    """Tight around the ink, without any bullet."""
    mask: Pixels
    """The ink's pixels in `box`."""
    size: float
    """The font size in pixels."""
    baseline: float
    colour: Colour
    bold: bool = False
    bulleted: bool = False
    vertical: bool = False
    ruled_above: bool = False

    @property
    def right_to_left(self) -> bool:
        return 2 * len(_RIGHT_TO_LEFT.findall(self.text)) > sum(map(str.isalpha, self.text))


@dataclass(frozen=True, eq=False)
class Block:
    """A title, a paragraph, a bullet or a table cell."""

    lines: tuple[Line, ...]
    alignment: Alignment = Alignment.LEFT

    @cached_property
    def box(self) -> Box:
        return Box.around(line.box for line in self.lines)

    @cached_property
    def text(self) -> str:
        text = self.lines[0].text
        for line in self.lines[1:]:
            unspaced = UNSPACED_LETTER.match(text[-1]) or UNSPACED_LETTER.match(line.text)
            # A hyphen at a line's end stays: slides break at hyphens far more often than they add them.
            text += line.text if unspaced or regex.search(r"\p{L}-$", text) else f" {line.text}"
        return text

    @cached_property
    def size(self) -> float:
        return median(line.size for line in self.lines)

    @property
    def vertical(self) -> bool:
        return self.lines[0].vertical
