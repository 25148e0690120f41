"""A paragraph that may run on over columns and pages, as one passage."""

from collections.abc import Sequence
from dataclasses import replace

import regex

from surtitle.api import msg
from surtitle.api.documents import Content, Passage
from surtitle.layout.marked_runs import MarkedRuns
from surtitle.layout.runs import Run, Words
from surtitle.layout.text import UNSPACED
from surtitle_plugins.formats.pdf.geometry import upright
from surtitle_plugins.formats.pdf.model import PageBlock
from surtitle_plugins.formats.pdf.paragraphs import joined

_PIECES = regex.compile(rf"[{UNSPACED}]\p{{M}}*\p{{P}}*|[^\s{UNSPACED}]+\s*|\s+")


class PagePassage:
    def __init__(self, blocks: Sequence[PageBlock]) -> None:
        self.blocks = blocks
        runs = blocks[0].runs
        for block in blocks[1:]:
            runs = joined(runs, block.runs, ())
        self._marked = MarkedRuns(runs)
        self.content = self._marked.content

    @property
    def passage(self) -> Passage:
        page = self.blocks[0].page + 1
        areas = tuple((block.page + 1, block.box.through(upright(block.turn))) for block in self.blocks)
        return Passage(self.content, msg("Page {number}", page), page, areas=areas)

    def shared_out(self, translation: Content) -> list[list[Run]]:
        """The translation's runs for each block, in proportion to what the block held."""
        runs = self._marked.runs_of(translation)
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
