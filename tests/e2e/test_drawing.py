"""A slide's styles, code and turned label on a real X server, in the overlay and in the mirror."""

import pytest

from surtitle.api import Box
from surtitle.screen.reader import SlideReader
from tests.layout.drawn_blocks import found
from tests.support.desktop import Projector, XDesktop, wait_for
from tests.support.rich_slide import rich_slide
from tests.support.slides import FULL_HD


@pytest.mark.parametrize("mirror", [False, True])
def test_styles_follow_their_words_and_code_moves_as_a_picture(home_with_starter, ocr, mirror):
    pixels, code = rich_slide()
    area = Box(FULL_HD[0] * mirror, 0, *FULL_HD)
    with XDesktop(home_with_starter, FULL_HD, monitors=1 + mirror) as desktop:
        Projector(desktop, pixels, fullscreen=True)
        overlay = desktop.overlay("--window", "Talk", *["--mirror"] * mirror)
        if mirror:
            window = desktop.find_window("^Surtitle mirror$")
            desktop.xdotool("windowmove", "--sync", window, area.x + 100, 100)
            desktop.xdotool("windowactivate", "--sync", window, "key", "F11")
        overlay.wait_for("Number of trees", "Sales rose in the north and fell in the south.")

        def is_drawn():
            shown = desktop.screenshot()[area.slices]
            blocks = SlideReader(ocr, None, lambda notice: None).read_blocks(shown)
            colours = {run["text"].strip(): run["colour"] for each in blocks for run in each.as_json()["runs"]}
            place, score = found(pixels[code.slices], shown)
            return (
                colours.get("stieg", "")[1:3] < "40" < colours.get("sank", "")[1:3]
                and "stieg" in colours
                and [each.text for each in blocks if each.lines[0].turn] == ["Anzahl der Bäume"]
                and score > 0.95
                and place.x > code.x + 50
                and place.y > code.y + 30
            )

        wait_for(is_drawn)
        assert overlay.stop() == ""
