"""The real mirror on a real X server, checked by reading screenshots."""

import json
import subprocess
import sys

import cv2
import pytest

from surtitle.api import Box
from surtitle.screen.reader import SlideReader
from tests.support import sway
from tests.support.cinema import STRIPES, frame_number, start_cinema
from tests.support.desktop import SURTITLE, Projector, RunningOverlay, XDesktop, wait_for
from tests.support.impress import TITLES, open_in_impress, start_show
from tests.support.lecture import RATE, Room, save_video
from tests.support.slides import Text, bullet_slide, draw

LAPTOP, PROJECTOR = Box(0, 0, 1280, 720), Box(1280, 0, 1280, 720)


@pytest.fixture
def words(ocr):
    reader = SlideReader(ocr, None, lambda notice: None)
    return lambda desktop, box: {block.text for block in reader.read_blocks(desktop.screenshot()[box.slices])}


def test_it_plays_video_goes_fullscreen_and_remembers_its_place(home_with_starter, words):
    with XDesktop(home_with_starter, LAPTOP[2:], monitors=2) as desktop:
        start_cinema(desktop, *LAPTOP[2:])
        overlay = desktop.overlay("--window", "Cinema", "--mirror")
        mirror = desktop.find_window("^Surtitle mirror$")
        desktop.xdotool("windowmove", "--sync", mirror, 1400, 100, "windowsize", "--sync", mirror, 800, 450)
        wait_for(lambda: "Guten Morgen" in words(desktop, PROJECTOR))
        assert "Good morning" in words(desktop, LAPTOP)
        desktop.xdotool("windowactivate", "--sync", mirror, "key", "F11")
        wait_for(lambda: desktop.geometry(mirror) == list(PROJECTOR))
        numbers = set()
        wait_for(lambda: numbers.add(frame_number(desktop.screenshot()[int(STRIPES * 720), 1280:])) or len(numbers) > 9)
        assert not desktop.xdotool("search", "--onlyvisible", "--name", "Surtitle (bar|overlay)")
        desktop.xdotool("key", "alt+F4")
        assert overlay.process.wait(30) == 0
        assert overlay.process.stderr.read() == ""
        x, _, *size = json.loads((home_with_starter / "settings.json").read_text())["window_places"]["mirror"]
        assert (x, size) == (pytest.approx(1400, abs=5), [800, 450])
        desktop.overlay("--window", "Cinema", "--mirror")
        x, _, *size = desktop.geometry(desktop.find_window("^Surtitle mirror$"))
        assert (x, size) == (pytest.approx(1400, abs=5), [800, 450])


def test_it_never_shows_itself_on_the_screen_that_it_mirrors(home_with_starter, words):
    with XDesktop(home_with_starter, LAPTOP[2:]) as desktop:
        projector = Projector(desktop, draw([Text("The house is small", 400, 360, 56)], size=LAPTOP[2:]))
        overlay = desktop.overlay("--screen", 1, "--mirror")
        wait_for(lambda: words(desktop, LAPTOP) - {"Surtitle mirror"} >= {"Das Haus ist klein"})
        projector.show(draw([Text("Good morning", 400, 360, 56)], size=LAPTOP[2:]))
        wait_for(lambda: "Guten Morgen" in words(desktop, LAPTOP))
        assert overlay.stop() == ""
    assert {event["source"] for event in overlay.events if "source" in event} == {"The house is small", "Good morning"}


def test_a_clicker_pages_impress_while_the_mirror_is_in_front(home_with_starter, seen):
    with XDesktop(home_with_starter, LAPTOP[2:]) as desktop:
        start_show(desktop, open_in_impress(desktop))
        overlay = desktop.overlay("--window", "Presenting", "--mirror")
        overlay.wait_for(TITLES[0])
        mirror = desktop.find_window("^Surtitle mirror$")
        desktop.xdotool("windowactivate", "--sync", mirror, "key", "F11")
        wait_for(lambda: desktop.geometry(mirror) == list(LAPTOP))
        for key, page in (("Next", 1), ("space", 2), ("Left", 1), ("Prior", 0)):
            desktop.xdotool("key", key)
            title = overlay.wait_for(TITLES[page])[TITLES[page]]["translation"]
            wait_for(lambda title=title: title in seen(desktop, LAPTOP))
            assert desktop.xdotool("getactivewindow") == mirror
        assert overlay.stop() == ""


def test_a_clicker_reaches_the_window_in_a_region_and_says_once_when_it_cannot(home_with_starter):
    with XDesktop(home_with_starter, LAPTOP[2:]) as desktop:
        window = Projector(desktop, draw([Text("Good morning", 60, 120)], size=(800, 450)), at=(100, 150)).window
        overlay = desktop.overlay("--region", "100,150,800,450", "--mirror")
        overlay.wait_for("Good morning")
        mirror = desktop.find_window("^Surtitle mirror$")
        desktop.xdotool("windowactivate", "--sync", mirror, "key", "Next")
        assert desktop.find_window("^Typed$") == window
        desktop.xdotool("windowminimize", "--sync", window)
        wait_for(lambda: not overlay.shown)
        desktop.xdotool("key", "Next", "Next", "alt+F4")
        assert overlay.process.wait(30) == 0
        assert overlay.process.stderr.read().count("did not reach the slides") == 1


def test_a_filmed_lecture_is_translated_once(home_with_starter, words, tmp_path):
    room = Room()
    first, second = bullet_slide("Good morning", ["The house is small"], size=56), bullet_slide("Thank you", [])

    def pictures():
        for at in (number / RATE for number in range(9 * RATE)):
            person = (at - 4) / 3 if 4 < at < 7 else None
            yield room.film(first if at < 7.5 else second, at, exposure=1 - 0.03 * at, person=person)

    video = save_video(tmp_path / "lecture.mp4", pictures())
    with XDesktop(home_with_starter, LAPTOP[2:]) as desktop:
        overlay = desktop.overlay("--camera", video, "--from", "en")
        translation = overlay.wait_for("Thank you")["Thank you"]["translation"]
        wait_for(lambda: translation in words(desktop, LAPTOP))
        assert overlay.process.stderr.readline() == "lecture.mp4 has ended. Its last picture stays.\n"
        assert overlay.stop() == ""
        blocks = {event["id"]: event["source"] for event in overlay.events if event["event"] == "block"}
        assert sorted(blocks.values()) == ["Good morning", "Thank you", "The house is small"]

        command = [*SURTITLE, "overlay", "--to", "de", "--camera", tmp_path / "gone.mp4"]
        missing = subprocess.run(command, env=desktop.environment, capture_output=True, text=True, timeout=60)
        assert (missing.returncode, missing.stderr.count("gone.mp4"), missing.stderr.count("\n")) == (1, 1, 1)


@pytest.mark.skipif(not sway.is_installed(), reason="needs sway, its portal and PipeWire")
def test_under_wayland_it_stands_in_and_leaves_itself_out_of_the_shared_screen(home_with_starter, ocr, tmp_path):
    def texts():
        desktop.run("grim", tmp_path / "screen.png")
        blocks = SlideReader(ocr, None, print).read_blocks(cv2.imread(str(tmp_path / "screen.png")))
        return sorted(block.text for block in blocks)

    with sway.Sway(home_with_starter) as desktop:
        desktop.start(sys.executable, "-m", "tests.support.cinema", "640", "720")
        command = [*SURTITLE, "overlay", "--json", "--to", "de", "--window", "any"]
        overlay = RunningOverlay(desktop.start(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        overlay.wait_for("Good morning")
        wait_for(lambda: texts() == ["Good morning", "Guten Morgen"])
        overlay.stop()
    assert {event["source"] for event in overlay.events if "source" in event} == {"Good morning"}
