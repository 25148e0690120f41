"""Keeps a deck's titles alike from slide to slide."""

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass

from surtitle.layout.text import Block, same_colour

_MOST_LOOKS = 24


@dataclass
class TitleLook:
    first: Block
    setting: Hashable
    size: float
    scale: float = 1
    """It only falls, so that titles do not swell and shrink from slide to slide."""

    def suits(self, title: Block) -> bool:
        return (
            abs(self.first.size - title.size) < 0.1 * title.size
            and abs(self.first.box.y - title.box.y) < 1.2 * title.size
            and same_colour(self.first.marked.style.colour, title.marked.style.colour)
        )


class Titles:
    """One for each deck."""

    def __init__(self) -> None:
        self._looks: deque[TitleLook] = deque(maxlen=_MOST_LOOKS)

    def look_of(self, title: Block, size: float, setting: Hashable) -> TitleLook:
        """`setting` is whatever else decides how large a title comes out, such as its language."""
        look = next((each for each in self._looks if each.setting == setting and each.suits(title)), None)
        if not look:
            self._looks.append(look := TitleLook(title, setting, size))
        return look
