"""What only Wayland has: consent, restore tokens, and screens laid out in points."""

import json
import shutil
import subprocess
import threading
from contextlib import closing
from itertools import islice

import numpy as np
import pytest

from surtitle.api import Box, SurtitleError, errors
from surtitle.api.speech import SAMPLE_RATE
from surtitle.platforms.capture import open_desktop, require_display
from surtitle.platforms.capture.wayland.pipewire import SharingStoppedError
from surtitle.platforms.portal import Portal, PortalError
from surtitle.speech.devices import list_devices, live_sources, try_recording
from surtitle.speech.sources import Chunk
from tests.platforms.contract import until
from tests.support import sway
from tests.support.desktop import SURTITLE
from tests.support.voice import write_wav

pytestmark = pytest.mark.skipif(not sway.is_installed(), reason="sway, PipeWire or a portal is missing")

OUTPUTS = (
    "mode 1280x720 position 0 0 scale 2",
    "mode 800x600 position 640 0 transform 90",
)


@pytest.fixture(scope="module")
def compositor(tmp_path_factory):
    with sway.Sway(tmp_path_factory.mktemp("home"), OUTPUTS) as running:
        yield running


def log_in(monkeypatch, compositor):
    for name in ("WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS"):
        monkeypatch.setenv(name, compositor.environment[name])


@pytest.fixture
def desktop(compositor, monkeypatch):
    log_in(monkeypatch, compositor)
    compositor.answer_dialogs("share")
    with closing(open_desktop()) as opened:
        yield opened


def first_picture(desktop, capture):
    return until(desktop, lambda: (frame := capture.grab()).pixels is not None and frame)


def test_scaled_and_turned_screens_do_not_overlap(desktop):
    assert desktop.screens() == [Box(0, 0, 1280, 720), Box(1280, 0, 600, 800)]
    assert [pixels.shape for _, pixels in desktop.still()] == [(720, 1280, 3), (800, 600, 3)]


def test_the_last_choice_is_repeated_without_asking(desktop, compositor):
    (new_choice,) = desktop.windows()
    with closing(desktop.capture_window(new_choice.id)) as capture:
        first_picture(desktop, capture)
    compositor.answer_dialogs("cancel")
    for _ in range(2):
        with closing(desktop.capture_window(desktop.windows()[1].id)) as capture:
            assert first_picture(desktop, capture).box == Box(0, 0, 1280, 720)
    with (
        closing(desktop.capture_window(new_choice.id)) as capture,
        pytest.raises(SurtitleError, match="shared nothing"),
    ):
        first_picture(desktop, capture)


def test_a_damaged_token_file_offers_only_a_new_choice(desktop, home):
    home.mkdir()
    (home / "screencast.json").write_bytes(b'{"version": 1, "tok')
    assert len(desktop.windows()) == 1


def test_a_capture_closes_while_the_user_is_still_choosing(desktop, compositor):
    compositor.answer_dialogs("wait")
    with closing(desktop.capture_window(desktop.windows()[0].id)) as capture:
        desktop.wait(0.5)
        assert capture.grab().pixels is None


def test_closing_a_capture_reports_no_failure(desktop, monkeypatch):
    reported = []
    with closing(desktop.capture_window(desktop.windows()[0].id)) as capture:
        first_picture(desktop, capture)
        monkeypatch.setattr(errors, "failure_listeners", [reported.append])
    assert reported == []


def test_a_request_that_nobody_answers_gives_up(desktop, compositor):
    compositor.answer_dialogs("wait")
    with closing(Portal("ScreenCast")) as portal:
        session = portal.create_session()
        portal.request("SelectSources", "o", session)
        with pytest.raises(PortalError, match="does not answer"):
            portal.request("Start", "os", session, "", seconds=0.2)


def test_the_end_of_the_stream_is_reported(desktop, compositor):
    with closing(desktop.capture_window(desktop.windows()[0].id)) as capture:
        first_picture(desktop, capture)
        compositor.answer_dialogs("stop")
        with pytest.raises(SharingStoppedError):
            until(desktop, lambda: not capture.grab())


def test_a_missing_portal_or_compositor_is_named(home, monkeypatch):
    with sway.Sway(home, portal=False) as bare:
        log_in(monkeypatch, bare)
        with pytest.raises(SurtitleError, match=r"no ScreenCast portal\. Install xdg-desktop-portal"):
            open_desktop()
    with pytest.raises(SurtitleError, match="Cannot open the display"):
        require_display()


def test_doctor_tries_capture_and_says_how_to_fix_the_rest(compositor):
    compositor.answer_dialogs("share")
    run = subprocess.run([*SURTITLE, "doctor", "--json"], env=compositor.environment, capture_output=True, text=True)
    checks = {check["name"]: (check["ok"], check["detail"]) for check in json.loads(run.stdout)["checks"]}
    assert checks["capture"] == (
        True,
        "2 screen(s) can be captured. Wayland allows no overlay, so the mirror stands in.",
    )
    for name, advice in {"hotkeys": "keyboard settings", "engine": "surtitle models get"}.items():
        assert not checks[name][0] and advice in checks[name][1]


@pytest.mark.skipif(not shutil.which("pipewire-pulse"), reason="PipeWire's Pulse server is missing")
def test_system_sound_arrives_through_pipewire(compositor, monkeypatch, tmp_path):
    compositor.add_loudspeakers()
    monkeypatch.setenv("PULSE_SERVER", f"unix:{compositor.folder}/pulse/native")
    (loudspeakers,) = list_devices()
    try_recording(loudspeakers)
    tone = np.sin(np.arange(60 * SAMPLE_RATE) * 2 * np.pi * 440 / SAMPLE_RATE, dtype=np.float32) / 2
    compositor.start("paplay", "--latency-msec=100", write_wav(tmp_path / "tone.wav", tone))
    (source,) = live_sources("system")
    with closing(source.chunks(threading.Event())) as items:
        loud = (item.samples for item in islice(items, 500) if isinstance(item, Chunk) and item.samples.max() > 0.2)
        heard = np.concatenate(list(islice(loud, 10)))
    assert np.abs(np.fft.rfft(heard, SAMPLE_RATE)).argmax() == pytest.approx(440, abs=15)
