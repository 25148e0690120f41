"""A prepared line's wording, with the marks of the deck's file."""

from dataclasses import replace

from surtitle.storage.decks import DeckLine
from surtitle.translation.markup import Markup
from surtitle.translation.memory.corrections import correction_of
from surtitle.translation.memory.store import MemoryStore


def markup_of(line: DeckLine) -> Markup:
    return Markup(line.content or (line.source,))


def worded(line: DeckLine, translation: str) -> DeckLine:
    """`translation` is as the line's markup spells it."""
    return replace(line, translation=markup_of(line).plain(translation), marked=translation if line.content else "")


def corrected(line: DeckLine, memory: MemoryStore, language: str, target: str) -> DeckLine | None:
    """A correction that was made before the deck had marks still holds, without them."""
    if line.content and (found := correction_of(markup_of(line), line.source, memory, language, target)):
        return worded(line if found.marked else replace(line, content=()), found.text)
    correction = memory.correction(line.source, language, target)
    return worded(replace(line, content=()), correction) if correction else None
