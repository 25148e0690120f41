"""Where a frame has changed, and whether it has come to rest. It works on tiles of a half-size grey image."""

from collections.abc import Iterator

import cv2
import numpy as np

from surtitle.api import Box, Pixels

TILE = 16
SETTLE_SECONDS = 0.15
_HALF_TILE = TILE // 2
_NOISE = 26
# A slow fade passes the noise level only now and then, so a small step needs a longer wait.
_JUMP, _FADE_SECONDS = 50, 0.4
_PAUSE_THAT_ENDS_MOTION = 0.5
_SECONDS_UNTIL_RESTLESS = 1.0
# How long a tile must be still, by the number of recent reads that found no new words in it.
# From the third on, that is longer than a clock stands still.
_PATIENCE = np.array([SETTLE_SECONDS, SETTLE_SECONDS, 1.5, 3.0])
_SECONDS_TO_FORGIVE = 5.0


def halved(grey: Pixels) -> Pixels:
    """Averaging four pixels evens out most compression noise, and keeps a small digit."""
    height, width = grey.shape
    padded = cv2.copyMakeBorder(grey, 0, -height % TILE, 0, -width % TILE, cv2.BORDER_REPLICATE)
    return cv2.resize(padded, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def differing(one: Pixels, other: Pixels, by: int = _NOISE) -> Pixels:
    return cv2.threshold(cv2.absdiff(one, other), by, 255, cv2.THRESH_BINARY)[1]


def tiles_with(marks: Pixels, at_least: int) -> Pixels:
    share = cv2.resize(marks, None, fx=1 / _HALF_TILE, fy=1 / _HALF_TILE, interpolation=cv2.INTER_AREA)
    return np.asarray(share > (at_least - 0.5) * 255 / _HALF_TILE**2)


def tiles_under(box: Box) -> tuple[slice, slice]:
    return box.in_cells(TILE).slices


def clusters(tiles: Pixels) -> Iterator[Pixels]:
    """Groups tiles that are close enough to be one paragraph."""
    if tiles.any():
        count, labels = cv2.connectedComponents(cv2.dilate(tiles.astype(np.uint8), np.ones((3, 5))))
        yield from (tiles & (labels == label) for label in range(1, count))


def box_around(tiles: Pixels) -> Box:
    return Box(*cv2.boundingRect(tiles.astype(np.uint8))).scaled(TILE)


class Motion:
    def __init__(self, half: Pixels, now: float) -> None:
        self._anchor = half.copy()
        shape = half.shape[0] // _HALF_TILE, half.shape[1] // _HALF_TILE
        self._moved_at = np.full(shape, now)
        self._moved_before = np.full(shape, -np.inf)
        self._stirred_at = np.full(shape, now)
        self._stirring_since = np.full(shape, now)
        self._changed_since = np.full(shape, now)
        self._fading = np.zeros(shape, bool)
        self._strikes = np.zeros(shape, int)
        self._struck_at = np.full(shape, now)

    def update(self, half: Pixels, now: float) -> Pixels:
        """Returns the tiles that moved. A slow fade adds up until it counts."""
        moved = tiles_with(differing(half, self._anchor), 1)
        jumped = tiles_with(differing(half, self._anchor, _JUMP), 1)
        whole_tiles = cv2.resize(moved.astype(np.uint8), half.shape[::-1], interpolation=cv2.INTER_NEAREST)
        cv2.copyTo(half, whole_tiles, self._anchor)
        # In a calm video each tile moves only now and then, but something near it always does.
        stirred = cv2.dilate(moved.astype(np.uint8), np.ones((7, 7))) > 0
        self._stirring_since[stirred & (now - self._stirred_at > _PAUSE_THAT_ENDS_MOTION)] = now
        self._stirred_at[stirred] = now
        self._fading[stirred] = cv2.dilate(jumped.astype(np.uint8), np.ones((11, 11)))[stirred] == 0
        self._moved_before = self._moved_at.copy()
        self._moved_at[moved] = now
        return moved

    def restless(self, now: float) -> Pixels:
        """Tiles that have kept moving, as in a video."""
        lasting = self._stirred_at - self._stirring_since > _SECONDS_UNTIL_RESTLESS
        stirring = lasting & (now - self._stirred_at < _PAUSE_THAT_ENDS_MOTION)
        return cv2.erode(stirring.astype(np.uint8), np.ones((5, 5))) > 0

    def noisy(self) -> Pixels:
        """Tiles that change now and then without bringing new words, as a clock does."""
        return np.asarray(_PATIENCE[self._strikes] > SETTLE_SECONDS)

    def moved_since(self, moment: float) -> Pixels:
        return np.asarray(self._moved_at > moment)

    def has_trail(self, spot: Box, now: float) -> bool:
        """Whether something was moving next to the spot just before this frame."""
        recent = now - self._moved_before < _PAUSE_THAT_ENDS_MOTION
        recent[tiles_under(spot)] = False
        return bool(recent[tiles_under(spot.padded(3 * TILE))].any())

    def settled(self, changed: Pixels, now: float) -> Pixels:
        """The changed tiles that are ready to be read."""
        self._strikes[~changed & (now - self._struck_at > _SECONDS_TO_FORGIVE)] = 0
        self._changed_since = np.where(changed, np.minimum(self._changed_since, now), np.inf)
        changed = changed & ~self.restless(now)
        still_for = now - self._moved_at
        at_rest = now - self._stirred_at >= np.maximum(_PATIENCE[self._strikes], self._fading * _FADE_SECONDS)
        noisy = self.noisy()
        # After a second, stop waiting for the neighbours.
        overdue = changed & ~noisy & (np.minimum(still_for, now - self._changed_since) >= _SECONDS_UNTIL_RESTLESS)
        ready = np.zeros_like(changed)
        for cluster in clusters(overdue):
            if at_rest[cluster].mean() > 0.5:
                ready |= cluster
        for cluster in (*clusters(changed & ~noisy), *clusters(changed & noisy)):
            if at_rest[cluster].all():
                ready |= cluster
        return np.asarray(ready)

    def excuse(self, now: float) -> None:
        """What has just moved is no video and no clock: it is read as soon as it rests, and not before."""
        stirred = self._stirred_at == now
        self._stirring_since[stirred] = self._changed_since[stirred] = now
        self._strikes[stirred] = 0

    def strike(self, area: Box, now: float) -> None:
        tiles = tiles_under(area.padded(TILE))
        self._strikes[tiles] = np.minimum(self._strikes[tiles] + 1, len(_PATIENCE) - 1)
        self._struck_at[tiles] = now

    def forgive(self, area: Box) -> None:
        self._strikes[tiles_under(area)] = 0
