"""The review's editor, for the chosen passage."""

from collections.abc import Sequence

from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from surtitle.api import msg
from surtitle.ui.parts import MEDIUM, named

_FOUND = QColor(255, 190, 60, 130)


class PassageEditor(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        named(self, msg("Translation of the selected passage"))
        self.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + MEDIUM)

    @property
    def wording(self) -> str:
        # toPlainText would turn no-break spaces into ordinary ones.
        return self.document().toRawText()

    def highlight(self, spans: Sequence[range]) -> None:
        selections = []
        for span in spans:
            selection, cursor = QTextEdit.ExtraSelection(), QTextCursor(self.document())
            cursor.setPosition(self._position_of(span.start))
            self.setTextCursor(cursor)  # Scrolls to it.
            cursor.setPosition(self._position_of(span.stop), QTextCursor.MoveMode.KeepAnchor)
            selection.cursor = cursor
            selection.format.setBackground(_FOUND)
            selections.append(selection)
        self.setExtraSelections(selections)

    def _position_of(self, index: int) -> int:
        """Qt counts in UTF-16."""
        return len(self.wording[:index].encode("utf-16-le", "surrogatepass")) // 2
