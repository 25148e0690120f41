"""The tracker with real OCR and a clock that the test moves."""

import cv2
import numpy as np
import pytest

from surtitle.screen.reader import SlideReader
from surtitle.screen.seen_slides import SeenSlides
from surtitle.screen.tracker import SlideTracker
from tests.support.slides import Text, background, bullet_slide, compressed, draw

TITLE = "Quarterly results"
BULLETS = ["Revenue rose 12% in March", "We opened two new offices", "Customers want faster answers"]
FRAME = 0.1


class Show:
    def __init__(self, ocr, first):
        self.reader = SlideReader(ocr, None, lambda notice: None)
        self.now = 0.0
        self.tracker = SlideTracker(first, self.now, SeenSlides())
        self.reads = []
        self.play(lambda _: first, 0.5)

    @property
    def texts(self):
        return [block.text for block in self.tracker.blocks]

    def see(self, pixels):
        self.now += FRAME
        self.tracker.see(pixels, self.now)
        self.tracker.expire(self.now)

    def play(self, frame_at, seconds):
        """Returns the texts on show after each frame, before and after reading."""
        self.reads, states = [], []
        for index in range(round(seconds / FRAME)):
            self.see(frame_at(index))
            states.append(self.texts)
            if read := self.tracker.next_read(self.now):
                self.reads.append(read)
                lines = self.reader.read_lines(read.pixels, read.areas, read.known, lambda: None)
                self.tracker.finish(read, lines, self.now)
            states.append(self.texts)
        return states

    def hold(self, pixels, seconds=0.6):
        return self.play(lambda _: pixels, seconds)


@pytest.fixture
def slide():
    return bullet_slide(TITLE, BULLETS)


@pytest.fixture
def show(ocr, slide):
    return Show(ocr, slide)


def with_video(pixels, index, box=(1500, 40, 380, 240)):
    x, y, width, height = box
    pixels = pixels.copy()
    pixels[y : y + height, x : x + width] = (
        np.roll(background("photo", (width, height), index // 8), 9 * index, 1) * 1.5
    )
    return pixels


@pytest.mark.parametrize("size", [(1920, 1080), (1001, 703)])
def test_a_still_slide_is_read_once(ocr, size):
    pixels = cv2.resize(bullet_slide(TITLE, BULLETS, "gradient"), size, interpolation=cv2.INTER_AREA)
    show = Show(ocr, pixels)
    assert (show.texts, len(show.reads)) == ([TITLE, *BULLETS], 1)
    assert not show.tracker.waiting


def test_a_new_bullet_is_read_alone(show):
    states = show.hold(bullet_slide(TITLE, [*BULLETS, "Costs are falling"]))
    assert show.texts == [TITLE, *BULLETS, "Costs are falling"]
    assert all(state[:4] == [TITLE, *BULLETS] for state in states)
    assert sum(area.area for read in show.reads for area in read.areas) < 0.04 * 1920 * 1080


@pytest.mark.parametrize("size", [14, 40])
@pytest.mark.parametrize(("old", "new"), ["27", "38", "56"])
def test_one_changed_digit_is_noticed(ocr, size, old, new):
    before, after = (draw([Text(f"Revenue rose 1{digit}% in March", 100, 500, size)]) for digit in (old, new))
    show = Show(ocr, before)
    show.hold(after)
    assert show.texts == [f"Revenue rose 1{new}% in March"]


def test_a_changed_letter_is_no_pointer(ocr):
    show = Show(ocr, draw([Text("We sell the car", 100, 500)]))
    show.hold(draw([Text("We sell the cap", 100, 500)]))
    assert show.texts == ["We sell the cap"]


def test_slides_that_differ_in_a_figure_are_no_clock(show):
    for figure in range(13, 19):
        show.hold(bullet_slide(TITLE, [f"Revenue rose {figure}% in March", *BULLETS[1:]]))
        assert show.texts[1] == f"Revenue rose {figure}% in March"


@pytest.mark.parametrize("frames", [5, 10, 20])
def test_a_fade_is_read_when_it_ends(show, slide, frames):
    following = bullet_slide("Next steps", ["Hire more engineers"])
    shares = [min(1, index / frames) for index in range(40)]
    states = show.play(lambda index: cv2.addWeighted(slide, 1 - shares[index], following, shares[index], 0), 4)
    assert {text for state in states for text in state} <= {TITLE, *BULLETS, "Next steps", "Hire more engineers"}
    assert show.texts == ["Next steps", "Hire more engineers"]


@pytest.mark.parametrize("next_slide", ["other", "black"])
def test_text_vanishes_with_its_source_and_returns_without_reading(show, slide, next_slide):
    other = bullet_slide("Next steps", ["Hire more engineers"]) if next_slide == "other" else slide * 0 + 32
    show.see(other)
    assert show.texts == []
    show.hold(other)
    assert show.hold(slide)[0] == [TITLE, *BULLETS]
    assert show.reads == []


def test_a_lookalike_slide_never_shows_the_old_figure(show):
    show.hold(bullet_slide("Next steps", ["Hire more engineers"]))
    states = show.hold(bullet_slide(TITLE, ["Revenue rose 17% in March", *BULLETS[1:]]))
    assert states[0] == [TITLE, *BULLETS[1:]]
    assert show.texts[1] == "Revenue rose 17% in March"


def test_a_pointer_causes_no_flicker(show, slide):
    arrow = np.array([(0, 0), (0, 26), (7, 20), (12, 30), (16, 28), (11, 18), (19, 18)])

    def frame(index):
        at = arrow + np.array([200 + 18 * min(index, 14), 250 + 4 * min(index, 14)])
        return cv2.polylines(cv2.fillPoly(slide.copy(), [at], (255, 255, 255)), [at], True, (0, 0, 0))

    assert all(state == [TITLE, *BULLETS] for state in show.play(frame, 4) + show.hold(slide))


@pytest.mark.parametrize("form", ["12:04:{:02}", "Time left 4:{:02}"])
def test_a_clock_causes_no_endless_work(show, slide, form):
    frames = [draw([Text(form.format(second), 1500, 1030, 30)], slide) for second in range(20)]
    states = show.play(lambda index: frames[index // 10], 20)
    assert all(state[:4] == [TITLE, *BULLETS] for state in states)
    assert len(show.reads) <= 4


def test_slides_in_a_noisy_call_are_read_once_each(ocr, slide):
    def call(pixels):
        return lambda index: compressed(with_video(pixels, index), 35, index)

    show = Show(ocr, call(slide)(99))
    show.play(call(slide), 1.5)
    assert all(state == [TITLE, *BULLETS] for state in show.play(call(slide), 4))
    assert len(show.reads) <= 1
    show.play(call(bullet_slide("Next steps", ["Hire more engineers"])), 1)
    assert show.texts == ["Next steps", "Hire more engineers"]
    assert show.play(call(slide), 1)[0] == [TITLE, *BULLETS]


def test_a_title_over_a_video_is_read_and_stays(ocr):
    def frame(index):
        video = with_video(background("dark", (960, 540)), index, (0, 0, 960, 540))
        return draw([Text("Welcome to the future", 150, 280, 56, "#ffffff", bold=True)], video)

    show = Show(ocr, frame(99))
    show.play(frame, 4)
    assert all(state == ["Welcome to the future"] for state in show.play(frame, 4))
    assert sum(area.area for read in show.reads for area in read.areas) < 0.2 * 960 * 540


def test_text_that_flies_in_is_read_when_it_lands(show, slide):
    states = show.play(lambda index: draw([Text("Costs are falling", 170 + 200 * max(0, 6 - index), 690)], slide), 1.4)
    assert {text for state in states for text in state} == {TITLE, *BULLETS, "Costs are falling"}
    assert len(show.reads) <= 2


def test_a_newer_slide_outdates_a_read(show):
    second = bullet_slide("Next steps", ["Hire more engineers"])
    for _ in range(3):
        show.see(second)
    read = show.tracker.next_read(show.now)
    assert not show.tracker.outdates(read)
    show.see(bullet_slide("Thank you all", ["Questions are welcome now"]))
    assert show.tracker.outdates(read)
