"""A stretch of an RTF paragraph as a passage, and the edits that put its translation in its place.

The old words are cut out, and every control between them stays, so what follows is formatted as before.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import regex

from surtitle.api.documents import Content, Passage
from surtitle_plugins.formats.office.measuring import Font
from surtitle_plugins.formats.office.word_writing import LATIN_STRETCH
from surtitle_plugins.formats.rtf.formatting import Letters
from surtitle_plugins.formats.rtf.reading import Item, Paragraph
from surtitle_plugins.formats.rtf.syntax import escaped, paired
from surtitle_plugins.formats.splicing.edits import BESIDE, Edit, Writing
from surtitle_plugins.formats.splicing.marks import LINK, Fragment, Marks, merged, trim, without_repeats
from surtitle_plugins.formats.splicing.tokens import Kind, Token, has_letters, pairs_in, split_at_breaks

_STYLE = "style"
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}]")


def passages_in(paragraph: Paragraph, name: str, has_code: bool) -> list["RtfPassage"]:
    """With `has_code`, fixed-width type is kept as it is."""
    found = []
    for stretch in paragraph.stretches:
        items = [replace(each, kind=Kind.ATOM) if has_code and each.is_fixed_width else each for each in stretch]
        for part in _between_loose_ends(list(_tokens(items)), name):
            found += [
                RtfPassage(paragraph, items, line, name) for line in split_at_breaks(part, name) if has_letters(line)
            ]
    if len(found) == 1 and any(paragraph.stretches[-1]) and found[0].start >= paragraph.stretches[-1][0].start:
        assert paragraph.direction
        found[0].separator = r"\line " if paragraph.direction.listed or len(paragraph.stretches) > 1 else r"\par "
    return found


def _tokens(items: Sequence[Item]) -> Iterator[Token]:
    """Their places count items. What shows nothing, as a footnote's mark and its text, stays together."""

    def likeness(index: int) -> object:
        item = items[index]
        return item.letters.looks if item.kind is Kind.TEXT else (item.kind is Kind.ATOM or index,)

    for _, group in groupby(range(len(items)), likeness):
        first, *rest = group
        end, kind = first + len(rest) + 1, items[first].kind
        words = _UNPRINTABLE.sub("", paired("".join(item.words for item in items[first:end])))
        if kind is Kind.TEXT and not words.strip(" "):
            yield from [Token(Kind.SPACE, first, end)] * bool(words)
        else:
            yield Token(kind, first, end, words, LINK * (kind in (Kind.OPEN, Kind.CLOSE)), kind is Kind.OPEN)


def _between_loose_ends(tokens: list[Token], name: str) -> Iterator[list[Token]]:
    """A field that goes on beyond the stretch stays where it is, and no word may cross its end."""
    ends = {edge for pair in pairs_in(tokens, name).items() for edge in pair}
    for loose, part in groupby(enumerate(tokens), lambda each: each[1].name == LINK and each[0] not in ends):
        if not loose:
            yield [token for _, token in part]


class RtfPassage:
    def __init__(self, paragraph: Paragraph, items: Sequence[Item], tokens: Sequence[Token], name: str) -> None:
        self.paragraph = paragraph
        self.separator = ""
        """What starts its translation in a bilingual copy, if that has a line of its own."""
        self._items = items
        self._body = body = tokens[trim(tokens, name)]
        self._links = {body[opens].start: body[opens:closes] for opens, closes in pairs_in(body, name).items()}
        self._usual = self._usual_letters(list(_outside_links(body))) or self._usual_letters(body) or Letters()
        self.start = items[body[0].start].start
        first, last = body[0].words * (body[0].kind is Kind.TEXT), body[-1].words * (body[-1].kind is Kind.TEXT)
        self._before, self._after = first[: len(first) - len(first.lstrip())], last[len(last.rstrip()) :]
        self._marks = Marks()
        self.passage = Passage(self._marks.lift(list(self._with_spans()), name), paragraph.place)

    @property
    def font(self) -> Font:
        item = next(self._items[token.start] for token in self._body if token.kind is Kind.TEXT)
        return Font(item.font, self._usual.points, self._usual.is_on("b"), self._usual.is_on("i"))

    def _usual_letters(self, tokens: Sequence[Token]) -> Letters | None:
        texts = [(self._items[token.start].letters, len(token.words)) for token in tokens if token.kind is Kind.TEXT]
        counts: Counter[object] = Counter()
        for letters, count in texts:
            counts[letters.looks] += count
        return max(texts, key=lambda text: (counts[text[0].looks], text[1]))[0] if texts else None

    def _letters_in(self, opener: Token) -> Letters:
        own = self._items[opener.start].letters
        return own if opener.name == _STYLE else self._usual_letters(self._links[opener.start]) or own

    def _with_spans(self) -> Iterator[Token]:
        around = [self._usual]
        for token in self._body:
            letters, words = self._items[token.start].letters, token.words
            if token.kind is Kind.OPEN:
                around.append(self._letters_in(token))
            elif token.kind is Kind.CLOSE:
                around.pop()
            elif token.kind is Kind.TEXT:
                words = words.lstrip() if token is self._body[0] else words
                words = words.rstrip() if token is self._body[-1] else words
            tracked = letters.is_on("revised") != around[-1].is_on("revised")
            if token.kind is Kind.TEXT and letters.looks != around[-1].looks and (tracked or _is_worded(words)):
                before, core, after = (replace(token, words=each) for each in words.partition(words.strip() or words))
                opener = Token(Kind.OPEN, token.start, token.end, name=_STYLE, essential=tracked)
                parts = before, opener, core, replace(opener, kind=Kind.CLOSE), after
                yield from (each for each in parts if each.words or each.name)
            elif words or token.kind is not Kind.TEXT:
                yield replace(token, words=words)

    def edits(self, translation: Content, writing: Writing) -> Iterator[Edit]:
        pieces = self._marks.pieces(translation)
        old = self._items[self._body[0].start : self._body[-1].end]
        if writing.bilingual:
            at = self.paragraph.end if self.separator else old[-1].end
            pieces = [BESIDE * (not self.separator), *without_repeats(pieces), self._after * (not self.separator)]
            yield Edit(at, at, self.separator + "".join(self._spelled(pieces, writing)))
            return
        new = "".join(self._spelled([self._before, *pieces, self._after], writing))
        for start, end in _extents(old):
            # A control word before the gap must not run into words after it.
            yield Edit(start, end, new or "{}" * (writing.copy(end, end + 1) not in ("\\", "{", "}")))
            new = ""

    def _spelled(self, pieces: Sequence[Fragment], writing: Writing) -> Iterator[str]:
        around = [self._usual]
        for piece in merged(pieces):
            if isinstance(piece, str):
                right_to_left = writing.target.right_to_left
                # Word reverses the order of Latin words in a right-to-left run.
                for index, words in enumerate(LATIN_STRETCH.split(piece) if right_to_left else [piece]):
                    letters = around[-1].in_language(writing.target, right_to_left and index % 2 == 0)
                    yield rf"{letters.spelled()}\uc1 {escaped(words)}}}" * bool(words)
            elif piece.kind is Kind.OPEN:
                around.append(self._letters_in(piece))
                item = self._items[piece.start]
                yield _copy_of(item, writing, closed=False) * (piece.name == LINK)
            elif piece.kind is Kind.CLOSE:
                around.pop()
                item = self._items[piece.start]
                yield (writing.copy(item.start, item.end) + "}") * (piece.name == LINK)
            else:
                yield from self._kept(self._items[piece.start : piece.end], writing)

    def _kept(self, items: Sequence[Item], writing: Writing) -> Iterator[str]:
        """A link without words is among them, and is copied whole."""
        starts = {item.start: item for item in items}
        return (_copy_of(replace(starts[start], end=end), writing) for start, end in _extents(items))


def _is_worded(text: str) -> bool:
    return any(map(str.isalnum, text))


def _copy_of(item: Item, writing: Writing, closed: bool = True) -> str:
    return rf"{item.letters.spelled()}\uc{item.fallback} {writing.copy(item.start, item.end)}" + "}" * closed


def _outside_links(tokens: Sequence[Token]) -> Iterator[Token]:
    depth = 0
    for token in tokens:
        depth += (token.kind is Kind.OPEN) - (token.kind is Kind.CLOSE)
        if not depth:
            yield token


def _extents(items: Sequence[Item]) -> Iterator[tuple[int, int]]:
    """Where each stands in the file, with a link and all that it holds as one."""
    depth = start = 0
    for item in items:
        start = start if depth else item.start
        depth += (item.kind is Kind.OPEN) - (item.kind is Kind.CLOSE)
        if not depth:
            yield start, item.end
