"""The Settings page."""

import os
from functools import partial

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QCheckBox, QFormLayout, QFrame, QLineEdit, QScrollArea, QWidget

from surtitle.api import Notice, listed, msg
from surtitle.app.desktop import DesktopServices
from surtitle.app.diagnostics import diagnostics_report
from surtitle.app.model_list import this_machine
from surtitle.app.quick_downloads import QuickDownloads
from surtitle.app.server import save_key
from surtitle.app.translator import Translator
from surtitle.platforms.hotkeys.actions import DESCRIPTIONS
from surtitle.platforms.login import start_at_login, starts_at_login
from surtitle.ui import fields
from surtitle.ui.hotkeys import Hotkeys
from surtitle.ui.pages.hotkey_field import HotkeyField
from surtitle.ui.pages.plugin_list import PluginList
from surtitle.ui.parts import LARGE, MEDIUM, STRETCH, button, column, heading, holding, label, row
from surtitle.ui.wording import languages_on_offer, localised, tr


class SettingsPage(QScrollArea):
    def __init__(
        self, services: DesktopServices, translator: Translator, hotkeys: Hotkeys, quick: QuickDownloads
    ) -> None:
        super().__init__()
        self._services, self._translator = services, translator
        example = msg("For example: We are a hospital; a “trial” is a clinical trial")
        self._unsupported = label(wrap=False)
        self._key = fields.line_edit(msg("Kept in the system's keyring"))
        self._key.setEchoMode(QLineEdit.EchoMode.Password)
        self._key.setMinimumWidth(440)
        self._key.editingFinished.connect(self._save_key)
        hubs = {msg("Hugging Face"): "huggingface", msg("ModelScope (China)"): "modelscope"}
        self._login = QCheckBox(tr("Start in the tray when I log in"))
        self._login.setChecked(starts_at_login())
        self._login.clicked.connect(self._change_login)
        self._hotkey_fields = [HotkeyField(hotkeys, action) for action in DESCRIPTIONS]
        hotkey_note = label()
        hotkey_note.setFixedWidth(480)
        hotkeys.changed.connect(lambda: hotkey_note.setText(hotkeys.note))
        themes = {msg("System"): "system", msg("Light"): "light", msg("Dark"): "dark"}
        languages = {msg("System"): "system"} | languages_on_offer()
        self._quick, self._get_quick = quick, button("", quick.fetch)
        live_models = {msg("Fastest"): "fastest", msg("Quick, then best"): "quick_then_best", msg("Best only"): "best"}
        switch, number = partial(fields.switch, services), partial(fields.number, services)
        address = fields.text(services, "server_url", msg("For example: http://localhost:11434/v1"), 500)
        sections: dict[str, list[tuple[str, QWidget]]] = {
            msg("Desktop"): [
                (msg("Appearance"), fields.choice(services, "theme", themes)),
                (msg("Interface language"), fields.choice(services, "interface_language", languages)),
                (msg("Closing the window"), switch("close_to_tray", msg("Stay in the tray, if there is one"))),
                (msg("Login"), self._login),
            ],
            msg("Hotkeys"): [*zip(DESCRIPTIONS.values(), self._hotkey_fields, strict=True), ("", hotkey_note)],
            msg("Translation options"): [
                (msg("Live translation"), fields.choice(services, "live_models", live_models)),
                ("", self._get_quick),
                (msg("Style"), fields.text(services, "style", msg("For example: formal, or plain and friendly"), 200)),
                (msg("Standing notes"), fields.text(services, "notes", example, 600)),
                (msg("Context"), switch("use_context", msg("Show the model the topic and the last three segments"))),
                ("", self._unsupported),
            ],
            msg("Slides"): [
                (msg("Slide shows"), switch("follow_show", msg("Move to the show when it starts"))),
                (msg("Smallest text"), number("smallest_text", (8, 48), " px")),
                (msg("Font"), fields.choice(services, "overlay_font", _fonts(services.settings.overlay_font))),
            ],
            msg("Captions"): [
                (msg("Text size"), number("caption_size", (10, 96), " px")),
                (msg("Text colour"), fields.colour(services, "caption_colour")),
                (msg("Background"), fields.colour(services, "caption_background")),
                (msg("Opacity"), number("caption_opacity", (0, 100), "%")),
                (msg("Transcripts"), switch("save_transcripts", msg("Save them. Sound is never saved"))),
            ],
            msg("This computer"): [
                (msg("Graphics card"), switch("use_gpu", msg("Use it when there is one"))),
                (msg("Processor cores"), number("threads", (0, os.cpu_count() or 1), zero=msg("Automatic"))),
                (msg("Working memory"), switch("low_memory", msg("Use less, and translate more slowly"))),
                (msg("Unload an idle model after"), number("idle_minutes", (0, 1440), msg(" minutes"), msg("Never"))),
                (msg("Under strain"), switch("step_down", msg("Ease off when hot, low on battery or falling behind"))),
                (msg("Download models from"), fields.choice(services, "download_source", hubs)),
            ],
            msg("Server"): [
                (msg("Address"), address),
                (msg("Model"), fields.text(services, "server_model", msg("The first that the server lists"), 200)),
                (msg("Key"), self._key),
                ("", switch("use_server", msg("Send all text to this server instead of translating here"))),
            ],
        }
        self._form = form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        form.setVerticalSpacing(MEDIUM)
        form.setHorizontalSpacing(LARGE)
        for title, rows in sections.items():
            form.addRow(heading(title, scale=1.15))
            for name, field in rows:
                form.addRow(localised(name), field)
        form.addRow(heading(msg("Plugins"), scale=1.15))
        form.addRow(PluginList(services, translator))
        form.addRow(heading(msg("Reporting a problem"), scale=1.15))
        form.addRow(label(msg("The report describes this computer and recent failures. It holds none of your text.")))
        form.addRow(row(button(msg("Copy diagnostics report"), self._copy_report), STRETCH))
        folder = label(msg("Your data is kept in {folder}", services.paths.data))
        self.setWidget(holding(column(heading(msg("Settings")), form, STRETCH, folder)))
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        translator.changed.subscribe(self._on_service)
        services.settings_changed.subscribe(self._on_settings)
        for emitter in (translator.changed, translator.pair_changed, quick.changed):
            emitter.subscribe(self._offer_the_quick_model)

    def show_hotkeys(self) -> None:
        self.ensureWidgetVisible(self._hotkey_fields[-1])
        self._hotkey_fields[0].button.setFocus()

    def _on_settings(self, names: set[str]) -> None:
        if "interface_language" in names:
            self._services.noticed.emit(Notice("The language changes the next time that Surtitle starts."))

    def _offer_the_quick_model(self) -> None:
        size = self._quick.missing_size
        self._get_quick.setText(msg("Get the quick model ({size})", size))
        self._form.setRowVisible(self._get_quick, bool(size) and not self._quick.downloading.title)

    def _change_login(self, wanted: bool) -> None:
        with self._services.telling_failure():
            start_at_login(wanted)
        self._login.setChecked(starts_at_login())

    def _on_service(self) -> None:
        model = self._translator.service.model if self._translator.service else None
        features = {"style": msg("style"), "context": msg("notes or context")}
        lacking = [name for purpose, name in features.items() if model and not model.family.has_prompt_for(purpose)]
        self._unsupported.setText(
            msg("{model} takes no {names}.", model.name, listed(lacking)) if model and lacking else ""
        )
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


def _fonts(chosen: str) -> dict[str, str]:
    """The chosen one is listed even if it is no longer installed."""
    installed = (each for each in QFontDatabase.families() if not QFontDatabase.isPrivateFamily(each))
    families = sorted({*installed, chosen} - {""}, key=str.casefold)
    return {msg("Match the slide"): ""} | {family: family for family in families}
