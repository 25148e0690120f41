"""Passages set as plain pages, for a file whose own pages cannot be drawn."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QImage, QPainter

from surtitle.api import Box, Pixels
from surtitle.documents.review import Row
from surtitle.documents.spread import Places, on_a_grid_of
from surtitle.layout.canvas import to_pixels
from surtitle.ui.parts import MEDIUM

PASSAGES_A_PAGE = 25
_LONGEST_PASSAGE = 2000
_MARGIN = 16
_MOST_PIXELS = 16_000_000
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextExpandTabs


@dataclass(frozen=True)
class FlowingPages:
    """A passage is level with its counterpart on the other side. Any thread may use it."""

    rows: Sequence[Row]
    translated: bool
    font: QFont
    width: int

    @property
    def count(self) -> int:
        return max(1, -(-len(self.rows) // PASSAGES_A_PAGE))

    def draw(self, number: int, width: int) -> Pixels:
        boxes, height = self._set(number)
        scale = min(width / self.width, (_MOST_PIXELS / self.width / height) ** 0.5)
        image = QImage(round(scale * self.width), round(scale * height), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            painter.setFont(self.font)
            painter.setPen(Qt.GlobalColor.black)
            for row, box in boxes:
                text = _shortened(row.translation if self.translated else row.source)
                painter.drawText(QRect(*box), _WRAPPED | Qt.TextFlag.TextDontClip, text)
        return to_pixels(image)

    def places(self, number: int) -> Places:
        (boxes, height), places = self._set(number), defaultdict[Row, list[Box]](list)
        for row, box in boxes:
            places[row].append(on_a_grid_of((self.width, height), box))
        return dict(places)

    def page_of(self, row: Row, near: int) -> int | None:
        numbers = (at // PASSAGES_A_PAGE for at, each in enumerate(self.rows) if each is row)
        return min(numbers, key=lambda number: abs(number - near), default=None)

    def _set(self, number: int) -> tuple[list[tuple[Row, Box]], int]:
        """The place of each passage, and the page's height."""
        metrics, room = QFontMetrics(self.font), QRect(0, 0, self.width - 2 * _MARGIN, 0)
        boxes, top = [], _MARGIN
        for row in self.rows[number * PASSAGES_A_PAGE : (number + 1) * PASSAGES_A_PAGE]:
            texts = map(_shortened, (row.source, row.translation))
            height = max(metrics.boundingRect(room, _WRAPPED, text).height() for text in texts)
            boxes.append((row, Box(_MARGIN, top, room.width(), height)))
            top += height + MEDIUM
        return boxes, top + _MARGIN


def _shortened(text: str) -> str:
    return text[:_LONGEST_PASSAGE] + "…" * (len(text) > _LONGEST_PASSAGE)
