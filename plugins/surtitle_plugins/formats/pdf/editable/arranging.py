"""Puts a page's items in reading order, by cutting it where nothing is: across into bands, and down into columns."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median_high

from surtitle.layout.rect import Rect
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.pdf.editable.bands import Band, Span, cut, horizontally, vertically
from surtitle_plugins.formats.pdf.editable.grids import MOST_COLUMNS, cells_of
from surtitle_plugins.formats.pdf.editable.parts import (
    Cell,
    Columns,
    Item,
    Paragraph,
    Part,
    Table,
    Text,
    box_of,
    texts_in,
)

_DEEPEST = 4
"""Tables within tables."""
# In points.
_WIDEST_ROW_GAP, _WIDEST_COLUMN_GAP = 30, 80


def set_level(items: Sequence[Item]) -> None:
    """A watermark, or a note along the margin, would cut across everything. It goes after the rest."""
    turned = [item for item in items if isinstance(item, Text) and item.turn]
    if turned and (others := [item for item in items if item not in turned]):
        rest = box_of(others)
        for text in turned:
            text.box = rest = rest._replace(top=rest.bottom + 4, bottom=rest.bottom + 4 + text.size)
            text.start, text.alignment = rest.left, Alignment.LEFT


def arranged(items: Sequence[Item], depth: int) -> list[Part]:
    if depth > _DEEPEST:
        return _in_sequence(items)
    parts: list[Part] = []
    for stretch in _stretches(cut(items, vertically), _WIDEST_COLUMN_GAP, lambda before, after: after > 1):
        columns = cut([item for band in stretch for item in band], horizontally)
        if not _are_running_text(columns):
            parts += _tabulated(stretch)
        elif not depth and _are_alike(columns):
            parts.append(Columns(columns))
        else:
            parts.append(_table([[item for column in columns for item in column]]))
    return parts


def _united(spans: Iterable[Span]) -> list[Span]:
    united: list[Span] = []
    for start, end in sorted(spans):
        if united and start < united[-1][1]:
            start, end = united[-1][0], max(end, united.pop()[1])
        united.append((start, end))
    return united


def _stretches(bands: list[Band], widest_gap: float, goes_on: Callable[[int, int], bool]) -> list[list[Band]]:
    """Bands that gutters run through. `goes_on` takes the numbers of columns without and with the next band."""
    stretches: list[list[Band]] = []
    spans: list[Span] = []
    for band in bands:
        together = _united([*spans, *map(horizontally, band)])
        near = stretches and box_of(band).top - box_of(stretches[-1][-1]).bottom < widest_gap
        if near and len(spans) > 1 and goes_on(len(spans), len(together)):
            stretches[-1].append(band)
            spans = together
        else:
            stretches.append([band])
            spans = _united(map(horizontally, band))
    return stretches


def _are_running_text(columns: list[Band]) -> bool:
    """In a table, the paragraphs of a row start level."""
    tops = [[text.box.top for text in texts_in(column) if text.block.is_running_text] for column in columns]
    if len(tops := [each for each in tops if each]) < 2:
        return False
    level = sum(any(abs(top - other) < 1 for other in tops[1]) for top in tops[0])
    return level < 3 or level < 0.8 * len(tops[0])


def _are_alike(columns: list[Band]) -> bool:
    """By their running text, since a long line of code may stick out."""
    widths = [[text.box.width for text in texts_in(column) if text.block.is_running_text] for column in columns]
    usual = [median_high(each or [0]) for each in widths]
    return max(usual) < 1.25 * min(usual)


def _tabulated(bands: list[Band]) -> Iterator[Part]:
    for stretch in _stretches(bands, _WIDEST_ROW_GAP, lambda before, after: after >= before):
        while_divided = max((at for at, band in enumerate(stretch, 1) if len(cut(band, horizontally)) > 1), default=0)
        rows, rest = stretch[:while_divided], stretch[while_divided:]
        texts = texts_in(item for band in rows for item in band)
        by_tabs = (
            len(rows) == 1
            or any(text.block.leader for text in texts)
            or all(text.block.style.face.mono for text in texts)
        )
        if (
            rows
            and not (by_tabs and all(map(_is_one_line, rows)))
            and len(_united(horizontally(item) for band in rows for item in band)) <= MOST_COLUMNS
        ):
            yield _table(rows)
            rows = []
        for band in rows + rest:
            yield from _in_sequence(band)


def _is_one_line(band: Band) -> bool:
    lines = [item for item in band if isinstance(item, Text) and (item.block.line_count == 1 or item.block.leader)]
    return len(lines) == len(band) and max(vertically(line)[0] for line in lines) < min(
        vertically(line)[1] for line in lines
    )


def _in_sequence(items: Sequence[Item]) -> list[Part]:
    """Single lines that stand level are one paragraph."""
    lines: list[Band] = []
    for item in sorted(items, key=lambda item: (round(item.box.top / 4), item.box.left)):
        if lines and _is_one_line([*lines[-1], item]):
            lines[-1].append(item)
        else:
            lines.append([item])
    return [
        Paragraph(sorted(texts_in(line), key=lambda text: text.box.left)) if isinstance(line[0], Text) else line[0]
        for line in lines
    ]


def _table(rows: list[Band]) -> Table:
    items = [item for row in rows for item in row]
    columns = cut(items, horizontally)
    sides = [_align(texts_in(column)) for column in columns]
    across, down = [box_of(column) for column in columns], [box_of(row) for row in rows]
    xs = [
        across[0].left,
        *(_between(one, other, side) for (one, other), side in zip(pairwise(across), sides[1:], strict=True)),
        across[-1].right,
    ]
    ys = [down[0].top, *((one.bottom + other.top) / 2 for one, other in pairwise(down)), down[-1].bottom]
    cells = [
        Cell(Rect(left, top, right, bottom), range(row, row + 1), range(column, column + 1))
        for row, (top, bottom) in enumerate(pairwise(ys))
        for column, (left, right) in enumerate(pairwise(xs))
    ]
    table = Table(xs, ys, cells, is_ruled=False)
    for item, cell in zip(items, cells_of(table, items), strict=True):
        cell.items.append(item)
    table.cells = list(_widened(cells))
    return table


def _widened(cells: list[Cell]) -> Iterator[Cell]:
    """Words may grow into the empty cells that follow them."""
    last = None
    for cell in cells:
        if last and cell.columns.start and not cell.items:
            last.box, last.columns = Rect.around([last.box, cell.box]), range(last.columns.start, cell.columns.stop)
        else:
            last = cell if any(text.is_prose for text in texts_in(cell.items)) else None
            yield cell


def _between(one: Rect, other: Rect, side: Alignment) -> float:
    """The gutter goes to the first column, unless the second grows to the left too."""
    middle = (one.right + other.left) / 2
    return max(middle, other.left - 6) if side is Alignment.LEFT else middle


def _align(column: list[Text]) -> Alignment:
    """Figures line up with each other."""

    def in_line(side: Alignment) -> int:
        edges = sorted(text.box.left + side.value * text.box.width for text in column)
        return sum(other - one < 0.7 for one, other in pairwise(edges))

    side = max(Alignment, key=in_line)
    for text in column:
        if not text.is_prose or (text.block.line_count == 1 and 2 * in_line(side) >= len(column)):
            text.alignment = side
    return side
