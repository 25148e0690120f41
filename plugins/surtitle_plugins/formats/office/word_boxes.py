"""The places in a Word document that do not grow with their text: shapes, frames and the cells of tables."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from surtitle.api import Language, msg
from surtitle.layout.rect import Rect
from surtitle_plugins.formats.office.elements import LENGTH, Element, attribute, find, look_of, name_of, points
from surtitle_plugins.formats.office.measuring import Size
from surtitle_plugins.formats.office.package import Part
from surtitle_plugins.formats.office.shapes import Frame, bounds_of, families_of, narrowed
from surtitle_plugins.formats.office.shrinking import MILD, Room, TextBox
from surtitle_plugins.formats.office.word_styles import length_of, value_of
from surtitle_plugins.formats.office.word_text import WordLayout, WordText, columns_in, parts_of
from surtitle_plugins.formats.office.word_writing import set_value

_VML_INSETS = ("7.2pt", "3.6pt", "7.2pt", "3.6pt")


def boxes_of_story(layout: WordLayout, part: Part, place: str, target: Language) -> Iterator[TextBox]:
    is_margin = name_of(part.root) in ("hdr", "ftr")
    copies = dict(_copies(part.root))
    copied = set(copies.values())
    contents = [each for each in part.root.iter("{*}txbxContent") if each not in copied]
    for content in contents:
        if box := _text_box(layout, part, content, copies.get(content), msg("{place}, text box", place)):
            yield box
    for table in part.root.iter("{*}tbl"):
        yield from _cells(layout, table, msg("{place}, table", place), target, is_margin)
    yield from _frames(layout, part.root, msg("{place}, frame", place))
    lines = [*part.root.iterfind("{*}p"), *part.root.iterfind("{*}body/{*}p")]
    # A longer header pushes every page down, and a longer title pushes a flowchart off its page.
    if is_margin or 2 * _length(contents) + _length(copied) > _length([part.root]):
        for line in (each for each in lines if find(each, "pPr/framePr") is None):
            rooms = [Room(layout.width_for(line), 0)]
            text, wraps = WordText(layout, [line], keeps_spacing=True), find(line, "r/tab") is None
            yield TextBox(text, rooms, place, wraps, is_loose=True, families=[part])


def _length(elements: Iterable[Element]) -> int:
    return sum(len(text.text or "") for each in elements for text in each.iter("{*}t"))


def _copies(root: Element) -> Iterator[tuple[Element, Element]]:
    """Each text box that is stored again for older programs, with that copy."""
    for choices in root.iter("{*}AlternateContent"):
        new, old = (choices.findall(f"{{*}}{name}//{{*}}txbxContent") for name in ("Choice", "Fallback"))
        if len(new) == len(old):
            yield from zip(new, old, strict=True)


def _text_box(layout: WordLayout, part: Part, content: Element, copy: Element | None, place: str) -> TextBox | None:
    holder = content.getparent()
    text = WordText(layout, [content], [] if copy is None else [copy])
    if name_of(holder) == "textbox":
        rooms, wraps = _vml_rooms(holder), _vml_style(holder.getparent()).get("mso-wrap-style") != "none"
        grows = _vml_style(holder).get("mso-fit-shape-to-text") in ("t", "true")
    elif bounds := bounds_of(shape := holder.getparent()):
        frame = Frame.of(shape, bounds, [find(shape, "bodyPr")])
        own, narrow = frame.rooms()

        def take(need: Size) -> None:
            narrow.take(need)
            if copy is not None:
                _narrow_vml(copy.getparent())

        rooms, wraps = [own, narrow._replace(take=take)], frame.wraps
        grows = find(shape, "bodyPr/spAutoFit") is not None
    else:
        return None
    if not rooms:
        return None
    families = families_of(part, Rect(0, 0, *rooms[0][:2]))
    if grows:  # Word does not keep the height that it stores for such a box up to date.
        return TextBox(text, [Room(rooms[0].width, 0)], place, wraps, is_loose=True, families=families)
    return TextBox(text, rooms, place, clips=True, families=families)


def _vml_rooms(textbox: Element) -> list[Room]:
    shape = textbox.getparent()
    width, height = (_vml_extent(shape, side) for side in ("width", "height"))
    if min(width, height) <= 0:
        return []
    share = 0.71 if name_of(shape) == "oval" else 0.5 if shape.get("type") in ("#_x0000_t4", "#_x0000_t110") else 1
    is_turned = _vml_style(textbox).get("layout-flow", "").startswith("vertical")

    def inside(left: float, top: float, right: float, bottom: float) -> Size:
        size = width * share - left - right, height * share - top - bottom
        return Size(*size[:: -1 if is_turned else 1])

    insets = _vml_insets(textbox)
    narrow = inside(*narrowed(insets))
    return [Room(*inside(*insets)), Room(*narrow, MILD, lambda _: _narrow_vml(textbox))]


def _vml_extent(shape: Element, side: str) -> float:
    """Inside a group, a length is in the group's own units."""
    length = _vml_style(shape).get(side, "")
    if not LENGTH.fullmatch(length):
        return 0
    if name_of(group := shape.getparent()) != "group":
        return points(length, 4 / 3)
    units = [*group.get("coordsize", "1000,1000").split(","), ""][side == "height"].strip()
    return points(length, 1) * _vml_extent(group, side) / int(units) if units.isdecimal() and int(units) else 0


def _vml_insets(textbox: Element) -> list[float]:
    given = [each.strip() for each in (textbox.get("inset", "") + ",,,").split(",")]
    return [points(own if LENGTH.fullmatch(own) else usual) for own, usual in zip(given, _VML_INSETS, strict=False)]


def _narrow_vml(textbox: Element) -> None:
    textbox.set("inset", ",".join(f"{each:g}pt" for each in narrowed(_vml_insets(textbox))))


def _vml_style(element: Element) -> dict[str, str]:
    return dict(re.findall(r"([\w-]+)\s*:\s*([^;\s]*)", element.get("style", "")))


def _cells(layout: WordLayout, table: Element, place: str, target: Language, is_margin: bool) -> Iterator[TextBox]:
    """In a row that grows by itself, only a word that is wider than its cell needs help."""
    for cell, rows in _merged_cells(table):
        text, width = WordText(layout, [cell]), layout.cell_width(cell)
        height = sum(length_of([row], "trPr/trHeight", "val") for row in rows) - layout.margins(cell, "top", "bottom")
        if value_of([cell], "tcPr/textDirection") not in ("", "lrTb", "lrTbV", "tb", "tbV"):
            yield TextBox(text, [Room(max(height, 0) or math.inf, width)], place, is_loose=True)
        elif all(value_of([row], "trPr/trHeight", "hRule") == "exact" for row in rows):
            release = partial(_release, [find(rows[-1], "trPr/trHeight")])
            rooms = [Room(width, height), Room(width, math.inf, MILD, release)]
            yield TextBox(text, rooms, place, clips=True, families=[table])
        else:
            text = replace(text, keeps_spacing=True)
            divided = Room(width, math.inf, 1, partial(_hyphenate, text, target), target)
            yield TextBox(
                text, [Room(width, 0)] if is_margin else [Room(width, math.inf), divided], place, is_loose=True
            )


def _merged_cells(table: Element) -> list[tuple[Element, list[Element]]]:
    """Each cell with the rows that it spans."""
    cells: list[tuple[Element, list[Element]]] = []
    above: dict[int, list[Element]] = {}
    for row in parts_of(table, "tr"):
        for cell, span in columns_in(row):
            merge = find(cell, "tcPr/vMerge")
            if merge is not None and attribute(merge, "val") != "restart" and span.start in above:
                above[span.start].append(row)
            else:
                above[span.start] = [row]
                cells.append((cell, above[span.start]))
    return cells


def _frames(layout: WordLayout, root: Element, place: str) -> Iterator[TextBox]:
    """Paragraphs that follow each other with the same frame settings share one frame."""
    if root.find(".//{*}framePr") is None:
        return
    for look, group in groupby(root.iter("{*}p"), lambda paragraph: look_of(find(paragraph, "pPr/framePr"))):
        paragraphs = list(group)
        if look and value_of(paragraphs[:1], "pPr/framePr", "hRule") == "exact":
            width = length_of(paragraphs[:1], "pPr/framePr", "w") or layout.width_for(paragraphs[0])
            release = partial(_release, [find(each, "pPr/framePr") for each in paragraphs])
            rooms = [Room(width, length_of(paragraphs[:1], "pPr/framePr", "h")), Room(width, math.inf, MILD, release)]
            yield TextBox(WordText(layout, paragraphs), rooms, place, clips=True)


def _hyphenate(text: WordText, target: Language, _: Size) -> None:
    text.hyphenate(target)


def _release(heights: list[Element], _: Size) -> None:
    for height in heights:
        set_value(height, "hRule", "atLeast")
