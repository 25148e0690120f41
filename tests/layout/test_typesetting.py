import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QPainter

from surtitle.layout.canvas import to_image, to_pixels
from surtitle.layout.rect import Rect
from surtitle.layout.runs import Face, InlineObject, Style, StyledText, Words
from surtitle.layout.text import Alignment
from surtitle.layout.typesetting import Typeset, Typesetter
from surtitle.models.languages import LANGUAGES

SIZE, BASELINE = 40, 100


def painted(*runs):
    typeset = Typeset([Typesetter(StyledText(runs, LANGUAGES["de"]), SIZE)], 500, Alignment.LEFT)
    image = to_image(np.full((200, 500, 3), 255, np.uint8))
    with QPainter(image) as painter:
        typeset.draw(painter, 0, BASELINE)
    return typeset, to_pixels(image)


def test_each_run_is_painted_in_its_own_colour():
    _, pixels = painted(Words("rot ", Style(colour=(255, 0, 0, 255))), Words("blau", Style(colour=(0, 0, 255, 255))))
    red, blue = ((pixels == colour).all(axis=2).nonzero()[1] for colour in ((0, 0, 255), (255, 0, 0)))
    assert red.max() < blue.min()


@pytest.mark.needs("fonts")
def test_every_style_looks_different_and_leaves_its_neighbour_alone():
    styles = [Style(Face(**{look: True})) for look in ("bold", "italic", "serif", "mono")]
    styles += [Style(), Style(size=0.5), Style(stroke=0.12), Style(stroke=-0.28)]
    pictures = [painted(Words("ein ", Style()), Words("Wort", style))[1] for style in styles]
    assert len({each.tobytes() for each in pictures}) == len(styles)
    assert len({each[:, :SIZE].tobytes() for each in pictures}) == 1


def test_an_inline_object_gets_a_blank_place_of_its_size():
    alone, _ = painted(Words("HH", Style()))
    formula = InlineObject("x", Style(), Rect(10, 5, 13, 7.5), baseline=7)
    typeset, pixels = painted(Words("H", Style()), formula, Words("H", Style()))
    assert typeset.ink.width == pytest.approx(alone.ink.width + 3 * SIZE, abs=1)
    assert (typeset.ink.y, typeset.ink.bottom) == (-2 * SIZE, SIZE / 2)
    assert (pixels[:, SIZE : 3 * SIZE] == 255).all()


STYLES = st.builds(Style, st.builds(Face, bold=st.booleans(), serif=st.booleans()), st.sampled_from([0.6, 1, 1.5]))
WORDS = st.builds(Words, st.sampled_from(["Ja ", "Geschwindigkeit", "项目进度", "مرحبا ", "𝑥 ", ""]), STYLES)


@settings(max_examples=40)
@given(
    st.lists(WORDS, min_size=1, max_size=9), st.integers(80, 400), st.integers(-30, 30), st.sampled_from(["de", "ar"])
)
def test_wrapping_loses_nothing_and_keeps_within_the_width(runs, width, indent, code):
    typesetter = Typesetter(StyledText(runs, LANGUAGES[code]), 20)
    widths = typesetter.wrap(width, indent, break_words=True)
    units = sum(typesetter.layout.lineAt(number).textLength() for number in range(len(widths)))
    assert 2 * units == sum(len(run.text.encode("utf-16-le")) for run in runs)
    assert widths[0] <= width - max(0, indent)
    assert all(each <= width + min(0, indent) for each in widths[1:])
