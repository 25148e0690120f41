"""A frame and the translations to draw on it."""

from dataclasses import dataclass
from enum import Enum

from surtitle.api import Language, Pixels
from surtitle.api.documents import Content
from surtitle.layout.runs import Run
from surtitle.layout.text import Block


class Mode(Enum):
    TRANSLATION = "translation"
    BOTH = "both"
    ORIGINAL = "original"


@dataclass(frozen=True)
class Item:
    block: Block
    translation: str | None
    """None while there is nothing to draw in the block's place."""
    source: Language | None = None
    doubtful: bool = False
    failed: bool = False
    """No translation will come. The original stays, marked."""
    content: Content = ()
    """The translation with the block's spans and anchors, if it has them."""
    pending: bool = False
    """More of the translation is to come."""

    @property
    def runs(self) -> list[Run]:
        marked = self.block.marked
        return marked.runs_of(self.content or marked.marks_in(" ".join((self.translation or "").split())))

    @property
    def is_drawn(self) -> bool:
        return bool(self.translation) or self.failed


@dataclass(frozen=True, eq=False)
class Scene:
    pixels: Pixels
    items: tuple[Item, ...]
    target: Language
