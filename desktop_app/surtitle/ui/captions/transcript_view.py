"""A transcript as a table that follows the speaker."""

import html
from bisect import bisect

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPalette
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from surtitle.api import msg
from surtitle.layout.cues import clock
from surtitle.speech.events import Caption
from surtitle.speech.export import transcript_as
from surtitle.ui.parts import named
from surtitle.ui.table import show_as_rows
from surtitle.ui.threads import debounced
from surtitle.ui.wording import localised, tr

_TOP_LEFT = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeading


class TranscriptView(QTableWidget):
    def __init__(self) -> None:
        super().__init__(0, 3)
        self.captions: list[Caption] = []
        self._search = ""
        self._following = True
        self.setHorizontalHeaderLabels([tr("Time"), tr("Translation"), tr("Original")])
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        header = show_as_rows(named(self, msg("Transcript")))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(0, self.fontMetrics().horizontalAdvance("00:00:00") + 20)
        header.sectionResized.connect(debounced(self, 100, self.resizeRowsToContents))
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda: bar.setValue(bar.maximum()) if self._following else None)
        bar.valueChanged.connect(lambda value: setattr(self, "_following", value == bar.maximum()))

    @property
    def selected(self) -> list[Caption]:
        return [self.captions[row] for row in sorted(index.row() for index in self.selectionModel().selectedRows())]

    def fill(self, captions: list[Caption], follow: bool) -> None:
        self.setRowCount(0)
        self.captions, self._following = [], follow
        for caption in captions:
            self._insert(len(self.captions), caption)

    def put(self, caption: Caption) -> None:
        if (row := self._row_of(caption.id)) is None:
            self._insert(bisect(self.captions, caption.start, key=lambda each: each.start), caption)
        else:
            self._set(row, caption)

    def remove(self, caption_id: int) -> None:
        if (row := self._row_of(caption_id)) is not None:
            self.removeRow(row)
            del self.captions[row]

    def search(self, words: str) -> None:
        self._search = words.strip().casefold()
        for row, caption in enumerate(self.captions):
            self.setRowHidden(row, not self._matches(caption))

    def copy(self) -> None:
        """The selected lines, or else all that the search leaves."""
        captions = filter(self._matches, self.selected or self.captions)
        QGuiApplication.clipboard().setText(transcript_as(".txt", captions, with_source=True))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def _row_of(self, caption_id: int) -> int | None:
        return next((row for row in reversed(range(len(self.captions))) if self.captions[row].id == caption_id), None)

    def _matches(self, caption: Caption) -> bool:
        return any(self._search in each.text.casefold() for each in caption.wordings(with_source=True))

    def _insert(self, row: int, caption: Caption) -> None:
        self.captions.insert(row, caption)
        self.insertRow(row)
        self._set(row, caption)

    def _set(self, row: int, caption: Caption) -> None:
        self.captions[row] = caption
        time = f"{clock(caption.start)}\n{localised(caption.speaker.label)}".strip()
        translation = "\n".join(each.marked(localised) for each in caption.translations)
        causes = "\n".join(dict.fromkeys(localised(each.error) for each in caption.translations if each.error))
        for column, text in enumerate((time, translation, caption.source.text)):
            item = QTableWidgetItem(text)
            item.setTextAlignment(_TOP_LEFT)
            if causes:
                item.setToolTip(f"<p>{html.escape(causes)}</p>")
            if not (column and caption.final):
                item.setForeground(self.palette().brush(QPalette.ColorRole.PlaceholderText))
            self.setItem(row, column, item)
        self.setRowHidden(row, not self._matches(caption))
        self.resizeRowToContents(row)
