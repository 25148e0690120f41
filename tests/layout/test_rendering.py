from itertools import combinations

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surtitle.api import Box
from surtitle.layout.canvas import to_pixels
from surtitle.layout.erasing import erase_line
from surtitle.layout.hyphenation import SOFT_HYPHEN
from surtitle.layout.rendering import render
from surtitle.layout.runs import StyledText
from surtitle.layout.scene import Item, Mode, Scene
from surtitle.layout.typesetting import lacks_glyphs
from surtitle.models.languages import LANGUAGES
from surtitle.screen.reader import SlideReader
from tests.support.slides import Text, background, bullet_slide, draw

SMALLEST = 14


@pytest.fixture(scope="module")
def read(ocr):
    return SlideReader(ocr, None, print).read_blocks


@pytest.fixture(scope="module")
def crowded(read):
    texts = [Text("Results", 480, 70, 44, anchor=0.5), Text("Inside a shape", 640, 440, 22)]
    texts += [Text(f"Some short point {y}", 40 + 440 * x, 160 + 60 * y, 28) for x in range(2) for y in range(3)]
    pixels = cv2.rectangle(draw(texts, size=(960, 540)), (620, 405), (830, 460), (160, 90, 20), 2)
    return pixels, read(pixels)


def rendered(pixels, blocks, translations, code="de", mode=Mode.TRANSLATION, **options):
    items = tuple(Item(block, text) for block, text in zip(blocks, translations, strict=True))
    return render(Scene(pixels, items, LANGUAGES[code]), mode, SMALLEST, **options)


@pytest.mark.parametrize(("on", "tolerance"), [("light", 2), ("gradient", 4), ("photo", 25)])
def test_erasing_restores_the_background(read, on, tolerance):
    pixels = draw([Text("Quarterly highlights", 200, 300, 64, "#000000" if on == "light" else "#ffffff")], on)
    for line in read(pixels)[0].lines:
        erase_line(pixels, line)
    assert cv2.absdiff(pixels, background(on)).max() <= tolerance


def test_the_translation_reads_back_in_the_original_style(read):
    pixels = bullet_slide("Quarterly highlights", ["Sales are growing", "Costs keep falling"], "gradient")
    german = ["Höhepunkte des Quartals", "Der Umsatz steigt", "Die Kosten sinken stetig"]
    before = read(pixels)
    after = read(to_pixels(rendered(pixels, before, german).image))
    assert [block.text for block in after] == german
    for old, new in zip(before, after, strict=True):
        assert new.size == pytest.approx(old.size, rel=0.1)
        assert new.box.x == pytest.approx(old.box.x, abs=5)
        assert (new.lines[0].bold, new.lines[0].bulleted) == (old.lines[0].bold, old.lines[0].bulleted)
        assert new.lines[0].colour == pytest.approx(old.lines[0].colour, abs=12)


WORDS = st.sampled_from(["Ja", "Änderung", "Geschwindigkeitsbegrenzung", "项目进度", "gjy", "مرحبا", "བོད་ཡིག་"])


@settings(max_examples=25)
@given(st.lists(st.lists(WORDS, min_size=1, max_size=14).map(" ".join), min_size=8, max_size=8), st.booleans())
def test_nothing_is_clipped_overlapped_or_lost(crowded, translations, both):
    pixels, blocks = crowded
    result = rendered(pixels, blocks, translations, mode=Mode.BOTH if both else Mode.TRANSLATION)
    boxes = [Box.between(*line) for each in result.placements.values() for line in each.lines]
    boxes += [result.panel.box] if result.panel else []
    assert all(Box.of_shape(pixels.shape).contains(box) for box in boxes)
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    typesets = [each.typeset for each in (*result.placements.values(), result.panel) if each and each.typeset]
    drawn = "\n".join(each.layout.text() for typeset in typesets for each in typeset._typesetters)
    assert all(text in drawn.replace(SOFT_HYPHEN, "") for text in translations)
    outside = np.ones(pixels.shape[:2], bool)
    for box in result.changed:
        outside[box.slices] = False
    assert np.array_equal(to_pixels(result.image)[outside], pixels[outside])


def test_text_in_a_shape_shrinks_and_then_moves_to_the_panel(crowded):
    pixels, blocks = crowded
    shape = [block for block in blocks if block.text == "Inside a shape"]
    (placement,) = rendered(pixels, shape, ["Ein deutlich längerer Text in einer Form"]).placements.values()
    assert Box.between(620, 405, 830, 460).contains(placement.ink)
    assert SMALLEST <= placement.typeset.size < shape[0].size
    assert rendered(pixels, shape, ["Viel zu lang. " * 20]).panel.box.bottom == 540
    assert rendered(pixels, shape, ["Viel zu lang. " * 20], spare_below=300).panel.box.y == 540


def test_arabic_is_joined_and_runs_right_to_left(ocr, crowded):
    pixels, blocks = crowded
    image = to_pixels(rendered(pixels, blocks[:1], ["نتائج هذا العام"], "ar").image)
    assert SlideReader(ocr, LANGUAGES["ar"], print).read_blocks(image[:110])[0].text == "نتائج هذا العام"


def test_a_missing_font_is_named_and_the_original_stays(crowded):
    pixels, blocks = crowded
    assert not lacks_glyphs(StyledText.plain("结果", LANGUAGES["zh"]))
    result = rendered(pixels, blocks[:1], ["结果\U00031350"], "zh")
    assert "Noto Sans CJK" in result.notice.message
    assert np.array_equal(to_pixels(result.image), pixels)
