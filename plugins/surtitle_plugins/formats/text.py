"""Plain text. Lines are joined into a paragraph only where they were plainly wrapped."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import regex

from surtitle.api import msg
from surtitle.api.documents import Content, Document, Source
from surtitle.layout.line_breaks import width_of
from surtitle_plugins.formats.splicing.edits import BESIDE, Edit, SplicedDocument, Writing
from surtitle_plugins.formats.splicing.files import line_end_of, lines_in, read_text
from surtitle_plugins.formats.splicing.paragraph import SplicedParagraph
from surtitle_plugins.formats.splicing.tokens import Kind, Token

_LEAD = regex.compile(
    r"(?P<quote>[\s>]*+)(?P<bullet>(?:[-*+•◦▪–#]+|\(?(?:\d{1,3}(?:\.\d+)*|[a-z]|[ivx]+)[.)])\s+(?:\[[ xX]\]\s+)?)?"
)
_CELL = regex.compile(r"[^\s\x1a]++(?:(?:[^\S\t\f\v\x1c-\x1e\x85\u2028\u2029]{1,2})[^\s\x1a]++)*+")
_SENTENCE_END = regex.compile(r"[\p{Sentence_Terminal}:…][\p{Pe}\p{Pf}\"']*$")
_LABEL = regex.compile(r"\p{Lu}[\w-]*(?: \w+)?: ")
_NARROWEST, _WIDEST = 24, 160


class _Line(NamedTuple):
    number: int
    cells: list[Token]
    """More than one where tabs or wide gaps make columns."""
    lead: str
    bulleted: bool

    @property
    def words(self) -> str:
        return self.cells[0].words

    @property
    def width(self) -> int:
        return len(self.lead.expandtabs()) + width_of(self.words)


class _Text(SplicedParagraph):
    def __init__(self, tokens: Sequence[Token], name: str, line: _Line, line_end: str) -> None:
        super().__init__(tokens, name, msg("Line {number}", line.number))
        self._between = BESIDE if len(line.cells) > 1 else line_end + regex.sub(r"[^\t>]", " ", line.lead)

    def edit(self, translation: Content, writing: Writing) -> Edit:
        lines = self.lines(self.marks.pieces(translation), at_spaces=False)
        original = writing.copy(self.start, self.end) + self._between if writing.bilingual else ""
        return Edit(self.start, self.end, original + self.join(["".join(map(str, line)) for line in lines], writing))


def open_text(source: Source) -> Document:
    file = read_text(source)
    line_end = line_end_of(file.text)
    located = [_Text(tokens, source.path.name, line, line_end) for line, tokens in paragraphs_in(file.text)]
    return SplicedDocument(source, file, located)


def paragraphs_in(text: str) -> Iterator[tuple[_Line, list[Token]]]:
    """Each with its first line."""
    for columns, block in groupby(_lines(text), lambda line: len(line.cells)):
        yield from (_paragraphs if columns == 1 else _cells)(list(block))


def _lines(text: str) -> Iterator[_Line]:
    for number, (start, end) in enumerate(lines_in(text), 1):
        lead = _LEAD.match(text, start, end)
        assert lead
        cells = [Token(Kind.TEXT, *cell.span(), cell[0]) for cell in _CELL.finditer(text, lead.end(), end)]
        # A rule or an underline ends a paragraph as a blank line does.
        worded = any(map(str.isalnum, text[lead.end() : end]))
        yield _Line(number, cells if worded else [], lead[0], bool(lead["bullet"]))


def _cells(block: Sequence[_Line]) -> Iterator[tuple[_Line, list[Token]]]:
    return ((line, [cell]) for line in block for cell in line.cells if any(map(str.isalpha, cell.words)))


def _paragraphs(block: Sequence[_Line]) -> Iterator[tuple[_Line, list[Token]]]:
    first, tokens = block[0], list(block[0].cells)
    paragraphs = [(first, tokens)]
    for line, wrapped in zip(block[1:], _wraps(block), strict=True):
        if wrapped:
            tokens += [Token(Kind.WRAP, tokens[-1].end, line.cells[0].start), *line.cells]
        else:
            paragraphs.append((line, tokens := list(line.cells)))
    return (each for each in paragraphs if any(letter.isalpha() for token in each[1] for letter in token.words))


def _wraps(block: Sequence[_Line]) -> list[bool]:
    """For each line but the last: whether its paragraph goes on in the next."""
    width = max((line.width for line in block if line.width <= _WIDEST), default=0)
    finished = bool(_SENTENCE_END.search(block[-1].words))
    full, sure = [], []
    for line, following in pairwise(block):
        apart = following.bulleted or line.lead.count(">") != following.lead.count(">") or line.width > _WIDEST
        word, open_ended = following.words.split()[0], not _SENTENCE_END.search(line.words)
        no_room = width >= _NARROWEST and line.width + min(width_of(word), 20) >= 0.85 * width
        full.append(no_room and not apart and not _LABEL.match(following.words) and "://" not in word[:8])
        long_enough = no_room or (finished and line.words.count(" ") >= 2)
        goes_on = word[0].islower() and long_enough and (finished or line.words[0].isupper() or width >= 60)
        sure.append(
            open_ended and not apart and (goes_on or (full[-1] and finished and (width >= 50 or not word.istitle())))
        )
    # A full line that ends a sentence proves nothing alone: some files have one sentence on each line.
    hard_wrapped = any(sure)
    return [is_sure or (hard_wrapped and is_full) for is_sure, is_full in zip(sure, full, strict=True)]
