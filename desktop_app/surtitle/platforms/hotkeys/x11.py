"""Hotkeys on X11: passive grabs on the root window.

An open menu overrides every grab, so raw key presses are read while one shows. They are read at no other time:
a lock screen or a virtual machine takes the keyboard on purpose.
"""

import select
import socket
import threading
from contextlib import suppress

import xcffib
from xcffib import xinput, xproto

from surtitle.api import msg
from surtitle.platforms.capture.x11.display import MODIFIERS, Display
from surtitle.platforms.capture.x11.menus import is_open_menu
from surtitle.platforms.hotkeys.chords import FUNCTION_KEYS
from surtitle.platforms.hotkeys.interface import Hotkey, Mechanism

_CAPS_LOCK, _NUM_LOCK = 0x02, 0x10
# A grab matches the modifiers exactly, and the locks count as modifiers.
_LOCKS = (0, _CAPS_LOCK, _NUM_LOCK, _CAPS_LOCK | _NUM_LOCK)
_KEYSYMS = {"Space": 0x20} | {key: keysym for keysym, key in enumerate(FUNCTION_KEYS, 0xFFBE)}


class X11Hotkeys(Mechanism):
    name = msg("X11 key grabs")
    lacks = msg("Some menus close when Alt is pressed. For those, use the delayed snapshot in the tray icon's menu.")

    def start(self) -> None:
        self._display = Display()
        self._connection, self._root = self._display.connection, self._display.root
        if self._display.has("XInputExtension"):
            self._input = self._connection(xinput.key)
            self._input.XIQueryVersion(2, 2).reply()  # Clients of 2.0 get no raw events during a grab.
            self._display.listen(self._root, xproto.EventMask.SubstructureNotify)
        self._menus: set[int] = set()
        self._keycodes: list[int | None] = []
        self._grabs: dict[tuple[int, int], Hotkey] = {}
        self._last_heard_at = 0
        self._follow_the_layout()
        self._closing, closed = socket.socketpair()
        self._thread = threading.Thread(target=self._listen, args=(closed,), name="hotkeys", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.close()
        self._thread.join()

    def _listen(self, closed: socket.socket) -> None:
        # When the display goes, Qt ends the program.
        with closed, suppress(xcffib.ConnectionException):
            readable: list[object] = []
            while closed not in readable:
                while event := self._connection.poll_for_event():
                    self._take(event)
                readable = select.select([self._connection.get_file_descriptor(), closed], [], [])[0]
            self._ungrab(xproto.Grab.Any, xproto.ModMask.Any)
            self._connection.disconnect()

    def _take(self, event: object) -> None:
        match event:
            case xproto.MappingNotifyEvent():
                self._follow_the_layout()
            case xproto.MapNotifyEvent() if is_open_menu(self._display, event.window):
                self._follow_menus(self._menus | {event.window})
            case xproto.UnmapNotifyEvent() if event.window in self._menus:
                self._follow_menus(self._menus - {event.window})
            case xproto.KeyReleaseEvent():
                self._last_heard_at = event.time
            case xproto.KeyPressEvent():
                self._press(event.detail, event.state & sum(MODIFIERS.values()), event.time)
            case xinput.RawKeyPressEvent():
                self._press(event.detail, self._display.modifiers_held(), event.time)

    def _press(self, keycode: int, modifiers: int, time: int) -> None:
        # A key that is held down repeats as a release and a press at the same moment. One press may come both ways.
        if (hotkey := self._grabs.get((keycode, modifiers))) and time != self._last_heard_at:
            self._last_heard_at = time
            self._pressed(hotkey)

    def _follow_menus(self, menus: set[int]) -> None:
        self._menus = menus
        wanted = xinput.XIEventMask.RawKeyPress if menus else 0
        mask = xinput.EventMask.synthetic(xinput.Device.AllMaster, 1, [wanted])
        self._input.XISelectEventsChecked(self._root, 1, [mask]).check()

    def _follow_the_layout(self) -> None:
        found = self._display.keycodes()
        keycodes = [found.get(_KEYSYMS.get(each.chord.key) or ord(each.chord.key.lower())) for each in self._hotkeys]
        if keycodes == self._keycodes:
            return
        self._keycodes, self._grabs = keycodes, {}
        self._ungrab(xproto.Grab.Any, xproto.ModMask.Any)
        for hotkey, keycode in zip(self._hotkeys, keycodes, strict=True):
            if keycode is None:
                self._refuse_as_missing(hotkey)
            else:
                self._grab(hotkey, keycode)

    def _grab(self, hotkey: Hotkey, keycode: int) -> None:
        mask, mode = hotkey.chord.mask(MODIFIERS), xproto.GrabMode.Async
        try:
            for lock in _LOCKS:
                self._connection.core.GrabKeyChecked(False, self._root, mask | lock, keycode, mode, mode).check()
        except xproto.AccessError:
            for lock in _LOCKS:
                self._ungrab(keycode, mask | lock)
            self._refuse_as_taken(hotkey)
        else:
            self._grabs[keycode, mask] = hotkey

    def _ungrab(self, keycode: int, mask: int) -> None:
        self._connection.core.UngrabKeyChecked(keycode, self._root, mask).check()
