"""Boosted decision trees that say whether a line goes on from the one above. `tests/training/joins.py` grows them."""

from functools import cache

import numpy as np

from surtitle.api import Pixels
from surtitle_resources import FOLDER

WEIGHTS = FOLDER / "reading" / "joins.npz"
DEPTH = 5


def odds_of_joining(evidence: Pixels) -> Pixels:
    """Log odds for each row. Each tree is stored as a heap, with its leaves apart."""
    columns, thresholds, leaves = _trees()
    trees = np.arange(len(leaves))
    nodes = np.zeros((len(evidence), len(trees)), int)
    for _ in range(DEPTH):
        nodes = 2 * nodes + 1 + (np.take_along_axis(evidence, columns[trees, nodes], 1) > thresholds[trees, nodes])
    return np.asarray(leaves[trees, nodes - columns.shape[1]].sum(axis=1))


@cache
def _trees() -> tuple[Pixels, Pixels, Pixels]:
    with np.load(WEIGHTS) as stored:
        return stored["columns"], stored["thresholds"], stored["leaves"]
