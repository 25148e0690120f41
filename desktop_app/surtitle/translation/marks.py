"""Takes inline marks out of a text before translation, and puts them back after it.

While a text is inside the service, each mark is one private-use character: a pair of them
around marked words, or a single one for something that must come through untouched.
"""

import unicodedata
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count

import regex

from surtitle.layout.text import UNSPACED
from surtitle.translation.prose import ADDRESS

_FIRST = 0xF0000
MARK = regex.compile("[\U000f0000-\U000ffffd]")
_MOST_MARKS = 60_000
# A document's formatted runs are g1, g2 and so on.
_EMPHASIS_TAG = regex.compile(r"b|i|u|s|em|strong|mark|small|sub|sup|del|ins|span|font|g\d+")
_NOTE = r"""
      \[\^[^\]\s]{1,40}\] | \[\d{1,3}(?:[,–-]\ ?\d{1,3})*\](?!\() | <sup>[\d*†,]{1,8}</sup>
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
# A key or encoded data, as a rule. A model would spend minutes on copying it, and get it wrong.
_LONG_RUN = regex.compile(rf"[^\s{UNSPACED}\p{{Hangul}}\U000f0000-\U000ffffd]{{200,}}")


class Kind(Enum):
    EMPHASIS = auto()
    """The one kind that may be lost."""
    LINK = auto()
    LITERAL = auto()
    """Code, a field, a placeholder or an address. It takes a word's place in the sentence."""
    NOTE = auto()
    """A note reference, a line break or a picture. It has a position, but no place in the grammar."""


@dataclass(frozen=True)
class Mark:
    kind: Kind
    spelling: str
    closer: str | None = None
    """For the start of a pair: the character that ends it."""


@dataclass
class MarkedText:
    text: str
    marks: dict[str, Mark] = field(default_factory=dict)
    long_runs: list[str] = field(default_factory=list)
    """The literals that are such only because they go on and on without a space."""

    def spelled(self, text: str) -> str:
        """With each mark as it was written."""
        return MARK.sub(lambda found: self.marks[found[0]].spelling if found[0] in self.marks else "", text)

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


def find_marks(text: str) -> MarkedText:
    """Knows HTML-like tags, Markdown's emphasis, links and code, and the usual placeholders."""
    marks: dict[str, Mark] = {}
    long_runs: list[str] = []
    keys = map(chr, count(_FIRST))
    opened: list[tuple[str, str, Kind]] = []

    def take(found: regex.Match[str]) -> str:
        if len(marks) >= _MOST_MARKS:
            return found[0]
        key = next(keys)
        name = "[" if found["link"] or found["link_end"] else found["stars"] or (found["tag"] or "").lower()
        emphasis = found["stars"] or _EMPHASIS_TAG.fullmatch(name)
        # Until its partner turns up, half a pair is just something to carry along.
        lone_tag = found["tag"] and not found["closing"] and found[0] == f"<{found['tag']}>" and not emphasis
        marks[key] = Mark(Kind.NOTE if (found["note"] or name) and not lone_tag else Kind.LITERAL, found[0])
        depth = next((index for index in reversed(range(len(opened))[-50:]) if opened[index][0] == name), None)
        if depth is not None and (found["closing"] or found["link_end"] or found["stars"]):
            _, opener, kind = opened[depth]
            del opened[depth:]
            marks[opener], marks[key] = Mark(kind, marks[opener].spelling, key), Mark(kind, found[0])
        elif name and not (found["closing"] or found["link_end"]):
            opened.append((name, key, Kind.EMPHASIS if emphasis else Kind.LINK))
        return key

    def take_run(found: regex.Match[str]) -> str:
        if len(marks) >= _MOST_MARKS:
            return found[0]
        marks[key := next(keys)] = Mark(Kind.LITERAL, found[0])
        long_runs.extend([found[0]] * any(map(str.isalpha, found[0])))
        return key

    words = unicodedata.normalize("NFC", _LONG_RUN.sub(take_run, _ANY_MARK.sub(take, text)))
    return MarkedText(regex.sub(r"(?<=\w)[ \t]+(?=\w)", " ", words), marks, long_runs)
