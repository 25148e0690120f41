"""Subscribers come and go, and harm no other."""

import sys
import threading

from surtitle.app.events import Emitter, ReplayingEmitter


def test_a_subscriber_that_raises_is_reported_and_harms_no_other(monkeypatch):
    emitter, got, faults = Emitter(), [], []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: faults.append(kind))
    emitter.subscribe(lambda number: 1 / number)
    emitter.subscribe(got.append)
    emitter.emit(0)
    emitter.emit(1)
    assert (got, faults) == ([0, 1], [ZeroDivisionError])


def test_a_subscriber_may_leave_while_it_is_called():
    emitter, got = Emitter(), []
    leave = emitter.subscribe(lambda word: (got.append(f"only {word}"), leave()))
    emitter.subscribe(got.append)
    for word in ("one", "two"):
        emitter.emit(word)
    assert got == ["only one", "one", "two"]


def test_whoever_joins_while_another_thread_emits_gets_each_event_once():
    class Numbers(ReplayingEmitter):
        def _update_state(self, event):
            self._state[event] = event

    numbers, lists = Numbers(), [[] for _ in range(50)]
    counter = threading.Thread(target=lambda: [numbers.emit(number) for number in range(5000)])
    counter.start()
    for each in lists:
        numbers.subscribe(each.append)
    counter.join()
    assert all(each == list(range(5000)) for each in lists)
