"""Writes translations into HTML."""

import html
from collections.abc import Sequence
from functools import partial

import regex

from surtitle.api.documents import Content, Passage
from surtitle_plugins.formats.splicing.edits import BESIDE, Edit, Field, Writing, direction_of
from surtitle_plugins.formats.splicing.marks import LINK, spell, unwrapped, without_repeats
from surtitle_plugins.formats.splicing.paragraph import SplicedParagraph
from surtitle_plugins.formats.splicing.tokens import Token
from surtitle_plugins.formats.web.tags import Attribute

ENTITY = regex.compile(r"&#?\w{1,32};")
_TEMPLATE_START = regex.compile(r"\{(?=[{%#]|$)")
_ID = regex.compile(r"""(?<=<\w[^<>]*)\s(?:id|name)\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+)""")


def escape(words: str, original: str = "") -> str:
    """A character that the original spells as an entity is spelled so again."""
    spellings = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
    for entity in ENTITY.findall(original):
        if len(character := html.unescape(entity)) == 1 and not regex.match(r"[A-Za-z0-9 ]", character):
            spellings[character] = entity
    escaped = words.translate({ord(character): entity for character, entity in spellings.items()})
    return _TEMPLATE_START.sub("&#123;", escaped)


def attribute_field(attribute: Attribute, place: str) -> Field:
    quote = attribute.quote
    passage = Passage(unwrapped([attribute.value.strip()]), place)
    return Field(
        passage, *attribute[:2], lambda words: quote + escape(words).replace(quote, html.escape(quote)) + quote
    )


class HtmlParagraph(SplicedParagraph):
    def __init__(self, tokens: Sequence[Token], name: str, place: str, one_line: bool) -> None:
        """`one_line` is for an element that can hold no tags, such as an option."""
        super().__init__(tokens, name, place)
        # A break inside a link would scatter a menu.
        self._one_line = one_line or any(token.name == LINK for token in self.tail)

    def edit(self, translation: Content, writing: Writing) -> Edit:
        original, pieces = writing.copy(self.start, self.end), self.marks.pieces(translation)

        def markup(token: Token) -> str:
            raw = writing.copy(token.start, token.end)
            return _ID.sub("", raw) if writing.bilingual else raw

        lines = self.lines(without_repeats(pieces) if writing.bilingual else pieces, at_spaces=True)
        escaped = partial(escape, original="".join(dict.fromkeys(ENTITY.findall(original))))
        text = self.join([spell(line, escaped, markup) for line in lines], writing)
        if writing.bilingual:
            tagged = f'<span lang="{writing.target.code}" dir="{direction_of(writing.target)}">{text}</span>'
            text = original + (BESIDE + text if self._one_line else f"<br/>{tagged}")
        return Edit(self.start, self.end, text)
