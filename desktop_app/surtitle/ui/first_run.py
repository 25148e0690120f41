"""The card that a new user sees until there is a model."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from surtitle.api import msg
from surtitle.app.model_library import ModelLibrary
from surtitle.models.catalogue import DEFAULT, STARTER, CatalogueModel, size_in_words
from surtitle.ui.parts import LARGE, STRETCH, button, column, heading, label, row


class FirstRunCard(QWidget):
    def __init__(self, models: ModelLibrary, choose_file: Callable[[], None]) -> None:
        super().__init__()
        card = QFrame()
        card.setObjectName("card")
        card.setStyleSheet("#card { background: palette(base); border: 1px solid palette(mid); border-radius: 8px }")
        card.setFixedWidth(520)
        self._model = DEFAULT
        self._offer = label()
        self._download = button(msg("Download {model}", DEFAULT.name), lambda: models.download(self._model), main=True)
        size = size_in_words(STARTER.size)
        small = msg("The small model is {size} and translates only {coverage}.", size, STARTER.coverage)
        about = msg("Surtitle translates on this computer, so nothing that you read leaves it. It needs a model first.")
        card.setLayout(
            column(
                heading(msg("Welcome to Surtitle")),
                label(about),
                self._offer,
                self._download,
                button(msg("Use a file I have…"), choose_file),
                button(msg("Start with the small model"), lambda: models.download(STARTER)),
                label(small),
                margin=LARGE,
            )
        )
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH))
        self._recommend(DEFAULT)
        self._find_hardware = models.find_hardware
        models.hardware_found.subscribe(lambda hardware: self._recommend(hardware.recommended))

    def showEvent(self, event: QShowEvent) -> None:
        self._find_hardware()

    def _recommend(self, model: CatalogueModel) -> None:
        self._model = model
        facts = msg("{coverage}, {size}, {licence} licence", model.coverage, size_in_words(model.size), model.licence)
        self._offer.setText(msg("{model} suits this computer: {facts}.", model.name, facts))
        self._download.setText(msg("Download {model}", model.name))
