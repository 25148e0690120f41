"""Stopping and starting again, and lines that get no translation, on the mirror's stand-in desktop."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QComboBox

from surtitle.api import Box, Notice
from surtitle.layout.canvas import to_pixels
from surtitle.platforms.capture.interface import WindowInfo
from surtitle.screen.pictures import save_picture
from surtitle.screen.visible_blocks import WITHHELD
from surtitle.translation.results import Finding, Result, Severity
from surtitle.translation.segments import Translation
from surtitle.ui.snapshot.card import Card
from surtitle.ui.snapshot.lookup import Lookup
from tests.support.marks import marked_rows
from tests.support.programs import in_a_program
from tests.support.slides import Text, draw
from tests.support.window import PATIENCE, buttons
from tests.ui import test_mirror
from tests.ui.test_mirror import SCREEN

desktop, core, page = test_mirror.desktop, test_mirror.core, test_mirror.page
wait_to_read = test_mirror.wait_to_read
LINES = "The house is small", "We need more drivers"


class SlowOcr:
    """Holds up its first caller until the test lets it go. A GUI thread that waited could not."""

    def __init__(self, work):
        self._work = work
        self.began, self.may_end, self.ended = threading.Event(), threading.Event(), threading.Event()

    def find(self, *arguments):
        if not self.began.is_set():
            self.began.set()
            self.may_end.wait(30)
            self.ended.set()
        return self._work(*arguments)


@pytest.mark.parametrize("slow_at", ["loading", "reading"])
@pytest.mark.parametrize("change", ["stop", "language", "model"])
def test_nothing_waits_for_ocr_but_quitting(page, core, ocr, qtbot, slow_at, change):
    if slow_at == "loading":
        slow = SlowOcr(lambda: ocr)
        core.services.ocr = slow.find
    else:
        slow = SlowOcr(ocr.detector.find)
        core.services._ocr = replace(ocr, detector=slow)
    before = set(threading.enumerate())
    page.toggle_overlay()
    qtbot.waitUntil(slow.began.is_set, timeout=PATIENCE)
    {"stop": core.slides.stop, "language": lambda: core.services.save(target="fr"), "model": core.translator.load}[
        change
    ]()
    assert (page.currentWidget() is page.chooser) == (change == "stop")
    core.slides.stop()
    assert not slow.ended.is_set()
    slow.may_end.set()
    core.services.background.wait()
    assert not {each.name for each in set(threading.enumerate()) - before} & {"screen", "ocr_0", "overlay"}


def test_a_camera_is_opened_again_only_once_it_is_closed(page, core, desktop, wait_to_read, qtbot):
    log, may_close = [], threading.Event()
    desktop.close = lambda: (may_close.wait(30), log.append("closed"))
    core.slides.start(lambda wake, notify: log.append("opened") or desktop)
    wait_to_read("Guten Morgen")
    core.services.save(target="fr")
    qtbot.wait(500)
    may_close.set()
    qtbot.waitUntil(lambda: len(log) == 3, timeout=PATIENCE)
    assert log == ["opened", "closed", "opened"]


def test_each_session_starts_on_translations(page, core, wait_to_read):
    core.services.save(overlay_mode="original")
    page.show()
    page.toggle_overlay()
    wait_to_read("Guten Morgen")
    buttons(page)["Both"].click()
    buttons(page)["Original"].click()
    wait_to_read("Good morning")
    page.toggle_overlay()
    assert core.services.settings.overlay_mode == "both"
    page.toggle_overlay()
    wait_to_read("Guten Morgen", "Good morning")


def test_the_hotkey_passes_over_a_closed_window_and_an_unplugged_screen(page, core, desktop, wait_to_read):
    desktop.picks_source_itself = False
    core.services.save(regions=((SCREEN.right + 10, 20, 300, 200),))
    core.slides.last_source = WindowInfo(7, "Closed since", "", Box(0, 0, 10, 10))
    page.toggle_overlay()
    wait_to_read("Guten Morgen")
    assert desktop.regions == []


@pytest.mark.parametrize("ending", ["answered on the bar", "stopped"])
def test_the_question_about_the_audiences_window_leaves_the_main_window_too(
    home_with_starter, open_window, desktop, ocr, qtbot, ending
):
    editor = WindowInfo(1, "Talk", "slides", SCREEN)
    shows = [WindowInfo(number, title, "slides", SCREEN, True) for number, title in ((2, "Left"), (3, "Right"))]
    desktop.picks_source_itself, desktop.windows = False, lambda: [editor, *shows]
    window, question = open_window(), "Which window does the audience see?"
    window.core.services._ocr = ocr
    window.core.services.save(target="de")
    window.core.slides.start(editor)
    qtbot.waitUntil(lambda: question in window.banners.messages, timeout=PATIENCE)
    if ending == "stopped":
        window.core.slides.stop()
    else:
        buttons(window.screen_page._overlay.bar)["2. Right"].click()
    qtbot.waitUntil(lambda: question not in window.banners.messages, timeout=PATIENCE)


def test_a_picture_follows_the_language(page, core, desktop, qtbot, tmp_path):
    def shows(text):
        return [each.text for each in page.picture.review.table.rows] == [text]

    save_picture(draw([Text(LINES[0], 60, 120)], size=(640, 200)), path := tmp_path / "slide.png")
    page.show()
    page.open_image(path)
    qtbot.waitUntil(lambda: shows("Das Haus ist klein"), timeout=PATIENCE)
    page.hide()
    core.services.save(target="fr")
    page.show()
    qtbot.waitUntil(lambda: shows("La maison est petite"), timeout=PATIENCE)


@pytest.fixture
def withhold(core, desktop):
    """The service streams a wrong beginning for each line. Calling this withholds them, each for its own reason."""
    desktop.pixels = draw([Text(line, 60, 120 + 200 * row, 56) for row, line in enumerate(LINES)], size=SCREEN[2:])
    requests = []

    def submit(segments, listener):
        for segment in segments:
            requests.append((segment, listener))
            listener(Translation(segment, Result("und und und")))

    def withhold():
        for number, (segment, listener) in enumerate(requests):
            result = Result(segment.text, (Finding("loop", Severity.CRITICAL, f"Finding {number}."),))
            listener(Translation(segment, result, final=True, error=Notice(f"Reason {number}.")))

    core.translator.service.submit = submit
    return withhold


def test_withheld_lines_lose_their_partial_text_and_share_one_message(page, core, withhold, wait_to_read):
    notices = []
    core.services.noticed.subscribe(notices.append)
    page.toggle_overlay()
    wait_to_read("und und und")
    page.mirror.resize(*SCREEN[2:])
    withhold()
    wait_to_read(*LINES)
    assert len(marked_rows(to_pixels(page.mirror.grab().toImage()))) == 2
    assert notices == [WITHHELD]


def test_a_snapshot_marks_withheld_lines(core, desktop, withhold, qapp, qtbot):
    card = Card(qapp.primaryScreen(), lambda notice: {})
    card.show()
    Lookup(core.services, core.translator.service, core.translator.pair, card).translate_picture(
        desktop.pixels[:400:2, :920:2].copy()
    )
    qtbot.waitUntil(lambda: card.text.toPlainText() == "und und und\nund und und", timeout=PATIENCE)
    withhold()
    qtbot.waitUntil(lambda: not card._picture.pixmap().isNull(), timeout=PATIENCE)
    assert card.text.toPlainText().startswith("The house") and "und" not in card.text.toPlainText()
    assert (
        QTextCursor(card.text.document()).charFormat().underlineStyle() == QTextCharFormat.UnderlineStyle.DashUnderline
    )
    assert len(marked_rows(to_pixels(card._picture.pixmap().toImage()))) == 2
    assert card.remarks.text() == WITHHELD.message
    card.close()


def test_a_font_chosen_in_the_settings_shows_at_once(home_with_starter, open_window, desktop, ocr, qtbot):
    def picture():
        return to_pixels(window.screen_page.mirror.grab().toImage())

    window = open_window()
    window.core.services._ocr = ocr
    window.core.services.save(target="de")
    window.core.slides.start(desktop.windows()[0])
    qtbot.waitUntil(lambda: bool(window.core.slides.live.translations), timeout=PATIENCE)
    qtbot.wait(1000)
    before = picture()
    window.show_page("Settings")
    (fonts,) = (each for each in window.findChildren(QComboBox) if each.currentText() == "Match the slide")
    fonts.setCurrentText("Liberation Mono")
    assert window.core.services.settings.overlay_font == "Liberation Mono"
    qtbot.waitUntil(lambda: (picture() != before).any(), timeout=PATIENCE)


def a_call():
    return in_a_program(draw([Text(LINES[0], 100, 300, 72)], size=(1280, 720)), size=(1280, 720), chat=True)[0]


def test_only_the_slide_is_read_until_it_is_widened_for_that_showing(page, core, desktop, qtbot):
    def sources():
        return [each.block.text for each in core.slides.live.blocks] if core.slides.live else []

    desktop.pixels = a_call()
    page.show()
    for _ in range(2):
        page.toggle_overlay()
        qtbot.waitUntil(lambda: bool(sources()) and page._overlay.state.slide_only, timeout=PATIENCE)
        assert sources() == [LINES[0]] and buttons(page)["Slide only"].isChecked()
        buttons(page)["Slide only"].click()
        core.translator.pair_changed.emit()
        qtbot.waitUntil(lambda: "Weekly planning meeting" in sources(), timeout=PATIENCE)
        page.toggle_overlay()


def test_a_screenshot_of_a_call_is_widened_by_one_click(page, qtbot, tmp_path):
    save_picture(a_call(), path := tmp_path / "call.png")
    page.show()
    page.open_image(path)
    qtbot.waitUntil(lambda: bool(page.picture.review.table.rows), timeout=PATIENCE)
    assert [each.text for each in page.picture.review.table.rows] == ["Das Haus ist klein"]
    buttons(page)["Slide only"].click()
    qtbot.waitUntil(lambda: len(page.picture.review.table.rows) > 5, timeout=PATIENCE)
