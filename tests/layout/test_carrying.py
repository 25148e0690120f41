from dataclasses import replace

import numpy as np

from surtitle.layout.canvas import to_pixels
from surtitle.layout.carrying import carried
from surtitle.layout.rendering import render
from surtitle.layout.scene import Item, Mode, Scene
from surtitle.models.languages import LANGUAGES
from surtitle.screen.reader import SlideReader
from tests.support.slides import Text, draw


def test_translations_move_with_their_blocks_and_go_with_them(ocr):
    pixels = draw([Text("Good morning", 60, 80), Text("The house is small", 60, 350)], size=(800, 450))
    first, second = SlideReader(ocr, None, print).read_blocks(pixels)
    scene = Scene(pixels, (Item(first, "Guten Morgen"), Item(second, "Das Haus ist klein")), LANGUAGES["de"])
    earlier = render(scene, Mode.TRANSLATION, 14)
    moved = replace(scene.items[1], block=replace(second, lines=(second.lines[0].moved(0, -150),)))
    scrolled = replace(scene, pixels=np.vstack([pixels[150:], pixels[100:250]]), items=(moved,))
    rendering = carried(earlier, scrolled)
    assert np.array_equal(to_pixels(rendering.image)[:300], to_pixels(earlier.image)[150:])
    assert all(box.overlaps(moved.block.box) for box in rendering.changed)
    assert carried(earlier, replace(scrolled, items=(replace(moved, translation="Die Villa"),))) is None
