"""A slide's quick wording, from its first showing to its replacement."""

from dataclasses import replace
from itertools import count

import numpy as np

from surtitle.api import Box
from surtitle.layout.scene import Item
from surtitle.models.languages import LANGUAGES
from surtitle.screen.events import BlockShown
from surtitle.screen.visible_blocks import VisibleBlocks
from surtitle.translation.results import Result
from surtitle.translation.segments import LanguagePair, Scope, Translation
from tests.layout.drawn_blocks import LONG, Slide

TEXTS = "Hire two cooks", "Check the rules", "Buy an oven"


def bullets(slide):
    return [slide.block(text, 200, 200 + 50 * row, bullet="•") for row, text in enumerate(TEXTS)]


class Show:
    def __init__(self):
        self.events, self.blocks = [], bullets(Slide())
        pair = LanguagePair(LANGUAGES["en"], LANGUAGES["de"])
        self.visible = VisibleBlocks(pair, Scope(), count(1), self.events.append)

    def add(self, *numbers):
        segments, _ = self.visible.show({self.blocks[number]: None for number in numbers})
        for each in segments:
            self.visible.accept(Translation(each, Result("schnell"), quick=True))
        return segments

    def finish(self, segment):
        self.visible.accept(Translation(segment, Result("gut"), final=True))
        return [(item.translation, item.provisional) for item in self.visible.items]


QUICK, BEST = ("schnell", True), ("gut", False)


def test_the_whole_slide_is_replaced_in_one_step():
    show = Show()
    assert list(map(show.finish, show.add(0, 1, 2))) == [[QUICK] * 3, [QUICK] * 3, [BEST] * 3]
    assert [(each.id, each.translation.final) for each in show.events] == [
        (1, 0),
        (2, 0),
        (3, 0),
        (1, 1),
        (2, 1),
        (3, 1),
    ]


def test_text_that_keeps_coming_does_not_hold_the_rest_back():
    show = Show()
    first, second = show.add(0, 1)
    show.finish(first)
    show.add(0, 1, 2)
    assert show.finish(second) == [BEST, BEST, QUICK]


def test_nor_does_text_that_has_gone():
    show = Show()
    show.finish(show.add(0, 1)[0])
    show.add(0)
    assert [each.id for each in show.events if isinstance(each, BlockShown) and each.translation.final] == [1]


def reworded(slide, blocks, quick, best):
    before = slide.render(*(Item(block, text, provisional=True) for block, text in zip(blocks, quick, strict=True)))[0]
    return before, slide.render(*zip(blocks, best, strict=True), earlier=before)[0]


def test_a_provisional_wording_is_paler_and_has_a_sign_in_the_same_layout():
    slide = Slide()
    item = Item(bullets(slide)[0], "Zwei Köche einstellen")
    (quick, pale), (best, dark) = slide.render(replace(item, provisional=True)), slide.render(item)
    ink, corner = best.placements[item.block].ink, Box(1200, 680, 80, 40)
    assert quick.placements[item.block].ink == ink and dark[ink.slices].min() + 40 < pale[ink.slices].min() < 120
    assert np.array_equal(dark[corner.slices], slide.pixels[corner.slices])
    assert pale[corner.slices].min() < 160 and any(corner.contains(each) for each in quick.changed)


def test_what_did_not_change_stays_where_it_was_pushed():
    blocks = bullets(slide := Slide())
    before, after = reworded(slide, blocks, [LONG, "Regeln prüfen", "Ein Ofen"], ["Köche", "Regeln prüfen", "Ein Ofen"])
    assert before.placements[blocks[1]].ink.y > blocks[1].box.y + 20
    assert [after.placements[each].ink for each in blocks[1:]] == [before.placements[each].ink for each in blocks[1:]]
    assert not any(each.paragraph.item.provisional for each in after.placements.values())


def test_nor_does_it_grow():
    blocks = bullets(slide := Slide())
    slide.shape(Box(130, 155, 1000, 165))
    before, after = reworded(slide, blocks, [LONG, LONG, "Ein Ofen"], ["Köche", "Regeln", "Ein Ofen"])
    assert before.placements[blocks[2]].scale < 1
    assert after.placements[blocks[2]].ink == before.placements[blocks[2]].ink


def test_it_makes_way_for_a_longer_wording():
    blocks = bullets(slide := Slide())
    _, after = reworded(slide, blocks, ["Köche", "Regeln prüfen", "Ein Ofen"], [LONG, "Regeln prüfen", "Ein Ofen"])
    first, second, third = (after.placements[each].ink for each in blocks)
    assert first.bottom <= second.y and second.bottom <= third.y
