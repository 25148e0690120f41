"""Colour pictures as one value for each pixel."""

import cv2
import numpy as np

from surtitle.api import Pixels


def largest_channel(pixels: Pixels) -> Pixels:
    """NumPy's `max` is many times slower along so short an axis."""
    blue, green, red = cv2.split(pixels)
    return np.asarray(np.maximum(np.maximum(blue, green), red))


def distance(one: Pixels, other: Pixels) -> Pixels:
    """In the channel that differs most."""
    return largest_channel(cv2.absdiff(one, other))


def unlikeness(one: Pixels, other: Pixels) -> Pixels:
    """Compression spreads a letter's hue much further than its brightness, so hue counts for less."""
    brightness = cv2.absdiff(cv2.cvtColor(one, cv2.COLOR_BGR2GRAY), cv2.cvtColor(other, cv2.COLOR_BGR2GRAY))
    return cv2.max(brightness, distance(one, other) // 4)


def ranked(values: Pixels, share: float = 0.5, axis: int = 0) -> Pixels:
    """The median, or another quantile, as floats. NumPy's own take longer to set up than to sort a line's pixels."""
    ordered = values.astype(np.float32)
    ordered.sort(axis)
    return np.asarray(ordered.take(round(share * (values.shape[axis] - 1)), axis))
