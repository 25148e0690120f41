"""What a check is told, and what it finds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from surtitle.api.documents import Passage


@dataclass(frozen=True)
class Wording:
    """A passage, and what the file should now say in its place."""

    index: int
    passage: Passage
    source: str
    translation: str | None
    is_confined: bool = False

    @property
    def final(self) -> str:
        return self.source if self.translation is None else self.translation


class Problem(Enum):
    UNCHECKED = auto()
    FIGURE_CHANGED = auto()
    """By the model."""
    FIGURE_LOST = auto()
    """In the writing."""
    ADDRESS_CHANGED = auto()
    NOT_WRITTEN = auto()
    OVERLAP = auto()
    OUTSIDE = auto()
    HIDDEN = auto()
    MOVED = auto()
    MISSED = auto()
    PICTURE_TEXT = auto()

    @property
    def is_of_room(self) -> bool:
        return self in (Problem.OVERLAP, Problem.OUTSIDE, Problem.HIDDEN)


@dataclass(frozen=True)
class Fault:
    problem: Problem
    place: str
    words: str = ""
    passages: tuple[int, ...] = ()
    """The translations that are to blame, if any."""


class Check(Protocol):
    """Made for one original, and asked about each output that is written from it."""

    def faults(self, output: Path, wordings: Sequence[Wording], bilingual: bool) -> Iterator[Fault | None]:
        """None marks a place at which long work can be stopped."""


class Unreadable(Exception):
    """The output cannot be read back, although its original can."""
