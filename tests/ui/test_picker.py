"""Picking in the mirror, with the real reader and starter."""

from pathlib import Path

import cv2
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QToolButton

from surtitle.api.documents import Span
from surtitle.screen.left_alone import RECALLED
from surtitle.ui.overlay.picker import Picker
from tests.support.slides import Text, draw
from tests.support.window import PATIENCE, buttons
from tests.ui import test_mirror
from tests.ui.test_mirror import SCREEN

desktop, core, page = test_mirror.desktop, test_mirror.core, test_mirror.page
Key, Held = Qt.Key, Qt.KeyboardModifier
TOP, BOTTOM = "Good morning", "The house is small"


def slide(top=TOP, bottom=BOTTOM):
    return draw([Text(top, 60, 120, 56), Text(bottom, 660, 360, 40)], size=SCREEN[2:])


@pytest.fixture
def wait_to_show(core, qtbot):
    def shown():
        return sorted(each.text for each in core.slides.live.translations)

    return lambda *texts: qtbot.waitUntil(lambda: shown() == sorted(texts), timeout=PATIENCE)


@pytest.fixture
def picker(page, core, desktop, wait_to_show, qtbot):
    desktop.pixels = slide()
    page.show()
    core.slides.start(desktop.windows()[0])
    wait_to_show("Guten Morgen", "Das Haus ist klein")
    qtbot.waitUntil(lambda: page.mirror.isVisible())
    page.mirror.resize(SCREEN.width // 2, SCREEN.height // 2)
    next(each for each in page.findChildren(QToolButton) if "or leave alone" in each.toolTip()).click()
    picker = page.mirror.findChild(Picker)
    qtbot.waitUntil(lambda: [bool(each.translation) for each in picker._targets] == [True, True], timeout=PATIENCE)
    # A target is where its translation is drawn, and the drawing follows the words by a moment.
    qtbot.waitUntil(lambda: min(each.box.width for each in picker._targets) > 300, timeout=PATIENCE)
    return picker


def test_a_clicked_text_is_left_alone_anywhere_until_that_is_undone(picker, desktop, wait_to_show, qtbot):
    qtbot.mouseClick(picker, Qt.MouseButton.LeftButton, pos=QPoint(80, 50))
    assert picker.card.subject.text() == f"“{TOP}”"
    buttons(picker)["Leave this alone"].click()
    wait_to_show(TOP, "Das Haus ist klein")
    qtbot.waitUntil(lambda: "Translate this again" in buttons(picker))
    desktop.pixels = slide(BOTTOM, TOP)
    qtbot.waitUntil(lambda: [each.left_alone for each in picker._targets] == [False, True], timeout=PATIENCE)
    buttons(picker)["Undo"].click()
    wait_to_show("Guten Morgen", "Das Haus ist klein")


def test_an_area_outlasts_a_change_of_language_and_a_stop(picker, page, core, desktop, wait_to_show, qtbot):
    notices = []
    core.services.noticed.subscribe(notices.append)
    qtbot.mousePress(picker, Qt.MouseButton.LeftButton, pos=QPoint(10, 10))
    qtbot.mouseRelease(picker, Qt.MouseButton.LeftButton, pos=QPoint(300, 80))
    qtbot.keyClick(picker, Key.Key_Space)
    wait_to_show(TOP, "Das Haus ist klein")
    core.services.save(target="fr")
    core.services.save(target="de")
    wait_to_show(TOP, "Das Haus ist klein")
    assert RECALLED not in notices
    core.slides.stop()
    core.slides.start(desktop.windows()[0])
    wait_to_show(TOP, "Das Haus ist klein")
    qtbot.waitUntil(lambda: RECALLED in notices and "Translate them again" in buttons(page))
    buttons(page)["Translate them again"].click()
    wait_to_show("Guten Morgen", "Das Haus ist klein")


def test_the_keyboard_corrects_and_draws_an_area_and_pages_nothing(picker, page, wait_to_show, qtbot, monkeypatch):
    pressed = []
    monkeypatch.setattr("surtitle.ui.mirror.clicker.press", lambda key, source: pressed.append(key))
    editor = picker.card.details.editor
    for key in (Key.Key_Down, Key.Key_Return):
        qtbot.keyClick(picker, key)
    assert (page.mirror.focusWidget(), editor.text()) == (editor, "Guten Morgen")
    for key in (Key.Key_Down, Key.Key_PageDown):
        qtbot.keyClick(editor, key)
    editor.selectAll()
    qtbot.keyClicks(editor, "Hallo, wie geht es.")
    qtbot.keyClick(editor, Key.Key_Return)
    wait_to_show("Hallo, wie geht es.", "Das Haus ist klein")
    qtbot.waitUntil(lambda: picker.card.details.notes.text() == "This is your correction.")
    assert page.mirror.focusWidget() is picker
    qtbot.keyClick(picker, Key.Key_Down)
    qtbot.keyClick(picker, Key.Key_Right, Held.ShiftModifier)
    assert "area" in picker.card.subject.text()
    qtbot.keyClick(picker, Key.Key_Space)
    wait_to_show("Hallo, wie geht es.", BOTTOM)
    qtbot.keyClick(editor, Key.Key_Escape)
    assert not picker.isVisible()
    assert pressed == []


def test_a_correction_keeps_its_emphasis(picker, core, desktop, qtbot):
    def target():
        return next((each for each in picker._targets if each.translation and "server" in str(each.choice)), None)

    desktop.pixels = cv2.imread(str(Path(__file__).parents[1] / "slides" / "cases" / "word-emphasis.png"))
    desktop.pixels = cv2.resize(desktop.pixels, SCREEN[2:], interpolation=cv2.INTER_AREA)
    qtbot.waitUntil(lambda: bool(target()), timeout=PATIENCE)
    qtbot.mouseClick(picker, Qt.MouseButton.LeftButton, pos=QPoint(*target().box.padded(-12).scaled(0.5)[:2]))
    picker.card.details.editor.setText("Den Server bitte nicht abschalten.")
    buttons(picker)["Save as a correction"].click()
    qtbot.waitUntil(lambda: bool(target() and target().translation.corrected), timeout=PATIENCE)
    assert target().translation.result.content == ("Den Server bitte ", Span(1, ("nicht",)), " abschalten.")
