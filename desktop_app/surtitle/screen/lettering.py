"""Where a screenshot has lines of text, and icons. It is rough, but takes a fraction of OCR's time."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, pairwise
from statistics import median

import cv2
import numpy as np

from surtitle.api import Box, Pixels

_CONTRAST = 48


class Lettering:
    def __init__(self, pixels: Pixels) -> None:
        self._grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
        outlines = cv2.morphologyEx(self._grey, cv2.MORPH_GRADIENT, np.ones((2, 2)))
        self._ink = cv2.threshold(outlines, _CONTRAST, 255, cv2.THRESH_BINARY)[1]
        self._chains = list(_chains(self._pieces(self._ink, widest=8)))

    @cached_property
    def items(self) -> list[Box]:
        """Each icon, and each phrase."""
        return [box for chain in self._chains for box in (chain if _are_buttons(chain) else [Box.around(chain)])]

    @cached_property
    def lines(self) -> list[Box]:
        boxes = (Box.around(chain) for chain in self._chains if _are_letters(chain))
        return [box for box in boxes if self._is_plain(box)]

    @cached_property
    def patches(self) -> list[Box]:
        """Lines again, as patches of strokes. Large Chinese letters and thin Latin ones fall into pieces."""
        unit = max(2, len(self._ink) // 200)
        ink = self._ink
        for shape in (1, 24 * unit), (24 * unit, 1):
            ink = cv2.subtract(ink, cv2.morphologyEx(self._ink, cv2.MORPH_OPEN, np.ones(shape, np.uint8)))
        patches = self._pieces(cv2.morphologyEx(ink, cv2.MORPH_CLOSE, np.ones((unit, 3 * unit), np.uint8)), widest=60)
        return [box for box in patches if box.width > 3 * box.height and self._is_plain(box) and self._is_written(box)]

    def _pieces(self, ink: Pixels, widest: int) -> list[Box]:
        stats = cv2.connectedComponentsWithStats(ink)[2][1:, :4]
        width, height = stats[:, 2], stats[:, 3]
        fits = (height >= 5) & (height < 0.2 * len(ink)) & (width < widest * height) & (width > 2)
        return [Box(*each) for each in stats[fits].tolist()]

    def _is_plain(self, box: Box) -> bool:
        """Letters have one colour and their background another, unlike a row of webcams."""
        counts = np.bincount(self._grey[box.slices][::2, ::2].ravel() // 16, minlength=2)
        return bool(np.sort(counts)[-2:].sum() > 0.45 * counts.sum())

    def _is_written(self, box: Box) -> bool:
        """Strokes cross its upper and its lower part as well as its middle, unlike a button with a label."""
        ink = self._ink[box.slices][[round(share * box.height) for share in (0.3, 0.5, 0.7)]]
        return bool((ink[:, 1:] > ink[:, :-1]).sum(axis=1).min() > 2 * box.width / box.height)


def _gap_in(chain: list[Box]) -> float:
    """In heights."""
    return median(b.x - a.right for a, b in pairwise(chain)) / median(each.height for each in chain)


def _are_buttons(chain: list[Box]) -> bool:
    return len(chain) > 2 and _gap_in(chain) > 0.45 and all(each.width > 0.75 * each.height for each in chain)


def _are_letters(chain: list[Box]) -> bool:
    """Icons stand further apart, or are tiles of one size."""
    tiles = sum(one[2:] == other[2:] and one.width > 1.2 * one.height for one, other in combinations(chain[:6], 2))
    is_long = len(chain) > 1 and Box.around(chain).width > 1.8 * median(each.height for each in chain)
    return is_long and _gap_in(chain) < 0.22 and 3 * tiles < len(chain)


def _chains(marks: list[Box]) -> Iterator[list[Box]]:
    """Marks of a like height that follow each other closely."""
    growing: dict[int, list[list[Box]]] = {}
    for mark in sorted(marks):
        band = mark.bottom // 16
        near = (chain for each in (band, band - 1, band + 1) for chain in growing.get(each, ())[-4:])
        for chain in near:
            last = chain[-1]
            low, high = sorted((last.height, mark.height))
            if mark.x - last.right < 0.9 * high and high < 2 * low and last.overlap_y(mark) > 0.6 * low:
                chain.append(mark)
                break
        else:
            growing.setdefault(band, []).append([mark])
    for chains in growing.values():
        yield from chains
