"""Turns tokens into a passage's content, and a translation back into words and markup."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeAlias, TypeVar

import regex

from surtitle.api.documents import Anchor, Content, Span
from surtitle.layout.text import UNSPACED
from surtitle_plugins.formats.splicing.tokens import Kind, Token, has_letters, pairs_in

Fragment: TypeAlias = str | Token
"""Plain words, or markup from the original."""

T = TypeVar("T")

LINK = "a"
_SPACES = regex.compile(r"[ \t\r\n\f]+")
_UNSPACED_WRAP = regex.compile(f"(?<=[{UNSPACED}])\n(?=[{UNSPACED}])")
_EDGES = regex.compile(r"( *)(.*[^ ]|)( *)", regex.DOTALL)


def trim(tokens: Sequence[Token], name: str) -> slice:
    """The words, of which there must be some. Markup around them all is set aside, where no translation can lose it."""
    pairs = pairs_in(tokens, name)
    worded = [index for index, token in enumerate(tokens) if token.words or token.transient]
    first, last = worded[0], worded[-1]
    crossing = [edge for pair in pairs.items() if (first < pair[0] < last) != (first < pair[1] < last) for edge in pair]
    first, last = min([first, *crossing]), max([last, *crossing])
    return slice(first, last + 1)


class Marks:
    """The markup behind one passage's Spans and Anchors."""

    def __init__(self) -> None:
        self._tokens: list[tuple[Token, ...]] = []

    def lift(self, tokens: Sequence[Token], name: str) -> Content:
        """Markup that is not properly closed becomes an Anchor."""
        pairs = pairs_in(tokens, name)

        def between(index: int, end: int) -> Iterator[str | Span | Anchor]:
            while index < end:
                token, close = tokens[index], pairs.get(index)
                if token.transient:
                    close = None
                elif token.kind in (Kind.TEXT, Kind.SPACE, Kind.WRAP):
                    yield "\n" if token.kind is Kind.WRAP else token.words or " "
                elif close is None:
                    self._tokens.append((token if token.kind is Kind.BREAK else replace(token, kind=Kind.ATOM),))
                    yield Anchor(len(self._tokens), token.words)
                    yield " " * (token.kind is Kind.BREAK)
                elif _is_silent(tokens[index:close]):
                    self._tokens.append((Token(Kind.ATOM, token.start, tokens[close].end),))
                    yield Anchor(len(self._tokens))
                else:
                    self._tokens.append((token, tokens[close]))
                    yield Span(len(self._tokens), unwrapped(between(index + 1, close)), token.essential)
                index = (close or index) + 1

        return unwrapped(between(0, len(tokens)))

    def closer_of(self, opener: Token) -> Token:
        return next(tokens[1] for tokens in self._tokens if tokens[0] is opener)

    def anchors_in(self, body: Sequence[Token]) -> list[Token]:
        return [each[0] for each in self._tokens if len(each) == 1 and body[0].start <= each[0].start < body[-1].end]

    def pieces(self, translation: Content) -> list[Fragment]:
        """Spaces are single, and stand neither at the edges nor just inside a span."""
        pieces: list[Fragment] = []
        spaced = False
        for piece in self._flattened(translation, None):
            edges = _EDGES.fullmatch(_SPACES.sub(" ", piece)) if isinstance(piece, str) else None
            before, core, after = edges.groups() if edges else ("", piece, "")
            spaced |= bool(before)
            if core and spaced and not is_mark(core, Kind.CLOSE):
                place = len(pieces)
                while place and is_mark(pieces[place - 1], Kind.OPEN):
                    place -= 1
                pieces[place:place] = [" "] * (place > 0 and not is_mark(pieces[place - 1], Kind.BREAK))
                spaced = False
            pieces += [core] * bool(core)
            spaced |= bool(after)
        return pieces

    def _flattened(self, content: Content, put_off: list[Span] | None) -> Iterator[Fragment]:
        """A link cannot hold another, which is put off until after it."""
        for part in content:
            if isinstance(part, str):
                yield part
                continue
            opener, *closer = self._tokens[part.id - 1]
            if isinstance(part, Anchor):
                yield opener
            elif opener.name == LINK and put_off is not None:
                put_off.append(part)
            else:
                inner: list[Span] = []
                inside = list(self._flattened(part.content, inner if opener.name == LINK else put_off))
                blank = all(isinstance(each, str) and not each.strip() for each in inside)
                yield from inside if blank and not opener.essential else [opener, *inside, *closer]
                yield from self._flattened(tuple(inner), None)


def is_mark(piece: Fragment, kind: Kind) -> bool:
    return isinstance(piece, Token) and piece.kind is kind


def _is_silent(span: Sequence[Token]) -> bool:
    """It shows no words, or is a raised link to a note."""
    is_note = {"sup", LINK} <= {token.name for token in span} and not has_letters(span)
    return is_note or not any(token.words for token in span)


def merged(parts: Iterable[str | T]) -> list[str | T]:
    """Neighbouring strings become one."""
    result: list[str | T] = []
    for is_text, group in groupby(parts, lambda part: isinstance(part, str)):
        run = list(group)
        result += ["".join(map(str, run))] if is_text else run
    return result


def unwrapped(parts: Iterable[str | Span | Anchor]) -> Content:
    """Joins neighbouring strings into one line."""
    content = (
        _SPACES.sub(" ", _UNSPACED_WRAP.sub("", each)) if isinstance(each, str) else each for each in merged(parts)
    )
    return tuple(filter(None, content))


def spell(pieces: Iterable[Fragment], escape: Callable[[str], str], markup: Callable[[Token], str]) -> str:
    """Neighbouring words are escaped together, so that no markup can form between them."""
    return "".join(escape(each) if isinstance(each, str) else markup(each) for each in merged(pieces))


def without_repeats(pieces: Iterable[Fragment]) -> list[Fragment]:
    """For the second language of two: pictures, notes and controls are shown once."""
    return [each for each in pieces if isinstance(each, str) or each.kind is not Kind.ATOM or each.words]
