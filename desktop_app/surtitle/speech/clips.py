"""Sound that is put together from several utterances, and still knows when each part was spoken."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from surtitle.api.speech import Samples
from surtitle.speech.voice import FRAME, FRAMES_A_SECOND, AudioFrame

_FRAME_SECONDS = 1 / FRAMES_A_SECOND
_SHORTEST_PAUSE = round(0.16 * FRAMES_A_SECOND)
_PEAK = 0.5
# In frames. Sound counts as spoken only near a vowel.
_VOWEL, _CONSONANTS = 3, 10


@dataclass(frozen=True, eq=False)
class Clip:
    """Each array has a row for each frame."""

    times: NDArray[Any] = field(default_factory=lambda: np.zeros(0))
    """On the meeting's clock."""
    frames: NDArray[Any] = field(default_factory=lambda: np.zeros((0, FRAME), np.float32))
    spoken: NDArray[Any] = field(default_factory=lambda: np.zeros(0, bool))

    @classmethod
    def of(cls, start: float, frames: Sequence[AudioFrame], samples: Samples) -> "Clip":
        """All are equally loud, because a recogniser skips a quiet speaker beside a loud one."""
        levelled = samples * (_PEAK / max(1e-6, float(np.abs(samples).max())))
        times = start + np.arange(len(frames)) * _FRAME_SECONDS
        vowels = np.convolve([each.voiced for each in frames], np.ones(_VOWEL))[_VOWEL // 2 :][: len(frames)] == _VOWEL
        near = np.convolve(vowels, np.ones(2 * _CONSONANTS + 1))[_CONSONANTS:][: len(frames)] > 0
        return cls(times, levelled.reshape(-1, FRAME), near & [each.active for each in frames])

    def __len__(self) -> int:
        return len(self.times)

    def __add__(self, other: "Clip") -> "Clip":
        parts = (self.times, other.times), (self.frames, other.frames), (self.spoken, other.spoken)
        return Clip(*map(np.concatenate, parts))

    @property
    def samples(self) -> Samples:
        return self.frames.ravel()

    @property
    def spoken_seconds(self) -> float:
        return float(self.spoken.sum()) * _FRAME_SECONDS

    @property
    def phrases(self) -> tuple[tuple[float, float], ...]:
        """What lies between the pauses, in seconds from the clip's start."""
        spoken = np.flatnonzero(self.spoken)
        runs = np.split(spoken, np.flatnonzero(np.diff(spoken) > _SHORTEST_PAUSE) + 1)
        return tuple((float(run[0]) * _FRAME_SECONDS, float(run[-1] + 1) * _FRAME_SECONDS) for run in runs if len(run))

    def between(self, start: float = -inf, end: float = inf) -> "Clip":
        kept = slice(*np.searchsorted(self.times + _FRAME_SECONDS / 2, (start, end)))
        return Clip(self.times[kept], self.frames[kept], self.spoken[kept])

    def time_at(self, seconds: float) -> float:
        """From the clip's clock to the meeting's."""
        return float(self.times[np.clip(round(seconds * FRAMES_A_SECOND), 0, len(self) - 1)])

    def time_of_word(self, start: float, end: float) -> tuple[float, float]:
        """A recogniser stretches words over the pauses beside them. This gives the longest part that is spoken."""
        first = min(max(0, round(start * FRAMES_A_SECOND)), len(self) - 1)
        within = np.arange(first, min(len(self), max(first + 1, round(end * FRAMES_A_SECOND))))
        times = self.times[within[self.spoken[within]] if self.spoken[within].any() else within]
        pauses = np.flatnonzero(np.diff(times) > (_SHORTEST_PAUSE + 0.5) * _FRAME_SECONDS)
        longest = max(np.split(times, pauses + 1), key=len)
        return float(longest[0]), float(longest[-1]) + _FRAME_SECONDS
