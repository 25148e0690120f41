"""One contract for the mechanisms, each driven in a process of its own."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from surtitle.api import SurtitleError
from surtitle.platforms.hotkeys import check_hotkeys
from tests.support import wine
from tests.support.desktop import XDesktop, wait_for
from tests.support.shortcuts_portal import ShortcutsPortal

HOLDER = Path(__file__).parents[1] / "support" / "hotkey_holder.py"
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}


class Holder:
    def __init__(self, process):
        self._process = process
        self._early = list(iter(self._read, "started"))

    def _read(self):
        line = self._process.stdout.readline()
        assert line, "the holder has ended"
        return line.strip()

    def hear(self):
        return self._early.pop(0) if self._early else self._read()

    def let_go(self):
        """The process lives on, so that only `close` can have freed the keys."""
        print(file=self._process.stdin, flush=True)
        assert self.hear() == "closed"


class X11:
    def __init__(self, desktop):
        self.desktop = desktop

    def hold(self, *chords, environment=None):
        return Holder(self.desktop.start(sys.executable, HOLDER, *chords, environment=environment, **PIPES))

    def press(self, chord):
        *held, key = chord.split("+")
        self.desktop.xdotool("key", "+".join((*map(str.lower, held), key if key[1:].isdigit() else key.lower())))


class Wayland(X11):
    def __init__(self, desktop):
        super().__init__(desktop)
        listen = f"--address=unix:dir={desktop.folder}"
        bus = desktop.start(
            "dbus-daemon", "--config-file", bus_rules(desktop.folder), listen, "--print-address", **PIPES
        )
        self.environment = {
            "DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip(),
            "WAYLAND_DISPLAY": "wayland-test",
        }
        self.portal = None

    def hold(self, *chords):
        before = set(self.portal.bound.values())
        holder = super().hold(*chords, environment=self.environment)
        wait_for(lambda: set(self.portal.bound.values()) - before)
        return holder

    def press(self, chord):
        spelt = {"Ctrl+Alt+S": "CTRL+ALT+s", "Ctrl+Shift+F9": "CTRL+SHIFT+F9", "Ctrl+Alt+Space": "CTRL+ALT+space"}
        self.portal.press(spelt.get(chord))


class Windows(X11):
    def hold(self, *chords):
        return Holder(self.desktop.start("wine", wine.PYTHON, HOLDER, *chords, **PIPES))

    def press(self, chord):
        codes = {"Ctrl": 0x11, "Alt": 0x12, "Shift": 0x10, "S": 0x53, "F9": 0x78, "Space": 0x20}
        self.python(
            "from ctypes import windll\n"
            f"keys = {[codes[key] for key in chord.split('+')]}\n"
            "for key in keys: windll.user32.keybd_event(key, 0, 0, None)\n"
            "for key in reversed(keys): windll.user32.keybd_event(key, 0, 2, None)"
        )

    def python(self, code):
        process = self.desktop.start("wine", wine.PYTHON, "-", **PIPES)
        return process.communicate(code)[0].split()


def bus_rules(folder):
    """A bus that starts no services, so that a portal on this machine stays out of it."""
    path = folder / "bus.conf"
    path.write_text(
        "<busconfig><listen>unix:dir=/tmp</listen><policy context='default'>"
        "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>"
    )
    return path


@pytest.fixture
def x11(home):
    with XDesktop(home, (320, 240)) as desktop:
        yield X11(desktop)


@pytest.fixture
def wayland(x11):
    system = Wayland(x11.desktop)
    with closing(ShortcutsPortal(system.environment["DBUS_SESSION_BUS_ADDRESS"])) as system.portal:
        yield system


@pytest.fixture
def windows(home):
    if not wine.is_installed():
        pytest.skip("needs Wine and SURTITLE_WINE_PYTHON")
    with wine.Wine(home) as desktop:
        yield Windows(desktop)


@pytest.mark.parametrize("name", ["x11", "wayland", "windows"])
def test_keys_are_heard_refused_when_taken_and_given_back(request, name):
    system = request.getfixturevalue(name)
    first = system.hold("Ctrl+Alt+S", "Ctrl+Shift+F9")
    for chord in ("Ctrl+S", "Ctrl+Shift+F9", "Ctrl+Alt+S"):
        system.press(chord)
    assert [first.hear(), first.hear()] == ["pressed Ctrl+Shift+F9", "pressed Ctrl+Alt+S"]

    second = system.hold("Ctrl+Alt+S", "Ctrl+Alt+Space")
    refusal = second.hear()
    assert refusal.startswith("refused") and "Ctrl+Alt+S." in refusal
    system.press("Ctrl+Alt+Space")
    assert second.hear() == "pressed Ctrl+Alt+Space"

    first.let_go()
    third = system.hold("Ctrl+Alt+S")
    system.press("Ctrl+Alt+S")
    assert third.hear() == "pressed Ctrl+Alt+S"


def test_x11_ignores_locks_and_repeats_and_follows_the_layout(x11):
    holder, desktop = x11.hold("Ctrl+Alt+Z", "Ctrl+Alt+1"), x11.desktop
    for lock in ("Num_Lock", "Caps_Lock", "Num_Lock", "Caps_Lock"):
        desktop.xdotool("key", lock, "ctrl+alt+1")
        assert holder.hear() == "pressed Ctrl+Alt+1"
    desktop.xdotool("keydown", "ctrl+alt+z", "sleep", 1, "keyup", "ctrl+alt+z", "key", "ctrl+alt+1")
    assert [holder.hear(), holder.hear()] == ["pressed Ctrl+Alt+Z", "pressed Ctrl+Alt+1"]
    desktop.run("setxkbmap", "ru")
    assert holder.hear() == "refused This keyboard layout has no Z key."


def test_x11_leaves_the_keys_to_a_program_that_takes_the_keyboard_on_purpose(x11):
    xcffib, xproto = map(pytest.importorskip, ("xcffib", "xcffib.xproto"))
    holder = x11.hold("Ctrl+Alt+S", "Ctrl+Alt+O")
    lock_screen = xcffib.connect(x11.desktop.display)
    mode, root = xproto.GrabMode.Async, lock_screen.get_setup().roots[0].root
    assert lock_screen.core.GrabKeyboard(False, root, 0, mode, mode).reply().status == xproto.GrabStatus.Success
    x11.desktop.xdotool("keydown", "ctrl+alt+s", "sleep", 0.2, "keyup", "ctrl+alt+s")
    lock_screen.core.UngrabKeyboardChecked(0).check()
    lock_screen.disconnect()
    x11.press("Ctrl+Alt+O")
    assert holder.hear() == "pressed Ctrl+Alt+O"


def test_windows_keeps_the_usual_defaults_on_a_us_layout_and_starts_at_login(windows):
    assert windows.python(
        "from surtitle.platforms import hotkeys, login\n"
        "from surtitle.platforms.hotkeys.actions import assign\n"
        "print(assign({}, hotkeys.types_with)[0][0].chord)\n"
        "for wanted in (True, False, False): login.start_at_login(wanted); print(login.starts_at_login())"
    ) == ["Ctrl+Alt+S", "True", "False", "False"]


def test_the_check_names_the_mechanism_or_the_remedy(x11, monkeypatch):
    with pytest.raises(SurtitleError, match="need a desktop session"):
        check_hotkeys()
    monkeypatch.setenv("DISPLAY", x11.desktop.display)
    assert check_hotkeys().startswith("X11")
    for name, value in Wayland(x11.desktop).environment.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SurtitleError, match="surtitle --do snapshot"):
        check_hotkeys()
