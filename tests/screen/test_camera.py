"""From shaky pictures of a room to one still slide, with real OCR and a clock that the test moves."""

import cv2
import numpy as np
import pytest

from surtitle.platforms.camera import Shot
from surtitle.screen.camera.capture import CameraStabiliser
from surtitle.screen.camera.outline import distance, find_slide, shape_of
from surtitle.screen.reader import SlideReader
from tests.support.lecture import Room
from tests.support.slides import background, bullet_slide

TITLE, BULLETS = "Quarterly results", ["Revenue rose 12% in March", "We opened two new offices"]
STEP = 0.1


class Lecture:
    def __init__(self, ocr, slide, **room):
        self.room, self.now = Room(**room), 0.0
        self._reader = SlideReader(ocr, None, lambda notice: None)
        first = Shot(0.0, self.room.film(slide, 0))
        self.stabiliser = CameraStabiliser(first)
        self.picture = self.stabiliser.steady(first)
        self.play(0.6, lambda _: {"slide": slide})

    @property
    def texts(self):
        return [block.text for block in self._reader.read_blocks(self.picture)]

    def play(self, seconds, scene_at):
        """Returns how often the picture changed. `scene_at` takes the share of the time that has gone."""
        changes = 0
        for share in np.linspace(0, 1, round(seconds / STEP)):
            self.now += STEP
            picture = self.stabiliser.steady(Shot(self.now, self.room.film(at=self.now, **scene_at(share))))
            changes += picture is not self.picture
            self.picture = picture
        return changes


@pytest.fixture(scope="module")
def slide():
    return bullet_slide(TITLE, BULLETS, size=48)


def grey(pixels):
    return cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)


@pytest.mark.parametrize("look", ["light", "dark", "gradient"])
@pytest.mark.parametrize(("turn", "light", "width"), [(0.5, 0.6, 1920), (-0.6, 0.2, 1440), (0, 1.2, 1920)])
def test_the_corners_and_the_shape_are_found(look, turn, light, width):
    slide, room = bullet_slide(TITLE, BULLETS, look)[:, :width], Room(turn, light=light, shake=0)
    view = grey(room.film(slide, 0))
    found = find_slide(view)
    # A dark slide can hardly be told from the black frame around it.
    assert distance(found, room.corners(slide)) < (2 if look == "light" else 45)
    assert shape_of(found, view.shape) == pytest.approx(width / 1080)


def test_the_corners_are_found_behind_someone(slide):
    room = Room(shake=0)
    assert distance(find_slide(grey(room.film(slide, 0, person=0.55))), room.corners(slide)) < 2


@pytest.mark.parametrize("look", ["light", "dark"])
def test_shake_grain_and_exposure_change_nothing(ocr, look):
    slide = bullet_slide(TITLE, BULLETS, look, size=48)
    lecture = Lecture(ocr, slide)
    assert lecture.play(3, lambda share: {"slide": slide, "exposure": 1 - 0.3 * np.sin(3 * share)}) == 0
    assert lecture.texts == [TITLE, *BULLETS]


def test_someone_walking_past_is_not_seen(ocr, slide):
    lecture = Lecture(ocr, slide)
    assert lecture.play(3.5, lambda share: {"slide": slide, "person": share}) == 0


def test_a_changed_digit_and_a_new_slide_get_through(ocr, slide):
    lecture = Lecture(ocr, slide)
    for texts, look in [([TITLE, "Revenue rose 17% in March", BULLETS[1]], "light"), (["Next steps", "Hire"], "dark")]:
        following = bullet_slide(texts[0], texts[1:], look, size=48)
        assert lecture.play(1.5, lambda _, following=following: {"slide": following}) >= 1
        assert lecture.texts == texts


def test_the_slide_changes_behind_a_speaker_who_then_leaves(ocr, slide):
    lecture, following = Lecture(ocr, slide), bullet_slide("Next steps", ["Hire more drivers"], size=48)
    lecture.play(0.5, lambda share: {"slide": slide, "person": 0.9 - 0.2 * share})
    lecture.play(1, lambda share: {"slide": following, "person": 0.7 + 0.01 * np.sin(9 * share)})
    assert lecture.texts == ["Next steps", "Hire more drivers"]
    lecture.play(6, lambda _: {"slide": following})
    assert lecture.picture[400:-20, 700:-20].min() > 180


def test_a_video_on_the_slide_plays_while_the_text_holds_still(ocr, slide):
    film = background("photo", (600, 400)) * 1.8

    def scene_at(share):
        playing = slide.copy()
        playing[560:960, 1200:1800] = np.roll(film, round(1500 * share), 1)
        return {"slide": playing}

    lecture = Lecture(ocr, slide)
    lecture.play(2, scene_at)
    before = lecture.picture
    assert lecture.play(1, scene_at) >= 8
    assert np.array_equal(before[:330, :700], lecture.picture[:330, :700])


def test_the_whole_view_stands_in_until_a_slide_appears(ocr, slide):
    lecture = Lecture(ocr, None)
    assert lecture.stabiliser.slide_seen_at == 0
    assert lecture.play(0.6, lambda share: {"slide": None, "person": 0.3 + 0.3 * share}) >= 4
    lecture.play(2.5, lambda _: {"slide": slide})
    assert lecture.texts == [TITLE, *BULLETS]
    assert lecture.picture[10:-10, -60:-10].min() > 180


def test_a_slide_that_overflows_the_view_is_held_still_too(ocr):
    slide = bullet_slide("", ["", f"{' ' * 30}The house is small"], size=48)
    lecture = Lecture(ocr, slide, distance=1.3, turn=0.1)
    assert lecture.play(2, lambda _: {"slide": slide}) <= 1
    assert "The house is small" in lecture.texts


@pytest.mark.parametrize("shape", [(16, 16), (16, 1920), (720, 1280)])
def test_a_covered_lens_and_tiny_pictures_do_no_harm(shape):
    black = np.zeros((*shape, 3), np.uint8)
    stabiliser = CameraStabiliser(Shot(0.0, black))
    assert not any(stabiliser.steady(Shot(at / 2, black)).any() for at in range(5))
