"""Sorts voice prints by speaker: at once as they come, and better when all are known. None is ever stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import chain
from operator import add

import numpy as np

from surtitle.api.speech import Samples

MOST_SPEAKERS = 24
# The time to cluster grows with the cube of this. Shorter captions join the nearest speaker afterwards.
_MOST_CLUSTERED = 500
# To join two who were told apart live. The user can merge speakers, but cannot split one.
_BEYOND_DOUBT = 0.9


@dataclass(frozen=True)
class Thresholds:
    """On a scale where two strangers are at 0, and two prints of one voice at 1."""

    live: float = 0.6
    at_the_end: float = 0.7
    doubt: float = 0.6
    """How much lower they are for a second of speech. For two seconds it is half of that."""


@dataclass(frozen=True)
class VoicePrint:
    vector: Samples
    """The mean of its clips' prints. The product of two is then the mean cosine, however long they are."""
    seconds: float

    def __add__(self, other: "VoicePrint") -> "VoicePrint":
        seconds = self.seconds + other.seconds
        return VoicePrint((self.vector * self.seconds + other.vector * other.seconds) / seconds, seconds)


class Speakers:
    def __init__(self, likeness: tuple[float, float], thresholds: Thresholds | None = None, first: int = 1) -> None:
        """`likeness` is the voice model's, and `first` is the first speaker's number."""
        self._first = first
        self._strangers, self._same = likeness
        self._thresholds = thresholds or Thresholds()
        self._voices: list[VoicePrint] = []
        self._captions: dict[int, tuple[VoicePrint, int]] = {}

    def are_strangers(self, one: VoicePrint, other: VoicePrint, margin: float = 0) -> bool:
        likeness = self._likeness(one.vector @ other.vector, min(one.seconds, other.seconds))
        return bool(likeness < self._thresholds.live - margin)

    def voice_of(self, heard: VoicePrint) -> int:
        """A stranger gets the next number."""
        if self._voices:
            nearest = _nearest(heard, self._voices)
            if len(self._voices) == MOST_SPEAKERS or not self.are_strangers(heard, self._voices[nearest]):
                return self._first + nearest
        return self._next_number

    def learn(self, caption: int, heard: VoicePrint, voice: int) -> None:
        self._captions[caption] = heard, voice
        if voice >= self._next_number:
            self._voices.append(heard)
        else:
            self._voices[voice - self._first] += heard

    def reconsidered(self) -> dict[int, int]:
        """The captions that belong to another voice after all. A speaker keeps the number that they mostly had."""
        if not self._captions:
            return {}
        by_voice = defaultdict[int, list[VoicePrint]](list)
        for heard, voice in sorted(self._captions.values(), key=lambda each: -each[0].seconds)[:_MOST_CLUSTERED]:
            by_voice[voice].append(heard)
        parts = (self._clustered(prints, self._thresholds.at_the_end) for prints in by_voice.values())
        speakers = self._clustered(chain(*parts), _BEYOND_DOUBT)
        found = {caption: _nearest(heard, speakers) for caption, (heard, _) in self._captions.items()}
        shared = Counter[tuple[int, int]]()
        for caption, (heard, voice) in self._captions.items():
            shared[found[caption], voice] += round(100 * heard.seconds)
        numbers: dict[int, int] = {}
        for (speaker, voice), _ in shared.most_common():
            if voice not in numbers.values():
                numbers.setdefault(speaker, voice)
        # A number that has fallen free may have a name, so it is not given to anyone else.
        for voice, speaker in enumerate(sorted(set(found.values()) - numbers.keys()), self._next_number):
            numbers[speaker] = voice
        return {at: numbers[found[at]] for at, (_, voice) in self._captions.items() if numbers[found[at]] != voice}

    @property
    def _next_number(self) -> int:
        return self._first + len(self._voices)

    def _likeness(self, cosine: Samples, seconds: Samples | float) -> Samples:
        """With the benefit of the doubt."""
        scaled: Samples = (cosine - self._strangers) / (self._same - self._strangers) + self._thresholds.doubt / seconds
        return scaled

    def _clustered(self, prints: Iterable[VoicePrint], least: float) -> list[VoicePrint]:
        """Joins the two that are most alike, for as long as any two may be one voice."""
        clusters = list(prints)
        while len(clusters) > 1:
            vectors, seconds = np.array([each.vector for each in clusters]), np.array([c.seconds for c in clusters])
            cosines = vectors @ vectors.T
            np.fill_diagonal(cosines, -np.inf)
            if len(clusters) <= MOST_SPEAKERS:
                alike = self._likeness(cosines, np.minimum.outer(seconds, seconds)) >= least
                if not alike.any():
                    break
                cosines[~alike] = -np.inf
            pair = sorted(np.unravel_index(cosines.argmax(), cosines.shape), reverse=True)
            clusters.append(reduce(add, [clusters.pop(at) for at in pair]))
        return clusters


def _nearest(heard: VoicePrint, voices: list[VoicePrint]) -> int:
    return int(np.argmax([heard.vector @ each.vector for each in voices]))
