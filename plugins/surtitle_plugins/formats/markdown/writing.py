"""Writes a translation as Markdown in which only the original's markup has any meaning."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import regex

from surtitle.api.documents import Content
from surtitle_plugins.formats.markdown.parser import PARSER
from surtitle_plugins.formats.splicing.edits import BESIDE, Edit, Writing
from surtitle_plugins.formats.splicing.marks import Fragment, merged, without_repeats
from surtitle_plugins.formats.splicing.paragraph import SplicedParagraph
from surtitle_plugins.formats.splicing.tokens import Kind, Token

HARD_BREAK = "*br"
"""The names of Markdown's own marks are those of their HTML tags, after a star."""

_SPECIAL = regex.compile(
    r"""[\\`*\[\]|~] | (?<![\p{L}\d])_ | _(?![\p{L}\d]) | <(?!\ ) | &(?=\#?\w+;) | \$(?!\d) | \{(?=[{%#:.]|$)
      | ^[#>=+:(-] | (?<=^\d+)[.)](?=\s|$) | [!#]$""",
    regex.VERBOSE,
)


def escape(words: str, before: str = "\n", after: str = "\n") -> str:
    """`before` and `after` are the neighbouring characters, which decide what the first and the last sign mean."""

    def escaped(found: regex.Match[str]) -> str:
        sign = found[0]
        if sign == "\\" and found.end() == len(words):
            # Tables take even an escaped backslash for an escape of the bar after it.
            return "&#92;"
        if sign == "!":
            needed = after == "["
        elif sign == "(":
            needed = before == "]"
        elif sign in "#>=+:.)-":
            needed = before == "\n" or (sign == ":" and before == "]") or (sign == "#" and after == "\n")
        else:
            needed = True
        return "\\" * needed + sign

    return _SPECIAL.sub(escaped, words)


class MarkdownParagraph(SplicedParagraph):
    def __init__(
        self, name: str, place: str, line_end: str, indent: str | None, links: dict[str, Any], tokens: Sequence[Token]
    ) -> None:
        """`indent` starts a further line of the block. It is None for a heading or a cell, which has only one."""
        super().__init__(tokens, name, place)
        self._line_end, self._indent, self._definitions = line_end, indent, links

    def edit(self, translation: Content, writing: Writing) -> Edit:
        head, body, tail = self.head, self.body, self.tail
        pieces = self.marks.pieces(translation)
        lines = self.lines(without_repeats(pieces) if writing.bilingual else pieces, at_spaces=True)
        # Emphasis depends on the signs beside it. Where it would not hold, HTML says the same.
        for as_html in (False, True):
            before, after = ("".join(_markup(token, writing, as_html) for token in each) for each in (head, tail))
            if writing.bilingual:
                before += "".join(_markup(token, writing, as_html) for token in body) + self._between()
            spelled = [_line(line, writing, as_html, after[:1] if line is lines[-1] else "") for line in lines]
            text = before + self.join(spelled, writing) + after
            expected = [*head, *(body if writing.bilingual else ()), *(each for line in lines for each in line), *tail]
            if self._holds(text, expected):
                break
        return Edit((head or body)[0].start, (tail or body)[-1].end, text)

    def _between(self) -> str:
        line_end, indent = self._line_end, self._indent
        if indent is None:
            return BESIDE
        return f"  {line_end}{indent}" if indent or self.head or self.tail else line_end * 2

    def _holds(self, text: str, pieces: Sequence[Fragment]) -> bool:
        expected = [each for each in pieces if isinstance(each, Token) and each.name.startswith("*")]
        if not expected:
            return True
        bare = regex.sub(r"(?:\r\n?|\n)[ \t>]*", "\n", text)
        if any(each.name == HARD_BREAK for each in expected) and regex.search(r"(?m)^\s*\\?$", bare):
            return False
        nodes = PARSER.inline.parse(bare, PARSER, self._definitions, [])
        found = [
            (f"*{node.tag}", node.nesting < 0) for node in nodes if node.type.startswith(("em", "strong", "s_", "hard"))
        ]
        return found == [(each.name, each.kind is Kind.CLOSE) for each in expected]


def _markup(token: Token, writing: Writing, as_html: bool) -> str:
    if as_html and token.name.startswith("*"):
        return f"<{'/' * (token.kind is Kind.CLOSE)}{token.name[1:]}>"
    return token.rewritten or writing.copy(token.start, token.end)


def _line(pieces: Sequence[Fragment], writing: Writing, as_html: bool, after: str) -> str:
    pieces, text = merged(pieces), ""
    parts = [each if isinstance(each, str) else _markup(each, writing, as_html) for each in pieces]
    for piece, (part, following) in zip(pieces, pairwise([*parts, after or "\n"]), strict=True):
        starts_line = not text or text.rstrip(" \t>").endswith(("\n", "\r"))
        if isinstance(piece, str):
            text += escape(part.lstrip(" ") if starts_line else part, "\n" if starts_line else text[-1], following[:1])
        else:
            # Two code spans that touched would be read as one.
            text += " " * (text.endswith("`") and part.startswith("`")) + part
    return text
