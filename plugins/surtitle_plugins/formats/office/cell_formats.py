"""A workbook's cell formats: what they say about a cell's text, and new ones for cells that must wrap or shrink."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass

from surtitle_plugins.formats.office.elements import Element, attribute, ensure, find, is_on, name_of
from surtitle_plugins.formats.office.measuring import Font, is_fixed_width, shrunk
from surtitle_plugins.formats.office.package import Package
from surtitle_plugins.formats.office.paragraph import Piece

STACKED = 255
"""The rotation of text whose letters stand one below the other."""
_USUAL_FONT = Font("Calibri", 11)
_MOST_FORMATS = 64_000


@dataclass(frozen=True, eq=False)
class CellFormat:
    font: Font = _USUAL_FONT
    wraps: bool = False
    shrinks: bool = False
    side: str = ""
    indent: int = 0
    rotation: int = 0
    fill: str = "0"
    borders: frozenset[str] = frozenset()

    @property
    def is_drawn(self) -> bool:
        return self.fill != "0" or bool(self.borders)

    def font_of(self, piece: Piece) -> Font:
        return self.font if piece.style is None else _font(piece.style, self.font)


class CellFormats:
    def __init__(self, package: Package) -> None:
        root = next((part.root for part in package.main.linked("styles")), None)
        self._fonts, self._formats = find(root, "fonts"), find(root, "cellXfs")
        self._font_list, self._format_list = _children(self._fonts), _children(self._formats)
        fonts = [_font(font, _USUAL_FONT) for font in self._font_list]
        borders = [
            frozenset(name_of(side) for side in border if side.get("style", "none") != "none")
            for border in _children(find(root, "borders"))
        ]
        self.usual_font = fonts[0] if fonts else _USUAL_FONT
        self._read = {str(index): _format(each, fonts, borders) for index, each in enumerate(self._format_list)}
        self._default = CellFormat(self.usual_font)
        self._made: dict[tuple[object, ...], str] = {}
        self._smaller_fonts: dict[tuple[int, float], str] = {}

    def of(self, cell: Element) -> CellFormat:
        """As it was in the source."""
        return self._read.get(cell.get("s", "0"), self._default)

    def change(self, cell: Element, scale: float, **alignment: str) -> bool:
        """False if the workbook cannot take another format."""
        old = cell.get("s", "0")
        if (key := (old, scale, *alignment.items())) not in self._made:
            if old not in self._read or len(self._format_list) >= _MOST_FORMATS:
                return False
            new = deepcopy(self._format_list[int(old)])
            if alignment:
                ensure(new, "alignment").attrib.update(alignment)
                new.set("applyAlignment", "1")
            if scale < 1 and (font := int(new.get("fontId", 0))) < len(self._font_list):
                size = shrunk(self._read[old].font.size, scale)
                new.attrib.update({"fontId": self._font_at(font, size), "applyFont": "1"})
            self._made[key] = _append(self._formats, self._format_list, new)
        cell.set("s", self._made[key])
        return True

    def _font_at(self, index: int, size: float) -> str:
        if (index, size) not in self._smaller_fonts:
            ensure(font := deepcopy(self._font_list[index]), "sz", ()).set("val", f"{size:g}")
            self._smaller_fonts[index, size] = _append(self._fonts, self._font_list, font)
        return self._smaller_fonts[index, size]


def _children(parent: Element | None) -> list[Element]:
    return [] if parent is None else list(parent.iterchildren("{*}*"))


def _append(parent: Element, children: list[Element], child: Element) -> str:
    parent.append(child)
    children.append(child)
    parent.set("count", str(len(children)))
    return str(len(children) - 1)


def _font(element: Element, usual: Font) -> Font:
    name = attribute(find(element, "name"), "val") or attribute(find(element, "rFont"), "val") or usual.name
    bold, italic = ((own := find(element, each)) is not None and is_on(own.get("val", "1")) for each in ("b", "i"))
    size = float(attribute(find(element, "sz"), "val") or usual.size)
    return Font(name, size, bold, italic, is_code=is_fixed_width(name))


def _format(element: Element, fonts: Sequence[Font], borders: Sequence[frozenset[str]]) -> CellFormat:
    font, border = (int(element.get(name, 0)) for name in ("fontId", "borderId"))
    alignment = find(element, "alignment")
    side = attribute(alignment, "horizontal")
    is_justified = not {side, attribute(alignment, "vertical")}.isdisjoint(("justify", "distributed"))
    return CellFormat(
        fonts[font] if 0 <= font < len(fonts) else _USUAL_FONT,
        is_justified or is_on(attribute(alignment, "wrapText")),
        is_on(attribute(alignment, "shrinkToFit")),
        side,
        int(attribute(alignment, "indent", "0")),
        int(attribute(alignment, "textRotation", "0")),
        element.get("fillId", "0"),
        borders[border] if 0 <= border < len(borders) else frozenset(),
    )
