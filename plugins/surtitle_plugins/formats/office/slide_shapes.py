"""The shapes of a slide, with what they inherit from its layout and master."""

from collections.abc import Iterator

from surtitle.layout.rect import Rect
from surtitle_plugins.formats.office.draft import Draft
from surtitle_plugins.formats.office.drawing_text import add_paragraphs
from surtitle_plugins.formats.office.elements import Element, attribute, find, is_on, name_of
from surtitle_plugins.formats.office.package import Part
from surtitle_plugins.formats.office.shrinking import TextBox, fit_boxes, fit_table, points

_MASTER_KINDS = {"title": "title", "ctrTitle": "title", "dt": "dt", "ftr": "ftr", "sldNum": "sldNum"}
_MASTER_STYLES = {"title": "titleStyle", "body": "bodyStyle"}
# The share of a shape's width and height that holds its text.
_INSCRIBED = {"ellipse": 0.71, "flowChartConnector": 0.71, "diamond": 0.5, "flowChartDecision": 0.5, "triangle": 0.5}
_LOWEST_TABLE_EDGE = 0.92


def ancestry(part: Part) -> list[Part]:
    """A slide, its layout and its master."""
    layouts = part.linked("slideLayout")[:1] if name_of(part.root) == "sld" else []
    return [part, *layouts, *(layouts or [part])[0].linked("slideMaster")[:1]]


def add_shapes(draft: Draft, part: Part, place: str, page: int | None) -> None:
    parents = ancestry(part)[1:]
    is_template = name_of(part.root) in ("sldLayout", "sldMaster")
    deck = draft.package.main.root
    defaults = deck.findall("{*}defaultTextStyle")
    for shape in part.root.iter("{*}sp", "{*}graphicFrame"):
        placeholder = shape.find("*/{*}nvPr/{*}ph")
        if is_template and placeholder is not None:
            continue  # A prompt, which no audience sees.
        models = list(_models(placeholder, parents))
        bodies = [body for model in models if (body := find(model, "txBody")) is not None]
        styles = [style for body in bodies for style in body.iterfind("{*}lstStyle")]
        if placeholder is not None and parents:
            styles += parents[-1].root.iterfind(
                "{*}txStyles/{*}" + _MASTER_STYLES.get(_kind(placeholder), "otherStyle")
            )
        styles += defaults
        hidden = is_on(attribute(shape.find("*/{*}cNvPr"), "hidden"))
        add_paragraphs(draft, shape, place, None if hidden else page, styles)
        if not (bounds := next(filter(None, map(_bounds, (shape, *models))), None)):
            continue
        if (body := find(shape, "txBody")) is not None:
            share = _INSCRIBED.get(attribute(find(shape, "spPr/prstGeom"), "prst"), 1)
            width, height = bounds.width * _stretch(shape, "cx"), bounds.height * _stretch(shape, "cy")
            fit_boxes(draft, place, [[TextBox.of_shape(body, width * share, height * share, bodies, styles)]])
        for table in shape.iter("{*}tbl"):
            floor = points(attribute(find(deck, "sldSz"), "cy", "0")) * _LOWEST_TABLE_EDGE
            fit_table(draft, place, table, _room_below(shape, bounds, floor), styles)


def _kind(placeholder: Element) -> str:
    return _MASTER_KINDS.get(placeholder.get("type"), "body")


def _models(placeholder: Element | None, parents: list[Part]) -> Iterator[Element]:
    """The shapes that a placeholder follows. A layout's is found by its index, and a master's by its kind."""
    if placeholder is None:
        return
    for parent in parents:
        alike = [other for other in parent.root.iter("{*}ph") if _kind(other) == _kind(placeholder)]
        indexed = [other for other in alike if other.get("idx") == placeholder.get("idx")]
        for other in (indexed or alike)[:1]:
            yield from other.xpath("../../..")


def _bounds(shape: Element) -> Rect | None:
    for transform in (*shape.iterfind("{*}xfrm"), *shape.iterfind("*/{*}xfrm")):
        x, y = (points(attribute(find(transform, "off"), side, "0")) for side in ("x", "y"))
        width, height = (points(attribute(find(transform, "ext"), side, "0")) for side in ("cx", "cy"))
        return Rect(x, y, x + width, y + height) if width > 0 else None
    return None


def _stretch(shape: Element, side: str) -> float:
    """A group scales its shapes, but not their text."""
    stretch = 1.0
    for group in shape.iterancestors("{*}grpSp"):
        outer, inner = (points(attribute(find(group, f"grpSpPr/xfrm/{e}"), side, "0")) for e in ("ext", "chExt"))
        stretch *= outer / inner if outer and inner else 1
    return stretch


def _room_below(shape: Element, own: Rect, floor: float) -> float:
    for other in filter(None, map(_bounds, shape.getparent())):
        if other.top > own.middle[1] and other.left < own.right and own.left < other.right:
            floor = min(floor, other.top)
    return max(0, floor - own.bottom)
