"""HTML that shops and other programs store as text, in a table's cell or a book's description."""

import html

import regex

from surtitle_plugins.formats.splicing.edits import LocatedPassage
from surtitle_plugins.formats.web import tags
from surtitle_plugins.formats.web.reader import HtmlReader
from surtitle_plugins.formats.web.writing import ENTITY

_TAG = regex.compile(r"(?i)</[a-z][a-z\d]*>|<(?:br|hr|li|p) ?/?>|<[a-z][a-z\d]* [\w-]+=")
_LINE_END = regex.compile(r"[\r\n]|\Z")
_LINE_END_OUTSIDE_TAGS = regex.compile(rf"(?:{tags.MARKUP.pattern})(*SKIP)(*FAIL)|[\r\n]|\Z", tags.MARKUP.flags)


def has_tags(text: str) -> bool:
    """A word in angle brackets, such as <none>, is not enough."""
    return "<" in text and bool(_TAG.search(text))


def read_fragment(text: str, name: str, place: str) -> list[LocatedPassage]:
    """A line end outside any element ends a paragraph, as shops show it."""
    reader, tagged, start = HtmlReader(name, place), has_tags(text), 0
    feed = reader.feed if tagged else reader.feed_text
    for end in (_LINE_END_OUTSIDE_TAGS if tagged else _LINE_END).finditer(text):
        feed(text[start : end.start()], start)
        start = end.start()
        if reader.depth == 1:
            reader.end_paragraph()
    return reader.read("")


def without_entities(text: str) -> str:
    """Each gives way to the sign that it stands for."""
    return ENTITY.sub(lambda found: html.unescape(found[0]), text) if "&" in text else text


def shown_in(text: str) -> str:
    return without_entities(tags.MARKUP.sub(" ", text) if has_tags(text) else text)
