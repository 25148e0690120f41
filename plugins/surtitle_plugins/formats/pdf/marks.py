"""Between a paragraph's runs and a passage's marks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import regex

from surtitle.api.documents import Anchor, Content, Span
from surtitle.layout.runs import Run, Style, Words
from surtitle.layout.text import UNSPACED
from surtitle_plugins.formats.pdf.model import PageBlock, Verbatim
from surtitle_plugins.formats.pdf.paragraphs import joined
from surtitle_plugins.formats.pdf.prose import usual_style
from surtitle_plugins.formats.splicing.marks import merged

_PIECES = regex.compile(rf"[{UNSPACED}]\p{{M}}*\p{{P}}*|[^\s{UNSPACED}]+\s*|\s+")


class PagePassage:
    def __init__(self, blocks: Sequence[PageBlock]) -> None:
        self.blocks = blocks
        runs = blocks[0].runs
        for block in blocks[1:]:
            runs = joined(runs, block.runs, ())
        self._style = usual_style(runs)
        self._marked: list[Run] = []
        self.content: Content = tuple(merged(self._parts(runs)))

    def _parts(self, runs: list[Run]) -> Iterator[str | Span | Anchor]:
        for looks, group in groupby(runs, lambda run: _looks(run.style) if isinstance(run, Words) else id(run)):
            first, *rest = group
            text = first.text + "".join(run.text for run in rest)
            linked = first.style.link != self._style.link
            if isinstance(first, Verbatim):
                is_note = all(glyph.baseline != first.baseline for glyph in first.glyphs)
                yield Anchor(self._mark(first), "" if is_note else text)
            elif looks == _looks(self._style) or not (text.strip() if linked else any(map(str.isalnum, text))):
                yield text
            else:
                before, words, after = text.partition(text.strip())
                yield from filter(None, (before, Span(self._mark(first), (words,), linked), after))

    def _mark(self, run: Run) -> int:
        self._marked.append(run)
        return len(self._marked)

    def shared_out(self, translation: Content) -> list[list[Run]]:
        """The translation's runs for each block, in proportion to what the block held."""
        runs = list(self._runs(translation, self._style))
        if len(self.blocks) == 1:
            return [runs]
        shares: list[list[Run]] = [[] for _ in self.blocks]
        ratio = sum(len(run.text) for run in runs) / sum(len(block.text) for block in self.blocks)
        index, room = 0, ratio * len(self.blocks[0].text)
        for run in runs:
            for piece in [replace(run, text=t) for t in _PIECES.findall(run.text)] if isinstance(run, Words) else [run]:
                if room < len(piece.text) / 2 and index + 1 < len(shares) and piece.text[:1].isalnum():
                    index += 1
                    room += ratio * len(self.blocks[index].text)
                shares[index].append(piece)
                room -= len(piece.text)
        return shares

    def _runs(self, content: Content, style: Style) -> Iterator[Run]:
        for part in content:
            if isinstance(part, str):
                yield Words(part, style)
            elif isinstance(part, Anchor):
                yield self._marked[part.id - 1]
            else:
                own = self._marked[part.id - 1].style
                yield from self._runs(part.content, own if own.link is not None else replace(own, link=style.link))


def _looks(style: Style) -> object:
    """What a reader would notice. Fonts change within a word for a single missing letter."""
    return style.face.bold, style.face.italic, style.colour, style.stroke, style.link
