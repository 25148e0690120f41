"""A slide has few sizes of text, so lines that look alike correct each other's estimates."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from surtitle.layout.text import Line, same_colour

_ERROR, _ERROR_OF_A_LETTER, _ENOUGH_LETTERS = 0.02, 0.1, 30


def with_pooled_sizes(lines: Sequence[Line]) -> list[Line]:
    """The shorter a line is, the less sure its size, and the further it moves towards those of longer ones."""
    sizes = np.log([line.size for line in lines])
    letters = np.array([min(len(line.text) * (1 if line.text.isascii() else 2), _ENOUGH_LETTERS) for line in lines])
    errors = _ERROR + _ERROR_OF_A_LETTER / np.sqrt(letters)
    pooled = []
    for line, size, error in zip(lines, sizes, errors, strict=True):
        near = np.flatnonzero(np.abs(sizes - size) < 3 * error)
        alike = [each for each in near.tolist() if _look_alike(line, lines[each])]
        weights = letters[alike] * np.exp(-(((sizes[alike] - size) / error) ** 2) / 2)
        pooled.append(replace(line, size=float(np.exp(weights @ sizes[alike] / weights.sum()))))
    return pooled


def _look_alike(one: Line, other: Line) -> bool:
    first, second = (line.words[0].style.face for line in (one, other))
    return one.bold == other.bold and first.mono == second.mono and same_colour(one.colour, other.colour)
