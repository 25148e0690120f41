"""Tells the user's voice from the loudspeakers', by how the loudness of the two sources moves."""

from collections import deque
from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from surtitle.api.speech import Samples
from surtitle.speech.segmenter import Utterance
from surtitle.speech.voice import FRAME, FRAMES_A_SECOND, SILENT, AudioFrame

_HISTORY = 20 * FRAMES_A_SECOND
# In frames. Wireless loudspeakers are late, and the two devices' clocks differ.
_DELAYS = range(-15, 35)
_ALIKE = 0.6
_ABOVE_THE_ECHO = 8
_RING = 9
_OWN_FRAMES = 8
_MARGIN = 15


class Loudness:
    """The last seconds of one source's levels."""

    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=_HISTORY + FRAMES_A_SECOND)
        self._end = 0

    def add(self, frames: Sequence[AudioFrame], end: float) -> None:
        self._levels.extend(frame.level for frame in frames)
        self._end = round(end * FRAMES_A_SECOND)

    def between(self, first: int, end: int) -> Samples:
        """By frame numbers since the meeting began. What is not known is silent."""
        known = np.arange(self._end - len(self._levels), self._end)
        if not len(known):
            return np.full(end - first, SILENT)
        return np.interp(np.arange(first, end), known, self._levels, left=SILENT, right=SILENT)


def without_echo(utterance: Utterance, microphone: Loudness, loudspeakers: Loudness) -> Samples | None:
    """The utterance with the loudspeakers' part silenced, or None if nothing else is in it."""
    frames = utterance.audible
    end = round(utterance.offset * FRAMES_A_SECOND) + len(frames)
    heard = microphone.between(end - _HISTORY, end)
    echo = _expected_echo(heard, [loudspeakers.between(end - _HISTORY - each, end - each) for each in _DELAYS])
    if echo is None:
        return utterance.samples
    own = [frame.voiced for frame in frames] & (heard > echo + _ABOVE_THE_ECHO)[-len(frames) :]
    if own.sum() < max(_OWN_FRAMES, 0.04 * len(frames)):
        return None
    near_own = sliding_window_view(np.pad(own, _MARGIN), 2 * _MARGIN + 1).any(axis=1)
    kept: Samples = utterance.samples * np.repeat(near_own, FRAME)
    return kept


def _expected_echo(heard: Samples, delayed: list[Samples]) -> Samples | None:
    """None with headphones, where the microphone does not follow the other source at any delay."""

    def sounding(played: Samples) -> Samples:
        loud: Samples = (played > max(played.max() - 35, -90)) & (heard > SILENT)
        return loud

    def likeness(played: Samples) -> float:
        ours, theirs = heard[sounding(played)], played[sounding(played)]
        if len(ours) < FRAMES_A_SECOND // 2:
            return 0
        # Where the user speaks too, the microphone is louder than an echo would be.
        usual = ours - theirs < np.median(ours - theirs) + 2 * _ABOVE_THE_ECHO
        ours, theirs = ours[usual], theirs[usual]
        return float(np.corrcoef(ours, theirs)[0, 1]) if ours.std() and theirs.std() else 0

    played = max(delayed, key=likeness)
    if likeness(played) < _ALIKE:
        return None
    coupling = np.median((heard - played)[sounding(played)])
    ringing: Samples = sliding_window_view(np.pad(played, (_RING, 2), "edge"), _RING + 3).max(axis=1) + coupling
    return ringing
