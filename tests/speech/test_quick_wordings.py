"""A caption shows the quick wording at once, and keeps it only when the main model falls behind."""

import threading
from contextlib import closing

import pytest

from surtitle.api import Notice
from surtitle.api.speech import SAMPLE_RATE, Heard
from surtitle.speech import caption_translator
from surtitle.speech.caption_translator import CaptionTranslator
from surtitle.speech.events import Caption, Delayed
from surtitle.speech.export import transcript_as
from surtitle.speech.transcripts import Transcript, TranscriptStore
from surtitle.translation.results import Result
from surtitle.translation.segments import Translation
from surtitle.translation.service import TranslationService
from tests.speech.test_session import SAID, ScriptedRecogniser, Tape, start
from tests.speech.test_untranslated import HOUSE, Meeting
from tests.support.desktop import wait_for
from tests.support.scripted_engine import HANGS, ScriptedEngine, config
from tests.support.voice import script

ROUGH, BEST = "Das Heim ist rot.", "Das Haus ist rot."


def with_a_quick_wording(patience=3):
    meeting = Meeting("de")
    meeting.translator._patience = patience
    meeting.say(1, HOUSE)
    segment, listener = meeting.open[0]
    listener(Translation(segment, Result(ROUGH), quick=True))
    return meeting


def finals(meeting):
    return [each for each in meeting.events if isinstance(each, Caption) and each.final]


@pytest.fixture
def later(monkeypatch):
    def wait(meeting, seconds):
        now = caption_translator.time.monotonic() + seconds
        with monkeypatch.context() as patch:
            patch.setattr(caption_translator.time, "monotonic", lambda: now)
            meeting.translator.release_finals()

    return wait


def test_the_quick_wording_is_a_partial_and_the_main_one_the_final():
    meeting = with_a_quick_wording()
    assert (meeting.shown, meeting.events[-1].translation.settled, finals(meeting)) == (ROUGH, 0, [])
    meeting.answer(BEST)
    assert [(each.translation.marked(), each.as_json()["quick"]) for each in finals(meeting)] == [(BEST, False)]


def test_when_the_main_model_falls_behind_the_quick_wording_stays_marked(later, tmp_path):
    meeting = with_a_quick_wording()
    later(meeting, 4)
    assert [each.caption.translation.marked() for each in meeting.events if isinstance(each, Delayed)] == [f"≈ {ROUGH}"]
    later(meeting, 6)
    (final,) = finals(meeting)
    assert (
        meeting.open == [] and final.as_json().items() >= {"translation": ROUGH, "quick": True, "error": None}.items()
    )
    assert len([each for each in meeting.events if isinstance(each, Notice)]) == 1
    with closing(TranscriptStore(tmp_path / "transcripts.db", print)) as store:
        Transcript(store, "Meeting", print).take(final, save=True)
        assert f"≈ {ROUGH}" in transcript_as(".srt", store.captions(store.meetings()[0]), False)


def test_a_recording_waits_for_the_main_model(later):
    meeting = with_a_quick_wording(patience=30)
    later(meeting, 600)
    meeting.answer(BEST)
    assert [each.translation.marked() for each in finals(meeting)] == [BEST]


def test_an_abort_keeps_the_quick_wording_marked():
    meeting = with_a_quick_wording()
    meeting.translator.give_up("Stopped.")
    assert [each.translation.marked() for each in finals(meeting)] == [f"≈ {ROUGH}"]


def test_the_quick_wording_of_fewer_words_does_not_pass_for_the_whole(later):
    meeting = Meeting("de")
    meeting.translator._patience = 3
    meeting.say(1, HOUSE, final=False)
    meeting.open[0][1](Translation(meeting.open[0][0], Result(ROUGH), quick=True))
    meeting.say(1, "The house is red, they say.")
    later(meeting, 60)
    assert finals(meeting) == []


def test_only_a_quick_wording_ends_the_wait_for_a_first_one():
    meeting = Meeting("de")
    meeting.say(1, HOUSE)
    assert meeting.translator.owes_a_first_wording
    translator = with_a_quick_wording().translator
    assert translator.busy and not translator.owes_a_first_wording


def test_the_next_first_words_do_not_wait_for_the_main_model(monkeypatch):
    monkeypatch.setattr(CaptionTranslator, "_make_do", lambda *_: None)
    first, goes_on = script(0.5, SAID, 3.0), threading.Event()

    class Speech(Tape):
        """It falters in the middle of the second sentence."""

        def chunks(self, stopped):
            for chunk in super().chunks(stopped):
                if chunk.start >= len(first) / SAMPLE_RATE:
                    goes_on.wait(60)
                if chunk.start >= len(first) / SAMPLE_RATE + 1.5:
                    stopped.wait(60)
                    return
                yield chunk

    class Recogniser(ScriptedRecogniser):
        def hear(self, hearing):
            return Heard("Tomorrow we" if goes_on.is_set() else HOUSE, "en")

    def shown():
        return [each.translation.text.strip() for each in list(events) if isinstance(each, Caption)]

    main = ScriptedEngine(lambda prompt: HANGS)
    quick = ScriptedEngine(lambda prompt: "Morgen werden wir" if "Tomorrow" in prompt else ROUGH)

    def start_engine(setup, listener):
        return (quick if setup.model_path.name == "quick" else main).start(setup, listener)

    with closing(TranslationService(config(), print, start_engine=start_engine, quick=config("quick"))) as service:
        speech = Speech(script(first, "Tomorrow we will all meet again in the large room on the ground floor."), True)
        session, events = start(speech, Recogniser([]), service=service)
        with closing(session):
            wait_for(lambda: main.jobs and ROUGH in shown())
            goes_on.set()
            wait_for(lambda: "Morgen" in shown())
            assert not main.cancelled
