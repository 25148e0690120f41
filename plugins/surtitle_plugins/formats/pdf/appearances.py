"""Gives widgets new text, in any script, over their old backgrounds, borders and icons."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name, Object, Stream
from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFontMetricsF, QPageSize, QPainter, QPdfWriter

from surtitle.api import Language
from surtitle.layout.fonts import font_for
from surtitle.layout.runs import Face
from surtitle_plugins.formats.pdf.faces import face_of
from surtitle_plugins.formats.pdf.opening import copied, entries_of, items_of
from surtitle_plugins.formats.pdf.streams import Rewriter, Shown, operation

_SHEET = 2000
"""The side of the pages on which Qt draws, in points."""
_EM = 100
_PADDING, _LEADING, _AUTOMATIC_SIZE = 2, 1.15, 12
_SELECTED = QColor(153, 193, 218)
_STANDARD_FACES = {"/TiRo": Face(serif=True), "/Cour": Face(mono=True), "/HeBo": Face(bold=True)}


@dataclass
class Appearance:
    widget: Object
    state: str
    lines: list[str]
    commands: bytes
    """Those that set its font and colour."""
    fonts: Object
    place: tuple[float, float]
    """The shares of the spare room that go to its left and above it."""
    selected: Sequence[bool] = ()
    """For each line of a list. A list scrolls, so its lines need not all fit."""

    @property
    def old(self) -> Object | None:
        return entries_of(self.widget.get("/AP")).get(self.state)

    @property
    def box(self) -> pikepdf.Rectangle:
        return pikepdf.Rectangle(*map(float, items_of(self.widget.AP[self.state].BBox)))


class _TextRemover(Rewriter):
    def __init__(self, pdf: pikepdf.Pdf, and_selection: bool) -> None:
        super().__init__(pdf, {})
        self._and_selection = and_selection
        self._marks: list[bool] = []

    def show(self, items: list[Shown | float]) -> bytes:
        return b""

    def paint(self, number: int, operator: str) -> bytes | None:
        return b"n" if self._and_selection and any(self._marks) else None

    def mark(self, operator: str, operands: list[Any]) -> bytes:
        self._marks = self._marks[:-1] if operator == "EMC" else [*self._marks, operands[:1] == [Name.Tx]]
        return b""


def redraw(pdf: pikepdf.Pdf, appearances: Sequence[Appearance], language: Language) -> None:
    """A widget that has no appearance is left to the viewer, which makes one."""
    if not (appearances := [each for each in appearances if isinstance(each.old, Stream) and "/BBox" in each.old]):
        return
    with pikepdf.open(_drawn(appearances, language)) as sheets:
        for appearance, sheet in zip(appearances, sheets.pages, strict=True):
            old, box = appearance.widget.AP[appearance.state], appearance.box
            holder = Dictionary(Type=Name.Page, Contents=old, Resources=entries_of(old.get("/Resources")))
            content, resources = _TextRemover(pdf, bool(appearance.selected)).rewrite(pikepdf.Page(holder))
            resources.XObject.Label = pdf.copy_foreign(sheet.as_form_xobject())
            # A viewer replaces what is marked /Tx when the choice changes.
            label = b"/Tx BMC q %b /Label Do Q EMC" % operation("cm", 1, 0, 0, 1, box.llx, box.ury - _SHEET)
            entries = copied(old.stream_dict, "/Length", "/Filter", "/DecodeParms")
            entries.Resources = resources
            appearance.widget.AP = copied(appearance.widget.AP)
            appearance.widget.AP[appearance.state] = pdf.make_stream(content + b"\n" + label, entries)


def _drawn(appearances: Sequence[Appearance], language: Language) -> io.BytesIO:
    """A page for each, so that they share their fonts."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(72)
    writer.setPageSize(QPageSize(QSizeF(_SHEET, _SHEET), QPageSize.Unit.Point))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        for index, appearance in enumerate(appearances):
            if index:
                writer.newPage()
            _draw(painter, appearance, language)
    return io.BytesIO(buffer.data().data())


def _draw(painter: QPainter, appearance: Appearance, language: Language) -> None:
    face, size, colour = _style_of(appearance)
    font, box, (across, down) = font_for(face, language, _EM), appearance.box, appearance.place
    room = QRectF(0, 0, box.width, box.height).adjusted(_PADDING, 1, -_PADDING, -1)
    lines = appearance.lines
    if appearance.selected:
        lines = lines[: max(1, int(room.height() / size / _LEADING))]
    size = max(1, min(size, room.height() / len(lines) / _LEADING))
    top = room.top() + down * (room.height() - len(lines) * size * _LEADING)
    painter.setFont(font)
    painter.setPen(colour)
    for index, line in enumerate(lines):
        row = QRectF(1, top + index * size * _LEADING, box.width - 2, size * _LEADING)
        if appearance.selected and appearance.selected[index]:
            painter.fillRect(row, _SELECTED)
        width = QFontMetricsF(font).horizontalAdvance(line) or 1
        scale = max(1 / _EM, min(size / _EM, room.width() / width))
        painter.translate(room.left() + across * (room.width() - width * scale), row.center().y() + 0.33 * _EM * scale)
        painter.scale(scale, scale)
        painter.drawText(QPointF(), line)
        painter.resetTransform()


def _style_of(appearance: Appearance) -> tuple[Face, float, QColor]:
    face, size, colour = Face(), 0.0, QColor(0, 0, 0)
    with pikepdf.new() as scratch:
        for command in pikepdf.parse_content_stream(scratch.make_stream(appearance.commands)):
            operands = list[Any](command.operands)
            match str(command.operator), operands:
                case "Tf", [Name() as name, points]:
                    font, size = appearance.fonts.get(name), abs(float(points))
                    face = face_of(font) if isinstance(font, Dictionary) else _STANDARD_FACES.get(str(name), face)
                case ("g", [_]) | ("rg", [_, _, _]):
                    colour = QColor.fromRgbF(*map(float, (operands * 3)[:3]))
                case "k", [_, _, _, _]:
                    colour = QColor.fromCmykF(*map(float, operands))
    return face, size or _AUTOMATIC_SIZE, colour
