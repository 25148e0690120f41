"""What the user can pick on a slide."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from surtitle.api import Box
from surtitle.screen.events import View
from surtitle.screen.left_alone import box_of, choice_over
from surtitle.storage.decks import Area, Choice
from surtitle.translation.segments import Translation
from surtitle.ui.overlay.window import Drawing


@dataclass(frozen=True)
class Target:
    """A block or an area."""

    box: Box
    """On the desktop."""
    choice: Choice
    left_alone: bool = False
    translation: Translation | None = None


def targets_in(
    view: View, drawing: Drawing | None, choices: Sequence[Choice], translations: Mapping[str, Translation]
) -> Iterator[Target]:
    """In reading order, and then the areas, which stand for the blocks in them. `translations` are by text as read."""
    frame, places = Box(0, 0, view.box.width, view.box.height), drawing.places if drawing else {}
    for block in (item.block for item in view.scene.items) if view.scene else ():
        choice = choice_over(block, choices, frame, view.source_index)
        if not isinstance(choice, Area):
            box = places.get(block, block.box).padded(block.size / 6).moved(*view.box[:2])
            yield Target(box, choice, True) if choice else Target(box, block.text, False, translations.get(block.text))
    for area in choices:
        if isinstance(area, Area) and area.source_index == view.source_index:
            yield Target(box_of(area, view.box), area, True)
