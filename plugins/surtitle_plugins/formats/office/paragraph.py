"""Turns a paragraph's runs into a passage, and a translation back into runs, for any of Office's dialects."""

from collections import Counter, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import count, groupby, takewhile
from typing import Any

import regex

from surtitle.api.documents import Anchor, Content, Span, words_of
from surtitle_plugins.formats.office.elements import Element, attribute

_CONTROLS = regex.compile(r"([\p{Cc}\u2028\u2029]+)")
_LETTER = regex.compile(r"\X")
_QUOTED_LETTERS = 30


class Role(Enum):
    PROSE = auto()
    WORD = auto()
    """Kept, and stands in a word's place."""
    SILENT = auto()
    BREAK = auto()


@dataclass(frozen=True, slots=True)
class Piece:
    text: str = ""
    role: Role = Role.PROSE
    style: Element | None = None
    """The run's properties."""
    look: Hashable = frozenset()
    wrappers: tuple[Hashable, ...] = ()
    """The links, tracked changes and the like around it, the outermost first."""
    kept: Any = None
    """What the dialect writes in place of the text."""
    range: str = ""
    """Shared by a range's start and end, whose order must hold."""


def prose(
    text: str, style: Element | None = None, look: Hashable = frozenset(), wrappers: tuple[Hashable, ...] = ()
) -> Iterator[Piece]:
    """Line ends and tabs in the text become breaks."""
    for index, part in enumerate(_CONTROLS.split(text)):
        if part:
            yield Piece(part, Role.BREAK if index % 2 else Role.PROSE, style, look, wrappers)


def text_of(pieces: Iterable[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def opening_of(text: str) -> str:
    """Enough for a reader to find it."""
    text = " ".join(text.split())
    return text if len(text) <= _QUOTED_LETTERS else f"{text[: _QUOTED_LETTERS - 1].rstrip()}…"


def recast(pieces: Iterable[Piece], stretches: Sequence[tuple[int, int, Role]]) -> Iterator[Piece]:
    """Gives another role to the prose in stretches of the pieces' text. They are in order, and do not overlap."""
    waiting, end = deque(stretches), 0
    for piece in pieces:
        start, end = end, end + len(piece.text)
        if piece.role is not Role.PROSE or not piece.text:
            yield piece
            continue
        at = start
        while at < end:
            while waiting and waiting[0][1] <= at:
                waiting.popleft()
            first, last, role = waiting[0] if waiting else (end, end, Role.PROSE)
            stop, role = (first, Role.PROSE) if at < first else (last, role)
            yield replace(piece, text=piece.text[at - start : stop - start], role=role)
            at = stop


def shared_wrappers(pieces: Sequence[Piece]) -> tuple[Hashable, ...]:
    levels = zip(*(piece.wrappers for piece in pieces), strict=False)
    return tuple(level[0] for level in takewhile(lambda level: len(set(level)) == 1, levels))


class OfficePassage:
    """`content` is empty when there is nothing to translate."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.pieces = list(pieces)
        self._lead, body, self._tail = _peel(self.pieces)
        self._initial = body[0] if _has_initial(body) else None
        """A first letter with a look of its own, which goes to the translation's first letter."""
        if self._initial:
            body[:2] = [replace(body[1], text=text_of(body[:2]))]
        self.line_ends = [piece for piece in body if piece.role is Role.BREAK and not attribute(piece.kept, "type")]
        """Those that were typed in the middle of a sentence."""
        self._ids = count(1)
        self._models: dict[int, Piece] = {}
        """For each span, a piece that looks like its text. The paragraph's own is under 0."""
        self._anchors: dict[int, list[Piece]] = {}
        self._padded: set[int] = set()
        self.content = self._describe(body, shared_wrappers(body), 0) if body else ()

    def arrange(self, translation: Content | None) -> list[Piece]:
        """The whole paragraph, with the translation in place of its prose."""
        if translation is None or translation == self.content:
            return self.pieces
        parts = list(self._flatten(translation, self._models[0]))
        ranged = [part for part in parts if isinstance(part, int) and any(p.range for p in self._anchors[part])]
        moved = {} if self._ranges_hold(ranged) else dict(zip(ranged, sorted(ranged), strict=True))
        parts = [moved.get(part, part) if isinstance(part, int) else part for part in parts]
        padded = {index for index, part in enumerate(parts) if isinstance(part, int) and part in self._padded}
        body = []
        for index, part in enumerate(parts):
            if isinstance(part, int):
                body += self._anchors[part]
            else:
                text = part.text.lstrip(" ") if index - 1 in padded else part.text
                body.append(replace(part, text=text.rstrip(" ") if index + 1 in padded else text))
        if self._initial and body and body[0].role is Role.PROSE and (letter := _LETTER.match(body[0].text)):
            body[:1] = replace(self._initial, text=letter[0]), replace(body[0], text=body[0].text[letter.end() :])
        return [*self._lead, *body, *self._tail]

    def _describe(self, pieces: list[Piece], wrappers: tuple[Hashable, ...], span_id: int) -> Content:
        depth = len(wrappers)
        base = self._models[span_id] = _dominant(pieces, wrappers)
        content: list[str | Span | Anchor] = []
        for inner, group in groupby(pieces, lambda piece: piece.wrappers[: depth + 1]):
            members = list(group)
            if len(inner) > depth and any(piece.role is Role.PROSE for piece in members):
                inner_id = next(self._ids)
                content.append(Span(inner_id, self._describe(members, inner, inner_id), essential=True))
            else:
                content += self._stretches(members, base)
        return tuple(self._pad(content))

    def _stretches(self, pieces: list[Piece], base: Piece) -> Iterator[str | Span | Anchor]:
        for is_prose, group in groupby(pieces, lambda piece: piece.role is Role.PROSE):
            if is_prose:
                yield from self._emphasis(list(group), base)
                continue
            for is_word, neighbours in groupby(group, lambda piece: piece.role is Role.WORD):
                anchor_id = next(self._ids)
                kept = self._anchors[anchor_id] = list(neighbours)
                yield Anchor(anchor_id, " ".join(text_of(kept).split()) if is_word else "")

    def _emphasis(self, pieces: list[Piece], base: Piece) -> Iterator[str | Span]:
        # A space shows no formatting, so it neither splits a span nor makes one.
        for index, piece in enumerate(pieces):
            if piece.text.isspace():
                between = 0 < index < len(pieces) - 1 and pieces[index - 1].look == pieces[index + 1].look
                pieces[index] = replace(pieces[index - 1] if between else base, text=piece.text)
        for look, group in groupby(pieces, lambda piece: piece.look):
            alike = list(group)
            if look == base.look:
                yield text_of(alike)
            else:
                span_id = next(self._ids)
                self._models[span_id] = alike[0]
                yield Span(span_id, (text_of(alike),))

    def _pad(self, content: list[str | Span | Anchor]) -> Iterator[str | Span | Anchor]:
        """An anchor shows nothing, so a break needs a space beside it to keep two words apart."""
        space = ""
        for before, part, after in zip(["", *content], content, [*content[1:], ""], strict=False):
            yield from filter(None, [space + part] if isinstance(part, str) else [space, part])
            space = ""
            if (
                isinstance(part, Anchor)
                and any(piece.role is Role.BREAK for piece in self._anchors[part.id])
                and not (words_of((before,)).endswith(" ") or words_of((after,)).startswith(" "))
            ):
                self._padded.add(part.id)
                space = " "

    def _flatten(self, content: Content, model: Piece) -> Iterator[Piece | int]:
        for part in content:
            if isinstance(part, str):
                yield replace(model, text=part)
            elif isinstance(part, Anchor):
                yield part.id
            else:
                yield from self._flatten(part.content or ("",), self._models[part.id])

    def _ranges_hold(self, anchor_ids: list[int]) -> bool:
        latest: dict[str, int] = {}
        for anchor_id in anchor_ids:
            for name in (piece.range for piece in self._anchors[anchor_id] if piece.range):
                if latest.get(name, 0) > anchor_id:
                    return False
                latest[name] = anchor_id
        return True


def _has_initial(body: list[Piece]) -> bool:
    if len(body) < 2 or len(body[0].text) != 1 or not body[0].role is body[1].role is Role.PROSE:
        return False
    first, rest = body[:2]
    return (
        first.text.isupper() and rest.text[:1].islower() and first.look != rest.look and first.wrappers == rest.wrappers
    )


def _dominant(pieces: list[Piece], wrappers: tuple[Hashable, ...]) -> Piece:
    own = [piece for piece in pieces if piece.role is Role.PROSE and piece.wrappers == wrappers]
    if not own:
        # All of it is in links or the like, whose look must not spread to the words between them.
        return Piece(wrappers=wrappers)
    weights = Counter[Hashable]()
    for piece in own:
        weights[piece.look] += len(piece.text.strip())
    look = weights.most_common(1)[0][0]
    return next(piece for piece in own if piece.look == look)


def _peel(pieces: list[Piece]) -> tuple[list[Piece], list[Piece], list[Piece]]:
    """Splits off what a translator has no use for: marks, breaks and spaces at the edges."""
    if not any(piece.role is Role.PROSE and any(map(str.isalpha, piece.text)) for piece in pieces):
        return pieces, [], []
    shown = [i for i, piece in enumerate(pieces) if piece.role in (Role.PROSE, Role.WORD) and piece.text.strip()]
    first, last = shown[0], shown[-1]
    lead, body, tail = pieces[:first], pieces[first : last + 1], pieces[last + 1 :]
    if body[0].role is Role.PROSE and (text := body[0].text) != (bare := text.lstrip()):
        lead.append(replace(body[0], text=text.removesuffix(bare)))
        body[0] = replace(body[0], text=bare)
    if body[-1].role is Role.PROSE and (text := body[-1].text) != (bare := text.rstrip()):
        tail.insert(0, replace(body[-1], text=text.removeprefix(bare)))
        body[-1] = replace(body[-1], text=bare)
    return lead, body, tail
