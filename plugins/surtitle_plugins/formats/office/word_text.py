"""Word's paragraphs as text to measure and to shrink."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from surtitle.api import Language
from surtitle.layout.hyphenation import SOFT_HYPHEN, hyphenated
from surtitle_plugins.formats.office.aligning import Ruler
from surtitle_plugins.formats.office.elements import (
    LENGTH,
    Element,
    attribute,
    ensure,
    find,
    make,
    name_of,
    points,
    qualified,
    text_element,
)
from surtitle_plugins.formats.office.measuring import LineSpacing, Paragraph, shrunk, width_of, without_empty_end
from surtitle_plugins.formats.office.package import Part
from surtitle_plugins.formats.office.paragraph import Piece
from surtitle_plugins.formats.office.word_reading import read_paragraph
from surtitle_plugins.formats.office.word_styles import Styles, is_set, length_of, value_of
from surtitle_plugins.formats.office.word_writing import AFTER_GRID, AFTER_SIZE, set_value

_CELL_MARGINS = {"left": 5.4, "right": 5.4, "top": 0, "bottom": 0}
_STRICT_SIDES = {"left": "start", "right": "end"}


class WordLayout:
    """The lengths, in points, that a document gives its paragraphs."""

    def __init__(self, main: Part) -> None:
        self._main, self.styles = main, Styles(main)
        self._tab = length_of((part.root for part in main.linked("settings")), "defaultTabStop", "val", default=36)
        self._cell_widths: dict[Element, float] = {}

    def ruler(self, paragraph: Element) -> Ruler:
        owners = self.styles.owners(paragraph)
        left, right, indent = _indents(owners)
        is_even = all(find(owner, "pPr/tabs") is None for owner in owners)
        return Ruler(left + indent, self.width_for(paragraph) - right, self._tab if is_even else 0)

    def width_for(self, paragraph: Element) -> float:
        """Endless where it is not known."""
        if (around := next(paragraph.iterancestors("{*}tc", "{*}txbxContent"), None)) is not None:
            return self.cell_width(around) if name_of(around) == "tc" else math.inf
        section = [self._section_of(paragraph)]
        width = length_of(section, "pgSz", "w", default=math.inf)
        width -= length_of(section, "pgMar", "left") + length_of(section, "pgMar", "right")
        columns = max(1, int(value_of(section, "cols", "num") or 1)) if self._is_in_body(paragraph) else 1
        return (width - (columns - 1) * length_of(section, "cols", "space", default=36)) / columns

    def cell_width(self, cell: Element) -> float:
        """Inside its margins."""
        if cell not in self._cell_widths:
            self._cell_widths.update(_widths(next(cell.iterancestors("{*}tbl"), cell)))
        return (self._cell_widths.get(cell) or math.inf) - self.margins(cell, "left", "right")

    def margins(self, cell: Element, *sides: str) -> float:
        table = next(cell.iterancestors("{*}tbl"), cell)
        owners = [find(cell, "tcPr/tcMar"), *(find(each, "tblCellMar") for each in self.styles.of_table(table))]
        return sum(
            length_of(owners, side, "w", default=length_of(owners, _STRICT_SIDES.get(side, side), "w", default=usual))
            for side, usual in _CELL_MARGINS.items()
            if side in sides
        )

    def read(self, paragraph: Element) -> Paragraph:
        owners, fonts = self.styles.owners(paragraph), self.styles.fonts_of(paragraph)
        pieces = [each for each in read_paragraph(paragraph) if each.text] or [Piece(style=find(paragraph, "pPr/rPr"))]
        left, right, indent = _indents(owners)
        before, after = (length_of(owners, "pPr/spacing", side) for side in ("before", "after"))
        if is_set(owners, "pPr/contextualSpacing"):
            before = after = 0
        pictures = paragraph.iterfind("{*}r/{*}drawing/{*}inline/{*}extent")
        tallest = max((points(extent.get("cy", "0")) for extent in pictures), default=0)
        section, grid = [self._section_of(paragraph)], 0.0
        if value_of(section, "docGrid", "type").startswith("lines") and is_set(owners, "pPr/snapToGrid", True):
            grid = length_of(section, "docGrid", "linePitch")
        line, rule = length_of(owners, "pPr/spacing", "line", default=12), _line_rule(owners)
        spacing = LineSpacing(
            line / 12 if rule == "auto" else 1, line * (rule == "atLeast"), line * (rule == "exact"), grid=grid
        )
        runs = tuple((each.text, fonts(each)) for each in pieces)
        if indent < 0 and self.styles.level_of(paragraph) is not None:
            indent = 0  # It holds the bullet.
        return Paragraph(runs, left + right, indent, before, after, spacing, tallest)

    def shrink(self, paragraph: Element, scale: float, spacing: LineSpacing) -> None:
        fonts = self.styles.fonts_of(paragraph)
        runs = (run for run in paragraph.iter("{*}r") if next(run.iterancestors("{*}p")) is paragraph)
        styles = [ensure(run, "rPr") for run in runs if run.prefix == paragraph.prefix]
        properties = ensure(paragraph, "pPr")
        for style in (*styles, ensure(properties, "rPr", ("sectPr", "pPrChange"))):
            size = str(round(2 * shrunk(fonts(Piece(style=style)).size, scale)))
            set_value(ensure(style, "sz", AFTER_SIZE), "val", size)
            set_value(ensure(style, "szCs", AFTER_SIZE[1:]), "val", size)
        if spacing.grid:
            set_value(ensure(properties, "snapToGrid", AFTER_GRID), "val", "0")
        if line := spacing.exact or spacing.least:
            own = ensure(properties, "spacing", AFTER_GRID[1:])
            set_value(own, "line", str(round(20 * line * scale)))
            set_value(own, "lineRule", "exact" if spacing.exact else "atLeast")

    def _is_in_body(self, paragraph: Element) -> bool:
        return paragraph.getroottree().getroot() is self._main.root

    def _section_of(self, paragraph: Element) -> Element | None:
        """The last, for what is not in the body."""
        known = (self._sections[each] for each in (paragraph, *paragraph.iterancestors()) if each in self._sections)
        return next(known, self._sections.get(self._main.root))

    @cached_property
    def _sections(self) -> dict[Element, Element]:
        sections: dict[Element, Element] = {}
        section = None
        for block in reversed(self._main.root.findall("{*}body/*")):
            if (own := block if name_of(block) == "sectPr" else find(block, "pPr/sectPr")) is not None:
                section = own
                sections.setdefault(self._main.root, own)
            sections[block] = section
        return sections


@dataclass(frozen=True)
class WordText:
    """The paragraphs in some blocks, without those of text boxes and tables inside them."""

    layout: WordLayout
    blocks: Sequence[Element]
    copies: Sequence[Element] = ()
    """The same text again, for older programs."""
    keeps_spacing: bool = False
    """Its lines stay where they are, so that nothing below them moves."""

    def paragraphs(self) -> Sequence[Paragraph]:
        return without_empty_end(list(map(self._read, _paragraphs_in(self.blocks))))

    def shrink(self, scale: float) -> None:
        for paragraph in list(_paragraphs_in([*self.blocks, *self.copies])):
            self.layout.shrink(paragraph, scale, self._read(paragraph).spacing)

    def hyphenate(self, language: Language) -> None:
        """With optional hyphens, which show only at the end of a line."""
        # An equation has `t` elements too, and may hold no such hyphen.
        for text in [each for line in _paragraphs_in(self.blocks) for each in line.iter(qualified(line, "t"))]:
            text.text, *rest = hyphenated(text.text or "", language).split(SOFT_HYPHEN)
            for part in reversed(rest):
                text.addnext(text_element(text, part))
                text.addnext(make(text, "softHyphen"))

    def _read(self, paragraph: Element) -> Paragraph:
        read = self.layout.read(paragraph)
        if not self.keeps_spacing:
            return read
        # Text at a tab stop in the middle needs as much room on one side as on the other.
        widths = [0.0]
        for text, font in read.runs if read.text.count("\t") == 2 else ():
            widths += [0] * (text == "\t")
            widths[-1] += 0 if text == "\t" else width_of(text, font)
        is_centred = len(widths) == 3 and widths[1] > 0
        return read._replace(spacing=LineSpacing(), margins=read.margins + is_centred * abs(widths[0] - widths[-1]))


def _paragraphs_in(blocks: Sequence[Element]) -> Iterator[Element]:
    for block in blocks:
        if name_of(block) == "p":
            yield block
        else:
            yield from _paragraphs_in(list(block.iterchildren("{*}p", "{*}sdt", "{*}sdtContent", "{*}customXml")))


def parts_of(whole: Element, name: str) -> Iterator[Element]:
    """A table's rows or a row's cells, some of which may be inside content controls."""
    for child in whole.iterchildren(f"{{*}}{name}", "{*}sdt", "{*}sdtContent", "{*}customXml"):
        yield from [child] if name_of(child) == name else parts_of(child, name)


def columns_in(row: Element) -> Iterator[tuple[Element, range]]:
    column = int(value_of([row], "trPr/gridBefore") or 0)
    for cell in parts_of(row, "tc"):
        yield cell, (span := range(column, column + int(value_of([cell], "tcPr/gridSpan") or 1)))
        column = span.stop


def _widths(table: Element) -> Iterator[tuple[Element, float]]:
    lengths = (attribute(column, "w") for column in table.iterfind("{*}tblGrid/{*}gridCol"))
    grid = [points(length, 20) if LENGTH.fullmatch(length) else 0 for length in lengths]
    for row in parts_of(table, "tr"):
        for cell, span in columns_in(row):
            asked = length_of([cell], "tcPr/tcW", "w") if value_of([cell], "tcPr/tcW", "type") == "dxa" else 0
            # Some programs leave the grid at a token width.
            width = sum(grid[span.start : span.stop])
            yield cell, width if width > 10 else asked


def _indents(owners: Sequence[Element]) -> tuple[float, float, float]:
    """Left, right, and of the first line."""
    left, right = (length_of(owners, "pPr/ind", *names) for names in _STRICT_SIDES.items())
    first = next(
        (each for each in owners if any(value_of([each], "pPr/ind", n) for n in ("firstLine", "hanging"))), None
    )
    return left, right, length_of([first], "pPr/ind", "firstLine") - length_of([first], "pPr/ind", "hanging")


def _line_rule(owners: Sequence[Element]) -> str:
    owner = next((each for each in owners if value_of([each], "pPr/spacing", "line")), None)
    return value_of([owner], "pPr/spacing", "lineRule") or "auto"
