"""Styled text as a flat row of tokens, and back."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from surtitle.api.documents import DEEPEST_NESTING, Anchor, Content, Span, words_of


@dataclass(frozen=True)
class Edge:
    """The start or the end of a span, which is given without its content."""

    span: Span
    opens: bool


Part = str | Span | Anchor
Token = Part | Edge
"""A span is a token only if it has no words, and so travels whole."""


def flattened(content: Content) -> Iterator[Token]:
    for part in content:
        if not (isinstance(part, Span) and (words := words_of(part.content))):
            yield part
        elif part.essential or words.strip():
            span = replace(part, content=())
            yield from (Edge(span, opens=True), *flattened(part.content), Edge(span, opens=False))
        else:  # The formatting of a space would end up on some word.
            yield from flattened(part.content)


def nested(tokens: Iterable[Token]) -> Content:
    """Edges may come in any order: an end without its start is dropped, and what is left open ends with the text."""
    spans: list[Span] = []
    levels: list[list[Part]] = [[]]

    def close() -> None:
        levels[-2].append(replace(spans.pop(), content=joined(levels.pop())))

    for token in tokens:
        if not isinstance(token, Edge):
            levels[-1].append(token)
        elif token.opens:
            if len(spans) == DEEPEST_NESTING:
                close()
            spans.append(token.span)
            levels.append([])
        else:
            while token.span in spans:
                close()
    while spans:
        close()
    return joined(levels[0])


def joined(parts: Iterable[Part]) -> Content:
    result: list[Part] = []
    for is_text, run in groupby(filter(None, parts), lambda part: isinstance(part, str)):
        if is_text:
            result.append("".join(map(str, run)))
        else:
            result += run
    return tuple(result)


def plain(tokens: Iterable[Token]) -> str:
    """As a reader sees it. A line break may be all that parts two words."""
    text, after_a_break = "", False
    for token in tokens:
        if words := "" if isinstance(token, Edge) else words_of((token,)):
            text += " " + words if after_a_break and text[-1:].strip() and re.match(r"\w", words) else words
        after_a_break = not words and (after_a_break or isinstance(token, Span | Anchor))
    return text
