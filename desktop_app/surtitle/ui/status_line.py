"""The model, its device and its speed; and a running download."""

from PySide6.QtWidgets import QProgressBar, QStatusBar

from surtitle.translation.service import EngineStatus
from surtitle.ui.parts import MEDIUM, icon_button, label
from surtitle.ui.wording import tr
from surtitle.ui.workspace import Workspace

_STEPS = 1000


class StatusLine(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.model = label(wrap=False)
        self._download = label(wrap=False)
        self._progress = QProgressBar(maximum=_STEPS)
        self._progress.setAccessibleName(tr("Download progress"))
        self._progress.setFixedWidth(180)
        self._download_parts = (
            self._download,
            self._progress,
            icon_button("close", "Cancel the download", workspace.cancel_download),
        )
        self.setContentsMargins(MEDIUM, 0, 0, 0)
        self.addWidget(self.model)
        for part in self._download_parts:
            self.addPermanentWidget(part)
        self._hide_download()
        workspace.service_changed.connect(self._on_service)
        workspace.status_changed.connect(self._on_status)
        workspace.download_progressed.connect(self._on_progress)
        workspace.download_ended.connect(self._hide_download)

    def _on_service(self) -> None:
        if self._workspace.service:
            self._on_status(self._workspace.service.status)
        else:
            self.model.setText("No model yet")

    def _on_status(self, status: EngineStatus) -> None:
        state = status.state
        parts = [
            status.model.name,
            "stopped" if state.failed else "loading…" if state.loading else state.device or "resting",
        ]
        if state.tokens_a_second and state.device:
            parts.append(f"{state.tokens_a_second:.{1 if state.tokens_a_second < 10 else 0}f} tokens a second")
        self.model.setText("  ·  ".join(map(tr, parts)))

    def _on_progress(self, name: str, share: float) -> None:
        self._download.setText(f"Downloading {name}" if share < 0.997 else f"Preparing {name}")
        self._progress.setValue(round(_STEPS * share))
        for part in self._download_parts:
            part.show()

    def _hide_download(self) -> None:
        for part in self._download_parts:
            part.hide()
