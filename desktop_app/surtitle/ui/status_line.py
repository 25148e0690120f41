"""The model, its device and its speed; and a running download."""

from PySide6.QtWidgets import QStatusBar

from surtitle.api import msg
from surtitle.app.model_library import ModelLibrary
from surtitle.app.quick_downloads import QuickDownloads
from surtitle.app.transfer import STEPS, Transfer
from surtitle.app.translator import Translator
from surtitle.ui.parts import MEDIUM, icon_button, label
from surtitle.ui.transfer_bar import TransferBar
from surtitle.ui.wording import localised


class StatusLine(QStatusBar):
    def __init__(self, translator: Translator, models: ModelLibrary, quick: QuickDownloads) -> None:
        super().__init__()
        self._translator = translator
        self.model = label(wrap=False)
        self.setContentsMargins(MEDIUM, 0, 0, 0)
        self.addWidget(self.model)
        for downloading in (quick.downloading, models.downloading):
            self.addPermanentWidget(_bar_for(downloading))
        translator.changed.subscribe(self._refresh)
        translator.status_changed.subscribe(self._refresh)

    def _refresh(self) -> None:
        if not self._translator.service:
            self.model.setText(msg("No model yet"))
            return
        status = self._translator.service.status
        state = status.state
        parts = [
            status.model.name,
            msg("stopped") if state.failed else msg("loading…") if state.loading else state.device or msg("resting"),
        ]
        if state.tokens_a_second and state.device:
            speed = f"{state.tokens_a_second:.{1 if state.tokens_a_second < 10 else 0}f}"
            parts.append(msg("{speed} tokens a second", speed))
        if status.quick:
            parts.append(msg("quick model: {name}", status.quick.name))
        self.model.setText("  ·  ".join(map(localised, parts)))


def _bar_for(downloading: Transfer) -> TransferBar:
    bar = TransferBar(
        downloading,
        msg("Download progress"),
        icon_button("close", msg("Cancel the download"), downloading.cancel),
        lambda name: msg("Downloading {name}", name) if downloading.step < STEPS - 1 else msg("Preparing {name}", name),
    )
    bar.progress.setFixedWidth(180)
    return bar
