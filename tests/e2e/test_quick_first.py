"""The real starter as the quick model, and as the main one a server that answers when the test lets it."""

import json
import subprocess
import threading

import pytest

from surtitle.api import Box
from tests.e2e.test_overlay import SIZE, slide
from tests.support import chat_server
from tests.support.desktop import SURTITLE, Projector, XDesktop, wait_for
from tests.support.voice import install_whisper, script, write_wav

BEST = {"Good morning": "Guten Morgen", "The house is small": "Das Gebäude ist winzig"}
WEATHER, BEST_WEATHER = "The weather is good today.", "Heute ist herrliches Wetter."


@pytest.fixture
def main():
    def reply(handler):
        asked = handler.body["messages"][-1]["content"]
        source = next((each for each in BEST if each in asked), WEATHER)
        server.may_answer[source].wait(120)
        chat_server.whole(handler, BEST.get(source, BEST_WEATHER))

    with chat_server.running_chat_server(reply) as server:
        server.may_answer = {each: threading.Event() for each in (*BEST, WEATHER)}
        server.options = "--from", "en", "--server", server.url, "--model", "any"
        yield server
        for each in server.may_answer.values():
            each.set()


def test_a_slide_shows_the_quick_wording_and_then_the_best(home_with_starter, main, seen):
    area = Box(100, 150, *SIZE)
    with XDesktop(home_with_starter, (1280, 720)) as desktop:
        projector = Projector(desktop, slide(*BEST), at=area[:2])
        overlay = desktop.overlay("--window", "Talk", *main.options)
        wait_for(lambda: {"Guten Morgen", "Das Haus ist klein"} <= seen(desktop, area).keys())
        main.may_answer["The house is small"].set()
        assert "Das Haus ist klein" in seen(desktop, area) and overlay.shown == {}
        main.may_answer["Good morning"].set()
        wait_for(lambda: seen(desktop, area).keys() == set(BEST.values()))
        projector.show(slide())
        wait_for(lambda: not overlay.shown)
        projector.show(slide(*BEST))
        overlay.wait_for(*BEST)
        overlay.stop()
    blocks = [each for each in overlay.events if each["event"] == "block"]
    states = [(each["quick"], each["final"], each["cached"]) for each in blocks]
    assert states == [(True, False, False)] * 2 + [(False, True, False)] * 2 + [(False, True, True)] * 2
    assert {each["translation"] for each in blocks[2:]} == set(BEST.values())
    assert len({each["id"] for each in blocks[2:]}) == 4


@pytest.mark.parametrize(
    ("setting", "options", "wordings"),
    [
        ("fastest", (), ["Das Haus ist klein"]),
        ("best", (), ["Das Gebäude ist winzig"]),
        ("quick_then_best", ("--quick-model", "none"), ["Das Gebäude ist winzig"]),
    ],
)
def test_one_model_alone(home_with_starter, main, setting, options, wordings):
    (home_with_starter / "settings.json").write_text(json.dumps({"live_models": setting}))
    main.may_answer["The house is small"].set()
    with XDesktop(home_with_starter, (1280, 720)) as desktop:
        Projector(desktop, slide("The house is small"), at=(100, 150))
        overlay = desktop.overlay("--window", "Talk", *main.options, *options)
        overlay.wait_for("The house is small")
        overlay.stop()
    assert [(each["translation"], each["quick"]) for each in overlay.events if "quick" in each] == [(*wordings, False)]
    assert bool(main.requests) == (setting != "fastest")


@pytest.mark.parametrize("keeps_up", [True, False])
def test_captions_end_with_the_main_wording_unless_it_falls_behind(home, starter, main, tmp_path, keeps_up):
    install_whisper(home)
    path, events = write_wav(tmp_path / "talk.wav", script(0.5, WEATHER, 2)), []
    options = "--input", path, "--realtime", "--json", "--to", "de", "--quick-model", starter.path, *main.options
    with subprocess.Popen([*SURTITLE, "captions", *options], stdout=subprocess.PIPE, text=True) as process:
        for event in map(json.loads, process.stdout):
            events.append(event)
            if keeps_up and "Wetter" in event["translation"]:
                main.may_answer[WEATHER].set()
    *partials, final = events
    assert process.returncode == 0 and not any(each["final"] for each in partials)
    assert any(each["translation"].startswith("Das Wetter") for each in partials)
    assert (final["final"], final["quick"], final["translation"] == BEST_WEATHER) == (True, not keeps_up, keeps_up)


def test_a_document_gets_the_best_unless_asked(home_with_starter, main, tmp_path):
    def run(*options):
        return subprocess.run([*SURTITLE, "document", notes, "--force", *options], capture_output=True, text=True)

    saved = {
        "live_models": "fastest",
        "use_server": True,
        "server_url": main.url,
        "server_model": "any",
        "target": "de",
    }
    (home_with_starter / "settings.json").write_text(json.dumps(saved))
    (notes := tmp_path / "notes.txt").write_text("The house is small")
    main.may_answer["The house is small"].set()
    for options, wording in ((["--quick"], "Das Haus ist klein"), ([], "Das Gebäude ist winzig")):
        assert (run(*options).returncode, (tmp_path / "notes.de.txt").read_text("utf-8")) == (0, wording)
    assert "No quick model is installed for Korean" in run("--quick", "--to", "ko").stderr
    assert run("--quick", "--quick-model", "none").returncode == 2
