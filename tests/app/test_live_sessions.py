"""The app's sessions with no window, the real models and a subscriber that joins late."""

from contextlib import closing
from queue import SimpleQueue

import pytest

from surtitle.api import Box
from surtitle.app.core import Core
from surtitle.platforms.capture.interface import Frame
from surtitle.screen.events import BlockShown, Mirrored, Opened, View
from surtitle.speech.events import Caption, Ended, Listening
from tests.support.pulse import Pulse
from tests.support.slides import Text, draw
from tests.support.voice import install_whisper, script, write_wav


@pytest.fixture
def calls():
    return SimpleQueue()


@pytest.fixture
def run_until(calls):
    """A main loop."""

    def run(condition):
        while not condition():
            calls.get(timeout=120)()

    return run


@pytest.fixture
def core(home_with_starter, calls):
    with closing(Core(calls.put)) as core:
        core.services.save(target="de")
        core.translator.load()
        yield core


class Camera:
    def open(self, wake, notify):
        self._wake = wake
        self.show("Good morning")
        return self

    def show(self, text):
        self._frame = Frame(Box(0, 0, 640, 200), draw([Text(text, 60, 120)], size=(640, 200)))
        self._wake()

    def grab(self):
        return self._frame

    def close(self):
        pass


def final_blocks(events):
    return [each.translation.text for each in events if isinstance(each, BlockShown) and each.translation.final]


def test_a_late_viewer_gets_the_slide_on_show_and_then_the_next(core, run_until, ocr):
    core.services._ocr, camera, first, late = ocr, Camera(), [], []
    core.slides.start(camera.open)
    live, to = core.slides.live, core.services.background.to
    live.subscribe(to(first.append))
    run_until(lambda: final_blocks(first))
    camera.show("The house is small")
    run_until(lambda: "Das Haus ist klein" in final_blocks(first))

    live.subscribe(to(late.append))
    run_until(lambda: final_blocks(late) and {View, Mirrored} <= set(map(type, late)))
    assert late[0] == Opened(mirrored=True) and set(final_blocks(late)) == {"Das Haus ist klein"}
    camera.show("Good morning")
    run_until(lambda: "Guten Morgen" in final_blocks(late))


def test_a_late_listener_gets_the_meeting_so_far_and_then_the_rest(core, run_until, home, tmp_path):
    def join_after_the_first_sentence(event):
        if isinstance(event, Caption) and event.final and not late:
            live.subscribe(late.append)
            on_joining.extend(late)

    install_whisper(home)
    late, on_joining, captioning = [], [], core.captioning
    captioning.start(write_wav(tmp_path / "call.wav", script("The weather is good today.", 1.5, "The house is small.")))
    run_until(lambda: captioning.live)
    live = captioning.live
    live.subscribe(join_after_the_first_sentence)
    run_until(lambda: not captioning.stage)
    finals = [each for each in late if isinstance(each, Caption) and each.final]
    assert on_joining[:2] == [Listening(), finals[0]] and late[-1] == Ended()
    assert finals == captioning.transcript.captions and "Haus" in finals[1].translation.text


def test_a_name_on_the_slide_is_spelt_as_it_is_there(core, run_until, home, ocr, monkeypatch):
    install_whisper(home)
    core.services._ocr, camera, captioning = ocr, Camera(), core.captioning
    core.slides.start(camera.open)
    core.slides.live.subscribe(core.services.background.to(lambda _: None))
    run_until(lambda: core.slides.live.blocks)
    camera.show("Welcome to Kwintara")
    run_until(lambda: any("Kwintara" in each.block.text for each in core.slides.live.blocks))
    with Pulse() as pulse:
        monkeypatch.setenv("PULSE_SERVER", pulse.environment["PULSE_SERVER"])
        captioning.start()
        run_until(lambda: pulse.is_recorded("speakers.monitor"))
        pulse.play(script(0.5, "We all like to work at Quintara.", 1)).wait()
        captioning.stop()
        run_until(lambda: not captioning.stage)
    assert "Kwintara" in captioning.transcript.captions[0].source.text


def test_an_unexpected_fault_at_the_start_ends_the_captions(core, run_until, home, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(5, "Input/output error")

    install_whisper(home)
    notices = []
    core.services.noticed.subscribe(notices.append)
    monkeypatch.setattr(core.services, "recogniser", fail)
    core.captioning.start(write_wav(tmp_path / "call.wav", script(1)))
    run_until(lambda: not core.captioning.stage)
    assert [notice.message for notice in notices] == ["Input/output error."]
