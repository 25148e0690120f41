"""One language's band of the caption bar."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from surtitle.models.languages import LANGUAGES
from surtitle.speech.events import Caption, Wording
from surtitle.speech.roll_up import RollUp, Row
from surtitle.speech.words import words_in
from surtitle.ui.wording import localised

_UNSETTLED_OPACITY = 0.6


@dataclass
class _CaptionLayout:
    wording: Wording
    final: bool
    layout: QTextLayout
    rows: list[Row]


class Lane:
    def __init__(self, font: QFont, colour: QColor) -> None:
        self.row_height = 1.08 * QFontMetricsF(font).height()
        self.visible: list[Row] = []
        self._font = font
        self._colour = colour
        self._area = QRectF()
        self._layouts: dict[int, _CaptionLayout] = {}
        self._roll_up = RollUp()

    @property
    def text(self) -> str:
        """What is on show."""
        lines = [(each.layout.text(), each.layout.lineAt(at)) for each, at in self._visible_lines()]
        return "\n".join(text[line.textStart() :][: line.textLength()].strip() for text, line in lines)

    def place(self, area: QRectF) -> None:
        self._area = area
        for caption_id, each in self._layouts.items():
            self._set(caption_id, each.wording, each.final)

    def put(self, caption: Caption, wording: Wording) -> None:
        if not wording.text:
            return self.remove(caption.id)
        label = f"{localised(caption.speaker.label)}: " if caption.speaker else ""
        text = label + wording.marked(localised)
        settled = wording.settled + len(text) - len(wording.text)
        # An original that stays has its own direction and word spacing.
        language = caption.source.language if wording.error else wording.language
        return self._set(caption.id, Wording(language, text, settled, wording.error), caption.final)

    def remove(self, caption_id: int) -> None:
        self._layouts.pop(caption_id, None)

    def roll(self, now: float) -> None:
        rows = [row for caption in self._layouts.values() for row in caption.rows]
        self.visible = self._roll_up.visible(rows, max(1, int(self._area.height() / self.row_height + 0.05)), now)
        self._layouts = {
            caption_id: each
            for caption_id, each in self._layouts.items()
            if not (each.final and all(map(self._roll_up.has_passed, each.rows)))
        }

    def paint(self, painter: QPainter) -> None:
        painter.setPen(self._colour)
        ascent = QFontMetricsF(self._font).ascent()
        for number, (caption, at) in enumerate(self._visible_lines()):
            line = caption.layout.lineAt(at)
            line.draw(painter, self._area.topLeft() + QPointF(0, number * self.row_height + ascent - line.ascent()))

    def _visible_lines(self) -> list[tuple[_CaptionLayout, int]]:
        layouts = self._layouts.values()
        return [(each, at) for each in layouts for at, row in enumerate(each.rows) if row in self.visible]

    def _set(self, caption_id: int, wording: Wording, final: bool) -> None:
        layout = QTextLayout(wording.text, self._font)
        option = QTextOption(Qt.AlignmentFlag.AlignLeading)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        if LANGUAGES[wording.language].right_to_left:
            option.setTextDirection(Qt.LayoutDirection.RightToLeft)
        layout.setTextOption(option)
        # Only the colour differs, so that settling moves no word.
        tail, faint = QTextLayout.FormatRange(), QColor(self._colour)
        faint.setAlphaF(_UNSETTLED_OPACITY)
        tail.start, tail.length = wording.settled, 2 * len(wording.text)
        tail.format.setForeground(faint)
        layout.setFormats([] if final else [tail])
        rows: list[Row] = []
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._area.width())
            words = words_in(wording.text[line.textStart() :][: line.textLength()])
            # Where each character counts as a word, two are read in a word's time.
            count = len(words) if LANGUAGES[wording.language].spaces_sentences else len(words) // 2
            # The original has yet to be read, even where the words that it replaces have rolled away.
            rows.append(Row((caption_id, bool(wording.error), len(rows)), count, final))
        layout.endLayout()
        self._layouts[caption_id] = _CaptionLayout(wording, final, layout, rows)
