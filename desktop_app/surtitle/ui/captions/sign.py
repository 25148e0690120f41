"""Says on every page that captions are running, and stops them."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from surtitle.ui.parts import MEDIUM, SMALL, button, label, row

if TYPE_CHECKING:
    from surtitle.ui.captions.controller import Captioning

RED = "#e5372e"


class RecordingSign(QFrame):
    def __init__(self, captioning: "Captioning") -> None:
        super().__init__()
        self._captioning = captioning
        self._dot = QFrame()
        self._dot.setFixedSize(MEDIUM, MEDIUM)
        self._dot.setStyleSheet(f"background: {RED}; border-radius: {MEDIUM // 2}px")
        self._state = label(wrap=False)
        self._stop = button("Stop", captioning.stop)
        self.setLayout(row(self._dot, self._state, self._stop, spacing=SMALL))
        captioning.state_changed.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        captioning = self._captioning
        self._dot.setVisible(captioning.is_recording)
        self._state.setText(captioning.state)
        self._stop.setText(captioning.stop_label)
        self.setVisible(bool(captioning.state))
