from surtitle.screen.reader import SlideReader
from tests.support.slides import Text, draw, width_of


def test_close_labels_of_an_axis_stay_apart(ocr):
    pitch = width_of(Text("At least 3 years but", 0, 0)) + 42
    labels = ("At least 3 years but", "less than 5 years"), ("At least 5 years but", "less than 9 years")
    texts = (
        Text(line, 500 + pitch * column, 800 + 54 * row, anchor=0.5)
        for column, label in enumerate(labels)
        for row, line in enumerate(label)
    )
    blocks = SlideReader(ocr, None, print).read_blocks(draw(texts))
    assert sorted(line.text for block in blocks for line in block.lines) == sorted(sum(labels, ()))
