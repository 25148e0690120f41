"""Tells the lettering of a logo from a label."""

from collections.abc import Sequence

import cv2
import numpy as np
import regex

from surtitle.api import Box, Pixels
from surtitle.layout.channels import largest_channel
from surtitle.layout.text import Line
from surtitle.layout.word_lists import LISTED, has_word

_BRAND = regex.compile(r"\p{Lu}?\p{Ll}+(?:\p{Lu}\p{Ll}*)+|[!-~]+(?: [!-~]+)?[®™]")
_COMPANY = regex.compile(
    r"(?:\p{Lu}[\w&'’.-]*,? |& ){1,5}"
    r"(?:Inc|Ltd|Limited|LLC|LLP|PLC|plc|Corp|Corporation|Co|GmbH|AG|S\.?A|B\.?V|Oy|AB)\.?"
)
_LOCKUP = regex.compile(r"(\p{Lu}\p{L}+) ?\| ?\p{L}+(?: \p{L}+)?")
_LONGEST = 26
_MARGIN, _MARGIN_FOR_CAPITALS, _MARGIN_OF_A_PAGE = 0.2, 0.25, 0.14
"""Of the frame's height, at its top and its bottom."""


def logos_among(lines: Sequence[Line], image: Pixels) -> set[Line]:
    """A word that is spelled as a brand is, or a few beside an emblem in a corner or a letterhead, with their motto."""
    frame = Box.of_shape(image.shape)
    short = [line for line in lines if len(line.text) <= _LONGEST and _could_be_a_name(line.text) and not line.bulleted]
    marks = {line for line in short if _is_in_a_corner(line, lines, frame) and _has_an_emblem(line, lines, image)}
    marks |= {line for line in short if frame.height > frame.width and _is_a_letterhead(line, lines, image)}
    marks |= {line for line in lines if _is_a_lockup(line, lines, image)}
    named = [mark for mark in marks if len(mark.text) > 2 or not mark.text.isascii()]
    mottos = {line for line in lines for mark in named if _is_motto(line, mark) or _is_its_emblem(line, mark)}
    return marks | mottos | {line for line in short if _BRAND.fullmatch(line.text) or _heads_a_company(line, lines)}


def _could_be_a_name(text: str) -> bool:
    words = text.split()
    return len(words) < 3 or (len(words) == 3 and not words[-1].islower())


def _heads_a_company(line: Line, lines: Sequence[Line]) -> bool:
    """One large word, right above a company's name that begins with it."""
    return any(
        line.size > 2 * each.size
        and 0 < each.baseline - line.baseline < line.size
        and each.box.overlap_x(line.box) > 0
        and _COMPANY.fullmatch(each.text)
        and each.text.split()[0].rstrip(",").casefold() == line.text.casefold()
        for each in lines
    )


def _is_in_a_corner(line: Line, lines: Sequence[Line], frame: Box) -> bool:
    """At the top, the largest line is the title, even with an icon before it. Cards and cells have fellows."""
    box, margin = line.box, _MARGIN_FOR_CAPITALS if line.text.isupper() else _MARGIN
    top, left = box.centre_y < margin * frame.height, box.right < 0.35 * frame.width
    if not ((top or box.centre_y > (1 - margin) * frame.height) and (left or box.x > 0.65 * frame.width)):
        return False
    worded = (each.size for each in lines if each is line or sum(map(str.isalpha, each.text)) > 2)
    headings = (each for each in lines if each.box.y < box.bottom and each.box.overlap_x(box) < 0)
    has_a_rival = any(each.size > 0.7 * line.size and len(each.text) > 2 * len(line.text) for each in headings)
    is_title = top and (left or " " in line.text) and line.size > 0.9 * max(worded) and not has_a_rival
    alike = [each for each in lines if abs(each.size / line.size - 1) < 0.06]
    row = [each for each in alike if abs(each.baseline - line.baseline) < 2]
    column = [each for each in alike if abs(each.box.x - box.x) < line.size / 8]
    is_a_heading = top and " " in line.text and line.size > frame.height / 26
    return len(row) < 3 and len(column) < 4 and not (is_title or is_a_heading)


def _is_a_letterhead(line: Line, lines: Sequence[Line], image: Pixels) -> bool:
    """On a page, a logo may be in the middle, or the largest text. A heading has fellows, and a title common words."""
    share, words = line.box.centre_y / len(image), regex.findall(r"\p{L}+", line.text)
    if _MARGIN_OF_A_PAGE < share < 1 - _MARGIN_OF_A_PAGE or not words:
        return False
    alike = (each for each in lines if each is not line and abs(each.size / line.size - 1) < 0.06)
    has_fellows = any(min(abs(e.box.x - line.box.x), abs(e.baseline - line.baseline)) < line.size / 2 for e in alike)
    is_a_phrase = words[0].istitle() and words[-1].islower()
    if has_fellows or is_a_phrase or not _has_an_emblem(line, lines, image):
        return False
    return share > 0.5 or (line.text.isascii() and not any(all(has_word(each, w) for w in words) for each in LISTED))


def _is_a_lockup(line: Line, lines: Sequence[Line], image: Pixels) -> bool:
    """An emblem, a name, a bar and a division's name are a logo anywhere, as in a screenshot. A title is not."""
    if not (found := _LOCKUP.fullmatch(line.text)) or line.size > 0.9 * max(each.size for each in lines):
        return False
    return not has_word("en", found[1]) and _has_an_emblem(line, lines, image)


def _has_an_emblem(line: Line, lines: Sequence[Line], image: Pixels) -> bool:
    """A small drawing of its own, close by or around the words."""
    area = line.box.padded(5 * line.size).clipped(Box.of_shape(image.shape))
    gradient = largest_channel(cv2.morphologyEx(image[area.slices], cv2.MORPH_GRADIENT, np.ones((3, 3))))
    edges = (gradient > 40).astype(np.uint8)
    for each in lines:
        if len(each.text) > 2:
            edges[each.box.padded(2).relative_to(area).slices] = 0
    inside, near = Box.of_shape(edges.shape).padded(-1), line.box.padded(line.size).relative_to(area)
    shapes = (Box(*each) for each in cv2.connectedComponentsWithStats(edges)[2][1:, :4].tolist())
    return any(
        inside.contains(shape)
        and shape.overlaps(near)
        and min(shape.width, shape.height) > 0.85 * line.size
        and not _is_a_plain_box(edges[shape.slices])
        for shape in shapes
    )


def _is_a_plain_box(edges: Pixels) -> bool:
    rim = max(4, min(edges.shape) // 6)
    return not edges[rim:-rim, rim:-rim].any()


def _is_its_emblem(line: Line, mark: Line) -> bool:
    """Rings and bars may be read as a few large letters."""
    return len(line.text) < 5 and line.size > 1.3 * mark.size and line.box.overlaps(mark.box.padded(mark.size))


def _is_motto(line: Line, mark: Line) -> bool:
    near = line.box.overlap_y(mark.box) > -0.5 * mark.size and line.box.overlap_x(mark.box) > 0
    return near and line.box.width < 2.2 * mark.box.width and line.size < 1.5 * mark.size
