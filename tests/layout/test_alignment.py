from dataclasses import replace

import pytest

from surtitle.api import Box
from surtitle.layout.alignment import aligned
from surtitle.layout.text import Alignment
from tests.layout.drawn_blocks import Slide

LEFT, CENTRE, RIGHT = Alignment


@pytest.fixture
def slide():
    return Slide()


def sides(*blocks):
    return [
        each.alignment for each in aligned([replace(each, alignment=LEFT) for each in blocks], Box(0, 0, 1280, 720))
    ]


def test_a_title_does_not_take_after_a_far_label_that_ends_where_it_does(slide):
    title = slide.block("How teams share a cluster", 80, 100, 56)
    assert sides(title, slide.block("Free", title.box.right, 500, 20, anchor=1))[0] is LEFT


def test_labels_that_end_together_are_right_aligned(slide):
    labels = (slide.block(text, 400, 200 + 90 * row, anchor=1) for row, text in enumerate(("Member", "Project lead")))
    assert sides(*labels) == [RIGHT, RIGHT]


def test_evenly_spaced_labels_are_centred(slide):
    texts = "Yes", "Not at all likely", "Unsure"
    assert sides(*(slide.block(text, 200 + 300 * at, 600, anchor=0.5) for at, text in enumerate(texts))) == [CENTRE] * 3


def test_a_centred_paragraph_stays_so_after_a_speck_that_passed_for_a_bullet(slide):
    block = slide.block("We are an open\nfoundation for power systems\nand grids", 400, 300, anchor=0.5, bullet=".")
    assert sides(block) == [CENTRE]
