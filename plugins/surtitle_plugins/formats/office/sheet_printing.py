"""Keeps a sheet on its printed pages when its columns and rows grow."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise

from surtitle_plugins.formats.office.elements import attribute, ensure, find, is_on
from surtitle_plugins.formats.office.sheet_grid import AFTER_PAGE_SETUP, Grid
from surtitle_plugins.formats.office.sheets import Worksheet

# By Excel's numbers, in points. With none, the reader's printer has Letter or A4, so this is what both hold.
_PAPERS = {"1": (612, 792), "5": (612, 1008), "3": (792, 1224), "8": (842, 1191), "9": (595, 842), "11": (420, 595)}
_PAPERS |= {"12": (729, 1032), "13": (516, 729)}
_ANY_PAPER = (595, 792)
_DOUBT = 0.06
"""Programs and printers differ by this much on what a page holds."""
_LEAST_ACROSS, _LEAST_DOWN = 0.7, 0.8
"""Columns that stray to a page of their own are worse than rows that do."""


class Printout:
    """Made before the grid changes."""

    def __init__(self, sheet: Worksheet, grid: Grid) -> None:
        self._root, self._grid, self.area = sheet.part.root, grid, sheet.print_area or grid.used
        setup, margins = find(self._root, "pageSetup"), find(self._root, "pageMargins")
        self._scale = max(10, int(attribute(setup, "scale", "100")))
        self._fits_itself = is_on(attribute(find(self._root, "sheetPr/pageSetUpPr"), "fitToPage"))
        paper = _PAPERS.get(attribute(setup, "paperSize"), _ANY_PAPER)
        width, height = paper[:: -1 if attribute(setup, "orientation") == "landscape" else 1]
        left, right, top, bottom = (
            72 * float(attribute(margins, side, "0.75")) for side in ("left", "right", "top", "bottom")
        )
        self.page_width = max(1, width - left - right) * 100 / self._scale * grid.digit / grid.printed_digit
        self._page_height = max(1, height - top - bottom) * 100 / self._scale
        self._columns, self._rows = self._widths(), self._heights()

    @property
    def spare_width(self) -> float:
        """What the columns can gain at no cost."""
        return 0 if self._fits_itself else max(0, self.page_width * (1 - _DOUBT) - sum(map(sum, self._columns)))

    def keep_pages(self) -> None:
        """By printing a little smaller. Only a list that ran over several pages may run over more."""
        across = [
            share
            for old, new in zip(self._columns, self._widths(), strict=True)
            for share in _shares(old, new, self.page_width)
        ]
        down = [
            share
            for old, new in zip(self._rows, self._heights(), strict=True)
            if sum(old) <= self._page_height * (1 + _DOUBT)
            for share in _shares(old, new, self._page_height)
        ]
        least = min([1, *(s for s in across if s >= _LEAST_ACROSS), *(s for s in down if s >= _LEAST_DOWN)])
        if least < 1 and not self._fits_itself:
            scale = max(10, math.floor(self._scale * least))
            ensure(self._root, "pageSetup", AFTER_PAGE_SETUP).set("scale", str(scale))

    def _widths(self) -> list[list[float]]:
        return self._stretches(
            "colBreaks", self.area.left, min(self.area.right, self._grid.used.right), self._grid.width
        )

    def _heights(self) -> list[list[float]]:
        last = min(self.area.bottom, self._grid.used.bottom)
        return self._stretches("rowBreaks", self.area.top, last, self._grid.height)

    def _stretches(self, breaks: str, first: int, last: int, length: Callable[[int], float]) -> list[list[float]]:
        """The lengths between the page breaks that the author made."""
        after = {int(each.get("id", 0)) + 1 for each in self._root.iterfind(f"{{*}}{breaks}/{{*}}brk")}
        starts = [first, *sorted(each for each in after if first < each <= last), last + 1]
        return [list(map(length, range(*ends))) for ends in pairwise(starts)]


def _shares(old: list[float], new: list[float], page: float) -> Iterator[float]:
    """For each page, the scale at which it still holds what it held."""
    if sum(old) <= page * (1 + _DOUBT):
        pages = [(sum(old), sum(new))]
    else:
        pages = [(0, 0)]
        for before, after in zip(old, new, strict=True):
            if pages[-1][0] + before > page:
                pages.append((0, 0))
            pages[-1] = pages[-1][0] + before, pages[-1][1] + after
    return (max(before, page * (1 - _DOUBT)) / after for before, after in pages if after > before)
