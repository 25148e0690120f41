"""Takes our floating windows out of a still, so that a snapshot reads what lies under them."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing

import numpy as np

from surtitle.api import Box, Pixels
from surtitle.platforms.capture.interface import Capture, Desktop

_MOST_SECONDS, _SECONDS_TO_PAINT = 2.0, 0.1


def uncover(
    still: Pixels, screen: Box, outlines: Sequence[list[Box]], desktop: Desktop, capture_under: Callable[[Box], Capture]
) -> None:
    """Changes `still` in place, within the outlines of our windows. The rest stays as the user saw it."""
    shapes = [[part.clipped(screen) for part in outline if part.overlaps(screen)] for outline in outlines]
    if not (shapes := [shape for shape in shapes if shape]):
        return
    area = Box.around(part for shape in shapes for part in shape)
    covered = still[area.relative_to(screen).slices]
    places = [[part.relative_to(area).slices for part in shape] for shape in shapes]

    def is_painted(under: Pixels | None) -> bool:
        """Without a compositor, a window holds our pixels until its program has painted over them."""
        return under is not None and not any(
            all(np.array_equal(under[part], covered[part]) for part in place) for place in places
        )

    with closing(capture_under(area)) as capture:
        deadline = time.monotonic() + _MOST_SECONDS
        while not is_painted(capture.grab().pixels) and time.monotonic() < deadline:
            desktop.wait(_SECONDS_TO_PAINT)
        time.sleep(_SECONDS_TO_PAINT)
        desktop.wait(0)
        under = capture.grab().pixels
    for part in (part for place in places for part in place):
        covered[part] = 0 if under is None else under[part]
