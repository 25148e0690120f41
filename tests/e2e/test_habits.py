"""The real program on a real X server, worked by keyboard and mouse as a user would."""

import subprocess
import sys

import psutil
import pytest

from surtitle.screen.reader import SlideReader
from tests.support import hotkey_holder, open_menu
from tests.support.desktop import SURTITLE, Projector, XDesktop, wait_for
from tests.support.slides import Text, draw


def slide(*lines):
    return draw([Text(line, 60, 120 + 110 * row, 40, "#202020") for row, line in enumerate(lines)], "light", (800, 450))


@pytest.fixture
def home_in_german(home_with_starter):
    (home_with_starter / "settings.json").write_text('{"source": "en", "target": "de"}')
    return home_with_starter


def with_tray(desktop):
    desktop.start("trayer", "--edge", "top", "--align", "left", "--widthtype", "request")
    wait_for(lambda: desktop.xdotool("search", "--class", "trayer"))


def showing(desktop, title):
    return desktop.xdotool("search", "--onlyvisible", "--name", f"^{title}$")


def has_focus(desktop):
    return desktop.xdotool("getwindowfocus", "getwindowname") == "Surtitle"


def summon(desktop, chord, title):
    """The program may not hold its keys yet."""
    return wait_for(lambda: showing(desktop, title) or desktop.xdotool("key", chord, "sleep", 0.7))


def copy_the_translation(desktop):
    """Enter does nothing until the translation is complete, and then closes the card."""
    card = desktop.find_window("^Translation$")

    def is_closed():
        if desktop.xdotool("getwindowfocus") == card:  # Anywhere else, Enter might turn a page.
            desktop.xdotool("keydown", "Return", "sleep", 0.1, "keyup", "Return", "sleep", 0.5)
        return not showing(desktop, "Translation")

    wait_for(is_closed)
    return desktop.run("xclip", "-o", "-selection", "clipboard")


def test_snapshots_and_the_clipboard_from_the_tray(home_in_german):
    with XDesktop(home_in_german, (1000, 700), monitors=2) as desktop:
        with_tray(desktop)
        projector = Projector(desktop, slide("Good morning", "The house is small"), at=(1100, 150))
        app = desktop.start(*SURTITLE, "--tray", environment={"QT_SCALE_FACTOR": "1.25"}, stderr=subprocess.PIPE)
        summon(desktop, "ctrl+alt+s", "Select regions")
        desktop.xdotool("key", "Escape")
        wait_for(lambda: not showing(desktop, "Select regions"))

        summon(desktop, "ctrl+alt+s", "Select regions")
        projector.show(slide("We need more drivers"))  # As a tooltip vanishes.
        desktop.xdotool("mousemove", 1130, 320, "mousedown", 1, "mousemove", 1700, 410, "mouseup", 1)
        assert copy_the_translation(desktop) == "Das Haus ist klein"

        desktop.xdotool("mousemove", 1500, 650)
        summon(desktop, "ctrl+alt+s", "Select regions")
        desktop.xdotool("key", *["Left"] * 15, *["shift+Right"] * 25, *["shift+Up"] * 6, "Return")
        assert copy_the_translation(desktop) == "Wir brauchen mehr Fahrer"

        copier = desktop.start("xclip", "-selection", "clipboard", stdin=subprocess.PIPE)
        copier.communicate("Good morning\n\nThe house is small.")
        desktop.xdotool("key", "ctrl+alt+x")
        assert copy_the_translation(desktop) == "Guten Morgen\n\nDas Haus ist klein."
        app.terminate()
        assert (app.wait(30), app.stderr.read()) == (0, "")
    assert not any(b"Haus" in file.read_bytes() for file in home_in_german.glob("memory.db*"))


def test_an_open_menu_stays_in_the_snapshot_and_is_not_chosen_from(home_with_starter):
    # Qt's menus close on Alt.
    (home_with_starter / "settings.json").write_text('{"target": "de", "hotkeys": {"snapshot": "Ctrl+Shift+F9"}}')
    with XDesktop(home_with_starter, (1000, 700)) as desktop:
        desktop.start(*SURTITLE)
        summon(desktop, "ctrl+shift+F9", "Select regions")
        desktop.xdotool("key", "Escape")
        program = desktop.start(sys.executable, open_menu.__file__, "The house is small", stdout=subprocess.PIPE)
        assert program.stdout.readline() == "open\n"
        desktop.xdotool("keydown", "ctrl+shift+F9", "sleep", 0.3, "keyup", "ctrl+shift+F9")
        desktop.find_window("^Select regions$")
        desktop.xdotool("mousemove", 95, 95, "mousedown", 1, "mousemove", 600, 150, "mouseup", 1)
        assert copy_the_translation(desktop) == "Das Haus ist klein"
        assert program.stdout.readline() == "nothing chosen\n"


def test_later_launches_reach_the_first(home_in_german, tmp_path):
    (tmp_path / "my notes.txt").write_text("The house is small.")
    with XDesktop(home_in_german, (1280, 800)) as desktop:
        with_tray(desktop)
        crashed = desktop.start(*SURTITLE, "--tray")
        wait_for((home_in_german / "window.address").exists)
        crashed.kill()
        crashed.wait()
        (home_in_german / "window.address").unlink()
        app = desktop.start(*SURTITLE, "--tray")
        wait_for((home_in_german / "window.address").exists)
        assert desktop.start(*SURTITLE, "--tray").wait(60) == 0
        assert not psutil.Process(app.pid).children()

        assert desktop.start(*SURTITLE, "my notes.txt", cwd=tmp_path).wait(60) == 0
        wait_for((tmp_path / "my notes.de.txt").exists)
        assert (tmp_path / "my notes.de.txt").read_text() == "Das Haus ist klein."
        wait_for(lambda: has_focus(desktop))
        desktop.xdotool("key", "alt+F4")
        wait_for(lambda: not has_focus(desktop))
        desktop.xdotool("mousemove", 10, 10, "click", 1)
        wait_for(lambda: has_focus(desktop))
        assert desktop.start(*SURTITLE, "--do", "snapshot").wait(60) == 0
        desktop.find_window("^Select regions$")
        desktop.xdotool("key", "Escape")
        wait_for(lambda: has_focus(desktop))
        desktop.xdotool("key", "ctrl+q")
        assert app.wait(30) == 0


def test_without_a_tray_closing_quits_and_the_place_is_kept(home):
    with XDesktop(home, (1280, 900)) as desktop:
        places = []
        for step in (("windowmove", 150, 90), ("windowfocus",)):
            app = desktop.start(*SURTITLE)
            window = desktop.find_window("^Surtitle$")
            desktop.xdotool(step[0], "--sync", window, *step[1:], "sleep", 0.5)
            places.append(desktop.geometry(window))
            desktop.xdotool("key", "alt+F4")
            assert app.wait(30) == 0
    assert places[0] == places[1]


def test_quitting_while_the_windows_are_listed_leaves_no_error(home_in_german, seen):
    with XDesktop(home_in_german, (1280, 900)) as desktop:
        Projector(desktop, slide("Good morning"), "Yearly report")
        app = desktop.start(*SURTITLE, stderr=subprocess.PIPE)
        wait_for(lambda: has_focus(desktop))
        box = wait_for(lambda: seen(desktop).get("Pick a window"))
        desktop.xdotool("mousemove", int(box.centre_x), int(box.centre_y), "click", 1)
        wait_for(lambda: any("Yearly report" in text for text in seen(desktop)))
        desktop.xdotool("key", "ctrl+q")
        assert (app.wait(30), app.stderr.read()) == (0, "")


def test_a_clash_is_reported_and_the_other_keys_work_the_overlay(home_in_german, ocr):
    def shows(words):
        return any(words in block.text for block in SlideReader(ocr, None, print).read_blocks(desktop.screenshot()))

    with XDesktop(home_in_german, (1000, 700)) as desktop:
        with_tray(desktop)
        Projector(desktop, slide("Good morning"), at=(100, 100))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        desktop.start(sys.executable, hotkey_holder.__file__, "Ctrl+Alt+C", **pipes).stdout.readline()
        desktop.start(*SURTITLE, "--tray")
        desktop.xdotool("mousemove", 10, 10)
        wait_for(lambda: has_focus(desktop) or desktop.xdotool("click", 1, "sleep", 1))
        wait_for(lambda: shows("A hotkey could not be set up"))
        desktop.xdotool("key", "ctrl+w")
        wait_for(lambda: shows("Good morning"))
        for chord, words in (
            ("o", "Guten Morgen"),
            ("r", "Good morning"),
            ("r", "Guten Morgen"),
            ("o", "Good morning"),
        ):
            desktop.xdotool("key", f"ctrl+alt+{chord}")
            wait_for(lambda words=words: shows(words))


def test_a_hotkey_that_cannot_work_says_why_while_the_window_is_buried(home_in_german, ocr):
    def text_on_screen():
        return " ".join(block.text for block in SlideReader(ocr, None, print).read_blocks(desktop.screenshot()))

    with XDesktop(home_in_german, (1000, 700)) as desktop:
        with_tray(desktop)
        desktop.start(*SURTITLE, environment={"PULSE_SERVER": f"unix:{desktop.folder}/none"})
        wait_for(lambda: "Try the demo" in text_on_screen())
        Projector(desktop, slide("Good morning"), fullscreen=True)
        wait_for(lambda: not has_focus(desktop))
        desktop.xdotool("key", "ctrl+alt+c")
        wait_for(lambda: "sound server" in text_on_screen())
        assert not has_focus(desktop)


@pytest.mark.parametrize(("word", "status", "cause"), [("txet", 2, "No such command"), (__file__, 1, "no display")])
def test_a_word_that_names_no_file_is_an_unknown_command(word, status, cause):
    result = subprocess.run([*SURTITLE, word], capture_output=True, text=True)
    assert result.returncode == status and cause in result.stderr
