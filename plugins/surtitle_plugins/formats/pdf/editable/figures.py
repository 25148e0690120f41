"""Sorts a page's ink into tables, rules and figures, and gives each figure the text that belongs to it."""

from collections.abc import Sequence

from surtitle.layout.rect import Rect
from surtitle_plugins.formats.pdf.editable.graphics import Graphics, Shape
from surtitle_plugins.formats.pdf.editable.grids import cells_of, table_of
from surtitle_plugins.formats.pdf.editable.parts import Figure, Item, Sheet, Table, Text, holds, overlap, padded

_PALE = 225
_MOST_OF_A_PAGE = 0.6
# In points.
_NEAR = 10, 5
_SMALLEST, _SMALLEST_ON_A_SCAN = 2, 12


def fill(sheet: Sheet, graphics: Graphics, texts: list[Text]) -> None:
    tables, drawings, backdrops = list[Table](), list[Rect](), list[Rect]()
    for shape in graphics.shapes():
        if shape.is_line:
            sheet.rules.append(shape.box)
        elif table := table_of(shape, texts, graphics):
            drawings += shape.drawn_across
            if len(table.cells) > 1 or _area(table.box) < _MOST_OF_A_PAGE * _area(sheet.area):
                tables.append(table)
            elif table.cells[0].fill:  # A mere border round the page is dropped.
                backdrops.append(shape.box)
        elif not graphics.is_scan:
            (backdrops if _is_backdrop(shape.box, texts, sheet) else drawings).append(shape.box)
        elif not _is_blemish(shape, sheet.area):
            drawings.append(shape.box)
    if backdrops:
        sheet.backdrop = Figure(Rect.around(backdrops))
        others = [*drawings, *(table.box for table in tables)]
        on_colour = (text for text in texts if min(text.background) < _PALE and holds(sheet.backdrop.box, text.box))
        sheet.backdrop.labels = [text for text in on_colour if not any(holds(box, text.box) for box in others)]
    if _is_poster(sheet, graphics, texts, tables):
        sheet.backdrop, sheet.rules = Figure(sheet.area, texts), []
        return
    texts = _without(texts, sheet.backdrop.labels if sheet.backdrop else [])
    figures = []
    for box in _figure_boxes(sheet, graphics, drawings):
        figure = Figure(box, checksum=graphics.checksum(box))
        if owner := _bulleted_by(box, texts):
            owner.icon, owner.box = figure, owner.box._replace(left=box.left)
            continue
        tables = [table for table in tables if not (holds(box, table.box) and _area(box) > _area(table.box))]
        figure.labels = [text for text in texts if _is_label(text, box, graphics.is_scan)]
        figure.box = Rect.around([box, *(padded(text.box, 1, 1) for text in figure.labels)])
        texts = _without(texts, figure.labels)
        figures.append(figure)
    sheet.items = _nested(tables, [*texts, *figures])


def _running_share(box: Rect, texts: Sequence[Text]) -> float:
    """How much of it is ordinary text on the paper."""
    running = (text for text in texts if text.block.is_running_text and min(text.background) >= _PALE)
    return sum(_area(text.box) for text in running if holds(box, text.box)) / _area(box)


def _is_backdrop(box: Rect, texts: Sequence[Text], sheet: Sheet) -> bool:
    return _area(box) > _MOST_OF_A_PAGE * _area(sheet.area) or (box.height > 50 and _running_share(box, texts) > 0.15)


def _is_poster(sheet: Sheet, graphics: Graphics, texts: Sequence[Text], tables: Sequence[Table]) -> bool:
    """Text may flow over a letterhead, but not over a design in which each paragraph has its place."""
    page = sheet.area
    coloured = graphics.coloured_share - sum(_area(each.box) for each in tables if len(each.cells) > 1) / _area(page)
    if not sheet.backdrop:
        return coloured > _MOST_OF_A_PAGE
    middle = page._replace(top=0.2 * page.height, bottom=0.85 * page.height)
    is_bare = _area(sheet.backdrop.box) > _MOST_OF_A_PAGE * _area(page) and _running_share(page, texts) < 0.08
    is_labelled = any(holds(middle, text.box) for text in sheet.backdrop.labels)
    return is_labelled or coloured > 0.15 or is_bare


def _is_blemish(shape: Shape, page: Rect) -> bool:
    """A speck on a scan, or the edge of the book."""
    shorter, longer = sorted((shape.box.width, shape.box.height))
    inner = padded(page, -3, -3)
    return longer < 3 or (Rect.around([shape.box, inner]) != inner and (shorter < 40 or shape.curved < 0.5))


def _figure_boxes(sheet: Sheet, graphics: Graphics, drawings: list[Rect]) -> list[Rect]:
    """A fraction's bar, or a chart's axis, belongs to what is drawn around it."""
    boxes = graphics.merged(drawings, *_NEAR)
    drawn = {
        rule
        for rule in sheet.rules
        for box in boxes
        if overlap(padded(box, 2, 4), rule) and rule.width < box.width + 20 and rule.height < box.height + 20
    }
    sheet.rules = [rule for rule in sheet.rules if rule.width > rule.height and rule not in drawn]
    least = _SMALLEST_ON_A_SCAN if graphics.is_scan else _SMALLEST
    return [box for box in graphics.merged([*boxes, *sorted(drawn)], *_NEAR) if max(box.width, box.height) > least]


def _is_label(text: Text, figure: Rect, is_scan: bool) -> bool:
    """An axis's numbers and its turned title stand just outside a chart."""
    if holds(figure, text.box) and _area(figure) > _area(text.box) / 2:
        return not (is_scan and text.block.is_running_text)
    is_slight = text.turn or not (text.is_prose or text.block.style.face.mono)
    return (
        bool(is_slight)
        and figure.height > 2 * text.size
        and overlap(padded(figure, 0.8 * text.size, 0.5 * text.size), text.box)
    )


def _bulleted_by(box: Rect, texts: list[Text]) -> Text | None:
    for text in texts:
        is_small = max(box.width, box.height) < 1.6 * text.size
        is_level = text.box.top < box.middle[1] < min(text.box.bottom, text.box.top + 2 * text.size)
        is_free = text.is_prose and not (text.block.marker or text.icon)
        if is_small and is_level and is_free and -text.size / 2 < text.box.left - box.right < 2.5 * text.size:
            return text
    return None


def _nested(tables: list[Table], items: list[Item]) -> list[Item]:
    """Puts each item into the smallest table that holds it, and returns those that are in none."""
    for table in sorted(tables, key=lambda table: _area(table.box)):
        inside = [item for item in items if holds(table.box, item.box) and _area(item.box) < _area(table.box)]
        for item, cell in zip(inside, cells_of(table, inside), strict=True):
            cell.items.append(item)
        taken = set(inside)
        items = [*(item for item in items if item not in taken), table]
    return items


def _without(texts: list[Text], labels: list[Text]) -> list[Text]:
    taken = set(labels)
    return [text for text in texts if text not in taken]


def _area(box: Rect) -> float:
    return box.width * box.height
