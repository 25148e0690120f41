"""The card that a new user sees until there is a model."""

from collections.abc import Callable

from surtitle.api import msg
from surtitle.app.model_library import ModelLibrary
from surtitle.models.catalogue import STARTER, size_in_words
from surtitle.ui.parts import LARGE, STRETCH, Page, button, column, heading, label, row, styled_frame


class FirstRunCard(Page):
    def __init__(self, models: ModelLibrary, choose_file: Callable[[], None]) -> None:
        super().__init__()
        self._models = models
        self._offer = label()
        self._download = button("", lambda: models.download(models.recommended), main=True)
        size = size_in_words(STARTER.size)
        small = msg("The small model is {size} and translates only {coverage}.", size, STARTER.coverage)
        about = msg("Surtitle translates on this computer, so nothing that you read leaves it. It needs a model first.")
        contents = column(
            heading(msg("Welcome to Surtitle")),
            label(about),
            self._offer,
            self._download,
            button(msg("Use a file I have…"), choose_file),
            button(msg("Start with the small model"), lambda: models.download(STARTER)),
            label(small),
            margin=LARGE,
        )
        card = styled_frame("background: palette(base); border: 1px solid palette(mid); border-radius: 8px", contents)
        card.setFixedWidth(520)
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH))
        self.shown.connect(lambda: models.find_hardware())
        models.hardware_found.subscribe(self._recommend)
        self._recommend()

    def _recommend(self) -> None:
        model = self._models.recommended
        facts = msg("{coverage}, {size}, {licence} licence", model.coverage, size_in_words(model.size), model.licence)
        self._offer.setText(msg("{model} suits this computer: {facts}.", model.name, facts))
        self._download.setText(msg("Download {model}", model.name))
