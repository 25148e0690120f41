"""The Screen page while a live session runs."""

from PySide6.QtWidgets import QMenu, QWidget

from surtitle.api import Notice, msg
from surtitle.app.desktop import DesktopServices
from surtitle.app.slides import LiveSlides
from surtitle.app.translator import Translator
from surtitle.screen.events import (
    BlockRemoved,
    BlockShown,
    ChoicesChanged,
    DeckInUse,
    Following,
    LiveEvent,
    Mirrored,
    Opened,
    View,
)
from surtitle.storage.decks import Choice
from surtitle.translation.segments import Translation
from surtitle.ui.overlay.controller import Overlay
from surtitle.ui.overlay.controls import Controls
from surtitle.ui.parts import STRETCH, button, column, heading, holding, label, row
from surtitle.ui.review import TranslationList
from surtitle.ui.threads import Relay


class RunningView(QWidget):
    def __init__(
        self,
        services: DesktopServices,
        translator: Translator,
        live: LiveSlides,
        overlay: Overlay,
        notice: Notice | None,
    ) -> None:
        super().__init__()
        watching = label(msg("The translation appears in place as soon as there is text."))
        deck, review = label(), TranslationList(translator)
        sharing = label(msg("Share the window “Surtitle mirror” in your call, or send it to a projector."))
        send = button(msg("Send the mirror"), lambda: None)
        places = QMenu(send)
        places.aboutToShow.connect(lambda: overlay.mirror.offer_places(places))
        send.setMenu(places)
        buttons = row(button(msg("Stop"), live.stop, main=True), send, STRETCH, Controls(overlay.state))
        title = heading(msg("Translating into {target}", live.pair.target.name))
        self._live = live
        self._choices: tuple[Choice, ...] = ()
        count = label()
        left_alone = holding(row(count, button(msg("Translate them again"), self._translate_all), grows=count))
        self.setLayout(column(title, watching, sharing, deck, left_alone, review, buttons))
        for widget in (deck, sharing, send, left_alone):
            widget.hide()

        def show(event: LiveEvent) -> None:
            match event:
                case Opened(mirrored=True):
                    sharing.show()
                    send.show()
                    if notice:  # The mirror has no bar to show it on.
                        services.noticed.emit(notice)
                case Following(window):
                    watching.setText(msg("Following “{window}”.", window.title))
                case DeckInUse(name):
                    deck.setText(msg("Showing the wording prepared for “{name}”.", name))
                    deck.setVisible(bool(name))
                case ChoicesChanged(choices):
                    self._choices = choices
                    count.setText(msg("Texts and areas that you have left alone: {number}", len(choices)))
                    left_alone.setVisible(bool(choices))
                case BlockRemoved() | BlockShown(translation=Translation(final=True) | Translation(quick=True)):
                    review.fill(live.translations)

        forward = Relay(self).to(show)
        live.subscribe(lambda event: isinstance(event, Mirrored | View) or forward(event))

    def _translate_all(self) -> None:
        for choice in self._choices:
            self._live.session.leave_alone(choice, False)
