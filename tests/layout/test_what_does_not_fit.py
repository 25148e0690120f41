"""Text that cannot be set in its place goes to the panel, or stays in the original."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from surtitle.api import Box
from surtitle.layout.scene import Item, Mode
from surtitle.layout.text import Block
from surtitle.models.languages import LANGUAGES
from tests.layout.drawn_blocks import LONG, SMALLEST, found, sizes


def test_small_print_shrinks_rather_than_go_to_the_panel(slide):
    slide.shape(Box(100, 300, 90, 22))
    result, _ = slide.render((slide.block("Data skills", 108, 316, SMALLEST), "Datenkompetenz"))
    assert not result.panel and sizes(result)[0] >= 9


def test_labels_that_do_not_fit_stay_rather_than_have_the_panel_hide_the_rest(slide):
    cells = [slide.shape(Box(10 + 158 * x, 10 + 50 * y, 150, 40)) for x in range(8) for y in range(14)]
    blocks = [slide.block("Cell", cell.x + 10, cell.y + 28, 20) for cell in cells]
    result, pixels = slide.render(*((block, LONG * 2 if n in (50, 51) else "Feld") for n, block in enumerate(blocks)))
    assert not result.panel and len(result.placements) == len(blocks) - 2
    ink = blocks[50].lines[0].box.padded(0, -2)
    assert np.array_equal(pixels[ink.slices], slide.pixels[ink.slices])


def test_two_readings_of_the_same_ink_leave_it_as_it_is(slide):
    block, other = slide.block("Resolve issues", 100, 300), slide.block("Review", 100, 500)
    twin = Block((replace(block.lines[0]),))
    result, pixels = slide.render((block, "Fragen lösen"), (twin, "Entlastung"), (other, "Prüfung"))
    assert list(result.placements) == [other]
    assert np.array_equal(pixels[block.box.slices], slide.pixels[block.box.slices])
    assert (pixels != slide.pixels)[block.box.bottom : block.box.bottom + 10].any()


def is_kept_and_marked(block, slide, pixels):
    below = block.box.moved(0, block.box.height).slices
    return np.array_equal(pixels[block.box.slices], slide.pixels[block.box.slices]) and not np.array_equal(
        pixels[below], slide.pixels[below]
    )


@pytest.mark.parametrize("nothing", ["\u200b", "\xad \u2060", "\u3164", " "])
def test_an_invisible_translation_leaves_the_original_marked(slide, nothing):
    block = slide.block("Hello world", 100, 300)
    assert is_kept_and_marked(block, slide, slide.render((block, nothing))[1])


@pytest.mark.parametrize("mode", [Mode.TRANSLATION, Mode.BOTH])
def test_a_label_with_no_room_for_its_number_is_not_erased(slide, mode):
    block = slide.block("in", 100, 305, 14)
    slide.shape(block.box.padded(3), thickness=1)
    result, pixels = slide.render((block, "innerhalb von etwas"), mode=mode)
    assert result.panel and (block in result.placements or is_kept_and_marked(block, slide, pixels))


def test_the_panel_shows_a_formulas_own_pixels(slide):
    slide.shape(Box(90, 270, 330, 48))
    block = slide.block("Energy is E=mc2 here", 100, 305, 28, kept=("E=mc2",))
    result, pixels = slide.render((block, f"Die Energie ist E=mc2 hier. {LONG} {LONG}"))
    formula, scale = block.lines[0].words[2].box, result.panel.typeset.size / 28
    small = cv2.resize(slide.pixels[formula.slices], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    assert [run.source for run, _ in result.panel.typeset.objects] == [formula]
    assert found(small, pixels[result.panel.box.slices])[1] > 0.7


def tiny_labels(slide, text):
    boxes = [slide.shape(Box(100 + 90 * column, 300, 70, 36)) for column in range(3)]
    return [slide.block(text, box.centre_x, 325, 20, anchor=0.5) for box in boxes]


def test_labels_with_one_translation_share_a_note(slide):
    result, _ = slide.render(*(Item(each, LONG, LANGUAGES["en"]) for each in tiny_labels(slide, "Shop")))
    assert [each.paragraph.wording for each in result.placements.values()] == ["(1)"] * 3
    assert len(result.panel.typeset.lines) == 1


def test_an_abbreviation_that_does_not_fit_stays(slide):
    blocks = tiny_labels(slide, "Cust")
    result, pixels = slide.render(*(Item(each, LONG, LANGUAGES["en"]) for each in blocks))
    assert not result.panel and all(is_kept_and_marked(each, slide, pixels) for each in blocks)
