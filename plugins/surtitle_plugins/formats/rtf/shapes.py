"""Text boxes, which keep their size, and WordArt, which keeps its words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from surtitle.api import msg
from surtitle.api.documents import Omission
from surtitle_plugins.formats.office.measuring import Font, Paragraph, size_of
from surtitle_plugins.formats.office.paragraph import opening_of

EDGES = ("shpleft", "shptop", "shpright", "shpbottom", "dpxsize", "dpysize")
_MARGINS_ACROSS, _MARGINS_DOWN = 14.4, 7.2
_UNREMARKED_GROWTH = 1.1


@dataclass(eq=False)
class Shape:
    place: str
    edges: dict[str, float] = field(default_factory=dict)
    """In points."""
    properties: list[tuple[list[str], list[str]]] = field(default_factory=list)
    """Each one's name and value, in the parts in which they were read."""

    def value_of(self, name: str) -> str:
        return next(("".join(value).strip() for own, value in self.properties if "".join(own).strip() == name), "")

    def holds(self, old: list[Paragraph], new: list[Paragraph]) -> bool:
        if self.value_of("fFitShapeToText") == "1":
            return True
        left, top, right, bottom, width, height = (self.edges.get(name, 0) for name in EDGES)
        width, height = (right - left or width) - _MARGINS_ACROSS, (bottom - top or height) - _MARGINS_DOWN
        if width <= 0:  # A shape in a group has no size of its own.
            return _length(new) <= _UNREMARKED_GROWTH * _length(old)
        return size_of(new, width).height <= max(height, size_of(old, width).height)


@dataclass(frozen=True, eq=False)
class TextBox:
    """A shape may have two, of which one is for older programs."""

    shape: Shape


def word_art_in(shapes: Iterable[Shape]) -> Iterator[Omission]:
    for shape in shapes:
        if any(map(str.isalpha, words := shape.value_of("gtextUNICODE"))):
            place = msg("{place}, “{words}”", shape.place, opening_of(words))
            yield Omission(place, msg("WordArt and watermarks were not translated."))


def crowded_boxes(lines: Iterable[tuple[TextBox, Font, str, list[str]]]) -> Iterator[Omission]:
    """Each line comes with its source, and with what stands there now."""
    old, new = defaultdict[TextBox, list[Paragraph]](list), defaultdict[TextBox, list[Paragraph]](list)
    for box, font, source, texts in lines:
        old[box].append(Paragraph(((source, font),)))
        new[box] += (Paragraph(((text, font),)) for text in texts)
    for box, paragraphs in new.items():
        if not box.shape.holds(old[box], paragraphs):
            place = msg("{place}, “{words}”", msg("Text boxes"), opening_of(paragraphs[0].text))
            yield Omission(place, msg("The translation is too long for its box. Shorten it, or make the box larger."))


def _length(paragraphs: list[Paragraph]) -> float:
    return sum(size_of([each]).width for each in paragraphs)
