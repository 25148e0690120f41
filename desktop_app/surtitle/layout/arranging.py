"""Lays out a slide as a whole."""

from collections.abc import Sequence
from dataclasses import replace

from surtitle.api import Box, Pixels
from surtitle.layout.free_space import FreeSpace
from surtitle.layout.panel import Panel, place_panel
from surtitle.layout.paragraphs import Paragraph
from surtitle.layout.placing import Placement, place, scales
from surtitle.layout.room import Room, is_centred
from surtitle.layout.runs import Words
from surtitle.layout.stacks import Stack, families_of, stacks_of, title_among
from surtitle.layout.text import Alignment
from surtitle.layout.titles import Titles

_LEAST_SHARED_SCALE, _LEAST_TITLE_SCALE = 0.72, 0.82
"""A sibling or a title that has to shrink further does so alone."""
_SMALL_TEXT_SCALE, _TINY = 0.62, 6
"""Text that was small already may go below the smallest size."""


def arrange(
    erased: Pixels, paragraphs: Sequence[Paragraph], smallest: int, spare_below: int, titles: Titles
) -> tuple[list[Placement], Panel | None]:
    """What fits nowhere, and what the panel then covers, goes into the panel and leaves its number."""
    frame, panel, moved = Box.of_shape(erased.shape), None, set[Paragraph]()
    while True:
        entries = [each for each in paragraphs if each in moved]
        shown = {_numbered(each, entries.index(each) + 1) if each in moved else each: each for each in paragraphs}
        layout = _Layout(erased, list(shown), smallest, titles)
        placements = [each for stack in layout.placed.values() for each in stack]
        more = {shown[each] for each in layout.unplaced} - moved
        if entries and not more:
            inks = {each.paragraph: each.ink for each in placements}
            text = [inks.get(each, each.block.box) for each in shown]
            size = max(smallest, frame.height // 50)
            panel = place_panel([each.text for each in entries if each.text], size, frame, spare_below, text)
            more = {shown[each] for each, ink in inks.items() if each.text and ink.overlaps(panel.box)} - moved
        if not more:
            return [each for each in placements if not (panel and each.ink.overlaps(panel.box))], panel
        moved |= more


def _numbered(paragraph: Paragraph, number: int) -> Paragraph:
    assert paragraph.text
    return replace(paragraph, text=replace(paragraph.text, runs=[Words(f"({number})", paragraph.block.marked.style)]))


class _Layout:
    def __init__(self, erased: Pixels, paragraphs: Sequence[Paragraph], smallest: int, titles: Titles) -> None:
        self._paragraphs, self._smallest = paragraphs, smallest
        self._free = FreeSpace(erased, [box for each in paragraphs for box in each.boxes])
        self._scales: dict[Stack, float] = {}
        self.placed: dict[Stack, list[Placement]] = {}
        self.unplaced: list[Paragraph] = []
        title = title_among(paragraphs, len(erased))
        for stack in stacks_of(paragraphs, title, self._free):
            if len(stack) == 1 and is_centred(stack[0], paragraphs, self._free):
                stack[0].alignment = Alignment.CENTRE
            if stack[0] is title:
                self._fit_title(title, titles)
            else:
                self._fit_or_part(stack)
        families = families_of([stack for stack in self.placed if stack[0] is not title])
        shared = {stack: min(self._scales[each] for each in family) for stack, family in families.items()}
        for stack, scale in shared.items():
            # No text becomes hard to read for the sake of a sibling.
            readable = min(0.85, smallest / min(each.size for each in stack))
            if (scale := max(scale, _LEAST_SHARED_SCALE, readable)) < self._scales[stack]:
                self._fit(stack, scale)

    def _fit_title(self, title: Paragraph, titles: Titles) -> None:
        assert title.text
        look = titles.look_of(title.block, title.size, (title.text.language, title.text.family, title.with_original))
        title.size = look.size
        stack, room = (title,), Room((title,), self._paragraphs, self._free)
        # It would rather be a little smaller than take another line.
        lines = len(title.block.lines) * (1 + title.with_original)
        for scale in scales(look.scale, _LEAST_TITLE_SCALE):
            if (placed := place(stack, room, scale)) and len(placed[0].lines) <= lines:
                break
        look.scale = scale
        if not self._fit(stack, scale):
            self.unplaced.append(title)

    def _fit_or_part(self, stack: Stack) -> None:
        if self._fit(stack, 1):
            return
        if len(stack) > 1:
            for each in stack:
                if each.text:
                    self._fit_or_part((each,))
            return
        (paragraph,), alignment = stack, stack[0].alignment
        for other in (Alignment.LEFT, Alignment.RIGHT):  # The room may all be on one side.
            paragraph.alignment = other
            if other is not alignment and not paragraph.bulleted and self._fit(stack, 1):
                return
        paragraph.alignment = alignment
        self.unplaced.append(paragraph)

    def _fit(self, stack: Stack, most: float) -> bool:
        self._free.release(self._inks(stack))
        room = Room(stack, self._paragraphs, self._free)
        size = min(each.size for each in stack if each.text)
        least = min(most, max(min(self._smallest / size, _SMALL_TEXT_SCALE), _TINY / size))
        for scale in scales(most, least):
            if placed := place(stack, room, scale):
                self.placed[stack], self._scales[stack] = placed, scale
                break
        else:
            if stack in self.placed:  # Trying has wrapped its text anew.
                self.placed[stack] = place(stack, room, self._scales[stack]) or self.placed[stack]
        self._free.take(self._inks(stack))
        return stack in self.placed

    def _inks(self, stack: Stack) -> list[Box]:
        return [each.ink for each in self.placed.get(stack, ())]
