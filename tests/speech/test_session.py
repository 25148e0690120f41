"""The session with real audio, a scripted recogniser and a scripted translator."""

import threading
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count
from queue import SimpleQueue

import pytest

from surtitle.api import Notice, SurtitleError
from surtitle.api.speech import SAMPLE_RATE, Heard
from surtitle.models.languages import LANGUAGES
from surtitle.speech.caption_translator import CaptionTranslator
from surtitle.speech.events import UNCLEAR, Caption, Delayed, Ended, Speaker, Trouble, Wording
from surtitle.speech.session import CaptionSession
from surtitle.speech.sources import Chunk
from surtitle.speech.spoken_language import SpokenLanguages
from surtitle.speech.stabiliser import Sentence
from surtitle.speech.track import Track
from surtitle.translation.service import TranslationService
from tests.support.desktop import wait_for
from tests.support.scripted_engine import HANGS, ScriptedEngine, config
from tests.support.voice import script

SAID = "The results were good."
COLOURS = {"red": "rot", "green": "grün", "blue": "blau", "black": "schwarz", "white": "weiß", "grey": "grau"}


@dataclass
class Tape:
    samples: object
    live: bool = False
    speaker: Speaker = Speaker.UNKNOWN
    halts_at: int | None = None

    def chunks(self, stopped):
        for at in range(0, len(self.samples), 1600):
            while at / SAMPLE_RATE == self.halts_at and not stopped.wait(0.01):
                pass
            yield Chunk(at / SAMPLE_RATE, self.samples[at:][:1600])


class ScriptedRecogniser:
    def __init__(self, texts):
        self.texts, self.hearings, self.ready = iter(texts), [], threading.Event()
        self.ready.set()

    def hear(self, hearing):
        self.ready.wait()
        if not hearing.finished:
            return None
        self.hearings.append(hearing)
        if isinstance(text := next(self.texts), Exception):
            raise text
        return Heard(text, "en")

    def interrupt(self):
        self.ready.set()

    load = abandon = close = lambda self: None


def colour_engine():
    return ScriptedEngine(lambda prompt: f"Das Haus ist {COLOURS[prompt.split()[-1][:-1]]}.")


def start(tape, *models, service=None, targets=("de",)):
    events = []
    recognisers = [(f"model {at}", each) for at, each in enumerate(models)]
    session = CaptionSession([tape], recognisers, [], events.append, lambda _: ("Surtitle",))
    session.translate_with(service, [LANGUAGES[code] for code in targets])
    session.start()
    return session, events


def finals(events):
    wait_for(lambda: events and isinstance(events[-1], Ended))
    return [each for each in events if isinstance(each, Caption) and each.final]


def watch(service):
    """The segments that it is given from now on."""
    segments, submit = [], service.submit
    service.submit = lambda batch, listener: (segments.extend(batch), submit(batch, listener))
    return segments


def has_noticed(events, words):
    return any(isinstance(each, Notice) and words in each.message for each in list(events))


def test_finals_come_in_order_with_the_last_three_as_context():
    engine, recogniser = colour_engine(), ScriptedRecogniser(f"The house is {each}." for each in COLOURS)
    with closing(TranslationService(config(), print, start_engine=engine.start)) as service:
        asked = watch(service)
        _, events = start(Tape(script(*[1.2, SAID] * 6)), recogniser, service=service, targets=("de", "en"))
        translations = [[each.text for each in caption.translations] for caption in finals(events)]
    assert translations == [[f"Das Haus ist {de}.", f"The house is {en}."] for en, de in COLOURS.items()]
    assert asked[-1].before == tuple(f"The house is {each}." for each in ("blue", "black", "white"))
    assert recogniser.hearings[0].terms == ("Surtitle",)


def test_when_far_behind_it_says_what_it_gives_up_and_drops_no_final():
    slow, small = ScriptedRecogniser(["The house is red."] * 20), ScriptedRecogniser(["The house is blue."] * 20)
    slow.ready.clear()
    _, events = start(Tape(script(*[SAID, 1.5] * 10), live=True), slow, small, targets=())
    wait_for(lambda: has_noticed(events, "model 1"))
    slow.ready.set()
    assert len(finals(events)) == 10
    assert finals(events)[-1].source.text == "The house is blue."
    told = [each.message for each in events if isinstance(each, Trouble | Notice) and not getattr(each, "over", False)]
    assert ["context" in told[0], "finished sentences" in told[1], "model 1" in told[2]] == [True] * 3


def test_a_final_waits_for_the_next_model_when_the_translator_is_changed():
    stuck = ScriptedEngine(lambda prompt: HANGS)
    with closing(TranslationService(config(), print, start_engine=stuck.start)) as service:
        session, events = start(Tape(script(0.5, SAID)), ScriptedRecogniser(["The house is red."]), service=service)
        wait_for(lambda: stuck.jobs)
        session.translate_with(None, [LANGUAGES["de"]])
    with closing(TranslationService(config(), print, start_engine=colour_engine().start)) as service:
        session.translate_with(service, [LANGUAGES["de"]])
        assert [each.translation.text for each in finals(events)] == ["Das Haus ist rot."]


def test_a_language_that_the_translator_lacks_is_named_once_and_the_words_are_kept():
    with closing(TranslationService(config(family="t5"), print, start_engine=colour_engine().start)) as service:
        _, events = start(
            Tape(script(*[1.2, SAID] * 2)), ScriptedRecogniser([SAID] * 2), service=service, targets=("ja",)
        )
        assert [each.translation.text for each in finals(events)] == [SAID] * 2
    (notice,) = (each for each in events if isinstance(each, Notice))
    assert "English to Japanese" in notice.message


def test_a_recogniser_that_fails_ends_the_session_with_what_there_is():
    recogniser = ScriptedRecogniser([SAID, SurtitleError("It broke.")])
    _, events = start(Tape(script(*[1.2, SAID] * 9)), recogniser, targets=())
    assert len(finals(events)) == 1
    assert events[-1] == Ended(Notice("It broke."))


def test_an_open_sentence_is_finished_and_translated_when_the_recogniser_fails():
    recogniser = ScriptedRecogniser(["The house is red.", SurtitleError("It broke.")])
    with closing(TranslationService(config(), print, start_engine=colour_engine().start)) as service:
        _, events = start(Tape(script(*[SAID, 0.1] * 12)), recogniser, service=service)
        assert [each.translation.text for each in finals(events)] == ["Das Haus ist rot."]


def test_closing_does_not_wait_for_a_voice_model_that_hangs():
    class Hanging:
        likeness, asked, interrupted = (0, 1), threading.Event(), threading.Event()
        interrupt, close = interrupted.set, lambda self: None

        def prints(self, clips):
            if clips:
                self.asked.set()
                raise SurtitleError("It was stopped." if self.interrupted.wait(30) else "It hung.")

    events, models = [], [("model", ScriptedRecogniser([SAID]))]
    session = CaptionSession([Tape(script(0.5, SAID))], models, [], events.append, voices=Hanging())
    session.start()
    wait_for(Hanging.asked.is_set)
    session.close()
    assert [each.source.text for each in finals(events)] == [SAID]
    assert Hanging.interrupted.is_set() and not has_noticed(events, "without speakers")


def test_a_recogniser_that_never_answers_is_not_asked_for_ever():
    recogniser = ScriptedRecogniser([])
    recogniser.hear = lambda hearing: None
    assert finals(start(Tape(script(0.5, SAID)), recogniser, targets=())[1]) == []


def translated(service, *sentences):
    """What is told of each sentence in turn, once its translation has come."""
    events, calls = [], SimpleQueue()
    translator = CaptionTranslator(events.append, calls.put, 30)
    translator.use(service, [LANGUAGES["de"]])
    for text, final in sentences:
        translator.take(Sentence(Caption(1, 0, 1, Wording.whole("en", text), final=final), whole=True), 0)
        while translator.busy:
            calls.get(timeout=30)()
        yield events[-1].translation


def test_unclear_speech_does_not_keep_the_translation_of_what_it_was_taken_for():
    with closing(TranslationService(config(), print, start_engine=colour_engine().start)) as service:
        told = translated(service, ("The house is red.", False), (UNCLEAR, True))
        assert [each.text for each in told] == ["Das Haus ist rot.", UNCLEAR]


def test_a_sentence_that_awaits_its_final_shows_no_more_than_its_translation():
    engine = ScriptedEngine(lambda prompt: "Das Haus ist rot." + " Ja." * ("Yes" in prompt.splitlines()[-1]))
    with closing(TranslationService(config(), print, start_engine=engine.start)) as service:
        told = translated(service, ("Yes, the house is red.", False), ("The red house is.", False))
        assert [each.text for each in told] == ["Das Haus ist rot. Ja.", "Das Haus ist rot."]


@pytest.mark.parametrize(("text", "is_faint"), [("The house is red.", False), ("The red house is.", True)])
def test_a_translation_that_awaits_its_final_is_faint_only_if_the_sentence_seems_to_go_on(text, is_faint):
    engine = ScriptedEngine(lambda prompt: "Das Haus ist rot.")
    with closing(TranslationService(config(), print, start_engine=engine.start)) as service:
        (told,) = translated(service, (text, False))
    assert (told.settled < len(told.text)) is is_faint


def test_it_goes_on_to_ever_smaller_models_and_closing_does_not_wait_for_the_first():
    models = [ScriptedRecogniser([SAID] * 30) for _ in range(3)]
    models[0].ready.clear()
    tape = Tape(script(SAID, 60), live=True, halts_at=20)
    session, events = start(tape, *models, targets=())
    wait_for(lambda: has_noticed(events, "model 1"))
    tape.halts_at = None
    wait_for(lambda: has_noticed(events, "model 2"))
    session.close()
    assert events[-1] == Ended(Notice("Stopped before the last words were captioned."))


def test_closing_keeps_the_words_that_a_stuck_translator_has():
    stuck = ScriptedEngine(lambda prompt: HANGS)
    with closing(TranslationService(config(), print, start_engine=stuck.start)) as service:
        session, events = start(Tape(script(0.5, SAID)), ScriptedRecogniser([SAID]), service=service)
        wait_for(lambda: stuck.jobs)
        session.close()
    assert [each.source.text for each in finals(events)] == [SAID]
    assert events[-1].problem


def test_a_model_that_loops_is_never_captioned_and_is_named_once():
    engine = ScriptedEngine(lambda prompt: "- " * 80, streams=True)
    recogniser = ScriptedRecogniser(f"The house is {each}." for each in COLOURS)
    with closing(TranslationService(config(), print, start_engine=engine.start)) as service:
        _, events = start(Tape(script(*[1.2, SAID] * 2)), recogniser, service=service)
        shown = [each.translation.marked() for each in finals(events)]
    assert shown == ["[Not translated] The house is red.", "[Not translated] The house is green."]
    assert (sum(isinstance(each, Notice) for each in events), events[-1]) == (1, Ended())


def stalling_at_red():
    answer = colour_engine().answer
    return ScriptedEngine(lambda prompt: HANGS if prompt.endswith("red.") else answer(prompt))


class PatientTape(Tape):
    """Each sentence is spoken when the last has reached the translator."""

    def chunks(self, stopped):
        for number in range(3):
            wait_for(lambda number=number: len({each.split()[-1] for each in self.engine.prompts}) >= number)
            yield from (replace(each, start=each.start + 4 * number) for each in super().chunks(stopped))


@pytest.mark.parametrize("live", [True, False])
def test_a_stalled_request_holds_up_no_later_sentence_and_its_own_words_are_saved(live, monkeypatch):
    monkeypatch.setattr("surtitle.speech.session._RECORDING_PATIENCE", 1)
    tape = PatientTape(script(0.5, SAID, 3)[: 4 * SAMPLE_RATE], live)
    tape.engine = stalling_at_red()
    recogniser = ScriptedRecogniser(f"The house is {each}." for each in COLOURS)
    with closing(TranslationService(config(), print, start_engine=tape.engine.start)) as service:
        session, events = start(tape, recogniser, service=service)
        with closing(session):
            wait_for(lambda: sum(isinstance(each, Caption) and each.final for each in list(events)) == 2)
            assert not isinstance(events[-1], Ended)
    stand_in = next(each.caption for each in events if isinstance(each, Delayed))
    assert stand_in.translation.marked() == "[Not translated] The house is red."
    shown = [each.translation.marked() for each in finals(events)]
    assert shown == ["Das Haus ist grün.", "Das Haus ist blau.", "[Not translated] The house is red."]


def test_without_a_translator_the_spoken_words_go_on_marked():
    stuck = ScriptedEngine(lambda prompt: HANGS)
    with closing(TranslationService(config(), print, start_engine=stuck.start)) as service:
        session, events = start(Tape(script(*[1.2, SAID] * 2)), ScriptedRecogniser([SAID] * 2), service=service)
        wait_for(lambda: stuck.jobs)
        session.translate_with(None, [LANGUAGES["de"], LANGUAGES["en"]], "It is gone.")
        assert [[each.error for each in final.translations] for final in finals(events)] == [["It is gone.", None]] * 2
    assert events[-1] == Ended()


def test_a_listener_that_fails_is_still_told_the_end():
    events = []

    def listen(event):
        if isinstance(event, Caption):
            raise SurtitleError("It broke.")
        events.append(event)

    session = CaptionSession([Tape(script(0.5, SAID))], [("one", ScriptedRecogniser([SAID]))], [], listen)
    session.translate_with(None, [LANGUAGES["de"]])
    session.start()
    finals(events)
    assert events[-1] == Ended(Notice("It broke."))


def test_without_word_times_only_an_unfinished_sentence_is_carried_on():
    recogniser = ScriptedRecogniser(["The house is red.", "We should.", "sign it today."])
    _, events = start(Tape(script(*[1.2, SAID] * 3)), recogniser, targets=())
    assert [each.source.text for each in finals(events)] == ["The house is red.", "We should sign it today."]
    assert all(len(each.samples) < len(script(SAID, 1)) for each in recogniser.hearings)


def test_a_sentence_is_final_once_nobody_has_gone_on_with_it():
    tape = Tape(script(0.5, SAID, 20), live=True, halts_at=10)
    session, events = start(tape, ScriptedRecogniser(["We should."] * 2), targets=())
    with closing(session):
        wait_for(lambda: any(isinstance(each, Caption) and each.final for each in list(events)))
        assert not isinstance(events[-1], Ended)


def test_unclear_speech_is_marked_and_not_translated():
    recogniser, engine = ScriptedRecogniser([]), colour_engine()
    recogniser.hear = lambda hearing: Heard("", "en", unclear=((0.4, 1.6),))
    with closing(TranslationService(config(), print, start_engine=engine.start)) as service:
        _, events = start(Tape(script(1, SAID, 1)), recogniser, service=service)
        (caption,) = finals(events)
    assert (caption.is_unclear, caption.translation.marked(), engine.prompts) == (True, "[unclear]", [])
    assert caption.start == pytest.approx(1, abs=0.2)


def test_a_language_chosen_in_the_middle_of_an_utterance_waits_if_part_of_it_is_final():
    track, speech = Track(Tape(None, live=True), count(1), SpokenLanguages()), script(*[SAID, 0.1] * 4)
    languages = []
    for second in range(4):
        track.feed(Chunk(second, speech[second * SAMPLE_RATE :][:SAMPLE_RATE]))
        if turn := track.early_turn(0.1):
            languages.append(turn.hearing.language)
            changes = list(track.take(turn, Heard("It is late. We should go home now", "en")))
            if changes[0].caption.final:
                track.languages.named = ("de",)
    assert (track.languages.only, languages[-1]) == ("de", "en")
