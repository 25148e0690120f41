"""A frame and the translations to draw on it."""

import re
from dataclasses import dataclass, replace
from enum import Enum

import regex

from surtitle.api import Language, Pixels
from surtitle.api.documents import Content
from surtitle.layout.runs import Run, Words
from surtitle.layout.text import Block

_VISIBLE = regex.compile(r"[^\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]")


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
    provisional: bool = False
    """The translation is whole, and a better one will replace it."""

    @property
    def runs(self) -> list[Run]:
        """Empty if they would show nothing."""
        marked = self.block.marked
        runs = _single_spaced(marked.runs_of(self.content or marked.marks_in(self.translation or "")))
        return runs if any(_VISIBLE.search(run.text) for run in runs) else []

    @property
    def is_drawn(self) -> bool:
        return bool(self.translation) or self.failed


@dataclass(frozen=True, eq=False)
class Scene:
    pixels: Pixels
    items: tuple[Item, ...]
    target: Language


def _single_spaced(runs: list[Run]) -> list[Run]:
    """A model may put a space on both sides of a mark."""
    spaced: list[Run] = []
    for run in runs:
        if isinstance(run, Words):
            text = re.sub(r"[^\S\xa0\u202f]+", " ", run.text)
            run = replace(run, text=text.lstrip(" ") if not spaced or spaced[-1].text.endswith(" ") else text)
        spaced += [run] * bool(run.text)
    if spaced and isinstance(spaced[-1], Words):
        spaced[-1] = replace(spaced[-1], text=spaced[-1].text.rstrip())
    return [run for run in spaced if run.text]
