"""A real recorder on a real sound server, and what befalls it."""

import os
import re
import signal
import threading
import time
from functools import cache

import numpy as np
import pytest

from surtitle.api.speech import SAMPLE_RATE
from surtitle.speech.devices import LiveDevice
from surtitle.speech.events import Trouble
from surtitle.speech.sources import Chunk
from tests.support.children import workers
from tests.support.desktop import wait_for
from tests.support.pulse import Pulse


class Recording(threading.Thread):
    def __init__(self):
        super().__init__()
        self.items, self.stopped = [], threading.Event()
        self.source = LiveDevice("mic", "the headset", cache(time.monotonic))

    def run(self):
        for item in self.source.chunks(self.stopped):
            self.items.append(item)

    @property
    def chunks(self):
        return [each for each in list(self.items) if isinstance(each, Chunk)]

    @property
    def losses(self):
        told = (each.message for each in list(self.items) if isinstance(each, Trouble) and not each.over)
        return [float(found[1]) for each in told if (found := re.search(r"the headset was lost for ([\d.]+)", each))]

    def catch_up(self):
        now = time.monotonic() - self.source.began()
        wait_for(lambda: self.chunks and self.chunks[-1].start > now + 1)


@pytest.fixture
def pulse(monkeypatch):
    with Pulse() as server:
        monkeypatch.setenv("PULSE_SERVER", server.environment["PULSE_SERVER"])
        server.microphone = server.add_microphone()
        yield server


@pytest.fixture
def recording(pulse):
    recording = Recording()
    recording.start()
    recording.catch_up()
    yield recording
    recording.stopped.set()
    recording.join()


def recorder():
    (child,) = workers()
    return child.pid


def replug(pulse, recording):
    pulse.unplug(pulse.microphone)
    wait_for(lambda: any("not connected" in getattr(each, "message", "") for each in list(recording.items)))
    pulse.add_microphone()


MISHAPS = {
    "crash": lambda *_: os.kill(recorder(), signal.SIGKILL),
    "hang": lambda *_: os.kill(recorder(), signal.SIGSTOP),
    "unplugged": replug,
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_lost_sound_is_told_and_the_clock_passes_over_it(pulse, recording, mishap):
    MISHAPS[mishap](pulse, recording)
    wait_for(lambda: recording.losses, 30)
    recording.catch_up()
    chunks = recording.chunks
    recorded = sum(len(each.samples) for each in chunks if len(each.samples) < SAMPLE_RATE / 10) / SAMPLE_RATE
    assert chunks[-1].start - chunks[0].start - recorded == pytest.approx(sum(recording.losses), abs=0.3)


def test_a_stall_that_loses_nothing_moves_no_clock(recording):
    os.kill(recorder(), signal.SIGSTOP)
    time.sleep(2)
    os.kill(recorder(), signal.SIGCONT)
    recording.catch_up()
    chunks = recording.chunks
    ends = [each.start + len(each.samples) / SAMPLE_RATE for each in chunks]
    assert np.allclose([each.start for each in chunks[1:]], ends[:-1])
    assert not recording.losses
