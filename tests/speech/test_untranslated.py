"""A translation that is withheld or fails, from the translator to each way out."""

import json

import pytest

from surtitle.api import Notice
from surtitle.cli.captions import _Report
from surtitle.models.languages import LANGUAGES
from surtitle.speech.caption_translator import CaptionTranslator
from surtitle.speech.events import Caption, Ended, Wording
from surtitle.speech.export import transcript_as
from surtitle.speech.stabiliser import Sentence
from surtitle.translation.results import Finding, Result, Severity
from surtitle.translation.segments import Translation

HOUSE = "The house is red."
LOOP = Finding("loop", Severity.CRITICAL, "It repeats itself.")


class Meeting:
    """A caption translator, with the test as its translation service."""

    def __init__(self, *targets):
        self.events, self.open = [], []
        self.translator = CaptionTranslator(self.events.append, lambda call: call(), float("inf"))
        self.translator.use(self, [LANGUAGES[code] for code in targets])

    def submit(self, segments, listener):
        self.open += [(segment, listener) for segment in segments]

    def cancel(self, segments):
        self.open = [each for each in self.open if each[0] not in segments]

    def say(self, number, text, final=True):
        self.translator.take(
            Sentence(Caption(number, number, number + 1, Wording.whole("en", text), final=final), True), 0
        )

    def answer(self, text=None, final=True, error=None, findings=()):
        segment, listener = self.open.pop(0) if final else self.open[0]
        result = Result(segment.text if text is None else text, findings)
        listener(Translation(segment, result, final, error=error and Notice(error)))

    @property
    def shown(self):
        return self.events[-1].translation.marked()


@pytest.mark.parametrize("outcome", [{"error": "It looped.", "findings": (LOOP,)}, {"error": "Down."}, {"text": " "}])
def test_streamed_words_give_way_to_the_marked_original(outcome):
    meeting = Meeting("de", "fr")
    meeting.say(1, HOUSE)
    meeting.answer("Das Das Das Das", final=False)
    assert meeting.shown.startswith("Das Das")
    meeting.answer(**outcome)
    assert (meeting.events[-1].final, meeting.shown) == (False, f"[Not translated] {HOUSE}")
    meeting.answer("La maison est rouge.")
    final = meeting.events[-1]
    assert final.as_json()["translations"] == {"de": HOUSE, "fr": "La maison est rouge."}
    assert final.as_json()["error"] and final.as_json()["untranslated"] == ["de"]
    for suffix in (".srt", ".vtt", ".txt", ".md"):
        for with_source in (False, True):
            content = transcript_as(suffix, [final], with_source).replace("\\", "")
            assert f"[Not translated] {HOUSE}" in content and content.count(HOUSE) == 1 and "maison" in content


def test_the_mark_goes_when_the_speaker_goes_on():
    meeting = Meeting("de")
    meeting.say(1, HOUSE, final=False)
    meeting.answer(error="It looped.", findings=(LOOP,))
    meeting.say(1, "The house is red and old.")
    assert meeting.shown == ""
    meeting.answer("Das Haus ist rot und alt.")
    assert [type(each) for each in meeting.events if not isinstance(each, Caption)] == []


def test_a_change_of_model_or_an_abort_keeps_the_translations_that_are_waiting_their_turn():
    meeting = Meeting("de")
    meeting.say(1, "It hangs.")
    meeting.say(2, HOUSE)
    meeting.open.reverse()
    meeting.answer("Das Haus ist rot.")
    meeting.translator.give_up("Stopped.")
    finals = [each.translation.marked() for each in meeting.events if each.final]
    assert finals == ["[Not translated] It hangs.", "Das Haus ist rot."]


@pytest.mark.parametrize("findings", [(LOOP,), ()])
def test_the_user_is_told_once_and_only_the_engines_failure_fails_the_command(findings, capsys):
    meeting, report = Meeting("de"), _Report(as_json=True, bilingual=False, output=None, live=True)
    for number in range(3):
        meeting.say(number, f"Sentence {number}.")
        meeting.answer(error=f"It looped {number} times." if findings else "The server is down.", findings=findings)
    for event in (*meeting.events, Ended()):
        report.take(event)
    printed = capsys.readouterr()
    assert (len(printed.err.splitlines()), report.failed) == (1, not findings)
    assert json.loads(printed.out.splitlines()[-1])["translation"] == "Sentence 2."


@pytest.mark.parametrize("comes_back", [False, True])
def test_the_translation_of_a_sentences_beginning_does_not_pass_for_the_whole(comes_back):
    meeting, whole = Meeting("de"), "You may sign it, but not today."
    meeting.say(1, "You may sign it.", final=False)
    meeting.answer("Sie dürfen es unterschreiben.")
    meeting.translator.use(None, [LANGUAGES["de"]], "" if comes_back else "There is no model.")
    meeting.say(1, whole)
    if comes_back:
        meeting.translator.use(meeting, [LANGUAGES["de"]])
        meeting.answer("Heute nicht.")
    finals = [each.translation.marked() for each in meeting.events if each.final]
    assert finals == ["Heute nicht." if comes_back else f"[Not translated] {whole}"]
