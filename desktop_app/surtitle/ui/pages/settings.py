"""The Settings page."""

import os

from PySide6.QtWidgets import QApplication, QCheckBox, QFormLayout, QFrame, QLineEdit, QScrollArea, QWidget

from surtitle.api import Notice, SurtitleError
from surtitle.app.diagnostics import diagnostics_report
from surtitle.app.model_list import this_machine
from surtitle.app.server import save_key
from surtitle.platforms.hotkeys.actions import DESCRIPTIONS
from surtitle.platforms.login import start_at_login, starts_at_login
from surtitle.ui import fields
from surtitle.ui.hotkeys import Hotkeys
from surtitle.ui.pages.hotkey_field import HotkeyField
from surtitle.ui.pages.plugin_list import PluginList
from surtitle.ui.parts import LARGE, MEDIUM, STRETCH, button, column, heading, label, row
from surtitle.ui.wording import tr
from surtitle.ui.workspace import Workspace


class SettingsPage(QScrollArea):
    def __init__(self, workspace: Workspace, hotkeys: Hotkeys) -> None:
        super().__init__()
        self._workspace = workspace
        self._style = fields.text(workspace, "style", "For example: formal, or plain and friendly", 200)
        self._notes = fields.text(
            workspace, "notes", "For example: We are a hospital; a “trial” is a clinical trial", 600
        )
        self._unsupported = label()
        self._key = fields.line_edit("Kept in the system's keyring")
        self._key.setEchoMode(QLineEdit.EchoMode.Password)
        self._key.setMinimumWidth(440)
        self._key.editingFinished.connect(self._save_key)
        hubs = {"Hugging Face": "huggingface", "ModelScope (China)": "modelscope"}
        self._login = QCheckBox(tr("Start in the tray when I log in"))
        self._login.setChecked(starts_at_login())
        self._login.clicked.connect(self._change_login)
        self._hotkey_fields = [HotkeyField(hotkeys, action) for action in DESCRIPTIONS]
        hotkey_note = label()
        hotkey_note.setFixedWidth(480)
        hotkeys.changed.connect(lambda: hotkey_note.setText(hotkeys.note))
        themes = {"System": "system", "Light": "light", "Dark": "dark"}
        languages = {"System": "system", "English": "en", "简体中文": "zh"}
        sections: dict[str, list[tuple[str, QWidget]]] = {
            "Desktop": [
                ("Appearance", fields.choice(workspace, "theme", themes)),
                ("Interface language", fields.choice(workspace, "interface_language", languages)),
                ("Closing the window", fields.switch(workspace, "close_to_tray", "Stay in the tray, if there is one")),
                ("Login", self._login),
            ],
            "Hotkeys": [*zip(DESCRIPTIONS.values(), self._hotkey_fields, strict=True), ("", hotkey_note)],
            "Translation": [
                ("Style", self._style),
                ("Standing notes", self._notes),
                (
                    "Context",
                    fields.switch(workspace, "use_context", "Show the model the topic and the last three segments"),
                ),
                ("", self._unsupported),
            ],
            "Slides": [
                ("Slide shows", fields.switch(workspace, "follow_show", "Move to the show when it starts")),
                ("Smallest text", fields.number(workspace, "smallest_text", (8, 48), " px")),
            ],
            "Captions": [
                ("Text size", fields.number(workspace, "caption_size", (10, 96), " px")),
                ("Text colour", fields.colour(workspace, "caption_colour")),
                ("Background", fields.colour(workspace, "caption_background")),
                ("Opacity", fields.number(workspace, "caption_opacity", (0, 100), "%")),
                ("Transcripts", fields.switch(workspace, "save_transcripts", "Save them. Sound is never saved")),
            ],
            "This computer": [
                ("Graphics card", fields.switch(workspace, "use_gpu", "Use it when there is one")),
                ("Processor cores", fields.number(workspace, "threads", (0, os.cpu_count() or 1), zero="Automatic")),
                ("Working memory", fields.switch(workspace, "low_memory", "Use less, and translate more slowly")),
                (
                    "Unload an idle model after",
                    fields.number(workspace, "idle_minutes", (0, 1440), " minutes", "Never"),
                ),
                (
                    "Under strain",
                    fields.switch(workspace, "step_down", "Ease off when hot, low on battery or falling behind"),
                ),
                ("Download models from", fields.choice(workspace, "download_source", hubs)),
            ],
            "Server": [
                ("Address", fields.text(workspace, "server_url", "For example: http://localhost:11434/v1", 500)),
                ("Model", fields.text(workspace, "server_model", "The first that the server lists", 200)),
                ("Key", self._key),
                (
                    "",
                    fields.switch(workspace, "use_server", "Send all text to this server instead of translating here"),
                ),
            ],
        }
        self._form = form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        form.setVerticalSpacing(MEDIUM)
        form.setHorizontalSpacing(LARGE)
        for title, rows in sections.items():
            form.addRow(heading(title, scale=1.15))
            for name, field in rows:
                form.addRow(tr(name), field)
        form.addRow(heading("Plugins", scale=1.15))
        form.addRow(PluginList(workspace))
        form.addRow(heading("Reporting a problem", scale=1.15))
        form.addRow(label("The report describes this computer and recent failures. It holds none of your text."))
        form.addRow(row(button("Copy diagnostics report", self._copy_report), STRETCH))
        self._unsupported.setWordWrap(False)
        content = QWidget()
        content.setLayout(
            column(heading("Settings"), form, STRETCH, label(f"Your data is kept in {workspace.services.paths.data}"))
        )
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        workspace.service_changed.connect(self._on_service)
        workspace.settings_changed.connect(self._on_settings)

    def show_hotkeys(self) -> None:
        self.ensureWidgetVisible(self._hotkey_fields[-1])
        self._hotkey_fields[0].button.setFocus()

    def _on_settings(self, names: set[str]) -> None:
        if "interface_language" in names:
            self._workspace.noticed.emit(Notice("The language changes the next time that Surtitle starts."))

    def _change_login(self, wanted: bool) -> None:
        try:
            start_at_login(wanted)
        except SurtitleError as error:
            self._workspace.noticed.emit(error.notice)
        self._login.setChecked(starts_at_login())

    def _on_service(self) -> None:
        model = self._workspace.service.model if self._workspace.service else None
        features = {"style": "style", "context": "notes or context"}
        lacking = [name for purpose, name in features.items() if model and not model.family.has_prompt_for(purpose)]
        self._unsupported.setText(f"{model.name} takes no {', '.join(lacking)}." if model and lacking else "")
        self._form.setRowVisible(self._unsupported, bool(lacking))

    def _copy_report(self) -> None:
        workspace = self._workspace

        def copy(report: str) -> None:
            QApplication.clipboard().setText(report)
            workspace.noticed.emit(Notice("The report is on the clipboard."))

        workspace.relay.in_background(
            lambda: diagnostics_report(workspace.services, this_machine()), copy, workspace.noticed.emit
        )

    def _save_key(self) -> None:
        workspace, key = self._workspace, self._key.text().strip()
        url = workspace.services.settings.server_url

        def saved(_: None) -> None:
            self._key.clear()
            workspace.noticed.emit(Notice("The key is in the system's keyring."))
            if workspace.services.settings.use_server:
                workspace.load_model()

        if key:
            workspace.relay.in_background(lambda: save_key(url, key), saved, workspace.noticed.emit)
