import cv2
import numpy as np
import pytest

from surtitle.api import Box
from surtitle.screen import slide_watch
from surtitle.screen.slide_finder import find_slide
from surtitle.screen.slide_watch import SlideWatch
from tests.support.programs import KINDS, in_a_program
from tests.support.slides import Text, background, bullet_slide, compressed, draw

SIZE = (1366, 768)


@pytest.fixture
def slide():
    return bullet_slide("Quarterly results", ["Revenue rose in March", "We opened two new offices"], "gradient")


def near(box):
    return pytest.approx(box, abs=4)


@pytest.mark.parametrize("dark", [True, False])
@pytest.mark.parametrize("kind", KINDS)
def test_a_slide_is_found_in_a_program(slide, kind, dark):
    pixels, box = in_a_program(slide, kind, dark, SIZE)
    assert find_slide(pixels) == near(box)
    found = find_slide(compressed(pixels, 60))
    assert found.padded(4).contains(box) and found.area < 1.15 * box.area


def test_on_a_screen_of_twice_the_density(slide):
    pixels, box = in_a_program(slide, size=SIZE)
    assert find_slide(cv2.resize(pixels, None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)) == near(box.scaled(2))


@pytest.mark.parametrize("title", ["Our new editor", "会合の様子について", ""])
@pytest.mark.parametrize("on", ["light", "dark"])
def test_a_slide_is_not_cut_down_to_its_own_picture(slide, on, title):
    """Its footer has as many parts as a toolbar. Without a title, the sentences under the picture tell."""
    colour = "#202020" if on == "light" else "#ffffff"
    texts = [Text(word, 200 + 300 * number, 1050, 18, colour) for number, word in enumerate(["Acme", "2030"] * 3)]
    notes = [
        Text("The picture shows what our customers see when they start the program in the morning", 500, y, 22, colour)
        for y in (860, 900)
    ]
    pixels = draw(texts + ([Text(title, 100, 150, 64, colour)] if title else notes), on)
    pixels[250:790, 480:1440] = cv2.resize(slide, (960, 540), interpolation=cv2.INTER_AREA)
    assert find_slide(pixels) is None


def test_there_is_no_slide_in_a_webcam_a_blank_or_a_sliver(slide):
    webcam, _ = in_a_program(background("photo") + 60, size=SIZE)
    assert [find_slide(each) for each in (webcam, slide * 0, slide[:1], slide[:, :3])] == [None] * 4


class Watching:
    def __init__(self, monkeypatch):
        self.watch, self.now, self.searches = SlideWatch(), 0, []
        monkeypatch.setattr(slide_watch, "find_slide", lambda *given: self.searches.append(1) or find_slide(*given))

    def hold(self, pixels, seconds):
        for _ in range(round(10 * seconds)):
            self.now += 0.1
            slide = self.watch.slide_in(pixels, self.now)
        return slide


def test_the_watch_searches_again_when_the_program_changes_and_not_when_the_slide_does(slide, monkeypatch):
    watching = Watching(monkeypatch)
    wide, box = in_a_program(slide, size=SIZE, chat=False)
    first = watching.hold(wide, 1)
    assert watching.hold(wide.copy(), 1) is first
    watching.hold(in_a_program(slide[::-1], size=SIZE, chat=False)[0], 5)
    assert (watching.watch.box, len(watching.searches), watching.watch.waiting) == (near(box), 1, False)
    narrow, box = in_a_program(slide, size=SIZE, chat=True)
    watching.hold(narrow, 0.3)
    assert watching.watch.box == near(box)
    full = cv2.resize(slide, SIZE)
    assert watching.hold(full, 0.3) is full


def test_a_blank_slide_keeps_its_place_while_the_chat_goes_on(slide, monkeypatch):
    watching = Watching(monkeypatch)
    pixels, box = in_a_program(slide, size=SIZE, chat=True)
    watching.hold(pixels, 1)
    pixels = draw([Text("Is the screen black for you too?", 1120, 500, 14, "#ffffff", bold=True)], pixels)
    pixels[box.slices] = np.median(pixels[Box(box.x, box.y - 3, box.width, 1).slices], axis=(0, 1))
    pixels[520:560, 1120:1300] = 128
    watching.hold(pixels, 4)
    assert (find_slide(pixels), watching.watch.box, len(watching.searches)) == (None, near(box), 2)


def test_a_page_is_not_read_alone_while_the_next_is_in_view(slide):
    pixels, box = in_a_program(slide, "browser", size=SIZE)
    pixels[box.padded(2).slices] = pixels[box.y - 4, box.x + 10]
    page = cv2.resize(slide, (640, 360), interpolation=cv2.INTER_AREA)
    pixels[120:480, 400:1040] = page
    assert find_slide(pixels) == near(Box(400, 120, 640, 360))
    pixels[490:680, 400:1040] = page[:190]
    assert find_slide(pixels) is None
