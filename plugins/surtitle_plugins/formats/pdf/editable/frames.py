"""Where a paragraph stands in its page, column or cell: its indents, alignment and tab stops."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from surtitle.layout.rect import Rect
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.pdf.editable.markup import twips, w
from surtitle_plugins.formats.pdf.editable.parts import WHITE, Colour, Sheet, Text

RULE_COLOUR = (128, 128, 128)
LETTER_WIDTH = 0.6
"""Of code and of digits, in ems."""
_NAMES = {Alignment.LEFT: "left", Alignment.CENTRE: "center", Alignment.RIGHT: "right"}


@dataclass(frozen=True)
class Frame:
    sheet: Sheet
    box: Rect
    depth: int = 0
    fill: Colour = WHITE
    has_headings: bool = True

    def has_rule(self, gap: Rect) -> bool:
        x, rules = gap.middle[0], self.sheet.rules
        return any(gap.top <= rule.middle[1] <= gap.bottom and rule.left < x < rule.right for rule in rules)

    def tab_stops(self, texts: list[Text]) -> Iterator[Element]:
        for before, text in pairwise(texts):
            side = Alignment.CENTRE if abs(text.box.middle[0] - self.box.middle[0]) < 3 else Alignment.LEFT
            if text is texts[-1] and (before.block.leader or text.box.right > self.box.right - 2 * text.size):
                side = Alignment.RIGHT
            yield self._tab_stop(before, side, text.box.left + side.value * text.box.width)
        if dots := texts[-1].block.leader:
            yield self._tab_stop(texts[-1], Alignment.RIGHT, texts[-1].box.right + dots.box.width)

    def _tab_stop(self, before: Text, side: Alignment, place: float) -> Element:
        dots = before.block.leader
        leader = "none" if not dots else "underscore" if "_" in dots.text else "dot"
        return w("tab", val=_NAMES[side], leader=leader, pos=twips(min(self.box.right, place) - self.box.left))

    def placement(self, texts: list[Text], is_second_language: bool) -> tuple[Element, Element]:
        """Its indents and its alignment. The side at which its lines are free to grow gets no indent."""
        text, block = texts[0], texts[0].block
        before, after = max(0, text.start - self.box.left), max(0, self.box.right - text.box.right)
        if text.is_listed:
            first = -max(text.start - text.box.left, LETTER_WIDTH * text.size * len(text.marker) + 2)
        else:
            first, before = block.indent, before + max(0, -block.indent)
        side = Alignment.LEFT if len(texts) > 1 or text.is_listed or block.leader else text.alignment
        if side is Alignment.CENTRE:
            before, after = max(0, before - after), max(0, after - before)
        else:
            before, after = (max(before, -first), 0) if side is Alignment.LEFT else (0, after)
        before, after = (min(each, 0.8 * self.box.width) for each in (before, after))
        first = 0 if is_second_language and text.is_listed else max(first, -before)
        return indents(before, after, first), alignment(side, block.justified)


def indents(before: float, after: float, first: float) -> Element:
    first_line = {"hanging" if first < 0 else "firstLine": twips(abs(first))}
    return w("ind", left=twips(before), right=twips(after), **first_line)


def alignment(side: Alignment, is_justified: bool) -> Element:
    return w("jc", val="both" if is_justified else _NAMES[side])
