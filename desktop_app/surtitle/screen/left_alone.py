"""The texts and areas that the user wants left in the original, and the decks for which they hold."""

import hashlib
import uuid
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from surtitle.api import Box, Notice, telling
from surtitle.layout.likeness import reads_as, skeleton
from surtitle.layout.text import Block, Line
from surtitle.screen.events import ChoicesChanged, LiveEvent
from surtitle.storage.decks import Area, Choice, DeckStore

RECALLED = Notice("What you left alone in this deck before is left alone again.")
_FEWEST_LETTERS = 10
_MOST_DIGESTS = 2000


@dataclass
class Showing:
    """From Start to Stop. It outlives a session, so that a change of language loses nothing.

    A deck that is not prepared has no name, so it is known by the paragraphs of the showing in which a choice was made.
    """

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    digests: set[str] = field(default_factory=set)
    choices: dict[str, list[Choice]] = field(default_factory=dict)
    """By the id under which they are stored: its own, an earlier showing's, or a prepared deck's."""
    prepared_id: str | None = None


class LeftAlone:
    """Only the session's thread uses it. A choice holds for the showing even if the store fails."""

    def __init__(self, showing: Showing, store: DeckStore, emit: Callable[[LiveEvent], None]) -> None:
        self._showing, self._store, self._emit = showing, store, emit
        self.choices: tuple[Choice, ...] = ()

    def see(self, blocks: Sequence[Block], prepared_id: str | None) -> None:
        showing, paragraphs = self._showing, _paragraphs_of(blocks)
        # Not every slide of a prepared deck is recognised, so its choices hold until another one shows.
        if prepared_id and prepared_id != showing.prepared_id:
            showing.choices.pop(showing.prepared_id or "", None)
            showing.prepared_id = prepared_id
        with telling(self._emit):
            for deck_id in [*self._showings_of(paragraphs), *filter(None, [prepared_id])]:
                if deck_id not in showing.choices:
                    showing.choices[deck_id] = self._store.left_alone(deck_id)
                    if showing.choices[deck_id]:
                        self._emit(RECALLED)
            if paragraphs.keys() - showing.digests and len(showing.digests) < _MOST_DIGESTS:
                showing.digests.update(paragraphs)
                self._save_showing()
        self._tell()

    def add(self, choice: Choice, prepared_id: str | None) -> None:
        self._showing.choices.setdefault(prepared_id or self._showing.id, []).append(choice)
        with telling(self._emit):
            if prepared_id:
                self._store.leave_alone(prepared_id, choice, True)
            else:
                self._save_showing()
        self._tell()

    def remove(self, choice: Choice) -> None:
        for deck_id, choices in self._showing.choices.items():
            if choice in choices:
                choices[:] = [each for each in choices if each != choice]
                with telling(self._emit):
                    self._store.leave_alone(deck_id, choice, False)
        self._tell()

    def _showings_of(self, paragraphs: dict[str, int]) -> list[str]:
        """Those that had most of this slide. Decks share a footer or an "Any questions?", so one paragraph won't do."""
        shared, letters = Counter[str](), Counter[str]()
        for deck_id, digest in self._store.showings_with(paragraphs) if paragraphs else ():
            shared[deck_id] += 1
            letters[deck_id] += paragraphs[digest]
        return [each for each in shared if shared[each] > 1 and 3 * letters[each] >= 2 * sum(paragraphs.values())]

    def _save_showing(self) -> None:
        showing = self._showing
        if len(showing.digests) > 1 and (choices := showing.choices.get(showing.id)):
            self._store.save_showing(showing.id, showing.digests, choices)

    def _tell(self) -> None:
        choices = tuple(dict.fromkeys(each for group in self._showing.choices.values() for each in group))
        if choices != self.choices:
            self.choices = choices
            self._emit(ChoicesChanged(choices))


def choice_over(block: Block, choices: Iterable[Choice], slide: Box, source_index: int) -> Choice | None:
    """The one that keeps the block in the original. An area comes before a text."""
    for choice in sorted(choices, key=lambda each: isinstance(each, str)):
        if isinstance(choice, str):
            if reads_as(block.text, choice) or reads_as(choice, block.text):
                return choice
        elif choice.source_index == source_index and any(_is_in(line, box_of(choice, slide)) for line in block.lines):
            return choice
    return None


def area_of(box: Box, slide: Box, source_index: int) -> Area:
    box = box.clipped(slide).relative_to(slide)
    shares = box.x / slide.width, box.y / slide.height, box.right / slide.width, box.bottom / slide.height
    return Area(*shares, source_index)


def box_of(area: Area, slide: Box) -> Box:
    width, height = slide[2:]
    return Box.between(area.left * width, area.top * height, area.right * width, area.bottom * height).moved(*slide[:2])


def _is_in(line: Line, area: Box) -> bool:
    """By a few letters at least, so that a careless edge does not catch the next line."""
    sides = zip(line.box.clipped(area)[2:], line.box[2:], strict=True)
    return all(2 * shared >= min(whole, 3 * line.size) for shared, whole in sides)


def _paragraphs_of(blocks: Sequence[Block]) -> dict[str, int]:
    """The length of each, by a digest that stands for its text on disk."""
    skeletons = (each for block in blocks if len(each := skeleton(block.text)) >= _FEWEST_LETTERS)
    return {hashlib.sha256(each.encode()).hexdigest()[:16]: len(each) for each in skeletons}
