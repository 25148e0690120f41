"""The tracker with real OCR and a clock that the test moves."""

import cv2
import numpy as np
import pytest

from surtitle.screen.reader import SlideReader
from surtitle.screen.seen_slides import SeenSlides
from surtitle.screen.tracker import SlideTracker
from tests.support.slides import Text, background, bullet_slide, compressed, draw, width_of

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


ICONS = {
    "triangle": lambda pixels, x, y: cv2.fillPoly(pixels, [np.array([(x, y - 26), (x + 28, y - 26), (x + 14, y)])], 0),
    "dot": lambda pixels, x, y: cv2.circle(pixels, (x + 14, y - 14), 13, (0, 0, 200), -1),
    "caret": lambda pixels, x, y: cv2.rectangle(pixels, (x + 13, y - 32), (x + 15, y + 6), 0, -1),
}


@pytest.mark.parametrize("icon", ICONS)
@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize(("frames", "lit_at_first"), [(1, False), (6, True), (12, False)])
def test_a_blinking_icon_does_not_move_its_line(ocr, icon, side, frames, lit_at_first):
    text = Text("Press the button to go on", 200, 200)
    plain = draw([text], size=(960, 400))
    lit = ICONS[icon](plain.copy(), 162 if side == "left" else round(208 + width_of(text)), 200)
    show = Show(ocr, lit if lit_at_first else plain)
    first = show.tracker.blocks
    assert len(first) == 1
    for index in range(60):
        show.hold(lit if (index // frames) % 2 == lit_at_first else plain, FRAME)
        assert show.tracker.blocks == first, (index, show.texts)


@pytest.mark.parametrize(
    ("old", "new", "size", "family"),
    [
        ("It costs 12", "It costs 120", 40, "Noto Sans"),
        ("It rose 12", "It rose 12%", 40, "Noto Sans"),
        ("Open tickets today 1", "Open tickets today 14", 24, "DejaVu Sans"),
        ("Open tickets today 1", "Open tickets today 18", 14, "Liberation Sans"),
        ("Sales this quarter ▲", "Sales this quarter ▼", 32, "DejaVu Sans"),
        ("这个方法的结果有效", "这个方法的结果有效率", 20, "Noto Sans CJK SC"),
    ],
)
def test_one_more_sign_is_no_icon(ocr, old, new, size, family):
    show = Show(ocr, draw([Text(old, 100, 200, size, bold=True, family=family)], size=(960, 400)))
    for text in new, old, new:
        show.hold(draw([Text(text, 100, 200, size, bold=True, family=family)], size=(960, 400)), 2)
        assert show.texts == [text]


PAGE = [TITLE, *BULLETS, "Costs are falling", "Hire more engineers", "Questions are welcome", "Thank you all"]


def page_from(top, left=0):
    """Its baselines are 110 pixels apart."""
    rows = [Text(f"•  {text}", 200, 100 + 110 * row, 32) for row, text in enumerate(PAGE)]
    return draw(rows, size=(1200, 1400))[top : top + 480, left : left + 900].copy()


@pytest.mark.parametrize(("dx", "dy"), [(0, 1), (0, 7), (0, 14), (25, 0)])
def test_scrolling_carries_lines_with_all_their_parts(ocr, dx, dy):
    show = Show(ocr, page_from(0))
    first = [block.lines[0] for block in show.tracker.blocks]
    assert all(
        state == PAGE[:4] for state in show.play(lambda index: page_from(dy * min(index, 2), dx * min(index, 2)), 1)
    )
    assert show.reads == []
    for old, (new,) in zip(first, (block.lines for block in show.tracker.blocks), strict=True):
        boxes = [[line.box, line.marker, *(word.box for word in line.words)] for line in (old, new)]
        assert [box.moved(-2 * dx, -2 * dy) for box in boxes[0]] == boxes[1]
        assert (new.baseline, new.room[0]) == (old.baseline - 2 * dy, old.room[0] - 2 * dx)


@pytest.mark.parametrize("step", [11, 55, 110])
def test_only_what_scrolls_into_view_is_read(ocr, step):
    show = Show(ocr, page_from(0))
    states = show.play(lambda index: page_from(min(220, step * index)), 3.5)
    assert all(set(PAGE[2:4]) <= set(state) for state in states)
    assert show.texts == PAGE[2:6]
    assert min(area.y for read in show.reads for area in read.areas) > 220


def test_a_line_that_the_edge_cuts_is_left_alone_until_it_is_in_view(ocr):
    show = Show(ocr, page_from(20))
    show.hold(page_from(54), 1)
    assert all(word.kept for block in show.tracker.blocks[4:] for word in block.lines[0].words)
    assert len(show.texts) == 5
    show.hold(page_from(87), 1)
    assert all(word.kept for block in show.tracker.blocks[:-4] for word in block.lines[0].words)
    assert show.texts[-4:] == PAGE[1:5]
    assert not any(word.kept for block in show.tracker.blocks[-4:] for word in block.lines[0].words)


def test_a_figure_that_changes_while_scrolling_is_not_carried(ocr):
    show = Show(ocr, bullet_slide(TITLE, BULLETS))
    states = show.hold(np.roll(bullet_slide(TITLE, ["Revenue rose 17% in March", *BULLETS[1:]]), 40, axis=0))
    assert states[0] == [TITLE, *BULLETS[1:]]
    assert show.texts == [TITLE, "Revenue rose 17% in March", *BULLETS[1:]]


def test_a_toolbar_stays_while_the_page_scrolls_under_it(ocr):
    def frame(top):
        return np.vstack([draw([Text("Open a file", 40, 40, 24, "#ffffff")], "dark", (900, 60)), page_from(top)])

    show = Show(ocr, frame(0))
    toolbar = show.tracker.blocks[0]
    assert show.hold(frame(110), 1)[0] == ["Open a file", *PAGE[1:4]]
    assert (show.tracker.blocks[0].box, show.texts) == (toolbar.box, ["Open a file", *PAGE[1:5]])


def test_a_slide_is_not_recalled_into_a_frame_that_is_a_little_smaller(ocr):
    pixels = draw([Text(TITLE, 100, 470)], size=(900, 480))
    history = Show(ocr, pixels).tracker._history
    assert len(SlideTracker(pixels, 0, history).blocks) == 1
    assert SlideTracker(pixels[:-3], 0, history).blocks == []


def test_lines_stay_on_show_when_the_frame_widens(ocr):
    show = Show(ocr, page_from(0))
    earlier, wider = show.tracker, draw([Text("Open a file", 40, 40, 24)], size=(1000, 600))
    wider[100:580, 50:950] = page_from(0)
    show.tracker = SlideTracker(wider, show.now, SeenSlides())
    show.tracker.take_over(earlier, 50, 100)
    assert [block.box for block in show.tracker.blocks] == [block.box.moved(50, 100) for block in earlier.blocks]
    show.hold(wider)
    assert show.texts == ["Open a file", *PAGE[:4]]
