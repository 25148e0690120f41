"""The Settings page."""

import os

from PySide6.QtWidgets import QApplication, QCheckBox, QFormLayout, QFrame, QLineEdit, QScrollArea, QWidget

from surtitle.api import Notice
from surtitle.app.desktop import DesktopServices
from surtitle.app.diagnostics import diagnostics_report
from surtitle.app.model_list import this_machine
from surtitle.app.server import save_key
from surtitle.app.translator import Translator
from surtitle.platforms.hotkeys.actions import DESCRIPTIONS
from surtitle.platforms.login import start_at_login, starts_at_login
from surtitle.ui import fields
from surtitle.ui.hotkeys import Hotkeys
from surtitle.ui.pages.hotkey_field import HotkeyField
from surtitle.ui.pages.plugin_list import PluginList
from surtitle.ui.parts import LARGE, MEDIUM, STRETCH, button, column, heading, label, row
from surtitle.ui.wording import tr


class SettingsPage(QScrollArea):
    def __init__(self, services: DesktopServices, translator: Translator, hotkeys: Hotkeys) -> None:
        super().__init__()
        self._services, self._translator = services, translator
        self._style = fields.text(services, "style", "For example: formal, or plain and friendly", 200)
        self._notes = fields.text(
            services, "notes", "For example: We are a hospital; a “trial” is a clinical trial", 600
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
                ("Appearance", fields.choice(services, "theme", themes)),
                ("Interface language", fields.choice(services, "interface_language", languages)),
                ("Closing the window", fields.switch(services, "close_to_tray", "Stay in the tray, if there is one")),
                ("Login", self._login),
            ],
            "Hotkeys": [*zip(DESCRIPTIONS.values(), self._hotkey_fields, strict=True), ("", hotkey_note)],
            "Translation": [
                ("Style", self._style),
                ("Standing notes", self._notes),
                (
                    "Context",
                    fields.switch(services, "use_context", "Show the model the topic and the last three segments"),
                ),
                ("", self._unsupported),
            ],
            "Slides": [
                ("Slide shows", fields.switch(services, "follow_show", "Move to the show when it starts")),
                ("Smallest text", fields.number(services, "smallest_text", (8, 48), " px")),
            ],
            "Captions": [
                ("Text size", fields.number(services, "caption_size", (10, 96), " px")),
                ("Text colour", fields.colour(services, "caption_colour")),
                ("Background", fields.colour(services, "caption_background")),
                ("Opacity", fields.number(services, "caption_opacity", (0, 100), "%")),
                ("Transcripts", fields.switch(services, "save_transcripts", "Save them. Sound is never saved")),
            ],
            "This computer": [
                ("Graphics card", fields.switch(services, "use_gpu", "Use it when there is one")),
                ("Processor cores", fields.number(services, "threads", (0, os.cpu_count() or 1), zero="Automatic")),
                ("Working memory", fields.switch(services, "low_memory", "Use less, and translate more slowly")),
                ("Unload an idle model after", fields.number(services, "idle_minutes", (0, 1440), " minutes", "Never")),
                (
                    "Under strain",
                    fields.switch(services, "step_down", "Ease off when hot, low on battery or falling behind"),
                ),
                ("Download models from", fields.choice(services, "download_source", hubs)),
            ],
            "Server": [
                ("Address", fields.text(services, "server_url", "For example: http://localhost:11434/v1", 500)),
                ("Model", fields.text(services, "server_model", "The first that the server lists", 200)),
                ("Key", self._key),
                ("", fields.switch(services, "use_server", "Send all text to this server instead of translating here")),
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
        form.addRow(PluginList(services, translator))
        form.addRow(heading("Reporting a problem", scale=1.15))
        form.addRow(label("The report describes this computer and recent failures. It holds none of your text."))
        form.addRow(row(button("Copy diagnostics report", self._copy_report), STRETCH))
        self._unsupported.setWordWrap(False)
        content = QWidget()
        content.setLayout(
            column(heading("Settings"), form, STRETCH, label(f"Your data is kept in {services.paths.data}"))
        )
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        translator.changed.subscribe(self._on_service)
        services.settings_changed.subscribe(self._on_settings)

    def show_hotkeys(self) -> None:
        self.ensureWidgetVisible(self._hotkey_fields[-1])
        self._hotkey_fields[0].button.setFocus()

    def _on_settings(self, names: set[str]) -> None:
        if "interface_language" in names:
            self._services.noticed.emit(Notice("The language changes the next time that Surtitle starts."))

    def _change_login(self, wanted: bool) -> None:
        with self._services.telling_failure():
            start_at_login(wanted)
        self._login.setChecked(starts_at_login())

    def _on_service(self) -> None:
        model = self._translator.service.model if self._translator.service else None
        features = {"style": "style", "context": "notes or context"}
        lacking = [name for purpose, name in features.items() if model and not model.family.has_prompt_for(purpose)]
        self._unsupported.setText(f"{model.name} takes no {', '.join(lacking)}." if model and lacking else "")
        self._form.setRowVisible(self._unsupported, bool(lacking))

    def _copy_report(self) -> None:
        services = self._services

        def copy(report: str) -> None:
            QApplication.clipboard().setText(report)
            services.noticed.emit(Notice("The report is on the clipboard."))

        services.background.run(lambda: diagnostics_report(services, this_machine()), copy)

    def _save_key(self) -> None:
        services, translator, key = self._services, self._translator, self._key.text().strip()
        url = services.settings.server_url

        def saved(_: None) -> None:
            self._key.clear()
            services.noticed.emit(Notice("The key is in the system's keyring."))
            if services.settings.use_server:
                translator.load()

        if key:
            services.background.run(lambda: save_key(url, key), saved)
