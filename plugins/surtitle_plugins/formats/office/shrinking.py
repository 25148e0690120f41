"""Keeps longer text inside its box, in any of the three formats: by taking more room, and by shrinking."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

from surtitle.api import msg
from surtitle.api.documents import Omission
from surtitle.layout.fitting import shared_size
from surtitle_plugins.formats.office.measuring import Paragraph, Size, size_of
from surtitle_plugins.formats.office.paragraph import opening_of

TOO_LONG = msg("The translation does not fit, even in small type. Shorten it, or make more room.")
SCALES = [percent / 100 for percent in range(100, 45, -5)]
UNNOTICED, MILD = 0.9, 0.8
"""How far text shrinks before it takes free space, and before it moves other things."""
_LEAST_SHARED, _LEAST_LOOSE = 0.7, 0.75
_ROUNDING = 0.01
# A line's ink ends a little above the next line. Far more text than a box holds flows on into another, or is a draft.
_CLEAR_POINTS, _MEANT_TO_OVERFLOW = 4, 1.3


class Text(Protocol):
    def paragraphs(self) -> Sequence[Paragraph]:
        """As they are now."""

    def shrink(self, scale: float) -> None: ...


class Room(NamedTuple):
    width: float
    height: float
    largest: float = 1
    """The scale down to which text shrinks before it is given this room."""
    take: Callable[[Size], None] = lambda _: None
    """Changes the box, so that text of this size has the room."""


@dataclass(eq=False)
class TextBox:
    """Made before its text is translated."""

    text: Text
    rooms: Sequence[Room]
    """Its own, and then those that it could be given."""
    place: str
    wraps: bool = True
    clips: bool = False
    """Whether text that overflows is hidden."""
    is_loose: bool = False
    """Nothing is lost if the text does not fit, so it shrinks a little or not at all."""
    families: Sequence[Hashable] = ()
    """Boxes with one of these in common, and with the same font, keep the same size."""
    source: Sequence[Paragraph] = field(init=False)

    def __post_init__(self) -> None:
        self.source = self.text.paragraphs()

    @cached_property
    def translation(self) -> Sequence[Paragraph]:
        return self.text.paragraphs()

    @property
    def is_changed(self) -> bool:
        return [each.text for each in self.source] != [each.text for each in self.translation]

    def need(self, room: Room, scale: float) -> Size:
        return size_of(self.translation, room.width if self.wraps else math.inf, scale)

    def room_at(self, scale: float) -> Room | None:
        return next((room for room in self.rooms if scale <= room.largest and self._holds(room, scale)), None)

    def largest_scale(self) -> float | None:
        scales = (scale for scale in SCALES if scale >= _LEAST_LOOSE or not self.is_loose)
        return next((scale for scale in scales if self.room_at(scale)), 1 if self.is_loose else None)

    @cached_property
    def source_size(self) -> Size:
        return size_of(self.source, self.rooms[0].width if self.wraps else math.inf)

    def _holds(self, room: Room, scale: float) -> bool:
        need = self.need(room, scale)
        if need.width <= room.width + _ROUNDING and need.height <= room.height:
            return True
        # Text may take as much room as its source did, unless that hides a line.
        width, height = self.source_size
        if self.clips and room.height + _CLEAR_POINTS < height < room.height * _MEANT_TO_OVERFLOW:
            height = room.height + _CLEAR_POINTS
        return need.width <= max(room.width, width) + _ROUNDING and need.height <= max(room.height, height) + _ROUNDING


@dataclass(frozen=True)
class Table:
    """Its rows grow by themselves, each with its highest cell. Too much height shrinks all the cells alike."""

    rows: Sequence[tuple[float, Sequence[tuple[TextBox, float, int]]]]
    """Each one's least height, and its cells with their margins and the number of rows that they span."""
    spare: float
    place: str

    @property
    def boxes(self) -> list[TextBox]:
        return [box for _, cells in self.rows for box, _, _ in cells]

    def largest_scale(self, scales: dict[TextBox, float]) -> float | None:
        given = sum(height for height, _ in self.rows)
        most = max(given + self.spare, self._height(lambda box: box.source_size)) + _ROUNDING
        for scale in SCALES:
            if self._height(lambda box, scale=scale: box.need(box.rooms[0], min(scale, scales[box]))) <= most:  # type: ignore[misc]
                return scale
        return None

    def _height(self, size: Callable[[TextBox], Size]) -> float:
        return sum(
            max([least, *((size(box).height + margins) / span for box, margins, span in cells)])
            for least, cells in self.rows
        )


def fit(things: Sequence[TextBox | Table]) -> list[Omission]:
    """Once the text is translated. Names what still does not fit."""
    boxes = [box for each in things for box in (each.boxes if isinstance(each, Table) else [each])]
    own = {box: box.largest_scale() if box.is_changed else 1 for box in boxes}
    crowded = [msg("{place}, “{words}”", box.place, _opening(box)) for box, scale in own.items() if scale is None]
    scales = dict(_shared({box: scale or SCALES[-1] for box, scale in own.items()}))
    for table in things:
        if isinstance(table, Table) and any(box.is_changed for box in table.boxes):
            if (common := table.largest_scale(scales)) is None:
                crowded.append(table.place)
            scales |= {box: min(scales[box], common or SCALES[-1]) for box in table.boxes}
    for box, scale in scales.items():
        if box.is_changed and (room := box.room_at(scale) or (None if box.is_loose else box.rooms[-1])):
            room.take(box.need(room, scale))
        if scale < 1:
            box.text.shrink(scale)
    return [Omission(place, TOO_LONG) for place in crowded]


def _shared(scales: dict[TextBox, float]) -> Iterator[tuple[TextBox, float]]:
    families = defaultdict[Hashable, set[float]](set)
    for box, scale in scales.items():
        for family in _families(box):
            families[family].add(scale)
    for box, scale in scales.items():
        yield box, shared_size(scale, (each for family in _families(box) for each in families[family]), _LEAST_SHARED)


def _families(box: TextBox) -> Iterable[Hashable]:
    font = next((font for each in box.source for text, font in each.runs if text.strip()), None)
    return [(family, font) for family in box.families] if font else []


def _opening(box: TextBox) -> str:
    return opening_of(" ".join(each.text for each in box.translation))
