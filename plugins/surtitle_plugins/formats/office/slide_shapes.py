"""The shapes of a slide, with what they inherit from its layout and master."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from surtitle.layout.rect import Rect
from surtitle_plugins.formats.office.drawing_text import Inherited
from surtitle_plugins.formats.office.elements import Element, attribute, find, is_on, name_of
from surtitle_plugins.formats.office.package import Part, theme_fonts
from surtitle_plugins.formats.office.shapes import Frame, TextBody, bounds_of, transform_of

_MASTER_KINDS = {"title": "title", "ctrTitle": "title", "dt": "dt", "ftr": "ftr", "sldNum": "sldNum"}
_MASTER_STYLES = {"title": "titleStyle", "body": "bodyStyle"}
_FILLS = ("noFill", "solidFill", "gradFill", "blipFill", "pattFill", "grpFill")


@dataclass(frozen=True, eq=False)
class Shape:
    element: Element
    models: list[Element]
    """The placeholders that it follows."""
    inherited: Inherited

    @property
    def is_hidden(self) -> bool:
        return is_on(attribute(self.element.find("*/{*}cNvPr"), "hidden"))

    @cached_property
    def bounds(self) -> Rect | None:
        return next(filter(None, map(bounds_of, (self.element, *self.models))), None)

    @cached_property
    def frame(self) -> Frame | None:
        if find(self.element, "txBody") is None or not self.bounds:
            return None
        settings = [find(owner, "txBody/bodyPr") for owner in (self.element, *self.models)]
        return Frame.of(self.element, self.bounds, settings)

    @property
    def line_width(self) -> float:
        return self.frame.rooms()[0].width if self.frame and self.frame.wraps else math.inf

    @property
    def text(self) -> TextBody:
        return TextBody(find(self.element, "txBody"), self.inherited, not (self.frame and self.frame.anchor))

    @property
    def is_rotated(self) -> bool:
        owners = self.element, *self.models, *self.element.iterancestors("{*}grpSp")
        return any(attribute(transform_of(owner), "rot", "0") != "0" for owner in owners)

    @cached_property
    def is_drawn(self) -> bool:
        """Whether it shows more than its text."""
        return name_of(self.element) != "sp" or self._paints("spPr", "fillRef") or self._paints("spPr/ln", "lnRef")

    def _paints(self, path: str, reference: str) -> bool:
        for owner in (self.element, *self.models):
            properties = find(owner, path)
            if fill := next((name for name in _FILLS if find(properties, name) is not None), None):
                return fill != "noFill"
        return attribute(find(self.element, f"style/{reference}"), "idx", "0") != "0"


def ancestry(part: Part) -> list[Part]:
    """A slide, its layout and its master."""
    layouts = part.linked("slideLayout")[:1] if name_of(part.root) == "sld" else []
    return [part, *layouts, *(layouts or [part])[0].linked("slideMaster")[:1]]


def shown_parts(slide: Part) -> Iterator[Part]:
    for part in ancestry(slide):
        yield part
        if not is_on(part.root.get("showMasterSp", "1")):
            return


def shapes_of(part: Part) -> Iterator[Shape]:
    _, *parents = lineage = ancestry(part)
    is_template = name_of(part.root) in ("sldLayout", "sldMaster")
    defaults, theme = part.package.main.root.findall("{*}defaultTextStyle"), theme_fonts(lineage[-1])
    for shape in part.root.iter("{*}sp", "{*}graphicFrame", "{*}pic", "{*}cxnSp"):
        placeholder = shape.find("*/{*}nvPr/{*}ph")
        if is_template and placeholder is not None:
            continue  # A prompt, which no audience sees.
        models = list(_models(placeholder, parents))
        styles = [style for model in models for style in model.iterfind("{*}txBody/{*}lstStyle")]
        kind = "" if placeholder is None else _kind(placeholder)
        if kind and parents:
            styles += parents[-1].root.iterfind("{*}txStyles/{*}" + _MASTER_STYLES.get(kind, "otherStyle"))
        yield Shape(shape, models, Inherited([*styles, *defaults], theme, kind == "title"))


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
