"""Styled text, as the typesetter takes it. Lengths are in any one unit: points, pixels or ems."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from surtitle.api import Language
from surtitle.layout.rect import Rect


@dataclass(frozen=True)
class Face:
    family: str = ""
    """In lower case and without spaces. Used if it is installed."""
    serif: bool = False
    mono: bool = False
    math: bool = False
    bold: bool = False
    italic: bool = False


@dataclass(frozen=True)
class Style:
    face: Face = Face()
    size: float = 1
    colour: tuple[int, int, int, int] = (0, 0, 0, 255)
    """Red, green, blue and opacity."""
    stroke: float | None = None
    """How far below the baseline an underline or a strike runs, in ems."""
    link: int | None = None
    """The caller's own number for the link that the text belongs to."""
    highlight: tuple[int, int, int, int] | None = None
    """The colour behind it."""


@dataclass(frozen=True)
class Words:
    text: str
    style: Style


@dataclass(frozen=True)
class InlineObject:
    """Something that moves with the words around it, such as a formula. The caller draws it."""

    text: str
    style: Style
    box: Rect
    baseline: float

    @property
    def is_note(self) -> bool:
        """A footnote's mark, which takes no word's place."""
        return False


Run = Words | InlineObject


def usual_style(runs: Sequence[Run]) -> Style:
    letters: Counter[Style] = Counter()
    for run in runs:
        letters[run.style] += len(run.text.strip()) if isinstance(run, Words) else 0
    return max(letters, key=lambda style: (style.link is None and letters[style] > 1, letters[style]))


def plainest_style(runs: Sequence[Run]) -> Style:
    """For words whose mark is lost, so that emphasis does not spread. A few plain letters may have been misread."""
    weights: dict[Style, float] = {}
    for run in runs:
        style, letters = run.style, sum(map(str.isalnum, run.text)) if isinstance(run, Words) else 0
        stands_out = style.stroke is not None or style.highlight or max(style.colour[:3]) - min(style.colour[:3]) > 90
        weights[style] = weights.get(style, 0) + letters / (12 if stands_out else 1) / (3 if style.face.bold else 1)
    return max(weights, key=weights.__getitem__)


@dataclass(frozen=True)
class StyledText:
    """One paragraph."""

    runs: Sequence[Run]
    language: Language
    family: str = ""
    """A font that the user chose, in place of those that match the runs' faces."""

    @classmethod
    def plain(cls, text: str, language: Language, style: Style = Style()) -> "StyledText":
        return cls((Words(" ".join(text.split()) or " ", style),), language)
