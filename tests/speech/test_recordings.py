import threading

import av
import numpy as np
import pytest

from surtitle.api import SurtitleError
from surtitle.api.speech import SAMPLE_RATE
from surtitle.speech.recordings import Recording
from tests.support.tracks import pitch_of, tones, write_tracks
from tests.support.voice import write_wav

KINDS = [
    ("a.wav", "pcm_u8", 8000, "mono"),
    ("A.WAV", "pcm_s24le", 96000, "5.1"),
    ("a.mp3", "mp3", 44100, "stereo"),
    ("a.ogg", "libopus", 48000, "stereo"),
    ("a.flac", "flac", 22050, "mono"),
    ("a.m4a", "aac", 44100, "stereo"),
    ("a.mkv", "aac", 48000, "stereo"),
]


def encode(path, codec, rate, layout, seconds=8):
    tone = (0.3 * np.sin(2 * np.pi * 440 * np.arange(seconds * rate) / rate)).astype(np.float32)
    with av.open(str(path), "w", format="wav" if path.suffix == ".WAV" else None) as file:
        stream = file.add_stream(codec, rate, layout=layout)
        for at in range(0, len(tone), 1000):
            frame = av.AudioFrame.from_ndarray(tone[np.newaxis, at : at + 1000], "flt", "mono")
            frame.sample_rate, frame.pts = rate, at
            file.mux(stream.encode(frame))
        file.mux(stream.encode(None))
    return path


def read(path, track=None):
    return np.concatenate([chunk.samples for chunk in Recording(path, track=track).chunks(threading.Event())])


@pytest.mark.parametrize(("name", "codec", "rate", "layout"), KINDS)
def test_any_rate_and_layout_is_read_and_a_cut_is_noticed(tmp_path, name, codec, rate, layout):
    samples = read(path := encode(tmp_path / name, codec, rate, layout))
    assert len(samples) / SAMPLE_RATE == pytest.approx(8, abs=0.1)
    assert np.abs(np.fft.rfft(samples[SAMPLE_RATE:][:SAMPLE_RATE])).argmax() == 440
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 6 // 10])
    with pytest.raises(SurtitleError, match=f"{name} .*cut off"):
        read(path)


def test_what_has_no_sound_is_refused_with_the_cause(tmp_path):
    with av.open(str(tmp_path / "film.mp4"), "w") as file:
        stream = file.add_stream("mpeg4", 5, width=32, height=32)
        file.mux(stream.encode(av.VideoFrame(32, 32, "yuv420p")) + stream.encode(None))
    (tmp_path / "empty.wav").touch()
    (tmp_path / "notes.mp3").write_text("Not a recording at all.\n" * 50)
    write_wav(tmp_path / "header.wav", np.zeros(0))
    causes = {"film.mp4": "no audio", "empty.wav": "is empty", "notes.mp3": "not a recording", "header.wav": "no sound"}
    for name, cause in (causes | {"gone.wav": "No such file"}).items():
        with pytest.raises(SurtitleError, match=f"{name}.* {cause}"):
            read(tmp_path / name)


def test_a_playlist_opens_no_other_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_wav(tmp_path / "private.wav", np.zeros(SAMPLE_RATE))
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile private.wav\n")
    with pytest.raises(SurtitleError, match="not a recording"):
        read(tmp_path / "list.wav")


def test_a_track_is_chosen_by_its_number_and_a_wrong_one_is_refused(tmp_path):
    tags = {"language": "und"}, {"language": "ger", "title": "Com\nment"}
    path = write_tracks(tmp_path / "film.mkv", tones((300, 9)), tones((500, 2)), tags=tags)
    assert [round(pitch_of(read(path, track)), -1) for track in (None, 1, 2)] == [300, 300, 500]
    names = "Track 1, Track 2 (German, Comment)"
    assert Recording(path).choice_of_tracks() == f"film.mkv has 2 audio tracks: {names}. Track 1 is captioned."
    assert not Recording(path, track=1).choice_of_tracks()
    for track in (0, -1, 3):
        with pytest.raises(SurtitleError) as refusal:
            read(path, track)
        assert str(refusal.value) == f"film.mkv has no audio track {track}. It has: {names}."


def test_a_track_of_an_unknown_kind_is_refused_and_the_other_is_read(tmp_path):
    path = write_tracks(tmp_path / "film.mkv", tones((300, 2)), tones((500, 2)))
    path.write_bytes(path.read_bytes().replace(b"A_AAC", b"A_XYZ", 1))
    with pytest.raises(SurtitleError, match="cannot decode"):
        read(path, 1)
    assert round(pitch_of(read(path)), -1) == 500


@pytest.mark.parametrize("name", ["a.ogg", "a.flac"])
def test_a_hole_is_told_of_and_what_follows_keeps_its_time(tmp_path, name):
    content = (path := write_tracks(tmp_path / name, tones((300, 12)))).read_bytes()
    third, chunks = len(content) // 3, []
    path.write_bytes(content[:third] + bytes(third) + content[2 * third :])
    with pytest.raises(SurtitleError, match="damaged in places"):
        chunks.extend(Recording(path).chunks(threading.Event()))
    assert chunks[-1].start == pytest.approx(12, abs=0.2)
