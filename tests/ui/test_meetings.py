"""Speakers, languages and recordings in the real window. Where the events are scripted, so is the session."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from surtitle.app.model_list import this_machine
from surtitle.speech.events import UNCLEAR, Caption, Ended, Listening, Removed, Wording
from surtitle.ui.wording import use_language
from tests.support.tracks import write_tracks
from tests.support.voice import install_whisper, script, write_wav
from tests.support.window import PATIENCE, buttons, into

WEATHER, HOUSE = "The weather is good today.", "The house is very small."
TRANSLATION, ORIGINAL, SPEAKER = 1, 2, 3


class ScriptedSession:
    def __init__(self, sources, models, languages, listener, terms, voices):
        self.languages, self.terms, self.voices, self._listener = languages, terms, voices, listener
        self.targets = None

    def say(self, *events):
        thread = threading.Thread(target=lambda: list(map(self._listener, events)))
        thread.start()
        thread.join()

    def start(self):
        self.say(Listening())

    def translate_with(self, service, targets, excuse=""):
        self.targets = [each.code for each in targets]

    def set_languages(self, languages):
        self.languages = languages

    def close(self, patience=0):
        self.say(Ended())


@pytest.fixture
def window(home, open_window):
    install_whisper(home)
    window = open_window()
    window.show_page("Captions")
    return window


@pytest.fixture
def start(pulse, monkeypatch, qtbot):
    def start_(window):
        captioning = window.core.captioning
        buttons(window.captions_page)["Start captions"].click()
        qtbot.waitUntil(lambda: bool(captioning.live), timeout=PATIENCE)
        return captioning.live.session

    monkeypatch.setattr("surtitle.speech.session.CaptionSession", ScriptedSession)
    return start_


def line(number, voice, text):
    return Caption(number, 3.0 * number, 3.0 * number + 2, Wording.whole("en", text), final=True, voice=voice)


def cells(page, column):
    return [page.view.item(row, column).text() for row in range(page.view.rowCount())]


def choose(menu, text):
    menu.aboutToShow.emit()
    (action,) = (each for each in menu.actions() if each.text() == text)
    action.trigger()


def reopen(page, qtbot):
    qtbot.waitUntil(lambda: page.meetings.count() > 0)
    page.meetings.setCurrentIndex(0)
    page.meetings.activated.emit(0)
    qtbot.waitUntil(lambda: page.view.rowCount() > 0)


def test_speakers_are_named_and_merged_during_the_meeting_and_separated_after_it(
    window, start, open_window, qtbot, tmp_path
):
    page, session = window.captions_page, start(window)
    session.say(line(1, 1, "Hello."), line(2, 2, "Hi."))
    qtbot.waitUntil(lambda: len(page.speakers.rows) == 2)
    assert cells(page, SPEAKER) == ["Speaker 1", "Speaker 2"]

    qtbot.keyClicks(page.speakers.rows[1].name, "<b>A")
    session.say(line(3, 3, "Yes."))
    qtbot.waitUntil(lambda: len(page.speakers.rows) == 3)
    qtbot.keyClicks(page.speakers.rows[1].name, "nn&")
    qtbot.keyClick(page.speakers.rows[1].name, Qt.Key.Key_Return)
    choose(page.speakers.rows[3].menu, "The same person as <b>Ann&&")
    session.say(line(4, 3, "Later."))
    qtbot.waitUntil(lambda: cells(page, SPEAKER) == ["<b>Ann&", "Speaker 2", "<b>Ann&", "<b>Ann&"])
    qtbot.waitUntil(lambda: "<b>Ann&: Later." in page.bar.lanes[""].text, timeout=PATIENCE)
    assert not page.speakers.rows[3].isVisible()
    session.say(Ended())

    again = open_window()
    again.show_page("Captions")
    reopen(page := again.captions_page, qtbot)
    choose(page.speakers.rows[1].menu, "Separate Speaker 3 again")
    page.search.setText("ann")
    buttons(page)["Copy"].click()
    assert QGuiApplication.clipboard().text() == "[00:00:03] <b>Ann&: Hello.\n"
    page.export_file(tmp_path / "out.vtt")
    qtbot.waitUntil((tmp_path / "out.vtt").exists)
    assert "<v &lt;b&gt;Ann&amp;>Hello." in (content := (tmp_path / "out.vtt").read_text())
    assert "<v Speaker 3>Later." in content


@pytest.mark.parametrize("saved_in_time", [True, False])
def test_a_correction_is_kept_when_its_line_comes_back_for_another_voice(window, start, qtbot, saved_in_time):
    page, session = window.captions_page, start(window)
    session.say(line(1, 1, "Hello"), line(2, 1, "Hi."))
    qtbot.waitUntil(lambda: page.view.rowCount() == 2)
    page.view.selectRow(0)
    page.corrections.editors[0].end(False)
    qtbot.keyClicks(page.corrections.editors[0], " there.")
    if saved_in_time:
        buttons(page)["Save the correction"].click()
        qtbot.waitUntil(lambda: cells(page, ORIGINAL)[0] == "Hello there.")
    session.say(Removed(1), replace(line(1, 2, "Hello"), id=3), Ended())
    qtbot.waitUntil(lambda: not page.captioning.stage)
    if not saved_in_time:
        buttons(page)["Save the correction"].click()
    qtbot.waitUntil(lambda: cells(page, ORIGINAL) == ["Hello there.", "Hi."])
    assert cells(page, SPEAKER) == ["Speaker 2", "Speaker 1"]
    assert page.captioning.store.captions(page.captioning.transcript.meeting) == page.view.captions


def test_unclear_speech_is_faint_and_localised_and_never_enters_the_memory(window, start, qtbot):
    page, session = window.captions_page, start(window)
    use_language("zh")
    try:
        session.say(
            replace(line(1, None, "[unclear]"), translations=(Wording.whole("de", UNCLEAR),)), line(2, None, "Hi.")
        )
        qtbot.waitUntil(lambda: page.view.rowCount() == 2)
    finally:
        use_language("en")
    assert cells(page, ORIGINAL)[0] == cells(page, TRANSLATION)[0] == page.bar.lanes[""].text.split("\n")[0] != UNCLEAR
    assert page.view.item(0, ORIGINAL).foreground() == page.view.item(0, 0).foreground()
    assert page.view.item(1, ORIGINAL).foreground() != page.view.item(1, 0).foreground()
    page.view.selectRow(0)
    for editor, text in zip(page.corrections.editors, ("Right.", "Genau."), strict=True):
        qtbot.keyClicks(editor, text)
    buttons(page)["Save the correction"].click()
    qtbot.waitUntil(lambda: cells(page, TRANSLATION)[0] == "Genau.")
    window.core.services.background.wait()
    assert not list(window.core.services.memory.entries())


def test_the_meetings_languages_reach_the_session_and_are_remembered(window, start, open_window):
    page = window.captions_page
    assert page.spoken.text() == "Any language"
    window.core.services.save(source="fr")
    session = start(window)
    assert (page.spoken.text(), [each.code for each in session.languages]) == ("French", ["fr"])
    for name in ("English", "German"):
        choose(page.spoken.menu(), name)
    assert [each.code for each in session.languages] == ["de", "en"]
    assert open_window().captions_page.spoken.text() == "English, German"


def test_a_better_speech_model_is_offered_for_the_languages_until_they_change(window, qtbot):
    def offered():
        return [each.split()[0] for each in window.banners.messages if "fewer mistakes" in each]

    window.core.models.hardware = replace(this_machine(), cores=4, memory=16 * 2**30, gpus=())
    menu = window.captions_page.spoken.menu()
    choose(menu, "English")
    qtbot.waitUntil(lambda: offered() == ["Parakeet"])
    choose(menu, "Korean")
    qtbot.waitUntil(lambda: offered() == ["SenseVoice"])
    choose(menu, "German")
    window.core.services.background.wait()
    qtbot.wait(50)
    assert not offered()


def test_the_switch_for_speakers_offers_their_model_and_the_meeting_does_not_wait_for_it(window, start):
    def offers():
        return [each for each in window.banners.messages if "needs a voice model" in each]

    switch = buttons(window.captions_page)["Tell speakers apart"]
    switch.click()
    assert offers() and any(name.startswith("Download CAM++") for name in buttons(window.banners))
    switch.click()
    assert not offers()
    switch.click()
    assert start(window).voices is None and len(offers()) == 1


def test_translating_is_switched_off_and_on_and_then_asks_for_no_language(home_with_starter, window, start, qtbot):
    page = window.captions_page
    buttons(page)["Start captions"].click()
    assert any("Which language" in each for each in window.banners.messages)
    buttons(page)["Translate"].click()
    qtbot.waitUntil(lambda: bool(page.captioning.live), timeout=PATIENCE)
    session = page.captioning.live.session
    assert (session.targets, list(page.bar.lanes)) == ([], [""])
    assert not any("language" in each or "model" in each for each in window.banners.messages)
    into(window, "German")
    buttons(page)["Translate"].click()
    assert (session.targets, list(page.bar.lanes)) == (["de"], ["de"])


def test_with_no_translation_model_a_track_is_chosen_captioned_and_played(window, pulse, press, qtbot, tmp_path):
    speech = script(1, WEATHER, 6, HOUSE, 30)
    film = write_tracks(tmp_path / "film.mkv", script(2), speech, tags=[{"language": "ger"}, {"language": "eng"}])
    page = window.captions_page
    page.captioning.start(film)
    press(window.banners, "Track 2 (English)")
    qtbot.waitUntil(lambda: page.captioning.transcript is not None and not page.captioning.stage, timeout=PATIENCE)
    assert cells(page, ORIGINAL) == [WEATHER, HOUSE] and page.view.isColumnHidden(TRANSLATION)

    page.view.selectRow(0)
    buttons(page.play)["Play"].click()
    assert page.view.playing == page.view.captions[0].id
    qtbot.keyClick(page.view, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: page.view.playing == page.view.captions[1].id, timeout=PATIENCE)
    assert page.view.item(1, 0).background() != page.view.item(0, 0).background()
    assert pulse.pactl("list", "short", "sink-inputs")
    buttons(page.play)["Stop"].click()
    qtbot.waitUntil(lambda: page.view.playing is None and not pulse.pactl("list", "short", "sink-inputs"))


def test_a_recording_that_has_moved_is_found_again(window, qtbot, tmp_path, monkeypatch, press, open_window):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    captioning = window.core.captioning
    captioning.start(path := write_wav(tmp_path / "call.wav", script(0.5, WEATHER)))
    qtbot.waitUntil(lambda: not captioning.stage, timeout=PATIENCE)
    moved = path.rename(tmp_path / "moved.wav")
    again = open_window()
    again.show_page("Captions")
    reopen(page := again.captions_page, qtbot)
    buttons(page.play)["Play"].click()
    assert again.banners.messages == [f"The recording is no longer at {path}."]
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getOpenFileName", lambda *_: (str(moved), ""))
    press(again.banners, "Find it…")
    qtbot.waitUntil(lambda: any("no loudspeakers" in each for each in again.banners.messages), timeout=PATIENCE)
    assert "Play" in buttons(page.play) and captioning.store.details(captioning.transcript.meeting).recording == moved
