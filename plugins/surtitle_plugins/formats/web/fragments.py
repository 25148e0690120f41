"""HTML that shops and other programs store as text, in a table's cell or a book's description."""

import html

import regex

from surtitle_plugins.formats.web import tags
from surtitle_plugins.formats.web.writing import ENTITY

_TAG = regex.compile(r"(?i)</[a-z][a-z\d]*>|<(?:br|hr|li|p) ?/?>|<[a-z][a-z\d]* [\w-]+=")


def has_tags(text: str) -> bool:
    """A word in angle brackets, such as <none>, is not enough."""
    return "<" in text and bool(_TAG.search(text))


def without_entities(text: str) -> str:
    """Each gives way to the sign that it stands for."""
    return ENTITY.sub(lambda found: html.unescape(found[0]), text) if "&" in text else text


def shown_in(text: str) -> str:
    return without_entities(tags.MARKUP.sub(" ", text) if has_tags(text) else text)
