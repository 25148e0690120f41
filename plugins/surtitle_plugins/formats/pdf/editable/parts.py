"""What a page is made of, in a word processor's terms.

Lengths are in points, from the top of the page as it is shown and from the side at which its lines start.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import regex
from pikepdf import Matrix

from surtitle.layout.rect import Rect
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.pdf.model import Clipping, PageBlock

Colour = tuple[int, int, int]
"""Red, green, blue."""
WHITE = (255, 255, 255)


@dataclass(eq=False)
class Text:
    block: PageBlock
    box: Rect
    """With its bullet or number."""
    start: float
    """Where its words start."""
    alignment: Alignment
    is_prose: bool
    turn: int
    """Anticlockwise, from the way that the page is shown."""
    background: Colour = WHITE
    icon: Figure | None = None
    """A drawing that serves as its bullet."""
    page_number: str = ""
    """In a header or footer: the digits that count the pages."""
    counts_pages: tuple[bool, ...] = ()
    """For each time that it has those digits. In "Page 2 of 2", only the first does."""

    @property
    def size(self) -> float:
        return self.block.style.size

    @property
    def is_listed(self) -> bool:
        return self.start > self.box.left

    @property
    def marker(self) -> str:
        """Its bullet or number, unless only a picture can show that."""
        sign = self.block.marker
        if isinstance(sign, Clipping) or not (sign or self.has_dot):
            return ""
        return (sign.text.strip() if sign and not sign.style.face.math else "") or "•"

    @property
    def has_dot(self) -> bool:
        """Its icon is so small that a typed bullet will do."""
        return self.icon is not None and max(self.icon.box.width, self.icon.box.height) < 0.7 * self.size


@dataclass(eq=False)
class Figure:
    box: Rect
    labels: list[Text] = field(default_factory=list)
    """The text that lies on it."""
    description: str = ""
    """The text that stays in its pixels."""
    checksum: int = 0

    @property
    def boxed(self) -> list[Text]:
        """Its words get text boxes. Its figures stay in the picture."""
        return [text for text in self.labels if text.is_prose]


@dataclass(eq=False)
class Paragraph:
    texts: list[Text]
    """With a tab between each two."""

    @property
    def box(self) -> Rect:
        return Rect.around(text.box for text in self.texts)


@dataclass(eq=False)
class Cell:
    box: Rect
    rows: range
    columns: range
    fill: Colour | None = None
    borders: dict[str, Colour] = field(default_factory=dict)
    """By the names of a Rect's sides."""
    items: list[Item] = field(default_factory=list)


@dataclass(eq=False)
class Table:
    xs: list[float]
    ys: list[float]
    cells: list[Cell]
    is_ruled: bool

    @property
    def box(self) -> Rect:
        return Rect(self.xs[0], self.ys[0], self.xs[-1], self.ys[-1])


@dataclass(eq=False)
class Columns:
    """Of running text, which flows from one into the next."""

    columns: list[list[Item]]

    @property
    def box(self) -> Rect:
        return box_of(item for column in self.columns for item in column)


Item = Text | Figure | Table
"""As it is found on the page."""
Part = Paragraph | Figure | Table | Columns
"""As it is written."""


@dataclass(eq=False)
class Sheet:
    index: int
    area: Rect
    placing: Matrix
    """From the page's own space."""
    direction: int
    """-1 if its lines start at the right."""
    items: list[Item] = field(default_factory=list)
    backdrop: Figure | None = None
    """Keeps its place on the page, under the text that flows."""
    footnotes: dict[int, list[Text]] = field(default_factory=dict)
    """By the identity of the run that refers to each."""
    rules: list[Rect] = field(default_factory=list)
    header: list[Item] = field(default_factory=list)
    footer: list[Item] = field(default_factory=list)
    links: dict[int, str | int] = field(default_factory=dict)
    """Each one's address, or the page that it leads to."""

    @property
    def everything(self) -> list[Item]:
        return [*self.header, *self.items, *(text for note in self.footnotes.values() for text in note), *self.footer]

    @property
    def figures(self) -> list[Figure]:
        inline = [item for item in within(self.everything) if isinstance(item, Figure)]
        icons = [text.icon for text in texts_in(self.everything) if text.icon and not text.has_dot]
        return [*inline, *icons, *filter(None, [self.backdrop])]

    @property
    def texts(self) -> list[Text]:
        """All that is written as text."""
        return [*texts_in(self.everything), *(text for figure in self.figures for text in figure.boxed)]

    def unmirrored(self, box: Rect) -> Rect:
        return (
            box
            if self.direction > 0
            else box._replace(left=self.area.right - box.right, right=self.area.right - box.left)
        )


def number_pattern(digits: str) -> regex.Pattern[str]:
    return regex.compile(rf"(?<!\d)({digits})(?!\d)")


def box_of(items: Iterable[Item | Part]) -> Rect:
    return Rect.around(item.box for item in items)


def within(items: Iterable[Item]) -> Iterator[Item]:
    """These, and all that their cells hold."""
    for item in items:
        yield item
        if isinstance(item, Table):
            yield from within(inner for cell in item.cells for inner in cell.items)


def texts_in(items: Iterable[Item]) -> list[Text]:
    return [item for item in within(items) if isinstance(item, Text)]


def holds(outer: Rect, inner: Rect) -> bool:
    """Whether its middle is inside."""
    x, y = inner.middle
    return outer.left <= x < outer.right and outer.top <= y < outer.bottom


def overlap(one: Rect, other: Rect) -> bool:
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom


def padded(box: Rect, across: float, down: float) -> Rect:
    return Rect(box.left - across, box.top - down, box.right + across, box.bottom + down)


def scaled(box: Rect, scale: float) -> Rect:
    return Rect(*(scale * edge for edge in box))


def differ(one: Colour, other: Colour, by: int = 6) -> bool:
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) > by
