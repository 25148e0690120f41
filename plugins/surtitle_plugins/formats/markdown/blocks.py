"""Finds where each heading, paragraph, cell and stretch of HTML stands in a Markdown file."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import regex
from markdown_it.token import Token as Node

from surtitle.api import msg
from surtitle.api.documents import DEEPEST_NESTING
from surtitle_plugins.formats.markdown.inline import read_inline, read_title
from surtitle_plugins.formats.markdown.parser import PARSER
from surtitle_plugins.formats.markdown.writing import MarkdownParagraph
from surtitle_plugins.formats.splicing.files import line_end_of, lines_in
from surtitle_plugins.formats.splicing.tokens import check_depth
from surtitle_plugins.formats.web.reader import HtmlReader

_LINE_END = regex.compile(r"\r\n?|\n")
_Edges = tuple[int, int]


def read_blocks(text: str, start: int, reader: HtmlReader) -> None:
    """What comes before `start` is front matter."""
    try:
        _Blocks(text, start, reader).read()
    except RecursionError:
        # The parser takes several calls for each level.
        check_depth(DEEPEST_NESTING + 1, reader.name)


class _Blocks:
    def __init__(self, text: str, start: int, reader: HtmlReader) -> None:
        self._text, self._reader = regex.sub(r"[^\r\n]", " ", text[:start]) + text[start:], reader
        self._lines, self._line_end = lines_in(self._text, _LINE_END), line_end_of(text)
        self._definitions: dict[str, Any] = {}
        self._position = 0

    def read(self) -> None:
        reader = self._reader
        nodes = PARSER.parse(self._text, self._definitions)
        check_depth(max((node.level - 1 for node in nodes), default=0), reader.name)
        for parent, node in pairwise([Node("", "", 0), *nodes]):
            if node.type in ("inline", "html_block") and node.map and node.content.strip():
                reader.place = msg("Line {number}", node.map[0] + 1)
                lines = list(self._located(node, node.map[0], parent.type in ("th_open", "td_open")))
                if node.type == "inline":
                    self._read_paragraph(lines, node.map[0], parent)
                else:
                    reader.read(self._bare(lines), lines[0][0])
        for definition in self._definitions.get("references", {}).values():
            if definition["title"]:
                reader.place = msg("Line {number}", definition["map"][0] + 1)
                start, end = self._lines[definition["map"][0]][0], self._lines[definition["map"][1] - 1][1]
                read_title(self._text[start:end], start, reader)

    def _read_paragraph(self, lines: Sequence[_Edges], row: int, parent: Node) -> None:
        reader, definitions, depth, start = self._reader, self._definitions, self._reader.depth, lines[0][0]
        indent = None
        if parent.type == "paragraph_open":
            indent = regex.sub(r"[^\t>]", " ", self._text[self._lines[row][0] : start])
        reader.paragraph = partial(MarkdownParagraph, reader.name, reader.place, self._line_end, indent, definitions)
        read_inline(self._bare(lines), start, definitions, reader)
        reader.end_paragraph(depth)

    def _located(self, node: Node, first_row: int, in_table: bool) -> Iterator[_Edges]:
        """The parser tells only the lines, and their text without the signs of lists, quotes and tables."""
        for row, line in enumerate(node.content.split("\n"), first_row):
            if words := line.strip(" \t"):
                start, end = self._lines[row]
                if in_table:
                    words = words.replace("|", "\\|")
                    found = self._text.index(words, max(start, self._position), end)
                else:
                    found = self._text.rindex(words, start, end)
                self._position = found + len(words)
                yield found, self._position

    def _bare(self, lines: Sequence[_Edges]) -> str:
        """The block with spaces for the quote signs that start its lines, so that positions stay the same."""
        parts = [self._text[slice(*lines[0])]]
        for (_, previous_end), (start, end) in pairwise(lines):
            gap = self._text[previous_end:start].replace("\r\n", "\n ").replace("\r", "\n").replace(">", " ")
            parts += [gap, self._text[start:end]]
        return "".join(parts)
