import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from surtitle.api import Box
from surtitle.ui.region_picker import RegionPicker


@pytest.mark.needs("fonts")
def test_several_regions_come_back_in_the_desktops_pixels(qtbot, qapp):
    size = qapp.primaryScreen().size() * 2
    still = [(Box(0, 0, size.width(), size.height()), np.zeros((size.height(), size.width(), 3), np.uint8))]
    picker = RegionPicker(qapp, still)
    (sheet,), middle = picker.sheets, picker.sheets[0].rect().center()
    for start, end in (((299, 249), (100, 200)), ((50, 300), (53, 302))):  # The second is a slip of the hand.
        qtbot.mousePress(sheet, Qt.MouseButton.LeftButton, pos=QPoint(*start))
        qtbot.mouseRelease(sheet, Qt.MouseButton.LeftButton, pos=QPoint(*end))
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down):
        qtbot.keyClick(sheet, key, Qt.KeyboardModifier.ShiftModifier)
    with qtbot.waitSignal(picker.finished) as finished:
        qtbot.keyClick(sheet, Qt.Key.Key_Return)
    assert list(map(tuple, finished.args[0])) == [(200, 400, 400, 100), (2 * middle.x(), 2 * middle.y(), 42, 42)]
