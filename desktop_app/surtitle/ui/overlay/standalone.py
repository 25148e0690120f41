"""The overlay without the main window."""

from collections.abc import Callable
from contextlib import closing

from PySide6.QtWidgets import QApplication

from surtitle.app.services import Services
from surtitle.screen.events import Ended, LiveEvent
from surtitle.screen.live import Source
from surtitle.translation.segments import LanguagePair
from surtitle.translation.service import EngineConfig
from surtitle.ui.application import run_until_quit, start_application
from surtitle.ui.mirror.window import MirrorWindow
from surtitle.ui.overlay.controller import Overlay
from surtitle.ui.wording import use_language


def run_overlay(
    services: Services,
    config: EngineConfig,
    pair: LanguagePair,
    source: Source,
    mirrored: bool,
    observer: Callable[[LiveEvent], None],
) -> int:
    application = start_application()
    use_language(services.settings.interface_language)
    with closing(services.start_translation(config)) as service:
        overlay = Overlay(services, service, pair, source, MirrorWindow(services), mirrored, observer)
        return run_to_its_end(application, services, overlay)


def run_to_its_end(application: QApplication, services: Services, overlay: Overlay) -> int:
    def end(ending: Ended) -> None:
        if ending.notice:
            services.notify(ending.notice)
        application.exit(int(ending.failed))

    overlay.noticed.connect(services.notify)
    overlay.ended.connect(end)
    try:
        return run_until_quit(application)
    finally:
        overlay.stop()
        overlay.mirror.dismiss()
        application.sync()  # The windows go before the wait.
        overlay.wait()
