"""Walks through HTML, however untidy, and finds its paragraphs and its prose attributes."""

import html
from bisect import bisect
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import regex

from surtitle.api import Language, msg
from surtitle.api.documents import Omission
from surtitle_plugins.formats.splicing.edits import Edit, LocatedPassage, direction_of
from surtitle_plugins.formats.splicing.marks import LINK, trim
from surtitle_plugins.formats.splicing.tokens import (
    Kind,
    Token,
    check_depth,
    has_letters,
    pairs_in,
    split_at_breaks,
    tokenise,
)
from surtitle_plugins.formats.web import tags
from surtitle_plugins.formats.web.tags import Attribute, attributes_of, value_of
from surtitle_plugins.formats.web.writing import ENTITY, HtmlParagraph, attribute_field

TEMPLATE = r"\{\{[^{}]{1,500}\}\}+|\{%[^{}]{1,500}%\}"
_NOT_WORDS = regex.compile(f"{TEMPLATE}|{ENTITY.pattern}")


class _Element(NamedTuple):
    name: str
    translated: bool
    block: bool
    seen: bool = True


class HtmlReader:
    def __init__(self, name: str, place: str = "", xml: bool = False) -> None:
        """`name` is the file's, for messages."""
        self.name, self.place, self._xml = name, place, xml
        self.located: list[LocatedPassage] = []
        self.omissions: list[Omission] = []
        self.paragraph: Callable[[Sequence[Token]], LocatedPassage] = self._html_paragraph
        self._open = [_Element("", translated=True, block=True)]
        self._tokens: list[Token] = []
        self._kept: list[Token] = []
        self._language_tags: list[tuple[str, Attribute]] = []
        self._root: tuple[int, Collection[str]] | None = None

    @property
    def translating(self) -> bool:
        return self._open[-1].translated

    @property
    def depth(self) -> int:
        return len(self._open)

    def _html_paragraph(self, tokens: Sequence[Token]) -> LocatedPassage:
        return HtmlParagraph(tokens, self.name, self.place, self._open[-1].name in ("option", "title"))

    def read(self, text: str, offset: int = 0) -> list[LocatedPassage]:
        """Takes whole paragraphs, and returns all that have been found so far."""
        self.paragraph = self._html_paragraph
        self.feed(text, offset)
        self.end_paragraph()
        return self.located

    def feed(self, text: str, offset: int = 0, inline: bool = False) -> None:
        """`offset` is where `text` stands in the file. With `inline`, it is one tag among other markup."""
        position = 0
        while found := tags.MARKUP.search(text, position):
            self.feed_text(text[position : found.start()], offset + position)
            position = found.end()
            name, edges = (found["name"] or "").lower(), (offset + found.start(), offset + position)
            if not name:
                self.add(Token(Kind.ATOM, *edges))
            elif found["close"]:
                self._end_tag(name, *edges)
            elif self._start_tag(name, found, offset) and name in tags.RAW and not inline:
                end = regex.compile(rf"(?i)</{name}[\s/>]|\Z").search(text, position)
                assert end
                self.feed_text(text[position : end.start()], offset + position)
                position = end.start()
        self.feed_text(text[position:], offset + position)

    def add(self, token: Token) -> None:
        if not self.translating:
            self._kept.append(token if self._open[-1].seen else replace(token, kind=Kind.ATOM, words=""))
        elif token.kind in (Kind.SPACE, Kind.WRAP) and self._tokens and self._tokens[-1].kind is Kind.BREAK:
            # The line end after a break goes wherever the break goes.
            self._tokens[-1] = replace(self._tokens[-1], end=token.end)
        else:
            self._tokens.append(token)

    def end_paragraph(self, depth: int | None = None) -> None:
        """With `depth`, what was left open past it is closed."""
        self._kept = []
        tokens, self._tokens = self._tokens, []
        self.located += [self.paragraph(run) for run in self._runs(tokens)] if has_letters(tokens) else []
        del self._open[depth or len(self._open) :]

    def settings(self, target: Language) -> Iterator[Edit]:
        """The language and the direction, wherever they were given, and on the root in any case."""
        direction = direction_of(target)
        for key, (start, end, value, quote) in self._language_tags:
            if value != "auto":
                yield Edit(start, end, quote + (direction if key == "dir" else target.code) + quote)
        if self._root:
            position, keys = self._root
            wanted = {"lang": target.code} | ({"dir": direction} if target.right_to_left else {})
            if self._xml:
                wanted = {"xml:lang": wanted.pop("lang")} | wanted
            yield Edit(position, position, "".join(f' {key}="{wanted[key]}"' for key in wanted if key not in keys))

    def feed_text(self, text: str, offset: int) -> None:
        """Text that may hold entities, but no tags."""
        # An entity that the file defines for itself is never resolved.
        kept = (found for found in _NOT_WORDS.finditer(text) if html.unescape(found[0]) == found[0])
        markup = (Token(Kind.ATOM, offset + found.start(), offset + found.end(), found[0]) for found in kept)
        for token in tokenise(text, offset, markup, html.unescape):
            self.add(token)

    def _start_tag(self, name: str, tag: regex.Match[str], offset: int) -> bool:
        """Tells whether an element was opened."""
        self._close(*tags.IMPLIED_ENDS.get(name, ((), ())))
        if name in tags.BLOCKS and name not in tags.INSETS and self._open[-1].seen:
            self._close({"p"}, tags.BLOCKS)
        attributes, parent = attributes_of(tag, offset), self._open[-1]
        wish = "no" if "notranslate" in value_of(attributes, "class").split() else value_of(attributes, "translate")
        wanted = wish != "no" and (parent.translated or (wish == "yes" and parent.seen))
        translated = wanted and name not in tags.KEPT
        block = parent.seen and (name in tags.BLOCKS or "-" in name or translated > parent.translated)
        if block:
            self.end_paragraph()
        if name == "text" and not parent.seen and not self.omissions:
            self.omissions.append(Omission(self.place, msg("Text in a drawing was not translated.")))
        if wanted and name not in ("script", "style"):
            self._read_attributes(name, attributes, offset + tag.end("name"))
        opens = name not in tags.VOID and not (tag[0].endswith("/>") and (self._xml or name != "script"))
        if opens:
            self._open.append(_Element(name, translated, block, parent.seen and name not in tags.UNSEEN))
            check_depth(self.depth - 1, self.name)
        if not block:
            kind = Kind.OPEN if opens else Kind.BREAK if name == "br" else Kind.ATOM
            essential = name not in tags.EMPHASIS or not attributes.keys() <= tags.LOOKS
            edges = offset + tag.start(), offset + tag.end()
            transient = name in tags.RUBY and (translated or name in tags.UNSEEN)
            self.add(Token(kind, *edges, name=name, essential=essential, transient=transient))
        return opens

    def _read_attributes(self, name: str, attributes: dict[str, Attribute], position: int) -> None:
        prose = tags.prose_keys(name, attributes)
        for key, attribute in attributes.items():
            if key in ("lang", "xml:lang", "dir") and name not in ("bdo", "link", "meta", *tags.KEPT):
                self._language_tags.append((key, attribute))
            elif (
                key in prose and any(map(str.isalpha, attribute.value)) and not regex.search(TEMPLATE, attribute.value)
            ):
                self.located.append(attribute_field(attribute, self.place))
        if name in ("html", "body") and not self._root:
            self._root = position, attributes.keys()

    def _end_tag(self, name: str, start: int, end: int) -> None:
        if name == "ruby":
            self._close(*tags.IMPLIED_ENDS["rb"])
        element = next((each for each in reversed(self._open) if each.name == name), None)
        if not (element.block if element else name in tags.BLOCKS):
            self.add(Token(Kind.CLOSE, start, end, name=name, transient=name in tags.RUBY))
        elif not element:
            self.end_paragraph()
        # An inline end tag cannot close a block that was opened after its start.
        self._close({name}, () if element and element.block else tags.BLOCKS if self._open[-1].seen else ())

    def _close(self, names: Collection[str], fences: Collection[str]) -> None:
        for depth in reversed(range(1, self.depth if names else 0)):
            if self._open[depth].name in names:
                if any(element.block for element in self._open[depth:]):
                    self.end_paragraph()
                del self._open[depth:]
                break
            if self._open[depth].name in fences:
                break
        if self._kept and self.translating:
            words = "".join(" " if each.kind in (Kind.SPACE, Kind.WRAP) else each.words for each in self._kept)
            self._tokens.append(replace(self._kept[0], kind=Kind.ATOM, end=self._kept[-1].end, words=words, name=""))
            self._kept = []

    def _runs(self, tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
        for part in _split(tokens, self._hard_stops(tokens)):
            for line in filter(has_letters, split_at_breaks(part, self.name)):
                yield from filter(has_letters, self._menu_items(line))

    def _hard_stops(self, tokens: Sequence[Token]) -> list[int]:
        """Blank lines; and in XML, tags that pair with one in another paragraph, and so must not move."""
        solid = [index for index, token in enumerate(tokens) if token.kind not in (Kind.SPACE, Kind.WRAP)]
        stops = {second for first, second in pairwise(solid) if tokens[first].kind is tokens[second].kind is Kind.BREAK}
        if self._xml:
            pairs = pairs_in(tokens, self.name)
            edges = sorted(stops)
            whole = {
                edge for pair in pairs.items() if bisect(edges, pair[0]) == bisect(edges, pair[1]) for edge in pair
            }
            stops |= {index for index in solid if tokens[index].kind in (Kind.OPEN, Kind.CLOSE)} - whole
        return sorted(stops)

    def _menu_items(self, tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
        """Links with no words between them are not one sentence."""
        body = tokens[trim(tokens, self.name)]
        links = sorted(pair for pair in pairs_in(body, self.name).items() if body[pair[0]].name == LINK)
        outside = list(_split(body, [edge for pair in links for edge in pair]))[::2]
        if len(links) < 2 or any(map(has_letters, outside)):
            yield tokens
        else:
            yield from (body[start : end + 1] for start, end in links)


def _split(tokens: Sequence[Token], indexes: Sequence[int]) -> Iterator[Sequence[Token]]:
    return (tokens[start + 1 : end] for start, end in pairwise([-1, *indexes, len(tokens)]))
