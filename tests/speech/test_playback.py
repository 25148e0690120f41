"""A recording is played on a real sound server, and listened to there."""

import threading
from contextlib import closing

import numpy as np
import pytest

from surtitle.api import SurtitleError
from surtitle.api.speech import SAMPLE_RATE
from surtitle.speech.devices import live_sources
from surtitle.speech.playback import Player
from surtitle.speech.recordings import Recording
from surtitle.speech.sources import Chunk
from tests.support.tracks import pitch_of, tones, write_tracks


@pytest.fixture
def film(tmp_path):
    return write_tracks(tmp_path / "film.mkv", tones((300, 40)), tones((500, 10), (700, 30)))


def test_the_chosen_track_is_heard_from_the_chosen_second_until_it_is_stopped(pulse, film):
    player, positions = Player(Recording(film, track=2), 10.5), []
    playing = threading.Thread(target=lambda: positions.extend(player.positions()))
    with closing(live_sources("system")[0].chunks(threading.Event())) as chunks:
        next(chunks)
        playing.start()
        loud = (each.samples for each in chunks if isinstance(each, Chunk) and np.abs(each.samples).max() > 0.05)
        heard = np.concatenate([next(loud) for _ in range(20)])
    player.stop()
    playing.join()
    assert pitch_of(heard) == pytest.approx(700, abs=10)
    assert positions == sorted(positions) and 10.4 < positions[0] <= 10.5 < positions[-1] < 39


def test_it_ends_with_the_recording_and_says_if_that_is_too_short(pulse, film):
    assert 39.5 < list(Player(Recording(film), 39.5).positions())[-1] < 40.1
    with pytest.raises(SurtitleError, match="ends before this line"):
        list(Player(Recording(film), 100).positions())


def test_no_output_device_is_said_plainly(pulse, film):
    pulse.pactl("unload-module", "module-null-sink")
    with pytest.raises(SurtitleError, match="no loudspeakers"):
        list(Player(Recording(film), 0).positions())
    pulse.stop()
    with pytest.raises(SurtitleError, match="no loudspeakers"):
        list(Player(Recording(film), 0).positions())


@pytest.mark.parametrize("name", ["a.wav", "a.mp3", "a.ogg", "a.flac", "a.mp4", "a.mkv"])
def test_a_jump_lands_on_the_captions_clock(tmp_path, name):
    path = write_tracks(tmp_path / name, tones((300, 20), (900, 5)))
    for start in (19, 20.1):
        samples = np.concatenate([each.samples for each in Recording(path).sound_from(start, SAMPLE_RATE)])
        assert len(samples) / SAMPLE_RATE == pytest.approx(25 - start, abs=0.2)
        assert pitch_of(samples[: SAMPLE_RATE // 2]) == pytest.approx(300 if start < 20 else 900, abs=10)
