"""The room that a slide's text has: its shape, less what else stands there, and the free space beside it."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from surtitle.api import msg
from surtitle.layout.rect import Rect
from surtitle_plugins.formats.office.drawing_text import levels_of, setting
from surtitle_plugins.formats.office.elements import Element, attribute, find, is_on, points, qualified
from surtitle_plugins.formats.office.measuring import Size, size_of
from surtitle_plugins.formats.office.package import Part
from surtitle_plugins.formats.office.shapes import Frame, TextBody, families_of, move
from surtitle_plugins.formats.office.shrinking import DOUBT, MILD, UNNOTICED, Room, Table, TextBox
from surtitle_plugins.formats.office.slide_shapes import Shape

_MARGIN, _LOWEST_TABLE_EDGE = 0.03, 0.92
"""As shares of the slide."""
_CLEARANCE = 4
_MOST_GROWTH = 0.5
_MOST_SHAPES = 1000
"""A slide with more is a map or a plan. Each text then keeps to its own shape, so that the time stays linear."""
_SIDES = {"l": 0, "just": 0, "ctr": 0.5, "r": 1}


def boxes_of_slide(part: Part, own: Sequence[Shape], behind: Sequence[Shape], place: str) -> Iterator[TextBox | Table]:
    """`behind` are the shapes of its layout and master."""
    size = find(part.package.main.root, "sldSz")
    slide = Rect(0, 0, *(points(attribute(size, side, "0")) for side in ("cx", "cy")))
    shown = [shape for shape in (*own, *behind) if shape.bounds and not shape.is_hidden]
    shown = [shape for shape in shown if not slide.width or _meet(shape.bounds or slide, slide)]
    inks = {shape: ink for shape in shown if (ink := _ink(shape))}
    for shape in own:
        for table in shape.element.iter("{*}tbl"):
            others = (other.bounds if other.is_drawn else inks.get(other) for other in shown)
            yield _table(table, shape, _room_below(shape, list(filter(None, others)), slide), place)
        if not (frame := shape.frame) or not shape.bounds or shape not in inks:
            continue
        rooms = frame.rooms()
        if not (shape.is_rotated or frame.is_turned or frame.columns > 1 or len(shown) > _MOST_SHAPES):
            others = (_taken(other, inks.get(other), inks[shape]) for other in shown if other is not shape)
            rooms = _rooms(shape, frame, inks[shape], list(filter(None, others)), slide)
        families = [] if shape.inherited.is_title else families_of(part, shape.bounds)
        yield TextBox(shape.text, rooms, place, frame.wraps, clips=shape.is_drawn, families=families)


def _ink(shape: Shape) -> Rect | None:
    """Where a shape's text is."""
    paragraphs = shape.text.paragraphs() if (frame := shape.frame) else ()
    if not frame or not any(each.text.strip() for each in paragraphs):
        return None
    if frame.is_turned or frame.columns > 1:
        return frame.inner
    size = size_of(paragraphs, frame.inner.width * DOUBT if frame.wraps else math.inf)
    return _placed(size, frame.inner, _side(shape), frame.anchor)


def _side(shape: Shape) -> float:
    """0 for text at the left, and 1 at the right."""
    worded = (each for each in shape.text.body.iterfind("{*}p") if "".join(each.itertext()).strip())
    sides = [_SIDES.get(setting(levels_of(each, shape.inherited.styles), "algn", "l"), 0) for each in worded]
    return max(sides, key=sides.count, default=0)


def _placed(size: Size, area: Rect, side: float, anchor: float) -> Rect:
    left, top = area.left + side * (area.width - size.width), area.top + anchor * (area.height - size.height)
    return Rect(left, top, left + size.width, top + size.height)


def _taken(other: Shape, its_ink: Rect | None, ink: Rect) -> Rect | None:
    """What another shape takes up. Its text will grow too, so that is its whole frame, unless our text is in there."""
    if other.is_drawn:
        return other.bounds
    if its_ink and other.frame and not _meet(whole := Rect.around([its_ink, other.frame.inner]), ink):
        return whole
    return its_ink


def _rooms(shape: Shape, frame: Frame, ink: Rect, others: list[Rect], slide: Rect) -> list[Room]:
    side, inner = _side(shape), frame.inner
    margin = _MARGIN * slide.height
    page = Rect.around([ink, _grown(slide, -margin, -margin)])

    def clear(wanted: Rect) -> Rect:
        return _clear(_common(wanted, page) if slide.width else wanted, ink, others)

    def room(free: Rect, largest: float = 1) -> Room:
        # The edge or the middle that the text is aligned on stays where it is.
        width = _reach(inner.left + side * inner.width, free.left, free.right, side)
        height = _reach(inner.top + frame.anchor * inner.height, free.top, free.bottom, frame.anchor)
        return Room(width, height, largest, partial(_take, shape, frame, side, Size(width, height)))

    own = room(clear(inner))
    if shape.is_drawn:
        is_clear = own.width >= inner.width - 1 and own.height >= inner.height - 1
        return [each._replace(take=partial(_keep_size, frame, each)) for each in (frame.rooms() if is_clear else [own])]
    beside = clear(_grown(inner, _MOST_GROWTH * inner.width, 0))
    shifted = Room(beside.width, own.height, MILD, partial(_shift, shape, frame, beside))
    line = size_of(shape.text.paragraphs()[:1]).height
    higher = room(clear(_grown(inner, 0, max(_MOST_GROWTH * inner.height, line))), UNNOTICED)
    return [own, room(beside, UNNOTICED), *[higher] * frame.wraps, shifted]


def _take(shape: Shape, frame: Frame, side: float, room: Size, need: Size) -> None:
    inner, (left, top, right, bottom) = frame.inner, frame.insets
    if frame.wraps and (narrower := inner.width - room.width) > 1:
        frame.set_insets([left + side * narrower, top, right + (1 - side) * narrower, bottom])
    wider = max(0, min(room.width, need.width * DOUBT**2) - inner.width)
    higher = max(0, min(room.height, need.height) - inner.height)
    if (bounds := shape.bounds) and not shape.is_drawn and max(wider, higher) > 1:
        move(shape.element, _placed(Size(bounds.width + wider, bounds.height + higher), bounds, side, frame.anchor))


def _shift(shape: Shape, frame: Frame, free: Rect, need: Size) -> None:
    """Sideways, no further than it must."""
    width, (left, _, right, _) = min(free.width, need.width * DOUBT**2), frame.insets
    start = max(free.left, min(frame.inner.left + _side(shape) * (frame.inner.width - width), free.right - width))
    if shape.bounds:
        move(shape.element, shape.bounds._replace(left=start - left, right=start + width + right))


def _keep_size(frame: Frame, room: Room, need: Size) -> None:
    """A shape that follows its text would close in on a shorter one, and uncover what is behind it."""
    room.take(need)
    if frame.wraps and need.height <= room.height and (fitting := find(frame.settings[0], "spAutoFit")) is not None:
        fitting.tag = qualified(fitting, "noAutofit")


def _clear(area: Rect, ink: Rect, others: list[Rect]) -> Rect:
    """As much of `area` around the ink as is free of the others, and on the panel that the ink is on."""
    core = _grown(ink, -min(2, ink.width / 4), -min(_CLEARANCE, ink.height / 4))
    for other in sorted((each for each in others if _meet(each, area)), key=partial(_distance, ink)):
        if _common(other, core) == core:
            area = _common(area, Rect.around([ink, _grown(other, -_CLEARANCE, 0)]))
        elif _meet(other, area) and not _meet(other, core):
            cuts = (
                area._replace(right=max(ink.right, other.left - _CLEARANCE)) if other.left >= core.right else None,
                area._replace(left=min(ink.left, other.right + _CLEARANCE)) if other.right <= core.left else None,
                area._replace(bottom=max(ink.bottom, other.top)) if other.top >= core.bottom else None,
                area._replace(top=min(ink.top, other.bottom)) if other.bottom <= core.top else None,
            )
            area = _common(area, max(filter(None, cuts), key=lambda cut: cut.width * cut.height))
    return area


def _reach(fixed: float, start: float, end: float, share: float) -> float:
    """The greatest length between `start` and `end` that has `share` of itself before `fixed`."""
    return min((fixed - start) / share if share else math.inf, (end - fixed) / (1 - share) if share < 1 else math.inf)


def _grown(rect: Rect, x: float, y: float) -> Rect:
    return Rect(rect.left - x, rect.top - y, rect.right + x, rect.bottom + y)


def _common(one: Rect, other: Rect) -> Rect:
    return Rect(*map(max, one[:2], other[:2]), *map(min, one[2:], other[2:]))


def _meet(one: Rect, other: Rect) -> bool:
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom


def _distance(one: Rect, other: Rect) -> float:
    between = _common(one, other)
    return math.hypot(min(0, between.width), min(0, between.height))


def _room_below(shape: Shape, others: list[Rect], slide: Rect) -> float:
    if not (own := shape.bounds):
        return 0
    below = (
        each.top for each in others if each.top > own.middle[1] and each.left < own.right and own.left < each.right
    )
    return max(0, min([slide.height * _LOWEST_TABLE_EDGE, *below]) - own.bottom)


def _table(table: Element, shape: Shape, spare: float, place: str) -> Table:
    widths = [points(column.get("w", "0")) for column in table.iterfind("{*}tblGrid/{*}gridCol")]
    rows: list[tuple[float, list[tuple[TextBox, float, int]]]] = []
    for row in table.iterfind("{*}tr"):
        cells = []
        for column, cell in enumerate(row.iterfind("{*}tc")):
            if (body := find(cell, "txBody")) is None or is_on(cell.get("hMerge")) or is_on(cell.get("vMerge")):
                continue
            own = [find(cell, "tcPr")]
            width = sum(widths[column : column + int(cell.get("gridSpan", 1))])
            width -= sum(points(setting(own, side, "91440")) for side in ("marL", "marR"))
            margins = sum(points(setting(own, side, "45720")) for side in ("marT", "marB"))
            if setting(own, "vert", "horz") == "horz":
                # A table's style sets its first row in bold.
                is_header = not rows and is_on(attribute(find(table, "tblPr"), "firstRow"))
                text = TextBody(body, shape.inherited._replace(is_bold=is_header), starts_at_top=False)
                box = TextBox(text, [Room(width, math.inf)], place, families=[(table, column if rows else None)])
                cells.append((box, margins, max(1, int(cell.get("rowSpan", 1)))))
        rows.append((points(row.get("h", "0")), cells))
    return Table(rows, spare, msg("{place}, table", place))
