"""Snapshots beneath Surtitle's own floating windows."""

import pytest

from surtitle.api import Box
from tests.e2e.test_habits import copy_the_translation, slide, summon, with_tray
from tests.support.desktop import SURTITLE, Projector, XDesktop, wait_for
from tests.support.pulse import Pulse
from tests.support.slides import Text, draw
from tests.support.voice import install_whisper

AREA = Box(100, 150, 800, 450)


def snapshot_of(desktop, box):
    summon(desktop, "ctrl+alt+s", "Select regions")
    corners = "mousemove", box.x, box.y, "mousedown", 1, "mousemove", box.right, box.bottom, "mouseup", 1
    desktop.xdotool(*corners)
    return copy_the_translation(desktop)


def test_the_overlay_pages_on_after_a_snapshot(home_with_starter, seen):
    (home_with_starter / "settings.json").write_text(f'{{"target": "de", "regions": [{list(AREA)}]}}')
    with XDesktop(home_with_starter, (1280, 720)) as desktop:
        with_tray(desktop)
        projector = Projector(desktop, slide("Good morning", "The house is small"), at=AREA[:2])
        desktop.start(*SURTITLE, "--do", "overlay")
        wait_for(lambda: seen(desktop, AREA).keys() == {"Guten Morgen", "Das Haus ist klein"})
        assert snapshot_of(desktop, Box(120, 320, 600, 90)) == "Das Haus ist klein"
        projector.show(slide("We need more drivers"))
        wait_for(lambda: seen(desktop, AREA).keys() == {"Wir brauchen mehr Fahrer"})


@pytest.mark.parametrize("compositor", [False, True])
def test_it_reads_what_is_under_the_overlay_and_the_bar(home_with_starter, seen, compositor):
    # The overlay is in German.
    (home_with_starter / "settings.json").write_text('{"target": "fr"}')
    with XDesktop(home_with_starter, (1280, 720), compositor) as desktop:
        with_tray(desktop)
        Projector(desktop, draw([Text("The house is small", 30, 34, 26)], size=(400, 100)), "Notes", at=(880, 0))
        Projector(desktop, slide("We need more drivers"), at=AREA[:2])
        desktop.overlay("--window", "Talk")
        desktop.start(*SURTITLE, "--tray")
        wait_for(lambda: "Wir brauchen mehr Fahrer" in (texts := seen(desktop)) and "The house is small" not in texts)
        assert "besoin" in snapshot_of(desktop, Box(120, 210, 700, 90))
        assert snapshot_of(desktop, Box(885, 1, 390, 60)) == "La maison est petite"


def test_it_reads_what_is_under_the_caption_bar(home_with_starter, seen):
    install_whisper(home_with_starter)
    (home_with_starter / "settings.json").write_text('{"target": "de", "caption_box": [110, 310, 700, 120]}')
    with XDesktop(home_with_starter, (1280, 720)) as desktop, Pulse() as pulse:
        with_tray(desktop)
        Projector(desktop, slide("Good morning", "The house is small"), at=AREA[:2])
        desktop.start(*SURTITLE, "--do", "captions", environment=pulse.environment)
        desktop.find_window("^Surtitle captions$")
        wait_for(lambda: "The house is small" not in seen(desktop, AREA))
        assert snapshot_of(desktop, Box(104, 300, 720, 140)) == "Das Haus ist klein"
