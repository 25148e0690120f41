"""The main window: a sidebar, the language pair, banners and one page."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeySequence,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QMainWindow,
    QWidget,
)

from surtitle.api import Fix, Notice, msg
from surtitle.app.core import Core
from surtitle.app.desktop import Success
from surtitle.platforms.hotkeys.actions import DESCRIPTIONS
from surtitle.speech.events import CaptionEvent, Trouble
from surtitle.ui.banners import Banners
from surtitle.ui.captions.sign import RecordingSign
from surtitle.ui.file_dialogs import ask_for_file
from surtitle.ui.first_run import FirstRunCard
from surtitle.ui.hotkeys import Hotkeys
from surtitle.ui.language_bar import LanguageBar
from surtitle.ui.page_stack import PageStack
from surtitle.ui.pages import glossary
from surtitle.ui.pages.captions import CaptionsPage
from surtitle.ui.pages.documents.page import DocumentsPage
from surtitle.ui.pages.home import HomePage
from surtitle.ui.pages.memory import MemoryPage
from surtitle.ui.pages.models.page import ModelsPage
from surtitle.ui.pages.screen import ScreenPage
from surtitle.ui.pages.share import SharePage
from surtitle.ui.pages.text import TextPage
from surtitle.ui.parts import LARGE, MEDIUM, W, column, frame, holding, named, row, scrolling
from surtitle.ui.remedies import Remedies
from surtitle.ui.server_sign import ServerSign
from surtitle.ui.sharing_sign import SharingSign
from surtitle.ui.sidebar import Sidebar
from surtitle.ui.status_line import StatusLine
from surtitle.ui.theme import dress
from surtitle.ui.translator_question import TranslatorQuestion
from surtitle.ui.window_geometry import restore_place, save_place
from surtitle.ui.wording import tr, use_language

if TYPE_CHECKING:
    from surtitle.ui.pages.settings import SettingsPage

_IMAGES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif", ".tif", ".tiff")
SMALLEST = QSize(760, 460)
"""It fits a 1080p screen at 200%."""
_WIDTH_FOR_NAMES = 880
_MILLISECONDS_BETWEEN_PAGES = 50
MILLISECONDS_TO_PAINT = 100
"""What can wait is started this long after the window is shown."""


class MainWindow(QMainWindow):
    shown = Signal()
    closed = Signal()

    def __init__(self, core: Core) -> None:
        super().__init__()
        self.core = core
        services, translator, models, captioning = core.services, core.translator, core.models, core.captioning
        use_language(services.settings.interface_language)
        self.setWindowTitle("Surtitle")
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST)
        self.resize(980, 640)
        restore_place(self, "main", services)
        self.hotkeys = Hotkeys(services)
        self._pages: dict[str, Callable[[], QWidget]] = {}
        self._sidebar, self.stack = Sidebar(), PageStack()
        self._first_run = FirstRunCard(services, translator, models, core.quick, self._choose_model_file)
        self._parked(self._first_run)
        add = self._add_page
        self.screen_page = screen = ScreenPage(services, translator, core.slides, core.talk)
        home = HomePage(services, core.talk, self.show_page, screen.show_demo, self._choose_files)
        self.home_page = add(msg("Home"), home)
        add(msg("Screen"), screen)
        self.captions_page = add(msg("Captions"), CaptionsPage(services, translator, captioning, core.aloud))
        self.documents_page = add(msg("Documents"), DocumentsPage(services, translator, core.documents))
        self._list_page(msg("Text"), lambda: self.text_page)
        share = SharePage(core, lambda: screen.mirror, self._prepare_a_deck)
        self.share_page = add(msg("Share"), share)
        screen.share_wanted.connect(lambda: self.show_page("Share"))
        self._list_page(msg("Glossary"), lambda: self.glossary_page, starts_a_group=True)
        self._list_page(msg("Memory"), lambda: self.memory_page)
        self.models_page = add(msg("Models"), ModelsPage(services, translator, models, self._choose_model_file))
        self._list_page(msg("Settings"), lambda: self.settings_page)
        self._sidebar.pages.setCurrentRow(0)
        self._sidebar.pages.currentRowChanged.connect(self._show_current_page)
        self.remedies_for = Remedies(
            core,
            self._choose_model_file,
            partial(self._show_models, self.models_page.catalogue),
            partial(self._show_models, self.models_page.reading),
            self.show_setting,
        )
        self.languages = LanguageBar(services, translator)
        self.banners = Banners()
        self._about_the_model: set[str] = set()
        self.server_sign = ServerSign()
        self.status_line = StatusLine(services, translator, models, core.quick)
        self._sign = RecordingSign(captioning, core.talk.stop_captions)
        self.status_line.addPermanentWidget(SharingSign(core.sharing, lambda: self.show_page("Share")))
        self.status_line.addPermanentWidget(self._sign)
        self._top_bar = frame("top_bar", row(self.languages))
        self.stack.setCurrentWidget(home if services.usual_model() else self._first_run)
        self._lay_out()
        shortcuts = {"Ctrl+O": self._choose_files, "Ctrl+W": self.close, "Ctrl+Q": lambda: QApplication.exit(0)}
        for keys, action in shortcuts.items():
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        captioning.began.subscribe(self.screen_page.follow_captions)
        core.slides.began.subscribe(lambda *_: self.show_page("Screen") if self._current_page() is home else None)
        for connect in (core.talk.changed.subscribe, self.stack.currentChanged.connect):
            connect(lambda *_: self._keep_one_stop())
        services.noticed.subscribe(self._on_notice)
        services.settings_changed.subscribe(self._drop_outdated_banners)
        services.asked.subscribe(self.banners.add)
        services.withdrawn.subscribe(self.banners.dismiss)
        TranslatorQuestion(
            services, translator, models, core.quick, self.banners, self.remedies_for, self._list_targets
        )
        self.documents_page.currentChanged.connect(self._show_current_page)
        captioning.heard.subscribe(self._show_trouble)
        translator.changed.subscribe(self._show_current_page)
        translator.changed.subscribe(
            lambda: self.server_sign.mark(translator.service.server if translator.service else None)
        )
        self._top_bar.setVisible(self.stack.currentWidget() is not self._first_run)
        QTimer.singleShot(0, self, translator.load)
        QTimer.singleShot(0, self, core.quick.resume)

    @cached_property
    def text_page(self) -> TextPage:
        """A page that has no work until it is opened is made then, or by `prepare_pages`, to spare the launch."""
        return self._parked(TextPage(self.core.services, self.core.translator, self.core.aloud))

    @cached_property
    def glossary_page(self) -> glossary.GlossaryPage:
        return self._parked(glossary.GlossaryPage(self.core.services, self.core.translator))

    @cached_property
    def memory_page(self) -> MemoryPage:
        return self._parked(MemoryPage(self.core.services, self.core.translator))

    @cached_property
    def settings_page(self) -> "SettingsPage":
        from surtitle.ui.pages.settings import SettingsPage

        return self._parked(SettingsPage(self.core.services, self.core.translator, self.hotkeys, self.core.quick))

    def prepare_pages(self, start: int = 0) -> None:
        """One at a time, so that turning to a page for the first time does not hold up a talk."""
        for page in list(self._pages.values())[start : start + 1]:
            self.stack.prepare(page())
            QTimer.singleShot(_MILLISECONDS_BETWEEN_PAGES, self, lambda: self.prepare_pages(start + 1))

    def present(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def show_hotkeys(self) -> None:
        self.show_setting(next(iter(self.hotkeys.problems or DESCRIPTIONS)))

    def show_setting(self, key: str) -> None:
        self.show_page("Settings")
        self.settings_page.reveal(key)

    def show_page(self, name: str) -> None:
        self._sidebar.pages.setCurrentRow(self.page_names.index(name))

    @property
    def page_names(self) -> list[str]:
        return list(self._pages)

    @property
    def page_name(self) -> str:
        return self.page_names[self._sidebar.pages.currentRow()]

    def statusBar(self) -> StatusLine:
        """It lies beside the sidebar, where Qt's own would run under it."""
        return self.status_line

    def open_files(self, paths: Sequence[Path]) -> None:
        if len(paths) == 1:
            self.open_file(paths[0])
        elif paths:
            self._open_documents(paths)

    def open_file(self, path: Path) -> None:
        """A table or an image goes to the page that is showing, if that page has a use for it."""
        suffix, showing = path.suffix.lower(), self.page_name
        if suffix in (".gguf", ".whl"):
            self.core.models.add(path)
        elif suffix == ".surtitle-pack":
            self.show_page("Models")
            self.models_page.transfer.offer(path)
        elif suffix == ".tmx":
            self.show_page("Memory")
            self.memory_page.import_file(path)
        elif suffix == ".json" or (suffix in glossary.SUFFIXES and showing == "Glossary"):
            self.show_page("Glossary")
            self.banners.add(
                msg("Add the terms in {name} to the glossary?", path.name),
                {msg("Import"): lambda: self.glossary_page.import_file(path)},
            )
        elif suffix in _IMAGES and showing != "Documents":
            self.show_page("Screen")
            self.screen_page.open_image(path)
        else:
            self._open_documents([path])

    def stop(self) -> None:
        """Ends the pages' work, before the core closes."""
        if self.isVisible():
            save_place(self, "main", self.core.services)
        self.hotkeys.close()
        self.captions_page.bar.dismiss()
        self.documents_page.finish_the_review()
        self.hide()  # The list of windows captures them for as long as it shows.

    def event(self, event: QEvent) -> bool:
        """So Python's lock is taken once for a repaint. Else each cell that a table asks for waits for it anew."""
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(MILLISECONDS_TO_PAINT, self, self.core.translator.preload)
        self.shown.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.set_narrow(self.width() < _WIDTH_FOR_NAMES)

    def closeEvent(self, event: QCloseEvent) -> None:
        save_place(self, "main", self.core.services)
        self.closed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_files([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def _open_documents(self, paths: Sequence[Path]) -> None:
        self.show_page("Documents")
        self.documents_page.take(paths)

    def _prepare_a_deck(self) -> None:
        self.show_page("Documents")
        self.documents_page.choose_deck()

    def _lay_out(self) -> None:
        self._top_bar.setContentsMargins(LARGE, MEDIUM, LARGE, MEDIUM)
        self.banners.setContentsMargins(LARGE, MEDIUM, LARGE, 0)
        self.page_area = area = scrolling(self.stack)
        parts = self._top_bar, self.server_sign, self.banners, area, self.status_line
        whole = holding(row(self._sidebar, column(*parts, spacing=0, grows=area), spacing=0))
        self.setCentralWidget(dress(named(whole, "Surtitle")))
        whole.setFocus()  # No ring shows until the keyboard is used.

    def _add_page(self, name: str, page: W) -> W:
        self._list_page(name, lambda: page)
        return self._parked(page)

    def _list_page(self, name: str, page: Callable[[], QWidget], starts_a_group: bool = False) -> None:
        self._pages[name] = page
        keys = QKeySequence(f"Ctrl+{len(self._pages) - 1}")
        self._sidebar.add(name, name.lower(), keys.toString(QKeySequence.SequenceFormat.NativeText), starts_a_group)
        QShortcut(keys, self).activated.connect(lambda: self.show_page(name))

    def _parked(self, page: W) -> W:
        """Out of the style sheet's reach for now, since styling every page would slow the launch."""
        page.setParent(self)
        page.hide()
        return page

    def _current_page(self) -> QWidget:
        return self._pages[self.page_name]()

    def _show_current_page(self) -> None:
        page = self._current_page()
        lacks_model = self.page_name in ("Home", "Screen", "Text") and not self.core.translator.service
        self.stack.setCurrentWidget(self._first_run if lacks_model else page)
        translates = self.page_name not in ("Glossary", "Memory", "Models", "Settings")
        reviews = page is self.documents_page and self.documents_page.is_reviewing
        self._top_bar.setVisible(translates and not (lacks_model or reviews))  # The card has its own languages.

    def _keep_one_stop(self) -> None:
        talk, page = self.core.talk, self.stack.currentWidget()
        stops_both = talk.is_joint and talk.has_slides and page in (self.home_page, self.screen_page)
        self._sign.offer_stop(not (stops_both or page is self.captions_page))

    def _list_targets(self) -> None:
        self._top_bar.show()
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # So that the list opens in its place.
        self.languages.target.showPopup()

    def _show_trouble(self, event: CaptionEvent) -> None:
        if isinstance(event, Trouble):
            (self.banners.dismiss if event.over else self.banners.add)(event.message)

    def _on_notice(self, notice: Notice) -> None:
        self.banners.add(notice.message, self.remedies_for(notice), good=isinstance(notice, Success))
        if Fix.CHOOSE_MODEL in notice.fixes:
            self._about_the_model.add(notice.message)

    def _drop_outdated_banners(self, settings: set[str]) -> None:
        while self._about_the_model and settings & {"model", "source", "target"}:
            self.banners.dismiss(self._about_the_model.pop())

    def _show_models(self, tab: QWidget) -> None:
        self.show_page("Models")
        self.models_page.tabs.setCurrentWidget(tab)

    def _choose_files(self) -> None:
        self.open_files([Path(name) for name in QFileDialog.getOpenFileNames(self, tr("Open files"))[0]])

    def _choose_model_file(self) -> None:
        ask_for_file(self, msg("Choose a model file"), self.core.models.add, msg("Models (*.gguf *.whl)"))
