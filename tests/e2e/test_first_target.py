"""A new user with only the starter: the real program, which asks the real Qt for the system's language."""

import os
import subprocess
import sys

import pytest

from surtitle.screen.reader import SlideReader
from tests.support.desktop import SURTITLE, Projector, XDesktop, wait_for
from tests.support.slides import Text, draw

pytestmark = pytest.mark.usefixtures("home_with_starter")


def system_in(language):
    """Its formats are Italian, which must not count."""
    return {"LANG": "it_IT.UTF-8", "LC_ALL": "", "LANGUAGE": "", "LC_MESSAGES": f"{language}.UTF-8"}


def run(language, *command, **options):
    environment = os.environ | system_in(language)
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", **options)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the environment does not set the language.")
class TestCommands:
    @pytest.mark.parametrize(
        ("language", "code"),
        [
            ("zh_TW", "zh-Hant"),
            ("zh_HK", "zh-Hant"),
            ("zh_SG", "zh"),
            ("no_NO", "nb"),
            ("fil_PH", "tl"),
            ("C", "en"),
        ],
    )
    def test_the_systems_language_is_found(self, language, code):
        script = "from surtitle.app.targets import system_language; print(system_language().code)"
        assert run(language, sys.executable, "-c", script).stdout == f"{code}\n"

    def test_text_goes_into_the_systems_language(self):
        assert run("fr_CA", *SURTITLE, "text", "The house is small.").stdout == "La maison est petite.\n"

    def test_so_does_the_demo(self, tmp_path):
        result = run("fr_CA", *SURTITLE, "demo", cwd=tmp_path)
        assert result.returncode == 0 and "German" not in result.stderr

    @pytest.mark.parametrize("command", [("text", "Hi"), ("document", "notes.txt")])
    def test_without_a_usable_target_the_message_names_the_choices(self, command, tmp_path):
        (tmp_path / "notes.txt").write_text("The house is small.")
        result = run("en_US", *SURTITLE, *command, cwd=tmp_path)
        assert (result.returncode, result.stderr.count("\n")) == (1, 1)
        assert "--to: fr (French), de (German), ro (Romanian)." in result.stderr


@pytest.fixture
def desktop(home):
    with XDesktop(home, (1280, 800)) as desktop:
        desktop.environment |= system_in("en_US")
        yield desktop


@pytest.fixture
def find(desktop, ocr):
    def lines():
        blocks = SlideReader(ocr, None, print).read_blocks(desktop.screenshot())
        return [line for block in blocks for line in block.lines]

    return lambda words: wait_for(lambda: next((each.box for each in lines() if each.text.startswith(words)), None))


@pytest.fixture
def click(desktop, find):
    def click_(words):
        box = find(words)
        desktop.xdotool("mousemove", int(box.x + 10), int(box.y + box.height / 2), "click", 1)

    return click_


def quits_cleanly(app):
    app.terminate()
    return (app.wait(30), app.stderr.read()) == (0, "")


def test_an_opened_file_and_the_demo_carry_on_after_one_click(desktop, find, click, tmp_path):
    (tmp_path / "notes.txt").write_text("The house is small.")
    app = desktop.start(*SURTITLE, tmp_path / "notes.txt", stderr=subprocess.PIPE)
    find("Which language")
    desktop.xdotool("key", "ctrl+1")
    click("Try the demo")
    click("German")
    desktop.xdotool("windowactivate", "--sync", desktop.find_window("^Surtitle demo"), "key", "a")  # Holds the page.
    find("Was wir in diesem Jahr")
    wait_for((tmp_path / "notes.de.txt").exists)
    assert (tmp_path / "notes.de.txt").read_text() == "Das Haus ist klein."
    assert quits_cleanly(app)


@pytest.mark.parametrize("action", ["overlay", "snapshot"])
def test_a_hotkeys_action_carries_on_after_one_click(desktop, find, click, action):
    Projector(desktop, draw([Text("The house is small", 300, 380, 48, "#202020")], "light", (1280, 760)))
    app = desktop.start(*SURTITLE, "--do", action, stderr=subprocess.PIPE)
    click("German")
    if action == "snapshot":
        desktop.find_window("^Select regions$")
        desktop.xdotool("mousemove", 250, 280, "mousedown", 1, "mousemove", 1000, 500, "mouseup", 1)
    else:
        desktop.xdotool("windowminimize", desktop.find_window("^Surtitle$"))
    find("Das Haus ist klein")
    assert quits_cleanly(app)
