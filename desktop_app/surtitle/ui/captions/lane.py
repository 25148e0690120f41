"""One language's band of the caption bar."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from surtitle.models.languages import LANGUAGES
from surtitle.speech.events import UNCLEAR, Caption, Wording
from surtitle.speech.export import shown
from surtitle.speech.roll_up import RollUp, Row
from surtitle.speech.speaker_names import NO_NAMES, SpeakerNames
from surtitle.speech.words import words_in
from surtitle.ui.wording import localised

_UNSETTLED_OPACITY = 0.6


@dataclass
class _CaptionLayout:
    caption: Caption
    wording: Wording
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
        self._names = NO_NAMES

    @property
    def text(self) -> str:
        """What is on show."""
        lines = [(each.layout.text(), each.layout.lineAt(at)) for each, at in self._visible_lines()]
        return "\n".join(text[line.textStart() :][: line.textLength()].strip() for text, line in lines)

    def place(self, area: QRectF) -> None:
        self._area = area
        self._set_again()

    def use_names(self, names: SpeakerNames) -> None:
        if names != self._names:
            self._names = names
            self._set_again()

    def put(self, caption: Caption, wording: Wording) -> None:
        if wording.text:
            self._set(caption, wording)
        else:
            self.remove(caption.id)

    def remove(self, caption_id: int) -> None:
        self._layouts.pop(caption_id, None)

    def roll(self, now: float) -> None:
        rows = [row for caption in self._layouts.values() for row in caption.rows]
        self.visible = self._roll_up.visible(rows, max(1, int(self._area.height() / self.row_height + 0.05)), now)
        self._layouts = {
            caption_id: each
            for caption_id, each in self._layouts.items()
            if not (each.caption.final and all(map(self._roll_up.has_passed, each.rows)))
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

    def _set_again(self) -> None:
        for each in self._layouts.values():
            self._set(each.caption, each.wording)

    def _set(self, caption: Caption, wording: Wording) -> None:
        label, unclear = localised(self._names.label_of(caption)), wording.text == UNCLEAR
        text = (label and f"{label}: ") + shown(wording, localised)
        # An original that stays has its own direction and word spacing.
        language = LANGUAGES[caption.source.language if wording.error else wording.language]
        layout = QTextLayout(text, self._font)
        option = QTextOption(Qt.AlignmentFlag.AlignLeading)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        if language.right_to_left:
            option.setTextDirection(Qt.LayoutDirection.RightToLeft)
        layout.setTextOption(option)
        # Only the colour differs, so that settling moves no word.
        tail, faint = QTextLayout.FormatRange(), QColor(self._colour)
        faint.setAlphaF(_UNSETTLED_OPACITY)
        tail.start, tail.length = 0 if unclear else wording.settled + len(text) - len(wording.text), 2 * len(text)
        tail.format.setForeground(faint)
        layout.setFormats([] if caption.final and not unclear else [tail])
        rows: list[Row] = []
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._area.width())
            words = words_in(text[line.textStart() :][: line.textLength()])
            # Where each character counts as a word, two are read in a word's time.
            count = len(words) if language.spaces_sentences else len(words) // 2
            # The original has yet to be read, even where the words that it replaces have rolled away.
            rows.append(Row((caption.id, bool(wording.error), len(rows)), count, caption.final))
        layout.endLayout()
        self._layouts[caption.id] = _CaptionLayout(caption, wording, layout, rows)
