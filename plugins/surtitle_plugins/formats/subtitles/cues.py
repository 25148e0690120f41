"""A cue, and the parts of it that belong to different sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

import regex

from surtitle_plugins.formats.splicing.marks import trim
from surtitle_plugins.formats.splicing.tokens import Kind, Token, has_letters, shown_by

VOICE, DRAWING = "v", "drawing"
SIGN = "sign"
"""A dialogue dash or a music note, which stays where it is."""
_STARTS = regex.compile(r"[\[(（]|\p{Lu}[\p{Lu}\d .'-]+:")
_ENDS = regex.compile(r"(?r)(?:[\])）]|^\p{Lu}[\p{Lu}\d .'-]+:)$")
_STOPS = regex.compile(r"(?r)(?:\p{Sentence_Terminal}|…|--|—)[\p{Pf}\p{Pi}\"'」』]*$")
_TRAILS_OFF = regex.compile(r"(?r)(?:\.\.|…|--|—)$")
_TITLE = regex.compile(r"(?r)\b(?:Mrs?|Ms|Dr|St|Prof|Sgt|Lt|Capt|Mme|Sra?|Hr|Fr|vs|e\.g|i\.e)\.$")


@dataclass(frozen=True, eq=False)
class ParsedCue:
    start: float
    end: float
    tokens: Sequence[Token]
    track: str = ""
    """Its style and speaker. A sentence stays in one track."""


@dataclass(frozen=True)
class CuePart:
    cue: ParsedCue
    body: Sequence[Token]
    opens: bool
    """A dash, a name or a bracket shows that it starts something new."""
    closes: bool

    @property
    def text(self) -> str:
        return shown_by(self.body)


def is_finished(text: str, following: str) -> bool:
    if _TRAILS_OFF.search(text):
        return not (following[:1].islower() or following.startswith(("..", "…")))
    return bool(_STOPS.search(text)) and not _TITLE.search(text)


def parts_of(cue: ParsedCue, name: str) -> Iterator[CuePart]:
    for tokens in filter(has_letters, _utterances(cue.tokens)):
        yield CuePart(cue, tokens[trim(tokens, name)], _opens(tokens), _closes(tokens))


def _opens(tokens: Sequence[Token]) -> bool:
    signed = any(token.name == SIGN for token in takewhile(lambda token: not token.words, tokens))
    return signed or bool(_STARTS.match(shown_by(tokens)))


def _closes(tokens: Sequence[Token]) -> bool:
    signed = any(token.name == SIGN for token in takewhile(lambda token: not token.words, reversed(tokens)))
    return signed or bool(_ENDS.search(shown_by(tokens)))


def _utterances(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    lines: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind is Kind.WRAP or (token.name in (VOICE, DRAWING) and token.kind is not Kind.CLOSE):
            lines.append([])
        lines[-1].append(token)
    utterance = list(lines[0])
    for before, line in pairwise(lines):
        texts = shown_by(before), shown_by(line)
        if line[0].kind is not Kind.WRAP or not all(texts) or _closes(before) or _opens(line) or is_finished(*texts):
            yield utterance
            utterance = []
        utterance += line
    yield utterance
