"""The window with a quick model: the real starter, beside a server that answers when the test lets it."""

import json
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QComboBox

from surtitle.api import SurtitleError
from surtitle.app.model_library import ModelLibrary
from surtitle.app.sentence_test import wordings_in
from surtitle.app.services import Services
from surtitle.models.catalogue import DEFAULT, STARTER
from surtitle.models.languages import LANGUAGES
from surtitle.ui.pages.running_view import RunningView
from surtitle.ui.review import TranslationList
from surtitle.ui.snapshot.card import Card
from surtitle.ui.snapshot.lookup import Lookup
from tests.app.test_live_sessions import Camera
from tests.support import chat_server
from tests.support.hub import running_hub
from tests.support.slides import bullet_slide
from tests.support.window import PATIENCE, buttons, drop, into

HOUSE, QUICK, BEST = "The house is small.", "Das Haus ist klein.", "Das Gebäude ist winzig."


@pytest.fixture
def may_answer(home):
    def reply(handler):
        event.wait(120)
        chat_server.whole(handler, BEST)

    event = threading.Event()
    with chat_server.running_chat_server(reply) as server:
        home.mkdir(exist_ok=True)
        saved = {"use_server": True, "server_url": server.url, "server_model": "any", "source": "en", "target": "de"}
        (home / "settings.json").write_text(json.dumps(saved))
        yield event
        event.set()


def test_typed_text_is_pale_until_the_best_comes(home_with_starter, may_answer, open_window, qtbot):
    window = open_window()
    output = window.text_page.output
    window.text_page.source.setPlainText(HOUSE)
    qtbot.waitUntil(lambda: output.toPlainText() == QUICK, timeout=PATIENCE)
    assert QUICK in [each.cursor.selectedText() for each in output.extraSelections()]
    assert "quick model" in window.statusBar().model.text()
    may_answer.set()
    qtbot.waitUntil(lambda: output.toPlainText() == BEST and not output.extraSelections(), timeout=PATIENCE)


def test_the_table_beside_the_mirror_says_what_is_provisional(home_with_starter, may_answer, open_window, qtbot, ocr):
    def rows():
        model = window.screen_page.findChild(RunningView).findChild(TranslationList).table.model()
        return [[model.index(row, column).data() for column in (1, 2)] for row in range(model.rowCount())]

    window = open_window()
    window.core.services.ocr = lambda: ocr
    window.core.slides.start((camera := Camera()).open)
    qtbot.waitUntil(lambda: rows() == [["Guten Morgen", "Provisional"]], timeout=PATIENCE)
    camera.show(HOUSE)
    qtbot.waitUntil(lambda: rows() == [[QUICK, "Provisional"]], timeout=PATIENCE)
    may_answer.set()
    qtbot.waitUntil(lambda: rows() == [[BEST, ""]], timeout=PATIENCE)


def test_the_setting_changes_without_a_new_service(home_with_starter, may_answer, open_window, qtbot):
    window = open_window()
    service = window.core.translator.service
    qtbot.waitUntil(lambda: bool(service.status.quick), timeout=PATIENCE)
    (box,) = (each for each in window.settings_page.findChildren(QComboBox) if each.currentText() == "Quick, then best")
    box.setCurrentText("Best only")
    qtbot.waitUntil(lambda: not service.status.quick, timeout=PATIENCE)
    assert window.core.translator.service is service


def test_a_snapshot_cannot_be_copied_while_it_is_provisional(home_with_starter, may_answer, open_window, qtbot, ocr):
    window = open_window()
    core, card = window.core, Card(window.screen(), lambda notice: {})
    card.show()
    lookup = Lookup(core.services, core.translator.service, core.translator.pair, card)
    lookup.translate_picture(bullet_slide(HOUSE, []))
    qtbot.waitUntil(lambda: card.text.toPlainText() == QUICK and card._picture.isVisible(), timeout=PATIENCE)
    assert "provisional" in card.remarks.text() and not buttons(card)["Copy the translation"].isEnabled()
    first = card._picture.pixmap().toImage()
    may_answer.set()
    qtbot.waitUntil(lambda: card._picture.pixmap().toImage() != first, timeout=PATIENCE)
    assert (card.text.toPlainText(), card.remarks.isVisible()) == (BEST, False)
    card.close()


def test_a_document_gets_the_best_unless_asked(home_with_starter, may_answer, open_window, holds, tmp_path):
    window = open_window()
    may_answer.set()
    for name, quick, wording in (("hasty", True, QUICK), ("careful", False, BEST)):
        window.core.services.save(quick_documents=quick)
        (path := tmp_path / f"{name}.txt").write_text(HOUSE)
        drop(window, path)
        holds(tmp_path / f"{name}.de.txt", wording)


def test_a_slow_model_brings_one_offer(may_answer, open_window, qtbot, monkeypatch):
    window = open_window()
    translator, offer = window.core.translator, "Get the quick model"

    def at(speed):
        scheduler = translator.service._main.scheduler
        qtbot.waitUntil(lambda: bool(scheduler.state.device), timeout=PATIENCE)
        scheduler.state = replace(scheduler.state, tokens_a_second=speed)
        translator.status_changed.emit()
        return [each for each in buttons(window.banners) if each.startswith(offer)]

    assert not at(10)
    with monkeypatch.context() as patch:
        patch.setattr(window.core.slides, "live", SimpleNamespace())
        assert not at(80) and at(10)
        window.banners.dismiss(window.banners.messages[-1])
        assert not at(10)


@pytest.fixture
def downloads(monkeypatch, starter):
    """The quick model is refused, the starter comes at once, and the main one when it is cancelled."""
    asked = []

    def fetch(services, entry, progress):
        asked.append(entry.id)
        if entry.id == STARTER.id:
            services.store._record(starter, str(starter.path))
            return starter
        while entry.kind == DEFAULT.kind:
            progress(0, 1)
            threading.Event().wait(0.02)
        raise SurtitleError("The host refused the download.")

    monkeypatch.setattr(Services, "fetch", fetch)
    monkeypatch.setattr(ModelLibrary, "find_hardware", lambda models: None)
    return asked


def test_a_first_run_without_the_quick_model_says_so_and_offers_the_starter(downloads, open_window, press, qtbot):
    window = open_window()
    assert not buttons(window)["Start translating"].isEnabled()
    into(window, "German")
    press(window, "Start translating")
    qtbot.waitUntil(lambda: DEFAULT.id in downloads, timeout=PATIENCE)
    assert any("without the quick model. The host refused" in each for each in window.banners.messages)
    press(window.banners, next(each for each in buttons(window.banners) if each.startswith("Use the small model")))
    qtbot.waitUntil(lambda: window.core.translator.can_translate, timeout=PATIENCE)
    assert window.core.models.coming_translator == DEFAULT


def test_a_first_run_translates_with_firefox_while_the_main_model_downloads(
    mozilla, open_window, press, qtbot, monkeypatch
):
    def answers(language):
        output, wording = window.text_page.output, wordings_in(LANGUAGES[language])[0]
        qtbot.waitUntil(lambda: output.toPlainText() == wording, timeout=PATIENCE)

    mozilla.publish("en", "de"), mozilla.publish("en", "fr")
    with running_hub() as hub:
        hub.content, hub.gate = b"GGUF", threading.Event()
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        try:
            into(window := open_window(), "German")
            press(window, "Start translating")
            window.text_page.source.setPlainText(wordings_in(LANGUAGES["en"])[0])
            answers("de")
            into(window, "French")
            press(window.banners, f"Get the quick model ({window.core.quick.missing_size})")
            answers("fr")
            assert window.core.models.coming_translator and hub.requests
        finally:
            hub.gate.set()


def test_the_starter_is_not_offered_for_a_language_that_it_lacks(downloads, open_window, press, qtbot):
    into(window := open_window(), "Korean")
    press(window, "Start translating")
    qtbot.waitUntil(lambda: DEFAULT.id in downloads, timeout=PATIENCE)
    assert not any("small model" in each for each in buttons(window.banners))


def test_the_main_download_goes_on_at_the_next_start_until_it_is_cancelled(
    home_with_starter, downloads, open_window, qtbot
):
    (home_with_starter / "settings.json").write_text(json.dumps({"awaited_model": DEFAULT.id}))
    core = open_window().core
    qtbot.waitUntil(lambda: downloads == [DEFAULT.id], timeout=PATIENCE)
    core.models.downloading.cancel()
    qtbot.waitUntil(lambda: core.services.settings.awaited_model is None, timeout=PATIENCE)


@pytest.fixture
def with_a_waiting_document(home_with_starter, downloads, open_window, qtbot, tmp_path):
    (home_with_starter / "settings.json").write_text(json.dumps({"awaited_model": DEFAULT.id, "target": "de"}))
    window = open_window()
    (path := tmp_path / "house.txt").write_text(HOUSE)
    drop(window, path)
    qtbot.waitUntil(lambda: "Use the quick model now" in buttons(window.banners), timeout=PATIENCE)
    return window


def test_a_document_waits_for_the_first_download(with_a_waiting_document, holds, tmp_path):
    window, services = with_a_waiting_document, with_a_waiting_document.core.services
    services.save(quick_documents=True)
    (later := tmp_path / "later.txt").write_text(HOUSE)
    drop(window, later)
    holds(tmp_path / "later.de.txt", QUICK)
    assert not (tmp_path / "house.de.txt").exists()
    with chat_server.running_chat_server(lambda handler: chat_server.whole(handler, BEST)) as server:
        services.save(use_server=True, server_url=server.url, server_model="any")
        holds(tmp_path / "house.de.txt", BEST)
    assert "Use the quick model now" not in buttons(window.banners)


def test_a_waiting_document_gets_the_quick_model_when_asked(with_a_waiting_document, press, holds, tmp_path):
    press(with_a_waiting_document.banners, "Use the quick model now")
    holds(tmp_path / "house.de.txt", QUICK)


def test_a_document_does_not_wait_for_a_cancelled_download(with_a_waiting_document, holds, tmp_path):
    with_a_waiting_document.core.models.downloading.cancel()
    holds(tmp_path / "house.de.txt", QUICK)


def test_a_model_that_has_left_the_catalogue_is_not_awaited(home_with_starter, open_window, qtbot):
    (home_with_starter / "settings.json").write_text(json.dumps({"awaited_model": "gone"}))
    services = open_window().core.services
    qtbot.waitUntil(lambda: services.settings.awaited_model is None, timeout=PATIENCE)


def test_the_starter_is_unloaded_before_it_is_removed(home_with_starter, may_answer, open_window, qtbot, monkeypatch):
    core, loaded = open_window().core, []
    service = core.translator.service
    qtbot.waitUntil(lambda: bool(service.status.quick), timeout=PATIENCE)
    monkeypatch.setattr(core.services.store, "remove", lambda name: loaded.append(service.status.quick))
    core.models.remove(STARTER.id)
    assert loaded == [None] and core.translator.can_translate
