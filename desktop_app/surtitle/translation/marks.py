"""Takes inline marks out of a text before translation, and puts them back after it.

While a text is inside the service, each mark is one private-use character: a pair of them
around marked words, or a single one for something that must come through untouched.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count, zip_longest

import regex

from surtitle.api.documents import Content, Span
from surtitle.layout.text import UNSPACED
from surtitle.translation.prose import ADDRESS
from surtitle.translation.styled_text import Edge, Token, flattened, plain

_FIRST = 0xF0000
MARK = regex.compile("[\U000f0000-\U000ffffd]")
_MOST_MARKS = 60_000
_STAND_IN = "\U000ffffd"
_EMPHASIS_TAG = regex.compile(r"b|i|u|s|em|strong|mark|small|sub|sup|del|ins|span|font|g\d+")
_NOTE = r"""
      \[\^[^\]\s]{1,40}\] | \[\d{1,3}(?:[,–-]\ ?\d{1,3})*\](?!\() | <sup>[\d*†,]{1,8}</sup>
    | \[(?:(?<=\S\[)|(?=[ivxl]{2}))(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})\](?![(\p{L}])
    | (?<=\p{L}{3}\p{P}?)[¹²³⁴-⁹⁰†‡]+
    | <(?:br|img|hr)\b[^<>]{0,500}> | <\w[^<>]{0,500}/> | \x1b\[[\d;]*m
    | (?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f)[\p{Emoji_Presentation}\u200d\ufe0f]*"""
_CODE_OR_FIELD = r"""
      `[^`\n]{1,500}` | <code>.{1,500}?</code> | \{\{[^{}\n]{1,100}\}\} | \$?\{[\w.:!,\#$-]{0,60}\}
    | (?<!\d)%(?:\d\$|\(\w+\))?(?:\.\d)?[sdf@](?!\p{L}) | (?<![\w%])%\d\b"""
_LINK_END = r"\]\([^()\s]{1,2000}(?:\([^()\s]*\))?\)"
_ANY_MARK = regex.compile(
    rf"""(?P<note>{_NOTE}) | {_CODE_OR_FIELD}
      | (?P<link>\[(?=[^\[\]\n]{{1,500}}{_LINK_END})) | (?P<link_end>{_LINK_END})
      | <(?P<closing>/)?(?P<tag>[A-Za-z][\w:-]*)(?:\s[\w:-]+=[^<>]{{0,2000}})?>
      | (?P<stars>(?<![\w*])\*{{1,3}}(?=[^\s*]) | (?<=[^\s*])\*{{1,3}}(?![\w*]) | \*\* | ~~)
      | {ADDRESS.pattern}
      | {MARK.pattern}""",
    regex.VERBOSE,
)
_TAG_AS_A_WORD = regex.compile(rf"(?<![^\s(“\"'{_STAND_IN}])(?!<code>)(?:</?[A-Za-z]\w*>)+(?![^\s.,;:!?)”{_STAND_IN}])")
_ANY_MARK_IN_STYLED_TEXT = regex.compile(f"{_TAG_AS_A_WORD.pattern} | {_ANY_MARK.pattern}", regex.VERBOSE)
# A key or encoded data, as a rule. A model would spend minutes on copying it, and get it wrong.
_LONG_RUN = regex.compile(rf"[^\s{UNSPACED}\p{{Hangul}}\U000f0000-\U000ffffd]{{200,}}")
_SPACES = regex.compile(r"(?<=\w)[ \t]+(?=\w)")


class Kind(Enum):
    EMPHASIS = auto()
    """The one kind that may be lost."""
    LINK = auto()
    TYPED = auto()
    """Tags or stars that were typed into styled text. They look like emphasis, but are part of the text."""
    LITERAL = auto()
    """Code, a field, a placeholder or an address. It takes a word's place in the sentence."""
    NOTE = auto()
    """A note reference, a line break or a picture. It has a position, but no place in the grammar."""


@dataclass(frozen=True)
class Mark:
    kind: Kind
    tokens: Sequence[Token]
    closer: str | None = None
    """For the start of a pair: the character that ends it."""

    @property
    def spelling(self) -> str:
        return plain(self.tokens)


@dataclass
class MarkedText:
    text: str
    marks: dict[str, Mark] = field(default_factory=dict)
    long_runs: list[str] = field(default_factory=list)
    """The literals that are such only because they go on and on without a space."""
    has_typed_tags: bool = False
    """It is styled text, and as plain text the same characters would be read in another way."""

    def tokens(self, text: str) -> Iterator[Token]:
        """With each mark as it was given."""
        for words, key in zip_longest(MARK.split(text), MARK.findall(text)):
            yield words
            yield from self.marks[key].tokens if key in self.marks else ()

    def spelled(self, text: str) -> str:
        return plain(self.tokens(text))

    def unmarked(self, text: str) -> str:
        """Just the words, and what stands in a word's place."""
        return MARK.sub(lambda found: self.spelled(found[0]) if self.marks[found[0]].kind is Kind.LITERAL else "", text)

    def pairs_in(self, text: str) -> list[tuple[str, str]]:
        """Outer pairs come before inner ones."""
        return [(key, closer) for key in MARK.findall(text) if (closer := self.marks[key].closer)]

    def balanced(self, pieces: list[str]) -> list[str]:
        """Closes at the end of each piece what is still open there, and opens it again in the next."""
        opened: list[tuple[str, str]] = []
        results = []
        for piece in self._with_their_endings(pieces):
            body = piece.strip()
            reopened = "".join(opener for opener, _ in opened)
            opened = [pair for pair in opened + self.pairs_in(body) if pair[1] not in body]
            closed = "".join(closer for _, closer in reversed(opened))
            results.append(piece.replace(body, reopened + body + closed, 1) if body else piece)
        return results

    def _with_their_endings(self, pieces: list[str]) -> list[str]:
        """A note or a pair's end just after a full stop belongs to the sentence before."""
        pieces = list(pieces)
        for index in range(1, len(pieces)):
            while (mark := self.marks.get(pieces[index][:1])) and mark.kind is not Kind.LITERAL and not mark.closer:
                if pieces[index - 1][-1:].isspace():
                    break
                rest = pieces[index][1:].lstrip()
                pieces[index - 1] += pieces[index].removesuffix(rest)
                pieces[index] = rest
        return [piece for piece in pieces if piece]

    def rejoined(self, text: str) -> str:
        """Undoes `balanced`: a pair runs from its first start to its last end."""
        last = {found[0]: found.start() for found in MARK.finditer(text)}
        closers = {mark.closer for mark in self.marks.values()}
        seen: set[str] = set()

        def keep(found: regex.Match[str]) -> str:
            wanted = last[found[0]] == found.start() if found[0] in closers else found[0] not in seen
            seen.add(found[0])
            return found[0] if wanted else ""

        return MARK.sub(keep, text)


def find_marks(source: str | Content) -> MarkedText:
    """Knows spans and anchors, HTML-like tags, Markdown's emphasis, links and code, and the usual placeholders."""
    is_styled = not isinstance(source, str)
    text, parts = "", dict[int, Token]()
    for token in [source] if isinstance(source, str) else flattened(source):
        if not isinstance(token, str):
            parts[len(text)], token = token, _STAND_IN
        text += token
    marked = MarkedText("", has_typed_tags=is_styled and bool(_TAG_AS_A_WORD.search(text)))
    marks = marked.marks
    keys = map(chr, count(_FIRST))
    opened: list[tuple[object, str, Kind]] = []

    def take(found: regex.Match[str]) -> str:
        if len(marks) >= _MOST_MARKS:
            return MARK.sub("", found[0])
        key = next(keys)
        tokens = [parts.get(at, text[at]) for at in range(*found.span())] if parts else [found[0]]
        name: object
        if isinstance(edge := tokens[0], Edge):
            name, opens, closes = edge.span, edge.opens, not edge.opens
            kind, is_a_word = Kind.LINK if edge.span.essential else Kind.EMPHASIS, False
        else:
            name = "[" if found["link"] or found["link_end"] else found["stars"] or (found["tag"] or "").lower()
            opens = bool(name) and not (found["closing"] or found["link_end"])
            closes = bool(found["stars"]) or not opens
            emphasis = found["stars"] or _EMPHASIS_TAG.fullmatch(name)
            kind = Kind.LINK if not emphasis else Kind.TYPED if is_styled else Kind.EMPHASIS
            lone_tag = found[0] == f"<{found['tag']}>" and not emphasis
            is_a_word = lone_tag or bool(plain(tokens) and not (found["note"] or name))
        # Until its partner turns up, half a pair is just something to carry along.
        marks[key] = Mark(Kind.LITERAL if is_a_word else Kind.NOTE, tokens)
        depth = next((index for index in reversed(range(len(opened))[-50:]) if opened[index][0] == name), None)
        partner = opened[depth:] if depth is not None and closes else []
        marked.has_typed_tags |= bool(partner) and kind is Kind.TYPED
        # What was typed gives way to a span that it would cross.
        if partner and not any(isinstance(other, Span) and not isinstance(name, Span) for other, _, _ in partner):
            _, opener, kind = partner[0]
            del opened[depth:]
            marks[opener], marks[key] = Mark(kind, marks[opener].tokens, key), Mark(kind, tokens)
        elif opens:
            opened.append((name, key, kind))
        return key

    def take_run(found: regex.Match[str]) -> str:
        if len(marks) >= _MOST_MARKS:
            return found[0]
        marks[key := next(keys)] = Mark(Kind.LITERAL, [found[0]])
        marked.long_runs.extend([found[0]] * any(map(str.isalpha, found[0])))
        return key

    words = _LONG_RUN.sub(take_run, (_ANY_MARK_IN_STYLED_TEXT if is_styled else _ANY_MARK).sub(take, text))
    marked.text = _SPACES.sub(" ", unicodedata.normalize("NFC", words))
    return marked
