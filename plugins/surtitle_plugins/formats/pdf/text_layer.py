"""Draws a page's new text, as a form that lies over what is left of the page."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby

import pikepdf
from pikepdf import Dictionary, Matrix, Name, Object

from surtitle.layout.rect import Rect
from surtitle.layout.runs import InlineObject, Style
from surtitle_plugins.formats.pdf.embedding import Fonts
from surtitle_plugins.formats.pdf.geometry import upright
from surtitle_plugins.formats.pdf.glyphs import EM, SetGlyph
from surtitle_plugins.formats.pdf.model import ASCENT, DESCENT, Clipping, DrawnMark, Verbatim
from surtitle_plugins.formats.pdf.placed_text import PlacedBlock
from surtitle_plugins.formats.pdf.probe import UNREADABLE
from surtitle_plugins.formats.pdf.scans import Picture
from surtitle_plugins.formats.pdf.streams import Shown, hexadecimal, operation

_NO_LETTER = "\u200b"


class TextLayer:
    def __init__(
        self, pdf: pikepdf.Pdf, fonts: Fonts, removed: dict[int, Shown], clipped: Mapping[Clipping, Picture]
    ) -> None:
        self._pdf = pdf
        self._fonts = fonts
        self._removed = removed
        self._clipped = clipped
        self._parts: list[bytes] = []
        self._resources = Dictionary(Font=Dictionary(), XObject=Dictionary(), ExtGState=Dictionary())
        self.links: dict[int, list[Rect]] = defaultdict(list)
        """Where each link's words now are, in the page's own space."""
        self.lacks_glyphs = False

    def form(self, area: Rect, language: str) -> Object:
        content = b"\n".join([b"/Span <</Lang %b>> BDC" % pikepdf.String(language).unparse(), *self._parts, b"EMC"])
        box = list(area.through(upright(0)))
        return self._pdf.make_stream(content, Type=Name.XObject, Subtype=Name.Form, BBox=box, Resources=self._resources)

    def patch(self, picture: Picture, to_page: Matrix) -> None:
        rect, box, jpeg = picture
        image = self._pdf.make_stream(jpeg, Subtype=Name.Image, Width=box.width, Height=box.height)
        image.Filter, image.ColorSpace, image.BitsPerComponent = Name.DCTDecode, Name.DeviceRGB, 8
        place = Matrix(rect.width, 0, 0, -rect.height, rect.left, rect.bottom) @ to_page
        self._parts += [b"q", operation("cm", *place.shorthand), self._named("/XObject", image) + b" Do Q"]

    def write(self, fit: PlacedBlock) -> None:
        block = fit.block
        if marker := fit.moved_marker:
            place = Matrix(1, 0, 0, 1, -marker.box.left, -marker.box.top) @ Matrix(
                fit.scale, 0, 0, fit.scale, *fit.marker_box[:2]
            )
            if isinstance(marker, DrawnMark):
                place = upright(block.turn) @ place @ upright(block.turn)
                self._parts += [b"q", operation("cm", *place.shorthand), marker.shape.drawing, b"Q"]
            else:
                self._redraw(marker, place @ upright(block.turn))
        self._write_lines(fit)
        if leader := block.leader:
            level = (box.right for box in fit.boxes if box.bottom > leader.baseline - block.style.size / 2)
            end = max(level, default=fit.boxes[-1].right) + 0.15 * fit.size
            self._lead(leader, end)

    def _lead(self, leader: Verbatim, start: float) -> None:
        """Draws its dots from `start`. After shorter words they are repeated, but a blank is not."""
        dots = leader.glyphs
        length = (dots[-1].left - dots[0].left) * len(dots) / max(1, len(dots) - 1)
        repeats = 1 + math.ceil((dots[0].left - start) / length) if length > 1 and "_" not in leader.text else 1
        for shift in (length * each for each in reversed(range(max(1, repeats)))):
            shown = replace(leader, glyphs=tuple(dot for dot in dots if dot.left - shift > start))
            self._redraw(shown, Matrix(1, 0, 0, 1, -shift, 0) @ upright(leader.turn))

    def _write_lines(self, fit: PlacedBlock) -> None:
        for left, baseline, glyphs in fit.lines():
            to_page = Matrix(fit.em_width, 0, 0, fit.size, left, baseline) @ upright(fit.block.turn)
            for _, group in groupby(glyphs, lambda g: id(g.run if isinstance(g.run, InlineObject) else g.run.style)):
                members = list(group)
                run, start, end = members[0].run, members[0].x, max(each.x + each.width for each in members)
                if run.style.highlight:
                    self._colour(Style(colour=run.style.highlight))
                    self._fill(Rect(start, -ASCENT - 0.13, end, DESCENT + 0.02), to_page)
                self._colour(run.style)
                if isinstance(run, InlineObject):
                    shrink = 1 / fit.block.style.size
                    moved = Matrix(shrink, 0, 0, shrink, start - run.box.left * shrink, -run.baseline * shrink)
                    self._redraw(run, moved @ to_page)
                else:
                    self._show(members, to_page)
                if (drop := run.style.stroke) is not None:
                    self._fill(Rect(start, drop - 0.025, end, drop + 0.025), to_page)
                if run.style.link is not None:
                    self.links[run.style.link].append(Rect(start, -ASCENT - 0.1, end, DESCENT).through(to_page))

    def _show(self, glyphs: list[SetGlyph], to_page: Matrix) -> None:
        """Each letter must be copied once, in its place, however many glyphs draw it."""
        advancing = Counter(glyph.cluster for glyph in glyphs if glyph.width)
        letters = [glyph for glyph in glyphs if glyph.width or not advancing[glyph.cluster]]
        marks = [glyph for glyph in glyphs if not glyph.width and advancing[glyph.cluster]]
        said: set[int] = set()
        self._parts.append(b"BT")
        for cluster, members in groupby(letters, lambda each: each.cluster if advancing[each.cluster] > 1 else None):
            together = list(members)
            self._show_as(None if cluster is None else together[0].text, together, to_page, said)
        if marks:
            self._show_as("", marks, to_page, said)
        self._parts.append(b"ET")
        for font, alike in groupby(glyphs, lambda glyph: glyph.font):
            subset = self._fonts.subset(font)
            for glyph in alike if subset.has_outlines and not subset.may_be_embedded else ():
                scale = font.pixelSize() / subset.raw.pixelSize() / EM
                place = Matrix(scale, 0, 0, scale, glyph.x, glyph.y) @ to_page
                self._parts += [b"q", operation("cm", *place.shorthand), *subset.shape(glyph.index), b"Q"]

    def _show_as(self, text: str | None, glyphs: list[SetGlyph], to_page: Matrix, said: set[int]) -> None:
        if text is not None:
            self._parts.append(_standing_for(text))
        for _, level in groupby(glyphs, lambda glyph: (id(glyph.font), glyph.y)):
            self._show_level(list(level), to_page, said)
        if text is not None:
            self._parts.append(b"EMC")

    def _show_level(self, glyphs: list[SetGlyph], to_page: Matrix, said: set[int]) -> None:
        first = glyphs[0]
        subset, size = self._fonts.subset(first.font), first.font.pixelSize() / EM
        self.lacks_glyphs |= not subset.has_outlines or any(glyph.index == 0 for glyph in glyphs)
        if not subset.has_outlines:
            return
        items, pen = [], first.x
        for glyph in glyphs:
            code, width = subset.code(glyph.index, _NO_LETTER if glyph.cluster in said else glyph.text)
            said.add(glyph.cluster)
            if step := round((pen - glyph.x) / size * 1000):
                items.append(b"%d" % step)
            items.append(b"<%04x>" % code)
            pen += (width - step) * size / 1000
        self._select(subset.font, Matrix(size, 0, 0, -size, first.x, first.y) @ to_page)
        self._parts.append(b"[%b] TJ" % b"".join(items).replace(b"><", b""))

    def _redraw(self, run: InlineObject, to_page: Matrix) -> None:
        if isinstance(run, Clipping):
            self.patch(self._clipped[run], to_page)
        for glyph in run.glyphs if isinstance(run, Verbatim) else ():
            shown = self._removed.get(glyph.number)
            if shown and shown.font is not None and glyph.matrix is not None and isinstance(run, Verbatim):
                self._colour(glyph.style)
                self._parts.append(b"BT")
                self._select(shown.font, glyph.matrix @ upright(run.turn) @ to_page)
                # An emoji's font may not say what it draws. The text that stood in for it went with its old place.
                plain = UNREADABLE in glyph.text or (glyph.text and glyph.text.isascii())
                drawing = hexadecimal(shown.code) + b" Tj"
                self._parts += [drawing, b"ET"] if plain else [_standing_for(glyph.text), drawing, b"EMC ET"]
            for rule in glyph.rules:
                level, half = rule.rect.middle[1], 0.025 * glyph.style.size
                self._fill(rule.rect._replace(top=level - half, bottom=level + half), to_page)

    def _select(self, font: Object, matrix: Matrix) -> None:
        """Editors show the size in Tf, so it is the true one."""
        size = max(0.01, abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1))
        self._parts.append(b"%b %.4f Tf" % (self._named("/Font", font), size))
        self._parts.append(operation("Tm", *(Matrix().scaled(1 / size, 1 / size) @ matrix).shorthand))

    def _fill(self, rect: Rect, to_page: Matrix) -> None:
        shape = operation("re f Q", rect.left, rect.top, rect.width, rect.height)
        self._parts += [b"q", operation("cm", *to_page.shorthand), shape]

    def _colour(self, style: Style) -> None:
        *colour, opacity = style.colour
        self._resources.ExtGState[f"/A{opacity}"] = Dictionary(ca=opacity / 255)
        self._parts.append(operation(f"rg /A{opacity} gs", *(part / 255 for part in colour)))

    def _named(self, kind: str, resource: Object) -> bytes:
        resource = resource if resource.is_indirect else self._pdf.make_indirect(resource)
        name = f"/R{resource.objgen[0]}"
        self._resources[kind][name] = resource
        return name.encode()


def _standing_for(text: str) -> bytes:
    return b"/Span <</ActualText %b>> BDC" % hexadecimal(f"\ufeff{text}".encode("utf-16-be"))
