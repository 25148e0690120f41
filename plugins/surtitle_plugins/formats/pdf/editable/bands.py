"""Parts items wherever a clear strip runs between them."""

from collections.abc import Callable, Iterable

from surtitle_plugins.formats.pdf.editable.parts import Item, Text

Band = list[Item]
Span = tuple[float, float]

_NARROWEST_GUTTER = 4
"""In points."""


def vertically(item: Item) -> Span:
    slack = 0.2 * item.size if isinstance(item, Text) else min(1.5, item.box.height / 4)
    return item.box.top + slack, item.box.bottom - slack


def horizontally(item: Item) -> Span:
    """Text may stand right beside a panel or a picture."""
    reach = _NARROWEST_GUTTER / 2 if isinstance(item, Text) else -min(3, item.box.width / 4)
    return item.box.left - reach, item.box.right + reach


def cut(items: Iterable[Item], span: Callable[[Item], Span]) -> list[Band]:
    bands: list[Band] = []
    reach = 0.0
    for item in sorted(items, key=span):
        start, end = span(item)
        if not bands or start >= reach:
            bands.append([])
            reach = end
        bands[-1].append(item)
        reach = max(reach, end)
    return bands
