"""Calls that other threads post to the GUI thread."""

import subprocess
import sys
import threading

import pytest
import shiboken6
from PySide6.QtCore import QObject

from surtitle.ui.threads import Relay

KEEP_POSTING = """
import threading, time
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QWidget
from surtitle.ui.threads import Relay

def keep_posting():
    while True:
        relay.post(int)

application = QApplication(["test", "-platform", "offscreen"])
relay = Relay()
for _ in range(2):
    threading.Thread(target=keep_posting, daemon=True).start()
"""
DELETE_PARENTS = """
for _ in range(200):
    relay = Relay(view := QWidget())
    time.sleep(0.0002)
    view.deleteLater()
    application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    application.processEvents()
"""


def test_calls_run_on_the_gui_thread_in_order_whichever_relay_took_them(qtbot):
    calls = []
    posts = [Relay().to(lambda number: calls.append((number, threading.current_thread()))) for _ in range(2)]
    threading.Thread(target=lambda: [posts[number % 2](number) for number in range(10)]).start()
    qtbot.waitUntil(lambda: len(calls) == 10)
    assert calls == [(number, threading.main_thread()) for number in range(10)]


def test_calls_are_dropped_once_the_parent_is_deleted_even_those_that_were_waiting(qtbot):
    calls, parent = [], QObject()
    post = Relay(parent).to(calls.append)
    post("before")
    shiboken6.delete(parent)
    post("after")
    Relay().to(calls.append)("another's")
    qtbot.waitUntil(lambda: bool(calls))
    assert calls == ["another's"]


@pytest.mark.parametrize("ending", [DELETE_PARENTS, "time.sleep(0.02)"], ids=["a view closes", "the program ends"])
def test_a_thread_may_be_posting_just_as(ending):
    run = subprocess.run([sys.executable, "-c", KEEP_POSTING + ending], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
