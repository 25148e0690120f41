"""Toolkits ignore a key that is merely sent to their window, so the window has the focus for one real press."""

from xcffib import xproto, xtest

from surtitle.platforms.capture.interface import WindowInfo
from surtitle.platforms.capture.x11.display import GONE, Display
from surtitle.platforms.keys.interface import Key

_KEY_PRESS, _KEY_RELEASE = 2, 3


def press_in(window: WindowInfo, key: Key) -> bool:
    """The key must be up. False if the window is hidden or gone."""
    display = Display()
    core, now = display.core, xproto.Time.CurrentTime
    try:
        if not (display.has("XTEST") and (keycode := display.keycodes().get(key.x11))):
            return False
        keyboard = display.connection(xtest.key)
        core.GrabServer()  # Until the connection closes, so that the window manager has no time to restack.
        before = core.GetInputFocus().reply()
        core.SetInputFocusChecked(xproto.InputFocus.Parent, window.id, now).check()
        for change in (_KEY_PRESS, _KEY_RELEASE):
            keyboard.FakeInputChecked(change, keycode, 0, 0, 0, 0, 0).check()
        core.SetInputFocusChecked(before.revert_to, before.focus, now).check()
    except GONE:
        return False
    finally:
        display.connection.disconnect()
    return True
