"""The mel spectrograms that Whisper and Resemblyzer were trained on."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from surtitle.api.speech import SAMPLE_RATE, Samples

_WINDOW, _HOP = 400, 160
FRAMES_A_SECOND = SAMPLE_RATE // _HOP


def spectrogram(samples: Samples, frames: int, bands: int) -> Samples:
    """Shaped (1, bands, frames), with silence after the samples."""
    heard = mel_power(np.pad(samples, (0, _WINDOW // 2)), bands)[:, :frames]
    power = np.full((bands, frames), 1e-10)
    power[:, : heard.shape[1]] += heard
    logs = np.log10(power)
    return np.array([(np.maximum(logs, logs.max() - 8) + 4) / 4], np.float32)


def mel_power(samples: Samples, bands: int) -> Samples:
    """Shaped (bands, frames), as librosa's melspectrogram is, with a window of 25 ms around each 10 ms."""
    windows = sliding_window_view(np.pad(samples, _WINDOW // 2), _WINDOW)[::_HOP] * np.hanning(_WINDOW + 1)[:-1]
    return np.asarray(_mel_filters(bands) @ (np.abs(np.fft.rfft(windows)) ** 2).T)


@cache
def _mel_filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (15 mels) and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2000) / step, bands + 2)
    corners = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / SAMPLE_RATE)
    triangles = sliding_window_view(corners, 3)
    return np.array([np.interp(hertz, each, (0, 2 / (each[2] - each[0]), 0)) for each in triangles])
