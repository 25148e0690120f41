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
