"""Text as it stands on a page. Lengths are in points, in upright space."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field

from pikepdf import Matrix

from surtitle.api import Box
from surtitle.layout.rect import Rect
from surtitle.layout.runs import InlineObject, Run, Style
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.pdf.geometry import Bitmap

ASCENT, DESCENT = 0.75, 0.22
"""How far ordinary letters reach from the baseline, in ems."""
NARROWEST_PROSE = 12
"""In ems. Text in shorter lines is more likely a label or a cell."""
ROMAN = r"(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})"
"""A pattern for the numbers of notes and items."""


@dataclass(frozen=True)
class Shape:
    """A path that may belong to text: a thin line, a filled rectangle or a small mark."""

    number: int
    rect: Rect
    fill: tuple[int, int, int, int] | None = None
    """A rectangle's colour."""
    drawing: bytes = b""
    """The operators that draw a mark, in the page's own space."""


@dataclass(slots=True)
class Glyph:
    number: int
    """Its place among all that the page draws. -1 for a space that is only a gap."""
    text: str
    style: Style
    left: float
    right: float
    baseline: float
    matrix: Matrix | None = None
    """From the glyph's em square to the page's own space."""
    verbatim: bool = False
    """Part of a formula, code, a note's mark or a symbol: drawn again as it is."""
    rules: tuple[Shape, ...] = ()
    """The fraction bars and the like that go with it."""

    @property
    def box(self) -> Rect:
        size = self.style.size
        return Rect(self.left, self.baseline - ASCENT * size, self.right, self.baseline + DESCENT * size)


@dataclass(frozen=True)
class Verbatim(InlineObject):
    """Glyphs that move with the words around them, in their own fonts."""

    glyphs: tuple[Glyph, ...]
    turn: float

    @property
    def is_note(self) -> bool:
        return all(glyph.baseline != self.baseline for glyph in self.glyphs)


@dataclass(frozen=True)
class DrawnMark(InlineObject):
    """A bullet that is no glyph."""

    shape: Shape


@dataclass(frozen=True)
class Clipping(InlineObject):
    """A scan's own pixels, which move with the words around them."""

    source: Box


@dataclass(eq=False)
class PageLine:
    runs: list[Run]
    style: Style
    """The one that most of its letters have."""
    box: Rect
    baseline: float
    numbers: Sequence[int] = ()
    listed: bool = False
    """It follows a bullet or an item's number."""
    marker: InlineObject | None = None
    """That bullet or number, if it can be moved."""
    leader: Verbatim | None = None
    """The dots after it, or the blank to write on."""
    is_prose: bool = True
    """If not, its one run is all of it."""
    wraps_from: "PageLine | None" = None
    """The line above, if an address runs on from there into this one."""
    spare_link: int | None = None
    """The link that its part of that address had for itself."""

    @property
    def boxes(self) -> list[Rect]:
        return [self.box, *(each.box for each in (self.marker, self.leader) if each)]

    @property
    def as_one_piece(self) -> Verbatim:
        (run,) = self.runs
        assert isinstance(run, Verbatim)
        return run

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


@dataclass(eq=False)
class PageBlock:
    """A paragraph, or as much of one as stands in one column."""

    page: int
    turn: float
    runs: list[Run]
    style: Style
    box: Rect
    baseline: float
    line_count: int
    leading: float
    listed: bool
    ends_full: bool
    """Its last line reaches the column's edge, so it may go on elsewhere."""
    numbers: "array[int]"
    """What to take off the page when it is translated."""
    indent: float = 0
    alignment: Alignment = Alignment.LEFT
    justified: bool = False
    ink: list[tuple[Rect, float, Bitmap]] = field(default_factory=list)
    """On a scan: each line's box, size and mask, in pixels."""
    lines: list[Rect] = field(default_factory=list)
    marker: InlineObject | None = None
    leader: Verbatim | None = None
    spare_links: tuple[int, ...] = ()
    """They go when it is translated, since the link of an address's first line then covers all of it."""

    @property
    def last_baseline(self) -> float:
        return self.baseline + self.lines[-1].bottom - self.lines[0].bottom

    @property
    def is_running_text(self) -> bool:
        return self.line_count > 1 and self.box.width > NARROWEST_PROSE * self.style.size

    @property
    def boxes(self) -> list[Rect]:
        """All that it takes up."""
        return [*self.lines, *(each.box for each in (self.marker, self.leader) if each)]

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)
