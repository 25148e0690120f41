from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from surtitle.api import Fix, Notice
from surtitle.ui.snapshot.card import Card


def test_the_card_leads_to_a_missing_reading_pack(open_window, qtbot):
    window = open_window()
    card = Card(window.screen(), window.remedies_for)
    card.show()
    card.finish("", [Notice("Thai needs a pack.", (Fix.GET_READING_PACK,))])
    (remedy,) = (each for each in card.findChildren(QPushButton) if each.text() == "Get a reading pack")
    with qtbot.waitSignals([card.remedy_chosen, card.closed]):
        qtbot.mouseClick(remedy, Qt.MouseButton.LeftButton)
    assert window.models_page.reading.isVisible()
