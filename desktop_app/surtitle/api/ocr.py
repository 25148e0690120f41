"""What an OCR plugin provides."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from surtitle.api.geometry import Box
from surtitle.api.language import Language

# An image array, rows first. Colour images are 8-bit BGR.
# NumPy takes long to import, and the window should open first.
if TYPE_CHECKING:
    from numpy.typing import NDArray

    Pixels: TypeAlias = NDArray[Any]
else:
    Pixels = Any


@dataclass(frozen=True)
class Reading:
    text: str
    confidence: float
    places: Sequence[float] = field(default=(), compare=False)
    """For each character, about where it stands: from 0 at the picture's left to 1 at its right. May be left out."""


class TextDetector(Protocol):
    def find(self, image: Pixels) -> list[Box]:
        """A loose box for each line of text, in any script."""


class TextRecogniser(Protocol):
    def covers(self, language: Language) -> bool:
        """Whether this recogniser is made for the language, installed or not."""

    def lacks(self, language: Language) -> str | None:
        """What the user must install before the language can be read, as a sentence."""

    def read(self, lines: Sequence[Pixels], language: Language) -> Iterator[Reading]:
        """One reading for each picture of a line. A tall picture is a column of vertical text."""

    def guess_script(self, lines: Sequence[Pixels]) -> str | None:
        """The Unicode script that the lines look like, even if it cannot be read."""
