"""Leaving alone and correcting on the slide itself, on a real X server."""

import pytest

from surtitle.api import Box
from tests.support.desktop import Projector, XDesktop, wait_for
from tests.support.slides import Text, draw

SCREEN, WINDOW = Box(0, 0, 1280, 720), Box(60, 80, 900, 500)
FIRST = "Good morning", "The house is small", "We need more drivers"
SECOND = "The house is small", "Good morning", "The garden is green"


def slide(title, body, foot, size=WINDOW[2:]):
    return draw([Text(title, 60, 90, 48), Text(body, 60, 220, 36), Text(foot, 480, 340, 28)], size=size)


def click(desktop, box, button=1):
    desktop.xdotool("mousemove", int(box.centre_x), int(box.centre_y), "click", button)


def open_picker(desktop):
    bar = desktop.find_bar()
    desktop.xdotool("mousemove", "--window", bar, desktop.geometry(bar)[2] - 48, 16, "click", 1)
    return desktop.find_window("^Correct or leave alone$")


@pytest.fixture
def find(seen):
    def find(desktop, words, box=SCREEN):
        found = wait_for(lambda: next((at for text, at in seen(desktop, box).items() if words in text), None))
        return found.moved(box.x, box.y)

    return find


def correct(desktop, find, text, wording):
    click(desktop, find(desktop, text))
    find(desktop, "Save as a correction")
    desktop.xdotool("key", "Return", "ctrl+a", "type", wording)
    desktop.xdotool("key", "Return")


@pytest.mark.parametrize("source", [("--window", "Talk"), ("--screen", 1)], ids=["window", "screen"])
def test_on_the_overlay_choices_hold_for_later_slides_and_the_next_showing(home_with_starter, seen, find, source):
    with XDesktop(home_with_starter, SCREEN[2:]) as desktop:
        projector = Projector(desktop, slide(*FIRST), at=WINDOW[:2])
        overlay = desktop.overlay(*source)
        foot = Box(*overlay.wait_for(*FIRST)[FIRST[2]]["box"]).padded(30)
        open_picker(desktop)
        correct(desktop, find, "Das Haus ist klein", "Die Villa ist winzig")
        wait_for(lambda: overlay.shown.get(FIRST[1], {}).get("corrected"))
        click(desktop, find(desktop, "Guten Morgen"))
        click(desktop, find(desktop, "Leave this alone"))
        find(desktop, "Translate this again")
        desktop.xdotool("mousemove", *foot[:2], "mousedown", 1, "mousemove", foot.right, foot.bottom, "mouseup", 1)
        find(desktop, "This area")
        desktop.xdotool("key", "space", "Escape")
        wait_for(lambda: seen(desktop, WINDOW).keys() == {FIRST[0], "Die Villa ist winzig", FIRST[2]})
        desktop.xdotool("key", "Next")
        assert desktop.find_window("^Typed$") == projector.window
        desktop.xdotool("set_window", "--name", "Talk", projector.window)
        projector.show(slide(*SECOND))
        wait_for(lambda: seen(desktop, WINDOW).keys() == {"Die Villa ist winzig", *SECOND[1:]})
        assert overlay.stop() == ""
        assert {event["source"] for event in overlay.events if "source" in event} == {*FIRST, *SECOND}

        overlay = desktop.overlay(*source)
        assert [overlay.wait_for(*SECOND)[each]["translation"] for each in SECOND[1:]] == list(SECOND[1:])
        wait_for(lambda: desktop.geometry(desktop.find_window("^Surtitle bar$"))[3] > 80)  # It has a message.
        open_picker(desktop)
        click(desktop, find(desktop, "Good morning"))
        click(desktop, find(desktop, "Translate this again"))
        find(desktop, "Guten Morgen")
        assert overlay.stop() == "What you left alone in this deck before is left alone again.\n"


def test_a_show_on_the_projector_is_picked_from_on_the_laptop(home_with_starter, seen, find):
    audience = SCREEN.moved(SCREEN.width, 0)
    with XDesktop(home_with_starter, SCREEN[2:], monitors=2) as desktop:
        Projector(desktop, slide(*FIRST, SCREEN[2:]), at=audience[:2], fullscreen=True)
        overlay = desktop.overlay("--window", "Talk")
        overlay.wait_for(*FIRST)
        assert desktop.geometry(open_picker(desktop)) == list(SCREEN)
        correct(desktop, find, "Guten Morgen", "Hallo zusammen")
        find(desktop, "Hallo zusammen", audience)
        assert len(seen(desktop, audience)) == len(FIRST)
        assert overlay.stop() == ""


def test_in_the_mirror_its_menu_leads_to_correcting_and_leaving_alone(home_with_starter, seen, find):
    with XDesktop(home_with_starter, SCREEN[2:]) as desktop:
        projector = Projector(desktop, slide(*FIRST), at=WINDOW[:2])
        overlay = desktop.overlay("--window", "Talk", "--mirror")
        overlay.wait_for(*FIRST)
        mirror = desktop.find_window("^Surtitle mirror$")
        desktop.xdotool("windowactivate", "--sync", mirror, "key", "F11")
        wait_for(lambda: desktop.geometry(mirror) == list(SCREEN))
        click(desktop, Box(1000, 100, 0, 0), button=3)
        desktop.xdotool("key", "Up", "Up", "Up", "Return")
        find(desktop, "Click a text")
        correct(desktop, find, "Das Haus ist klein", "Die Villa ist winzig")
        wait_for(lambda: overlay.shown.get(FIRST[1], {}).get("corrected"))
        click(desktop, find(desktop, "Guten Morgen"))
        desktop.xdotool("key", "space", "Escape")
        wait_for(lambda: len(texts := seen(desktop)) == 3 and {FIRST[0], "Die Villa ist winzig"} < texts.keys())
        assert desktop.xdotool("getwindowname", projector.window) == "Talk"
        desktop.xdotool("key", "Next")
        assert desktop.find_window("^Typed$") == projector.window
        assert overlay.stop() == ""
