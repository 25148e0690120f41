"""Web addresses that wrap over lines. A space in one would break it, and have its rest translated."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace

import regex

from surtitle.layout.runs import Run, Style, Words
from surtitle_plugins.formats.pdf.model import Clipping, PageLine

ADDRESS_START = r"(?:https?:|ftp:|www\.)"
_HEAD = regex.compile(rf"{ADDRESS_START}[!-~]*(?<![,;)>\]\"])$")
_TAIL = regex.compile(r"[!-~]*[\w/=#-](?![\p{L}\d])", regex.ASCII)
_UNFINISHED = regex.compile(r"(?:[-_=&%#~]|^\w+:/*|www\.)$")
_HAS_ITS_HOST = regex.compile(r"\w/|\.(?:com|org|net|edu|gov)\.?$")
_HOST = regex.compile(r"[\w.-]*\b(?:com|org|net|edu|gov)(?:/|$)")
_PATH = regex.compile(
    r"(?=.*[A-Za-z])(?:.*[_%=#]|.*/$|(?=.*/).*[\d.-]|.*\.(?:s?html?|pdf|aspx?|php|jsp|docx?|xlsx?|pptx?)$)"
)
_FOLDERS = regex.compile(r"(?!and/or$)[a-z]{3,}(?:/[a-z]+)+")
_SIGNS_AFTER = ".,;:)]"


def mend_addresses(lines: Sequence[PageLine], targets: Mapping[int, str]) -> None:
    """Ties each line that begins with the rest of an address to the line above. `targets` are the links'."""
    by_level = sorted(lines, key=lambda line: line.baseline)
    levels = [line.baseline for line in by_level]
    begun: dict[PageLine, str] = {}
    for above in by_level:
        if not (head := _HEAD.search(begun.get(above, "") + above.text)):
            continue
        size, box = above.style.size, above.box
        near = by_level[bisect_left(levels, above.baseline - 6 * size) : bisect_left(levels, above.baseline + 6 * size)]
        column = [each for each in near if each.box.left < box.right and box.left < each.box.right]
        line = next((each for each in column if 0.7 < (each.baseline - above.baseline) / size < 2.1), None)
        if line and not (line.listed or line.wraps_from) and (tail := _TAIL.match(line.text)):
            room = max(each.box.width for each in column) - box.width
            is_full = room < line.box.width * len(tail[0]) / len(line.text) + 2 * size
            if _goes_on(head[0], tail[0], above.runs[-1].style, line.runs[0], is_full, targets):
                begun[line], line.wraps_from = head[0], above
                if isinstance(above.runs[-1], Words):
                    _restyle(line, len(tail[0]), above.runs[-1].style)


def reads_as_one_address(before: str, after: str) -> bool:
    """By the letters alone, for a line that had to wrap and the next."""
    head, tail = _HEAD.search(before), _TAIL.match(after)
    if not (head and tail) or _is_another(head[0], tail[0]):
        return False
    if head[0].endswith(".") and tail[0][0].isupper():
        return False
    if _HOST.match(tail[0]) and not _UNFINISHED.search(head[0]):
        return not _HAS_ITS_HOST.search(head[0])
    return bool(_UNFINISHED.search(head[0]) or _PATH.match(tail[0]) or (head[0][-1] == "/" and _FOLDERS.match(tail[0])))


def _is_another(head: str, tail: str) -> bool:
    return bool("@" in tail or regex.match(ADDRESS_START, tail)) and not _UNFINISHED.search(head)


def _goes_on(head: str, tail: str, style: Style, first: Run, is_full: bool, targets: Mapping[int, str]) -> bool:
    own = first.style
    target, other = (None if link is None else targets.get(link, link) for link in (style.link, own.link))
    if _is_another(head, tail) or other not in (None, target):
        return False
    if head + tail in str(target) or (is_full and reads_as_one_address(head, tail)):
        return True
    if str(target).rstrip("/").endswith(head.rstrip("/" + _SIGNS_AFTER)):
        return False
    is_coloured = max(own.colour[:3]) - min(own.colour[:3]) > 60
    looks_linked = (own.stroke is not None or is_coloured) and (own.stroke, own.colour) == (style.stroke, style.colour)
    is_all_of_it = first.text.rstrip(" " + _SIGNS_AFTER) == tail
    return is_all_of_it and (
        other is not None or (is_full and looks_linked and not regex.fullmatch(r"\p{Lu}\p{Ll}+", tail))
    )


def _restyle(line: PageLine, length: int, style: Style) -> None:
    """The address becomes one run with one link, though each of its lines may have had its own."""
    first, *rest = line.runs
    if isinstance(first, Clipping):
        return
    if first.style.link != style.link:
        line.spare_link = first.style.link
    runs = [Words(first.text[:length], style), Words(first.text[length:], first.style), *rest]
    line.runs = [
        replace(run, style=replace(run.style, link=None)) if run.style.link == line.spare_link else run
        for run in runs
        if run.text or not isinstance(run, Words)
    ]
    line.is_prose = True
