"""Finds what stands at the head or the foot of page after page."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

import regex

from surtitle_plugins.formats.pdf.editable.parts import Figure, Item, Sheet, Text, texts_in

_ZONE = 0.2
"""Of a page's height."""
_NUMBER = regex.compile(r"(?<![\d.,])[0-9]{1,5}(?![.,]?\d)")

_Reading = tuple[Hashable, Text | None, str]
"""What would be the same on other pages, if these digits of this text are the page's number."""


def take_headers_and_footers(sheets: Sequence[Sheet]) -> None:
    """Leaves them with the first sheet, and with one that stands for all the others."""
    for at_head in (True, False):
        readings = {item: list(_readings(item, sheet)) for sheet in sheets for item in _in_zone(sheet, at_head)}
        pages = Counter(
            key for sheet in sheets for key in {key for item in sheet.items for key, *_ in readings.get(item, ())}
        )
        keys = {}
        for item, possible in readings.items():
            key, text, digits = max(possible, key=lambda reading: pages[reading[0]])
            if pages[key] > max(1, len(sheets) / 3):
                keys[item] = key, text, digits
        running = [_outermost(sheet, [item for item in sheet.items if item in keys], at_head) for sheet in sheets]
        kinds = [frozenset(keys[item][0] for item in items) for items in running]
        counts = Counter(filter(None, kinds[1:]))
        usual = max(counts, key=counts.__getitem__, default=frozenset())
        seen = set(usual)
        for sheet, items, kind in zip(sheets, running, kinds, strict=True):
            # What the other pages will not show, such as the left pages' heading, stays once where it stands.
            taken = [item for item in items if keys[item][0] in seen]
            seen |= kind
            sheet.items = [item for item in sheet.items if item not in taken]
            if sheet is sheets[0] or kind == usual:
                (sheet.header if at_head else sheet.footer).extend(taken)
                for _, text, digits in map(keys.__getitem__, taken):
                    if text:
                        text.page_number = digits


def _in_zone(sheet: Sheet, at_head: bool) -> list[Item]:
    zone = _ZONE * sheet.area.height
    return [
        item for item in sheet.items if (item.box.bottom < zone if at_head else item.box.top > sheet.area.height - zone)
    ]


def _readings(item: Item, sheet: Sheet) -> Iterator[_Reading]:
    texts = item.labels if isinstance(item, Figure) else texts_in([item])
    words = [f"{text.block.marker.text if text.block.marker else ''} {text.block.text}" for text in texts]
    yield tuple(words) or tuple(round(edge / 2) for edge in item.box), None, ""
    for at, text in enumerate(texts_in([item])):
        for number in _NUMBER.finditer(words[at], pos=len(words[at]) - len(text.block.text)):
            rest = *words[:at], words[at][: number.start()], words[at][number.end() :], *words[at + 1 :]
            yield (rest, int(number[0]) - sheet.index), text, number[0]


def _outermost(sheet: Sheet, running: list[Item], at_head: bool) -> list[Item]:
    """A value that recurs in a table's first or last row has the rest of that row beside it."""
    others = [item.box for item in sheet.items if item not in running]
    if at_head:
        return [item for item in running if all(item.box.middle[1] < box.top for box in others)]
    return [item for item in running if all(item.box.middle[1] > box.bottom for box in others)]
