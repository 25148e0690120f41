"""Corrections of styled text on slides. They hold under its plain words too, because styles may be misread."""

from typing import NamedTuple

from surtitle.translation.markup import Markup
from surtitle.translation.memory.store import MemoryStore


class Correction(NamedTuple):
    text: str
    marked: bool
    """It is spelled with the markup's marks. Otherwise it is plain words."""


def correction_of(markup: Markup, plain: str, store: MemoryStore, source: str, target: str) -> Correction | None:
    """The latest wording wins, with marks if it has been stored with them."""
    latest = store.latest_correction((markup.text, plain.strip()), source, target)
    marked = latest and store.correction(markup.text, source, target)
    if marked and latest in (marked, markup.plain(marked)):
        return Correction(marked, True)
    return Correction(latest, False) if latest else None
