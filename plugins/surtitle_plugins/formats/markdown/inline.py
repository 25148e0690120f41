"""Turns the text of one Markdown block into tokens."""

from collections.abc import Iterator
from typing import Any

import regex
from markdown_it.common.utils import unescapeAll
from markdown_it.token import Token as Node

from surtitle.api.documents import Passage
from surtitle_plugins.formats.markdown.parser import PARSER
from surtitle_plugins.formats.markdown.writing import HARD_BREAK, escape
from surtitle_plugins.formats.splicing.edits import Field
from surtitle_plugins.formats.splicing.marks import LINK, unwrapped
from surtitle_plugins.formats.splicing.tokens import Kind, Token, tokenise
from surtitle_plugins.formats.web.reader import TEMPLATE, HtmlReader

# What common extensions give a meaning: addresses, templates, wiki links and emoji; then what shows no words.
_LITERAL = regex.compile(
    rf"""(?:https?://|www\.)[!#-;=?-~]*[A-Za-z0-9/=#_-] | {TEMPLATE} | !?\[\[[^\[\]\n]++\]\]
      | (?<!\w):[a-z][\w+-]*+:(?!\w)
      | (?P<silent>^\[[ xX]\](?=\s) | ^\[TOC\] | \{{[:#.][^{{}}\n]*+\}} | ^!!!\ ?[a-z]+\b)""",
    regex.VERBOSE,
)
_TITLE = regex.compile(r"""\s(?P<quote>["'])(?P<title>(?:\\.|(?!(?P=quote))[^\\])++)(?P=quote)\s*\)?\s*$""")


def read_inline(text: str, offset: int, definitions: dict[str, Any], reader: HtmlReader) -> None:
    position = 0
    for node in PARSER.inline.parse(text, PARSER, definitions, []):
        if "edges" not in node.meta or node.type in ("softbreak", "text"):
            continue
        start, end = node.meta["edges"]
        # Of the two signs for strong emphasis, the inner one has the token.
        start, end = start - (node.type == "strong_open"), end + (node.type == "strong_close")
        if node.type == "hardbreak":
            start = position + len(text[position:start].rstrip(" "))
        for token in _plain(text, position, start, offset):
            reader.add(token)
        if node.type == "html_inline":
            reader.feed(text[start:end], offset + start, inline=True)
        else:
            reader.add(_token(node, text, start, end, offset))
        if "words" in node.meta and reader.translating:
            _read_label(node, text, offset, reader)
        position = end
    for token in _plain(text, position, len(text), offset):
        reader.add(token)


def read_title(markup: str, offset: int, reader: HtmlReader) -> None:
    """The tooltip at the end of a link, a picture or a definition."""
    if (found := _TITLE.search(markup)) and any(map(str.isalpha, found["title"])):
        passage, quote = Passage(unwrapped([unescapeAll(found["title"])]), reader.place), found["quote"]
        start, end = found.span("title")
        reader.located.append(
            Field(passage, offset + start, offset + end, lambda words: escape(words).replace(quote, f"\\{quote}"))
        )


def _plain(text: str, start: int, end: int, offset: int) -> Iterator[Token]:
    literals = (
        Token(Kind.ATOM, offset + found.start(), offset + found.end(), "" if found["silent"] else found[0])
        for found in _LITERAL.finditer(text, start, end)
    )
    return tokenise(text[start:end], offset + start, literals)


def _token(node: Node, text: str, start: int, end: int, offset: int) -> Token:
    edges = offset + start, offset + end
    if node.type == "text_special":
        return Token(Kind.TEXT, *edges, node.content)
    if node.type == "hardbreak":
        return Token(Kind.BREAK, *edges, name=HARD_BREAK)
    if node.meta.get("rule") == "autolink":
        return Token(Kind.ATOM, *edges, text[start + 1 : end - 1])
    if not node.nesting:
        return Token(Kind.ATOM, *edges, node.content if node.type.startswith(("code", "math")) else "")
    kind = Kind.OPEN if node.nesting > 0 else Kind.CLOSE
    if node.tag != LINK:
        return Token(kind, *edges, name=f"*{node.tag}", essential=node.tag == "s")
    return Token(
        kind, *edges, name=LINK, essential=True, rewritten=_named_end(node, text) if kind is Kind.CLOSE else ""
    )


def _named_end(node: Node, text: str) -> str:
    """A link or a picture that refers to its definition by its own words needs them spelled out as a name."""
    start, end = node.meta["words"]
    return f"][{' '.join(text[start:end].split())}]" if text[end : node.meta["edges"][1]] in ("]", "][]") else ""


def _read_label(node: Node, text: str, offset: int, reader: HtmlReader) -> None:
    (start, label_end), end = node.meta["words"], node.meta["edges"][1]
    target = text[label_end:end]
    alt = "".join("\n" if child.type == "softbreak" else child.content for child in node.children or ())
    if any(map(str.isalpha, alt)):
        passage, closer = Passage(unwrapped([alt]), reader.place), _named_end(node, text)
        edges = offset + start, offset + (end if closer else label_end)
        reader.located.append(Field(passage, *edges, lambda words: escape(words) + closer))
    if target.startswith("]("):
        read_title(target, offset + label_end, reader)
