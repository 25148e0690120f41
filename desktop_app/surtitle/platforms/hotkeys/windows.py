"""Hotkeys on Windows: RegisterHotKey, on a thread with its own message queue."""

import ctypes
import sys
import threading
from ctypes import wintypes

from surtitle.api import msg
from surtitle.platforms.hotkeys.chords import FUNCTION_KEYS, Chord
from surtitle.platforms.hotkeys.interface import Hotkey, Mechanism, Refusal

assert sys.platform == "win32"

_MODIFIERS = {"Alt": 0x1, "Ctrl": 0x2, "Shift": 0x4, "Meta": 0x8}
_MOD_NOREPEAT = 0x4000
_WM_QUIT, _WM_HOTKEY = 0x0012, 0x0312
_PM_NOREMOVE = 0
_ERROR_HOTKEY_ALREADY_REGISTERED = 1409
_VIRTUAL_KEYS = {"Shift": 0x10, "Ctrl": 0x11, "Alt": 0x12, "Space": 0x20} | {
    key: code for code, key in enumerate(FUNCTION_KEYS, 0x70)
}
_KEY_DOWN = 0x80
_KEEP_KEYBOARD_STATE = 0x4

_user32 = ctypes.WinDLL("user32", use_last_error=True)


class WindowsHotkeys(Mechanism):
    name = "RegisterHotKey"
    lacks = msg("A chord that types a character with AltGr is not used.")

    @staticmethod
    def types_with(chord: Chord) -> bool:
        """Ctrl+Alt is AltGr. Each of the user's layouts counts, because they switch between them."""
        if not {"Ctrl", "Alt"} <= set(chord.modifiers) or "Meta" in chord.modifiers:
            return False
        state = (ctypes.c_ubyte * 256)()
        for modifier in chord.modifiers:
            state[_virtual_key(modifier)] = _KEY_DOWN
        layouts = (wintypes.HKL * _user32.GetKeyboardLayoutList(0, None))()
        _user32.GetKeyboardLayoutList(len(layouts), layouts)
        key, text = _virtual_key(chord.key), ctypes.create_unicode_buffer(8)
        for layout in map(wintypes.HKL, layouts):
            length = _user32.ToUnicodeEx(key, 0, state, text, len(text), _KEEP_KEYBOARD_STATE, layout)
            # A negative length is a dead key.
            if length < 0 or (length > 0 and text[0] >= " "):
                return True
        return False

    def start(self) -> None:
        registered = threading.Event()
        self._thread = threading.Thread(target=self._listen, args=(registered,), name="hotkeys", daemon=True)
        self._thread.start()
        registered.wait()

    def close(self) -> None:
        _user32.PostThreadMessageW(self._thread.native_id, _WM_QUIT, wintypes.WPARAM(), wintypes.LPARAM())
        self._thread.join()

    def _listen(self, registered: threading.Event) -> None:
        message = wintypes.MSG()
        try:
            # This makes the queue that `close` posts to.
            _user32.PeekMessageW(ctypes.byref(message), None, 0, 0, _PM_NOREMOVE)
            held = {number: each for number, each in enumerate(self._hotkeys, 1) if self._register(number, each)}
        finally:
            registered.set()
        while _user32.GetMessageW(ctypes.byref(message), None, 0, 0) > 0:
            if message.message == _WM_HOTKEY and message.wParam in held:
                self._pressed(held[message.wParam])
        for number in held:
            _user32.UnregisterHotKey(None, number)

    def _register(self, number: int, hotkey: Hotkey) -> bool:
        chord = hotkey.chord
        if _user32.RegisterHotKey(None, number, chord.mask(_MODIFIERS) | _MOD_NOREPEAT, _virtual_key(chord.key)):
            return True
        if (code := ctypes.get_last_error()) == _ERROR_HOTKEY_ALREADY_REGISTERED:
            self._refuse_as_taken(hotkey)
        else:
            self._refused(Refusal(hotkey, msg("Windows refused {chord}: {cause}", chord, ctypes.FormatError(code))))
        return False


def _virtual_key(key: str) -> int:
    return _VIRTUAL_KEYS.get(key) or ord(key)
