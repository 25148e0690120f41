"""DrawingML shapes as boxes of text.

Sizes are written on the runs, because PowerPoint and LibreOffice read automatic fitting in different ways.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from surtitle.layout.rect import Rect
from surtitle_plugins.formats.office.drawing_text import Inherited, fonts_of, levels_of, read_runs, setting
from surtitle_plugins.formats.office.elements import EMU_PER_POINT, Element, attribute, ensure, find, make, points
from surtitle_plugins.formats.office.measuring import LineSpacing, Paragraph, Size, shrunk, without_empty_end
from surtitle_plugins.formats.office.package import Part
from surtitle_plugins.formats.office.paragraph import Piece
from surtitle_plugins.formats.office.shrinking import MILD, Room, TextBox

_LEADING = 1.2
_INSETS = {"lIns": "91440", "tIns": "45720", "rIns": "91440", "bIns": "45720"}
_NARROW_INSETS, _MOST_NARROWING = (3, 1, 3, 1), 5
# The share of a shape's width and height that holds its text.
_INSCRIBED = {
    **dict.fromkeys(("ellipse", "flowChartConnector", "wedgeEllipseCallout", "hexagon", "octagon"), (0.71, 0.71)),
    **dict.fromkeys(("diamond", "flowChartDecision", "triangle"), (0.5, 0.5)),
    **dict.fromkeys(("cloud", "cloudCallout"), (0.65, 0.65)),
    **dict.fromkeys(("flowChartInputOutput", "flowChartPreparation", "flowChartManualOperation"), (0.6, 1)),
    **dict.fromkeys(("parallelogram", "trapezoid", "flowChartPredefinedProcess"), (0.75, 1)),
    **dict.fromkeys(("upArrow", "downArrow"), (0.5, 0.85)),
    **dict.fromkeys(("leftArrow", "rightArrow", "leftRightArrow"), (0.85, 0.5)),
    **dict.fromkeys(("can", "flowChartMagneticDisk"), (1, 0.6)),
    "flowChartDocument": (1, 0.8),
    "flowChartTerminator": (0.9, 0.71),
}
# What the point or the corners take from the width, as a share of the shorter side.
_CUT_OFF = {"chevron": 1, "homePlate": 0.25, "roundRect": 0.1}


@dataclass(frozen=True)
class TextBody:
    body: Element
    inherited: Inherited
    starts_at_top: bool = True

    def paragraphs(self) -> Sequence[Paragraph]:
        fitted = find(self.body, "bodyPr/normAutofit")
        scale, closer = _share(attribute(fitted, "fontScale", "100%")), _share(attribute(fitted, "lnSpcReduction", "0"))
        paragraphs = [self._read(paragraph, scale, closer) for paragraph in self.body.iterfind("{*}p")]
        return without_empty_end(paragraphs) if self.starts_at_top else paragraphs

    def shrink(self, scale: float) -> None:
        for paragraph in self.body.iterfind("{*}p"):
            fonts = fonts_of(paragraph, self.inherited)
            styles = [ensure(run, "rPr") for run in paragraph.iterchildren("{*}r", "{*}fld", "{*}br")]
            for style in (*styles, ensure(paragraph, "endParaRPr", ())):
                style.set("sz", str(round(shrunk(fonts(Piece(style=style)).size, scale) * 100)))
            if exact := _spacing(levels_of(paragraph, self.inherited.styles), "lnSpc")[1]:
                spacing = ensure(ensure(paragraph, "pPr"), "lnSpc")
                spacing[:] = [make(spacing, "spcPts")]
                spacing[0].set("val", str(round(exact * scale * 100)))

    def _read(self, paragraph: Element, scale: float, closer: float) -> Paragraph:
        levels, fonts = levels_of(paragraph, self.inherited.styles), fonts_of(paragraph, self.inherited)
        pieces = [each for each in read_runs(paragraph) if each.text] or [Piece(style=find(paragraph, "endParaRPr"))]
        runs = tuple((each.text, (font := fonts(each))._replace(size=font.size * scale)) for each in pieces)
        line = _LEADING * max(font.size for _, font in runs)
        before, after = (share * line + fixed for share, fixed in (_spacing(levels, n) for n in ("spcBef", "spcAft")))
        share, exact = _spacing(levels, "lnSpc")
        margin, indent = (points(setting(levels, name, "0")) for name in ("marL", "indent"))
        # A hanging indent holds the bullet.
        spacing = LineSpacing((share or 1) - closer, exact=exact, ems=_LEADING)
        return Paragraph(runs, margin, max(0, indent), before, after, spacing)


class Frame(NamedTuple):
    """The part of a shape that holds its text."""

    outer: Rect
    settings: Sequence[Element | None]
    """The shape's own body properties, and then those that it inherits."""

    @classmethod
    def of(cls, shape: Element, bounds: Rect, settings: Sequence[Element | None]) -> "Frame":
        kind = attribute(find(shape, "spPr/prstGeom"), "prst")
        wide, high = _INSCRIBED.get(kind, (1, 1))
        x = (bounds.width * (1 - wide) + _CUT_OFF.get(kind, 0) * min(bounds.width / 2, bounds.height)) / 2
        y = bounds.height * (1 - high) / 2
        return cls(Rect(bounds.left + x, bounds.top + y, bounds.right - x, bounds.bottom - y), settings)

    @property
    def insets(self) -> list[float]:
        return [points(setting(self.settings, name, default)) for name, default in _INSETS.items()]

    @property
    def inner(self) -> Rect:
        return self._inside(self.insets)

    @property
    def wraps(self) -> bool:
        return setting(self.settings, "wrap", "") != "none"

    @property
    def anchor(self) -> float:
        """0 for text at the top, and 1 at the bottom."""
        return {"ctr": 0.5, "b": 1}.get(setting(self.settings, "anchor", ""), 0)

    @property
    def is_turned(self) -> bool:
        return setting(self.settings, "vert", "horz") != "horz"

    @property
    def columns(self) -> int:
        return max(1, int(setting(self.settings, "numCol", "1")))

    def rooms(self) -> list[Room]:
        """As it is, and with narrow margins."""
        narrow = narrowed(self.insets)
        own, across = self._size(self.inner), [narrow[0], self.insets[1], narrow[2], self.insets[3]]

        def take(need: Size) -> None:
            self.set_insets(narrow if need.height > own.height or self.is_turned else across)

        return [Room(*own), Room(*self._size(self._inside(narrow)), MILD, take)]

    def set_insets(self, insets: Sequence[float]) -> None:
        for name, inset, old in zip(_INSETS, insets, self.insets, strict=True):
            if self.settings[0] is not None and abs(inset - old) > 0.5:
                self.settings[0].set(name, str(round(inset * EMU_PER_POINT)))

    def _inside(self, insets: Sequence[float]) -> Rect:
        return Rect(*(edge + inset * way for edge, inset, way in zip(self.outer, insets, (1, 1, -1, -1), strict=True)))

    def _size(self, area: Rect) -> Size:
        width, height = (area.height, area.width) if self.is_turned else (area.width, area.height)
        gaps = points(setting(self.settings, "spcCol", "0")) * (self.columns - 1)
        return Size((width - gaps) / self.columns, height * self.columns)


def boxes_of_drawing(drawing: Part, place: str, inherited: Inherited) -> Iterator[TextBox]:
    for shape in drawing.root.iter("{*}sp"):
        if (body := find(shape, "txBody")) is None:
            continue
        settings = [find(body, "bodyPr")]
        if area := _rect(find(shape, "txXfrm")):
            frame = Frame(area, settings)
        elif bounds := bounds_of(shape):
            frame = Frame.of(shape, bounds, settings)
        else:
            continue
        clips = setting(settings, "vertOverflow", "") == "clip"
        text = TextBody(body, inherited, not frame.anchor)
        yield TextBox(text, frame.rooms(), place, frame.wraps, clips, families=families_of(drawing, frame.outer))


def narrowed(insets: Sequence[float]) -> list[float]:
    """A wide margin is part of the design."""
    return [max(min(old, new), old - _MOST_NARROWING) for old, new in zip(insets, _NARROW_INSETS, strict=True)]


def families_of(part: Part, bounds: Rect) -> list[Hashable]:
    """Shapes that belong together are as wide as each other, or as high."""
    return [(part, "width", round(bounds.width / 2)), (part, "height", round(bounds.height / 2))]


def transform_of(shape: Element) -> Element | None:
    return next(chain(shape.iterfind("{*}xfrm"), shape.iterfind("*/{*}xfrm")), None)


def bounds_of(shape: Element) -> Rect | None:
    """On the page, before any rotation. A group moves and scales its shapes, but does not scale their text."""
    bounds = _rect(transform_of(shape))
    for inner, outer in _group_spaces(shape):
        bounds = bounds and _mapped(bounds, inner, outer)
    return bounds


def move(shape: Element, bounds: Rect) -> None:
    for inner, outer in reversed(list(_group_spaces(shape))):
        bounds = _mapped(bounds, outer, inner)
    properties, body = find(shape, "spPr"), find(shape, "txBody/bodyPr")
    if properties is None or body is None:
        return
    if (transform := find(properties, "xfrm")) is None:
        properties.insert(0, transform := make(body, "xfrm"))
    ensure(transform, "off").attrib.update({"x": _emu(bounds.left), "y": _emu(bounds.top)})
    ensure(transform, "ext", ()).attrib.update({"cx": _emu(bounds.width), "cy": _emu(bounds.height)})


def _group_spaces(shape: Element) -> Iterator[tuple[Rect, Rect]]:
    for group in shape.iterancestors("{*}grpSp", "{*}wgp"):
        transform = find(group, "grpSpPr/xfrm")
        inner, outer = _rect(transform, "chOff", "chExt"), _rect(transform)
        if inner and outer and min(inner.width, inner.height, outer.width, outer.height) > 0:
            yield inner, outer


def _rect(transform: Element | None, offset: str = "off", extent: str = "ext") -> Rect | None:
    x, y = (points(attribute(find(transform, offset), side, "0")) for side in ("x", "y"))
    width, height = (points(attribute(find(transform, extent), side, "0")) for side in ("cx", "cy"))
    return Rect(x, y, x + width, y + height) if width > 0 or height > 0 else None


def _mapped(rect: Rect, old: Rect, new: Rect) -> Rect:
    left, right = (new.left + (x - old.left) * new.width / old.width for x in (rect.left, rect.right))
    top, bottom = (new.top + (y - old.top) * new.height / old.height for y in (rect.top, rect.bottom))
    return Rect(left, top, right, bottom)


def _emu(length: float) -> str:
    return str(round(length * EMU_PER_POINT))


def _share(percentage: str) -> float:
    return float(percentage[:-1]) / 100 if percentage.endswith("%") else float(percentage) / 100_000


def _spacing(levels: list[Element], name: str) -> tuple[float, float]:
    """A share of a line, or points."""
    for level in levels:
        if (share := find(level, f"{name}/spcPct")) is not None:
            return _share(share.get("val", "0")), 0
        if (fixed := find(level, f"{name}/spcPts")) is not None:
            return 0, float(fixed.get("val", 0)) / 100
    return 0, 0
