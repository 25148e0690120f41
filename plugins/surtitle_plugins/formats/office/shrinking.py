"""Shrinks text that has outgrown its shape or table.

Sizes are written on the runs, because PowerPoint and LibreOffice read automatic fitting in different ways. The reader's
fonts are unknown, so widths are estimates, and text may always take as much room as its source did.
"""

import math
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import regex

from surtitle.api import Language, msg
from surtitle.layout.text import UNSPACED
from surtitle_plugins.formats.office.draft import Draft
from surtitle_plugins.formats.office.drawing_text import levels_of, read_runs, setting
from surtitle_plugins.formats.office.elements import Element, attribute, ensure, find, is_on

_EMU_PER_POINT = 12700
_POINTS_PER_UNIT = {"pt": 1.0, "in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4, "pc": 12.0, "pi": 12.0}
_SCALES = [percent / 100 for percent in range(100, 45, -5)]
_SMALLEST_POINTS = 8
_LEADING = 1.2
_BOLD = 1.08
_UNUSUAL_EMS = {"ijlI .,:;'!|": 0.27, "ftr()[]-": 0.36, "mwMWжмшщыю": 0.87}
_UNBROKEN = regex.compile(rf"\n|[{UNSPACED}]|[^\s{UNSPACED}-]+-?|[^\S\n]+|-")


def points(length: str) -> float:
    """Strict files may give a unit."""
    unit = _POINTS_PER_UNIT.get(length[-2:])
    return float(length[:-2]) * unit if unit else float(length) / _EMU_PER_POINT


def _share(percentage: str) -> float:
    return float(percentage[:-1]) / 100 if percentage.endswith("%") else float(percentage) / 100_000


@cache
def _ems(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1
    usual = 0.68 if letter.isupper() else 0.55
    return next((ems for letters, ems in _UNUSUAL_EMS.items() if letter in letters), usual)


@dataclass(frozen=True, eq=False)
class TextBox:
    """A text body and the room inside its margins, in points."""

    body: Element
    width: float
    height: float
    inherited: Sequence[Element] = ()
    wraps: bool = True
    autofit: float = 1.0

    @classmethod
    def of_shape(
        cls, body: Element, width: float, height: float, parents: Sequence[Element] = (), styles: Sequence[Element] = ()
    ) -> "TextBox":
        """`parents` are the text bodies of the placeholders that the shape follows."""
        chain = [find(owner, "bodyPr") for owner in (body, *parents)]
        width -= sum(points(setting(chain, side, "91440")) for side in ("lIns", "rIns"))
        height -= sum(points(setting(chain, side, "45720")) for side in ("tIns", "bIns"))
        if setting(chain, "vert", "horz") != "horz":
            width, height = height, width
        columns = max(1, int(setting(chain, "numCol", "1")))
        autofit = _share(attribute(find(body, "bodyPr/normAutofit"), "fontScale", "100%"))
        return cls(body, width / columns, height * columns, styles, setting(chain, "wrap", "") != "none", autofit)

    def need(self, scale: float) -> tuple[float, float]:
        """The width of the widest thing that cannot wrap, and the height."""
        widest = height = 0.0
        for index, paragraph in enumerate(self.body.iterfind("{*}p")):
            levels = levels_of(paragraph, self.inherited)
            text, advances, size = self._measure(paragraph, levels, scale)
            margin = points(setting(levels, "marL", "0"))
            room = self.width - margin if self.wraps else math.inf
            lines, used = 1, 0.0
            for word in _UNBROKEN.finditer(text):
                advance = sum(advances[word.start() : word.end()])
                if word[0] == "\n" or (used and used + advance > room and not word[0].isspace()):
                    lines, used = lines + 1, 0.0
                used += advance
                widest = max(widest, margin + (advance if self.wraps else used))
            line = size * _LEADING
            height += lines * _spacing(levels, "lnSpc", line, line) + _spacing(levels, "spcAft", line, 0)
            height += _spacing(levels, "spcBef", line, 0) if index else 0
        return widest, height

    def shrink(self, scale: float) -> None:
        for paragraph in self.body.iterfind("{*}p"):
            defaults = [find(level, "defRPr") for level in levels_of(paragraph, self.inherited)]
            styles = [ensure(run, "rPr") for run in paragraph.iterchildren("{*}r", "{*}fld", "{*}br")]
            for style in (*styles, ensure(paragraph, "endParaRPr", ())):
                style.set("sz", str(round(_size([style, *defaults], scale) * 100)))

    def _measure(self, paragraph: Element, levels: list[Element], scale: float) -> tuple[str, list[float], float]:
        defaults = [find(level, "defRPr") for level in levels]
        text, advances, sizes = [], [], []
        for piece in read_runs(paragraph):
            styles = [piece.style, *defaults]
            sizes.append(_size(styles, scale) * self.autofit)
            em = sizes[-1] * (_BOLD if is_on(setting(styles, "b", "0")) else 1)
            text.append(piece.text.upper() if setting(styles, "cap", "") == "all" else piece.text)
            advances += [_ems(letter) * em for letter in text[-1]]
        empty = _size([find(paragraph, "endParaRPr"), *defaults], scale) * self.autofit
        return "".join(text), advances, max(sizes, default=empty)


def _size(styles: Sequence[Element | None], scale: float) -> float:
    size = float(setting(styles, "sz", "1800")) / 100
    return size if scale == 1 else max(math.floor(size * scale * 2) / 2, min(size, _SMALLEST_POINTS))


def _spacing(levels: list[Element], name: str, line: float, default: float) -> float:
    for level in levels:
        if (share := find(level, f"{name}/spcPct")) is not None:
            return _share(share.get("val", "0")) * line
        if (fixed := find(level, f"{name}/spcPts")) is not None:
            return float(fixed.get("val", 0)) / 100
    return default


def fit_boxes(draft: Draft, place: str, rows: Sequence[Sequence[TextBox]], spare: float = 0) -> None:
    """One shape, or a table's rows of cells, which may grow by `spare` points. Call it before the text changes.

    A word that is too wide shrinks its own box. Too much height shrinks them all alike.
    """
    boxes = [box for row in rows for box in row]

    def texts() -> list[str]:
        return ["".join(box.body.itertext()) for box in boxes]

    def needed_height(scales: Mapping[TextBox, float]) -> float:
        return sum(max((max(box.height, box.need(scales[box])[1]) for box in row), default=0) for row in rows)

    def largest(fitting: Iterator[float]) -> float:
        if (scale := next(fitting, None)) is None:
            draft.omit(place, msg("A translation may not fit its box, even at the smallest readable size."))
        return scale or _SCALES[-1]

    source, widths = texts(), {box: max(box.width, box.need(1)[0]) for box in boxes}
    given = sum(max((box.height for box in row), default=0) for row in rows)
    height = max(given + spare, needed_height(dict.fromkeys(boxes, 1)))

    def fit(_: Language) -> None:
        if texts() == source:
            return
        own = {box: largest(scale for scale in _SCALES if box.need(scale)[0] <= widths[box]) for box in boxes}
        capped = {common: {box: min(scale, common) for box, scale in own.items()} for common in _SCALES}
        common = largest(scale for scale in _SCALES if needed_height(capped[scale]) <= height)
        for box, scale in capped[common].items():
            if scale < 1:
                box.shrink(scale)

    draft.finishers.append(fit)


def fit_table(draft: Draft, place: str, table: Element, spare: float, styles: Sequence[Element]) -> None:
    """Rows grow by themselves. `spare` is how far the table may grow, in points."""
    widths = [points(column.get("w", "0")) for column in table.iterfind("{*}tblGrid/{*}gridCol")]
    rows = []
    for row in table.iterfind("{*}tr"):
        boxes = []
        for column, cell in enumerate(row.iterfind("{*}tc")):
            if (body := find(cell, "txBody")) is not None:
                own = [find(cell, "tcPr")]
                width = sum(widths[column : column + int(cell.get("gridSpan", 1))])
                width -= sum(points(setting(own, side, "91440")) for side in ("marL", "marR"))
                margins = sum(points(setting(own, side, "45720")) for side in ("marT", "marB"))
                boxes.append(TextBox(body, width, points(row.get("h", "0")) - margins, styles))
        rows.append(boxes)
    fit_boxes(draft, place, rows, spare)
