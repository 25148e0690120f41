"""Keeps longer text inside its box, in any of the three formats: by taking more room, and by shrinking."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Protocol

from surtitle.api import Language, msg
from surtitle.api.documents import Omission
from surtitle_plugins.formats.office.measuring import Paragraph, Size, size_of
from surtitle_plugins.formats.office.paragraph import opening_of

TOO_LONG = msg("The translation does not fit, even in small type. Shorten it, or make more room.")
SCALES = [percent / 100 for percent in range(100, 45, -5)]
UNNOTICED, MILD = 0.9, 0.8
"""How far text shrinks before it takes free space, and before it moves other things."""
_LEAST_SHARED, _LEAST_BY_CHOICE = 0.7, 0.75
DOUBT = 1.015
"""Programs differ on kerning. A line that is this near to its width is taken to wrap, unless it is the source's."""
_ROUNDING = 0.01
CLEAR_POINTS = 4
"""A line's ink ends about this far above the next line."""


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
    hyphenation: Language | None = None
    """Set if long words are divided there."""


@dataclass(eq=False)
class TextBox:
    """Made before its text is translated."""

    text: Text
    rooms: Sequence[Room]
    """Its own, and then those that it could be given."""
    place: str
    wraps: bool = True
    clips: bool = False
    """Whether text that overflows is hidden, or is seen to cross an edge."""
    is_loose: bool = False
    """Nothing is lost if the text does not fit, so it shrinks a little or not at all."""
    families: Sequence[Hashable] = ()
    """Boxes with one of these in common, and with the same font, keep the same size."""
    source: Sequence[Paragraph] = field(init=False)
    _needs: dict[tuple[float, Language | None, float], Size] = field(init=False, default_factory=dict)
    """Each box is measured twice, and a long file's would have left the shared cache in between."""

    def __post_init__(self) -> None:
        self.source = self.text.paragraphs()

    @cached_property
    def translation(self) -> Sequence[Paragraph]:
        return self.text.paragraphs()

    @property
    def is_changed(self) -> bool:
        return [each.text for each in self.source] != [each.text for each in self.translation]

    def need(self, room: Room, scale: float) -> Size:
        if (key := (room.width, room.hyphenation, scale)) not in self._needs:
            paragraphs = [each.hyphenated(room.hyphenation) if room.hyphenation else each for each in self.translation]
            self._needs[key] = size_of(paragraphs, room.width / DOUBT if self.wraps else math.inf, scale)
        return self._needs[key]

    def room_at(self, scale: float) -> Room | None:
        if self._holds(self.rooms[0], scale, Size(0, 0)):
            return self.rooms[0]
        return self._room_at(scale, self._shown_height) or self._room_at(scale, self.source_size.height)

    def largest_scale(self) -> float | None:
        """Text may take as much room as its source did, but it shrinks a little rather than lose a line too."""
        by_choice = [scale for scale in SCALES if scale >= _LEAST_BY_CHOICE]
        if self._holds(self.rooms[0], 1, Size(0, 0)):  # Most do, and the source need not be measured.
            return 1
        scales = chain(
            (scale for scale in by_choice if self.clips and self._room_at(scale, self._shown_height)),
            (scale for scale in (by_choice if self.is_loose else SCALES) if self.room_at(scale)),
        )
        return next(scales, 1 if self.is_loose else None)

    @cached_property
    def source_size(self) -> Size:
        return size_of(self.source, self.rooms[0].width * DOUBT if self.wraps else math.inf)

    @cached_property
    def _shown_height(self) -> float:
        if not self.clips:
            return self.source_size.height
        first_line = size_of(self.source[:1]).height
        return min(self.source_size.height, max(first_line, self.rooms[0].height + CLEAR_POINTS))

    def _room_at(self, scale: float, height: float) -> Room | None:
        least = Size(self.source_size.width, height)
        return next((room for room in self.rooms if scale <= room.largest and self._holds(room, scale, least)), None)

    def _holds(self, room: Room, scale: float, least: Size) -> bool:
        width, height = self.need(room, scale)
        return width - _ROUNDING <= max(room.width, least.width) and height - _ROUNDING <= max(
            room.height, least.height
        )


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

        def height_at(scale: float) -> float:
            return self._height(lambda box: box.need(box.rooms[0], min(scale, scales[box])))

        return next((scale for scale in SCALES if height_at(scale) <= most), None)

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
    """A box that had to shrink far does not take the others with it."""
    families = defaultdict[Hashable, set[float]](set)
    for box, scale in scales.items():
        for family in _families(box):
            families[family].add(scale)
    for box, scale in scales.items():
        siblings = (each for family in _families(box) for each in families[family])
        yield box, min([scale, *(each for each in siblings if each >= _LEAST_SHARED * scale)])


def _families(box: TextBox) -> Iterable[Hashable]:
    font = next((font for each in box.source for text, font in each.runs if text.strip()), None)
    return [(family, font) for family in box.families] if font else []


def _opening(box: TextBox) -> str:
    return opening_of(" ".join(each.text for each in box.translation))
