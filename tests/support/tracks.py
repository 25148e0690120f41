"""Recordings with several audio tracks."""

import av
import numpy as np

from surtitle.api.speech import SAMPLE_RATE

_CODECS = {".wav": "pcm_s16le", ".mp3": "mp3", ".ogg": "libopus", ".flac": "flac"}


def tones(*parts):
    """Each part is a pitch and its seconds."""
    waves = (np.sin(2 * np.pi * pitch * np.arange(seconds * SAMPLE_RATE) / SAMPLE_RATE) for pitch, seconds in parts)
    return 0.3 * np.concatenate(list(waves), dtype=np.float32)


def pitch_of(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * SAMPLE_RATE / len(samples)


def write_tracks(path, *tracks, tags=()):
    with av.open(str(path), "w") as file:
        streams = [file.add_stream(_CODECS.get(path.suffix, "aac"), SAMPLE_RATE, layout="mono") for _ in tracks]
        for stream, each in zip(streams, tags, strict=False):
            stream.metadata.update(each)
        for at in range(0, max(map(len, tracks)), 1000):
            for stream, samples in zip(streams, tracks, strict=True):
                if at < len(samples):
                    frame = av.AudioFrame.from_ndarray(samples[np.newaxis, at : at + 1000], "flt", "mono")
                    frame.sample_rate, frame.pts = SAMPLE_RATE, at
                    file.mux(stream.encode(frame))
        for stream in streams:
            file.mux(stream.encode(None))
    return path
