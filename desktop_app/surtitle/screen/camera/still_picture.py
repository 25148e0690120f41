"""Holds one good picture of the slide for as long as the slide is the same.

Noise, blur, exposure and passers-by then cause no reading, because the reader never sees them.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from surtitle.api import Box, Pixels
from surtitle.screen.motion import TILE, Motion, box_around, clusters, differing, halved, tiles_with

_NOISE, _GRAIN = 26, 4
_SECONDS_TO_BELIEVE = 0.3
_SECONDS_TO_PASS_BY = 5.0
_LARGEST_PASSER_BY = 0.5
_BLURRED = 0.93
_HAZE, _WHITE, _MOST_GAIN = 30, 248, 2.5


@dataclass(frozen=True, eq=False)
class _Look:
    pixels: Pixels
    grey: Pixels
    coarse: Pixels
    """At half size, and so blurred that shake does not show."""
    sharpness: float

    @classmethod
    def at(cls, pixels: Pixels) -> "_Look":
        grey = cv2.GaussianBlur(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), (3, 3), 0)
        half = halved(grey)
        coarse = cv2.blur(half, (9, 9))
        return cls(pixels, grey, coarse, cv2.norm(half, coarse) / (cv2.mean(coarse)[0] + 1))

    def gain_to(self, other: "_Look") -> float:
        return float(np.median((other.coarse[::8, ::8] + 1.0) / (self.coarse[::8, ::8] + 1.0)))

    def best_level(self) -> float:
        """The gain that gives the same white whatever the exposure."""
        return _WHITE / max(_WHITE / _MOST_GAIN, float(np.percentile(self.grey[::3, ::3], 99.8)))


def _crisp(pixels: Pixels) -> Pixels:
    """Faint detail is grain, and goes. Strong detail is strokes, which the lens has softened."""
    fine, smooth = cv2.GaussianBlur(pixels, (3, 3), 0), cv2.GaussianBlur(pixels, (0, 0), 2.5)
    detail = fine.astype(np.int16) - smooth
    return np.asarray(np.clip(smooth + 5 * (detail - np.clip(detail, -_GRAIN, _GRAIN)) // 2, 0, 255), np.uint8)


class StillPicture:
    """For pictures of one size. `guarded` keeps out what comes in from the side, as people do."""

    def __init__(self, pixels: Pixels, now: float, guarded: bool) -> None:
        self._guarded = guarded
        self._trusting = False
        """Something has stayed in front for long, so it is shown until it stops moving."""
        self._rough = True
        """The picture was taken in motion, and is to be replaced by one at rest."""
        look = self._held = _Look.at(pixels)
        self._level = look.best_level()
        self._motion = Motion(cv2.convertScaleAbs(look.coarse, alpha=self._level), now)
        self._stirred_at = now
        self._best: _Look
        """The sharpest since the slide came to rest."""
        self._changed_since: Pixels
        self._take(look)

    def see(self, pixels: Pixels, now: float) -> None:
        """`picture` stays the same array until it has to change."""
        look = _Look.at(pixels)
        # Beyond this, it is another slide and not another exposure.
        gain = float(np.clip(look.gain_to(self._held), 0.6, 1.7))
        moved = self._motion.update(cv2.convertScaleAbs(look.coarse, alpha=gain * self._level), now)
        restless = self._motion.restless(now)
        self._trusting &= bool(restless.any())
        changed = self._changes(look, gain)
        self._changed_since = np.where(changed, np.minimum(self._changed_since, now), np.inf)
        in_front = self._in_front(changed)
        news = changed & ~in_front
        if moved.any():
            self._stirred_at = now
        if (moved & ~in_front).any() or not (news.any() or self._rough) or look.sharpness > self._best.sharpness:
            self._best = look
        lasting = news & (now - self._changed_since >= _SECONDS_TO_BELIEVE)
        ready = self._motion.settled(news, now) & lasting & (not self._is_mere_blur(self._best, gain))
        if (now - self._changed_since > _SECONDS_TO_PASS_BY).any():
            self._trusting = True
            self._take(look)
        elif moved.mean() > _LARGEST_PASSER_BY:
            self._rough = True
            self._take(look)
        elif ready.any() or (self._rough and now - self._stirred_at >= _SECONDS_TO_BELIEVE):
            self._rough = False
            self._take(self._best)
        elif playing := list(clusters((restless if self._guarded else restless | moved) & ~in_front)):
            self._play(look, gain, [box_around(each).padded(TILE) for each in playing if (each & moved).any()])

    def _take(self, look: _Look) -> None:
        # What has not changed must look the same as before, or it would be read again.
        same, best = self._level * look.gain_to(self._held), look.best_level()
        self._level = same if 0.75 < same / best < 1.15 else best
        self.picture = self._developed(_crisp(look.pixels))
        self._best = look
        self._hold(look)
        self._changed_since = np.full([side // (TILE // 2) for side in look.coarse.shape], np.inf)

    def _developed(self, pixels: Pixels) -> Pixels:
        """A projector's black is the grey of the room's light."""
        tones = np.interp(np.arange(256) * self._level, (_HAZE, 255), (0, 255))
        return cv2.LUT(pixels, tones.astype(np.uint8))

    def _hold(self, look: _Look) -> None:
        self._held = look
        # A stroke that has slipped by a pixel stays between these.
        noise = round(_NOISE / self._level**0.5)
        self._darkest = cv2.subtract(cv2.erode(look.grey, np.ones((3, 3))), noise)
        self._lightest = cv2.add(cv2.dilate(look.grey, np.ones((3, 3))), noise)

    def _play(self, look: _Look, gain: float, videos: list[Box]) -> None:
        """A video on the slide moves, while the text around it holds still."""
        if videos:
            self._rough = True
            self.picture, held = self.picture.copy(), self._held.pixels.copy()
            for box in videos:
                held[box.slices] = cv2.convertScaleAbs(look.pixels[box.slices], alpha=gain)
                self.picture[box.slices] = self._developed(held[box.slices])
            self._hold(_Look.at(held))

    def _is_mere_blur(self, look: _Look, gain: float) -> bool:
        return (
            look.sharpness < _BLURRED * self._held.sharpness
            and not differing(cv2.convertScaleAbs(look.coarse, alpha=gain), self._held.coarse, _NOISE // 2).any()
        )

    def _changes(self, look: _Look, gain: float) -> Pixels:
        alike = cv2.inRange(cv2.convertScaleAbs(look.grey, alpha=gain), self._darkest, self._lightest)
        return tiles_with(halved(cv2.bitwise_not(alike)), 2)

    def _in_front(self, changed: Pixels) -> Pixels:
        """A change that reaches the slide's edge, with a margin for its faint parts."""
        found = np.zeros_like(changed)
        if self._guarded and not self._trusting:
            for cluster in clusters(cv2.dilate(changed.astype(np.uint8), np.ones((3, 3))) > 0):
                at_edge = cluster[[0, -1]].any() or cluster[:, [0, -1]].any()
                if at_edge and cluster.mean() < _LARGEST_PASSER_BY:
                    found |= cluster
        return np.asarray(cv2.dilate(found.astype(np.uint8), np.ones((5, 5))) > 0)
