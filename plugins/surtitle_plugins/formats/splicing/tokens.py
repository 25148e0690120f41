"""The stretches of a paragraph in a file: its words, its spaces and its markup."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import regex

from surtitle.api import SurtitleError
from surtitle.api.documents import DEEPEST_NESTING

_WORDS = regex.compile(r"[^ \t\r\n\f]++(?:[ \t\f]++[^ \t\r\n\f]++)*+|([ \t\r\n\f]++)")


class Kind(Enum):
    TEXT = auto()
    SPACE = auto()
    WRAP = auto()
    """A line end that only wraps the paragraph, with the next line's indentation."""
    BREAK = auto()
    """A line break that the author asked for."""
    OPEN = auto()
    CLOSE = auto()
    ATOM = auto()


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    start: int
    end: int
    words: str = ""
    """What a reader sees."""
    name: str = ""
    """A CLOSE closes the last OPEN of the same name."""
    essential: bool = False
    rewritten: str = ""
    """Markup that must be spelled otherwise once the words around it change."""
    transient: bool = False
    """Markup that serves only the original's words, such as a reading aid, and goes when they go."""


def tokenise(text: str, offset: int, markup: Iterable[Token], unescape: Callable[[str], str] = str) -> Iterator[Token]:
    """The markup, and the words and spaces around it. `offset` is where `text` stands in the file."""
    position = 0
    for token in markup:
        yield from _text_tokens(text[position : token.start - offset], offset + position, unescape)
        yield token
        position = token.end - offset
    yield from _text_tokens(text[position:], offset + position, unescape)


def _text_tokens(text: str, offset: int, unescape: Callable[[str], str]) -> Iterator[Token]:
    for found in _WORDS.finditer(text):
        start, end = offset + found.start(), offset + found.end()
        if found[1]:
            yield Token(Kind.WRAP if found[1].strip(" \t\f") else Kind.SPACE, start, end)
        else:
            yield Token(Kind.TEXT, start, end, unescape(found[0]))


def check_depth(depth: int, name: str) -> None:
    if depth > DEEPEST_NESTING:
        raise SurtitleError("{name} is nested more than {limit} levels deep.", name, DEEPEST_NESTING)


def pairs_in(tokens: Sequence[Token], name: str) -> dict[int, int]:
    """The index of each OPEN that is properly closed, and that of its CLOSE. `name` is the file's."""
    pairs: dict[int, int] = {}
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if token.kind is Kind.OPEN:
            opened.append(index)
            check_depth(len(opened), name)
        elif token.kind is Kind.CLOSE:
            for depth in reversed(range(len(opened))):
                if tokens[opened[depth]].name == token.name:
                    pairs[opened[depth]] = index
                    del opened[depth:]
                    break
    return pairs


def shown_by(tokens: Sequence[Token]) -> str:
    spaces = (Kind.SPACE, Kind.WRAP, Kind.BREAK)
    return "".join(" " if token.kind in spaces else token.words for token in tokens).strip()


def has_letters(tokens: Sequence[Token]) -> bool:
    return any(token.kind is Kind.TEXT and any(map(str.isalpha, token.words)) for token in tokens)


def split_at_breaks(tokens: Sequence[Token], name: str) -> Iterator[Sequence[Token]]:
    """Lines of an address or a list part. A break stays where a sentence or a span goes on over it."""
    pairs = pairs_in(tokens, name)
    start = spanned = 0
    waiting = None
    for index, token in enumerate(tokens):
        spanned = max(spanned, pairs.get(index, 0))
        if token.kind is Kind.BREAK and index >= spanned:
            waiting = index
        elif token.words and waiting is not None:
            if not token.words[0].islower():
                yield tokens[start:waiting]
                start = waiting + 1
            waiting = None
    yield tokens[start:]
