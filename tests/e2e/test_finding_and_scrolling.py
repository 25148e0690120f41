"""What the commands read of a picture or a window, and what they say about it."""

import json

import cv2
import pytest

from tests.e2e.test_commands import surtitle
from tests.support.desktop import Projector, XDesktop
from tests.support.slides import Text, draw, width_of


def blocks_in(pixels, folder, *options):
    cv2.imwrite(str(path := folder / "picture.png"), pixels)
    return json.loads(surtitle("image", path, "--json", "--to", "de", *options)[0])["blocks"]


def test_blocks_say_how_they_are_set(home_with_starter, tmp_path):
    start = Text("Please run the command ", 60, 300, 32)
    code = Text("git status", 60 + width_of(start), 300, 32, family="DejaVu Sans Mono")
    pixels = draw([Text("Good morning", 480, 110, 56, "#c00000", True, 0.5), start, code], size=(960, 540))
    with XDesktop(home_with_starter, (1280, 720)) as desktop:
        Projector(desktop, pixels, at=(100, 100))
        live = list(desktop.overlay("--window", "Talk").wait_for("Good morning", start.text + code.text).values())
    for blocks in blocks_in(pixels, tmp_path), blocks_in(pixels, tmp_path, "--no-translate"), live:
        title, sentence = sorted(blocks, key=lambda block: block["box"][1])
        assert [title["size"], sentence["size"]] == pytest.approx([56, 32], rel=0.08)
        assert [title["align"], sentence["align"]] == ["centre", "left"]
        (run,) = title["runs"]
        assert list(bytes.fromhex(run.pop("colour").removeprefix("#"))) == pytest.approx([192, 0, 0], abs=12)
        assert run == {"text": "Good morning", "bold": True, "italic": False, "font": "sans", "kept": False}
        runs = [(run["text"], run["font"], run["kept"]) for run in sentence["runs"]]
        assert runs == [(start.text, "sans", False), (code.text, "mono", True)]
