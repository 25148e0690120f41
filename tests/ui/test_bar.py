import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor, QGuiApplication

from surtitle.api import Box, Notice, Server
from surtitle.layout.scene import Mode
from surtitle.ui.overlay.bar import Bar
from surtitle.ui.overlay.controls import OverlayState

SOURCE = Box(0, 0, 400, 300)


@pytest.fixture
def state():
    return OverlayState(Mode.TRANSLATION)


@pytest.fixture
def bar(qtbot, monkeypatch, state):
    """It has had its first showing."""
    monkeypatch.setattr("surtitle.ui.overlay.bar._MILLISECONDS_TO_HIDE", 200)
    monkeypatch.setattr("surtitle.ui.overlay.bar._MILLISECONDS_BETWEEN_LOOKS", 10)
    QCursor.setPos(0, 500)
    qtbot.addWidget(bar := Bar(state))
    bar.keep_clear_of(SOURCE)
    assert bar.isVisible()
    qtbot.waitUntil(bar.isHidden)
    return bar


def test_the_pointer_calls_it_back_and_a_new_slide_does_not(bar, qtbot):
    bar.keep_clear_of(SOURCE)
    assert bar.isHidden()
    QCursor.setPos(bar.geometry().bottomLeft() + QPoint(-20, 20))
    qtbot.waitUntil(bar.isVisible)
    qtbot.waitUntil(bar.isHidden)


@pytest.mark.parametrize("cause", ["message", "question", "pause", "server"])
def test_it_stays_while_it_has_something_to_say(bar, state, qtbot, cause):
    {
        "message": lambda: bar.tell(Notice("Something went wrong.")),
        "question": lambda: bar.banners.add("Which?", {"This": print}),
        "pause": state.toggle_pause,
        "server": lambda: bar.server_sign.mark(Server("http://localhost:1/v1", "any")),
    }[cause]()
    qtbot.waitUntil(bar.isVisible)
    for _ in range(20):
        qtbot.wait(30)
        assert bar.isVisible()


def test_nothing_brings_it_up_beside_the_mirror(bar, state, qtbot):
    bar.withdraw()
    bar.tell(Notice("Something went wrong."))
    state.toggle_pause()
    qtbot.wait(100)
    assert bar.isHidden()


def test_a_message_waits_until_it_has_a_place(bar, state):
    bar.withdraw()
    bar.tell(Notice("Something went wrong."))
    assert bar.banners.messages == []
    bar.keep_clear_of(SOURCE)
    assert bar.isVisible()
    assert bar.banners.messages == ["Something went wrong."]


def test_the_screens_corner_calls_it_back_wherever_it_was_dragged(bar, qtbot):
    bar.move(-5000, -5000)
    QCursor.setPos(QGuiApplication.primaryScreen().geometry().topRight())
    qtbot.waitUntil(bar.isVisible)


def test_only_the_latest_notices_wait_for_it(bar):
    bar.withdraw()
    for number in range(50):
        bar.tell(Notice(f"Fault {number}"))
    assert len(bar._untold) == 3
    bar.keep_clear_of(SOURCE)
    bar.banners.add("Which?", {"This": print})
    assert bar.banners.messages == ["Fault 48", "Fault 49", "Which?"]
