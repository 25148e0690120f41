"""Finds the dashes under text that could not be translated."""

import numpy as np

from surtitle.layout.canvas import ORIGINAL_MARK


def marked_rows(pixels):
    """The top row of each line of dashes."""
    colour = ORIGINAL_MARK.blue(), ORIGINAL_MARK.green(), ORIGINAL_MARK.red()
    rows = (np.abs(pixels.astype(int) - colour).max(axis=2) < 40).sum(axis=1) > 20
    return np.flatnonzero(np.diff(rows.astype(int), prepend=0) == 1).tolist()
