import gc

import psutil
import pytest

from surtitle.api import SurtitleError
from surtitle.screen.reader import Ocr, SlideReader
from tests.support.slides import bullet_slide


def read(ocr):
    slide = bullet_slide("Good morning", ["The house is small"])
    return [(block.text, block.box) for block in SlideReader(ocr, None, print).read_blocks(slide)]


def readers():
    return {each for each in psutil.Process().children() if any("onnxruntime" in m.path for m in each.memory_maps())}


def test_the_child_reads_the_same_recovers_from_a_crash_and_ends_with_its_last_user(ocr):
    others = readers()
    hosted = Ocr.load(2, in_a_child=True)
    assert read(hosted) == read(ocr) != []

    (child,) = readers() - others
    child.kill()
    with pytest.raises(SurtitleError, match="stopped unexpectedly"):
        read(hosted)
    assert read(hosted) == read(ocr)

    del hosted
    gc.collect()
    assert readers() <= others
