"""Hotkeys on Wayland: the GlobalShortcuts portal. The desktop asks the user, and has the last word on the keys."""

import threading
from contextlib import closing, suppress

from surtitle.api import SurtitleError, msg
from surtitle.platforms.hotkeys.chords import FUNCTION_KEYS, Chord
from surtitle.platforms.hotkeys.interface import Mechanism, Refusal
from surtitle.platforms.portal import Portal, PortalError

_MODIFIERS = {"Ctrl": "CTRL", "Alt": "ALT", "Shift": "SHIFT", "Meta": "LOGO"}


class PortalHotkeys(Mechanism):
    name = msg("The GlobalShortcuts portal")
    lacks = msg("The desktop may choose other keys. Its keyboard settings show and change them.")

    def start(self) -> None:
        try:
            self._portal = Portal("GlobalShortcuts")
        except PortalError as error:
            raise SurtitleError(
                "This desktop offers programs no hotkeys. "
                "In its keyboard settings, give a key to the command “surtitle --do snapshot”."
            ) from error
        self._thread = threading.Thread(target=self._serve, name="hotkeys", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._portal.interrupt()
        self._thread.join()

    def _serve(self) -> None:
        with closing(self._portal), suppress(InterruptedError):
            try:
                if self._hotkeys:
                    self._listen(self._bind())
            except PortalError as error:
                for hotkey in self._hotkeys:
                    self._refused(Refusal(hotkey, str(error)))

    def _bind(self) -> str:
        session = self._portal.create_session()
        wishes = [
            (
                str(each.action),
                {"description": ("s", each.description), "preferred_trigger": ("s", _trigger(each.chord))},
            )
            for each in self._hotkeys
        ]
        bound = dict(self._portal.request("BindShortcuts", "oa(sa{sv})s", session, wishes, "").get("shortcuts", ()))
        for hotkey in self._hotkeys:
            if hotkey.action not in bound:
                self._refused(Refusal(hotkey, msg("The desktop did not grant {chord}.", hotkey.chord)))
        return session

    def _listen(self, session: str) -> None:
        by_action = {each.action: each for each in self._hotkeys}
        while True:
            match self._portal.next_signal():
                case "Activated", (owner, action, *_) if owner == session and action in by_action:
                    self._pressed(by_action[action])
                case "Closed", _:
                    raise PortalError("The desktop took the hotkeys back.")


def _trigger(chord: Chord) -> str:
    """As the freedesktop.org Shortcuts Specification spells it."""
    keysym = chord.key if chord.key in FUNCTION_KEYS else chord.key.lower()
    return "+".join((*(_MODIFIERS[each] for each in chord.modifiers), keysym))
