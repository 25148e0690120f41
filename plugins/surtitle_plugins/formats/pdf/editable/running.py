"""Finds what stands at the head or the foot of page after page."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

import regex

from surtitle_plugins.formats.pdf.editable.parts import Figure, Item, Sheet, Text, number_pattern, texts_in, within

_ZONE = 0.2
"""Of a page's height."""
_NUMBER = regex.compile(r"(?<![\d.,])[0-9]{1,5}(?![.,]?\d)")
_LARGEST_PAGE_NUMBER = 13
"""In points. Larger ones count chapters or steps."""
_MOST_PAGES_BEFORE = 30
"""A number that is further ahead of its page, and has words beside it, may count invoices."""


class _Reading(NamedTuple):
    key: Hashable
    """What would be the same on other pages, if these digits of this text are the page's number."""
    text: Text | None = None
    digits: str = ""
    offset: int | None = None
    start: int = 0
    """Of the digits, in the text."""


def take_headers_and_footers(sheets: Sequence[Sheet]) -> None:
    """Leaves them with the first sheet, and with those that have the usual ones."""
    readings = _recurring(sheets)
    for at_head in (True, False):
        running = [
            _outermost(sheet, [each for each in _in_zone(sheet, at_head) if each in readings], at_head)
            for sheet in sheets
        ]
        kinds = [frozenset(readings[item].key for item in items) for items in running]
        counts = Counter(filter(None, kinds[1:]))
        usual = max(counts, key=counts.__getitem__, default=frozenset())
        seen = set(usual)
        for sheet, items, kind in zip(sheets, running, kinds, strict=True):
            # What the other pages will not show, such as the left pages' heading, stays once where it stands.
            taken = [item for item in items if readings[item].key in seen]
            seen |= kind
            sheet.items = [item for item in sheet.items if item not in taken]
            if sheet is sheets[0] or kind == usual:
                (sheet.header if at_head else sheet.footer).extend(taken)
                for reading in map(readings.__getitem__, taken):
                    if text := reading.text:
                        places = number_pattern(reading.digits).finditer(text.block.text)
                        text.page_number = reading.digits
                        text.counts_pages = tuple(each.start() == reading.start for each in places)


def _recurring(sheets: Sequence[Sheet]) -> dict[Item, _Reading]:
    """Word has one count of the pages, so all page numbers must be equally far ahead."""
    on_pages = [
        {item: list(_readings(item, sheet)) for at_head in (True, False) for item in _in_zone(sheet, at_head)}
        for sheet in sheets
    ]
    pages = Counter(key for page in on_pages for key in {each.key for readings in page.values() for each in readings})
    found = [(item, each) for page in on_pages for item, readings in page.items() for each in readings]
    found = sorted(
        (pair for pair in found if pages[pair[1].key] > max(1, len(sheets) / 3)), key=lambda pair: pages[pair[1].key]
    )
    offsets = Counter(each.offset for _, each in found if each.offset is not None)
    offset = max(offsets, key=lambda each: (offsets[each], -abs(each)), default=None)
    return {item: each for item, each in found if each.offset in (None, offset)}


def _in_zone(sheet: Sheet, at_head: bool) -> list[Item]:
    head, foot = _ZONE * sheet.area.height, (1 - _ZONE) * sheet.area.height
    return [item for item in sheet.items if (item.box.bottom < head if at_head else item.box.top > foot)]


def _readings(item: Item, sheet: Sheet) -> Iterator[_Reading]:
    texts, figures = texts_in([item]), [each for each in within([item]) if isinstance(each, Figure)]
    pictures = tuple((each.checksum, *(text.block.text for text in each.labels)) for each in figures)
    rest, words = (pictures, *(text.marker for text in texts)), [text.block.text for text in texts]
    yield _Reading((rest, *words))
    for at, text in enumerate(texts):
        for number in _NUMBER.finditer(words[at]) if text.size <= _LARGEST_PAGE_NUMBER else ():
            offset = int(number[0]) - sheet.index
            if offset <= _MOST_PAGES_BEFORE or not text.is_prose:
                around = *words[:at], words[at][: number.start()], words[at][number.end() :], *words[at + 1 :]
                yield _Reading((rest, around, offset), text, number[0], offset, number.start())


def _outermost(sheet: Sheet, running: list[Item], at_head: bool) -> list[Item]:
    """A value that recurs in a table's first or last row has the rest of that row beside it."""
    others = [item.box for item in sheet.items if item not in running]
    if at_head:
        return [item for item in running if all(item.box.middle[1] < box.top for box in others)]
    return [item for item in running if all(item.box.middle[1] > box.bottom for box in others)]
