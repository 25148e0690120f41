"""A quick back end answers first, and the main one's wording follows."""

import threading
from contextlib import closing
from dataclasses import replace
from queue import SimpleQueue

import pytest

from surtitle.api import EngineSetup, Job, Notice, Output, Priority
from surtitle.engines.translator_process import EngineProcess, Stopped
from surtitle.models.catalogue import STARTER
from surtitle.models.families import FAMILIES
from surtitle.models.languages import LANGUAGES
from surtitle.models.store import Model
from surtitle.translation import load_monitor, quick_first
from surtitle.translation.context import History
from surtitle.translation.glossary.matching import Glossary
from surtitle.translation.glossary.terms import Term
from surtitle.translation.memory.store import Entry, MemoryStore
from surtitle.translation.preferences import Preferences
from surtitle.translation.prompts import build_prompt
from surtitle.translation.quick_first import QuickUse
from surtitle.translation.segments import Scope
from surtitle.translation.service import EngineConfig, TranslationService
from tests.support import gguf_models
from tests.support.desktop import wait_for
from tests.support.scripted_engine import DIES, HANGS, ScriptedEngine, config
from tests.support.service_bench import GERMAN, SOURCE, segment

ROUGH = "Das Brett traf dieses Jahr 12 Mal."


class HeldEngine(ScriptedEngine):
    """It answers when the test says so."""

    def __init__(self):
        super().__init__(lambda prompt: HANGS)

    def say(self, text, finished=True):
        wait_for(lambda: self.jobs)
        self._listener([Output(self.jobs[-1].id, text, finished=finished)])


class Pair:
    def __init__(self, memory):
        self.memory, self.notices, self.events = memory, [], SimpleQueue()

    def start(self, quick, main=None, terms=(), **options):
        self.quick, self.main = quick, main or HeldEngine()

        def start_engine(setup, listener):
            return (self.quick if setup.model_path.name == "quick" else self.main).start(setup, listener)

        self.service = TranslationService(
            config(),
            self.notices.append,
            memory=self.memory,
            start_engine=start_engine,
            quick=config("quick"),
            **options,
        )
        self.service.configure(lambda: Preferences(Glossary(terms)))
        return self

    def ask(self, **options):
        self.service.submit([asked := segment(**options)], self.events.put)
        return asked

    def use(self, use):
        self.service.use_quick(config("quick"), use)
        return self

    def settle(self):
        """Until the service's thread has done what it can."""
        for _ in range(4):
            self.service.forget("no such scope").result()

    def next(self):
        event = self.events.get(timeout=30)
        return event.text, "final" if event.final else "quick" if event.quick else "partial"

    def rest(self):
        self.service.close()
        return [self.next() for _ in range(self.events.qsize())]


@pytest.fixture
def pair(tmp_path):
    with closing(MemoryStore(tmp_path / "memory.db", print)) as memory:
        yield (pair := Pair(memory))
        pair.service.close()


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(quick_first, "SECONDS_TO_HOLD", 600)


def saying(text):
    return ScriptedEngine(lambda prompt: text)


def test_the_quick_wording_stays_until_the_main_one_is_whole(pair):
    pair.start(saying(ROUGH)).ask()
    assert pair.next() == (ROUGH, "quick")
    pair.main.say("Der Vorstand", finished=False)
    pair.main.say(GERMAN.removeprefix("Der Vorstand"))
    assert pair.rest() == [(GERMAN, "final")]


def test_the_main_one_streams_while_the_quick_one_is_silent_and_then_cancels_it(pair):
    pair.start(HeldEngine()).ask()
    wait_for(lambda: pair.quick.jobs)
    pair.main.say("Der Vorstand", finished=False)
    pair.main.say(GERMAN.removeprefix("Der Vorstand"))
    wait_for(lambda: pair.quick.cancelled)
    pair.quick.say(ROUGH)
    assert pair.rest() == [("Der Vorstand", "partial"), (GERMAN, "final")]


def test_only_the_main_wording_is_remembered_and_then_it_alone_answers(pair):
    pair.start(saying(ROUGH)).ask()
    pair.next()
    pair.main.say(GERMAN)
    pair.rest()
    assert [each.translation for each in pair.memory.search()] == [GERMAN]
    pair.start(saying(ROUGH)).ask()
    assert pair.next() == (GERMAN, "final")
    assert (pair.rest(), pair.quick.setups, pair.main.setups) == ([], [], [])


def test_a_correction_needs_neither(pair):
    pair.memory.correct([Entry(SOURCE, "en", "de", "Meine Fassung")])
    pair.start(saying(ROUGH)).ask()
    assert (pair.next(), pair.rest(), pair.quick.setups) == (("Meine Fassung", "final"), [], [])


def test_the_glossary_holds_for_the_quick_one(pair):
    quick = ScriptedEngine(lambda prompt: ROUGH.replace("Brett", "X1" if "X1" in prompt else "Brett"))
    pair.start(quick, terms=[Term("board", "Gremium")]).ask()
    assert pair.next() == (ROUGH.replace("Brett", "Gremium"), "quick")


def test_a_quick_wording_with_a_wrong_figure_is_marked(pair):
    pair.start(saying(ROUGH.replace("12", "17"))).ask()
    event = pair.events.get(timeout=30)
    assert event.quick and [each.kind for each in event.result.findings] == ["number"]


@pytest.mark.parametrize("fault", ["- " * 80, DIES])
def test_what_the_quick_one_gets_wrong_is_never_shown(pair, fault):
    pair.start(saying(fault)).ask()
    wait_for(lambda: len(pair.quick.jobs) == 2)
    pair.main.say(GERMAN)
    assert (pair.next(), pair.rest(), pair.notices) == ((GERMAN, "final"), [], [])


class Unloadable(HeldEngine):
    def start(self, setup, listener):
        self.setups.append(setup)
        listener(Stopped(Notice("The file is damaged.")))
        return self


class Raising(HeldEngine):
    def send(self, command):
        raise RuntimeError("A fault of its own.")


@pytest.mark.parametrize("broken", [Unloadable, Raising])
def test_a_broken_quick_one_is_named_once_and_left_out(pair, broken):
    pair.start(broken()).ask()
    wait_for(lambda: pair.notices)
    pair.main.say(GERMAN)
    assert pair.next() == (GERMAN, "final")
    pair.main.answer = lambda prompt: GERMAN
    pair.ask(text=f"{SOURCE} ")
    assert pair.next() == (f"{GERMAN} ", "final")
    assert [each.message for each in pair.notices] == ["quick has failed, so Surtitle carries on without it."]
    assert len(pair.quick.setups) == 1


def test_a_failure_of_the_main_one_is_not_hidden_by_the_quick_wording(pair):
    pair.start(saying(ROUGH)).ask()
    pair.next()
    wait_for(lambda: pair.main.jobs)
    pair.main._listener([Output(pair.main.jobs[0].id, "", finished=True, error="The server is down.")])
    final = pair.events.get(timeout=30)
    assert (final.final, final.quick, final.error.message) == (True, False, "The server is down.")


def test_cancelling_cancels_both(pair):
    asked = pair.start(HeldEngine()).ask()
    wait_for(lambda: pair.quick.jobs and pair.main.jobs)
    pair.service.cancel([asked])
    wait_for(lambda: pair.quick.cancelled and pair.main.cancelled)
    pair.quick.say(ROUGH)
    pair.main.say(GERMAN)
    assert pair.rest() == []


def test_closing_gives_one_final(pair):
    pair.start(HeldEngine()).ask()
    assert pair.rest() == [(SOURCE, "final")]


def test_forgetting_reaches_the_quick_one(pair):
    talk = Scope()
    pair.start(saying(ROUGH)).ask(scope=talk)
    pair.next()
    pair.service.forget(talk.id).result()
    pair.ask(scope=talk)
    assert [pair.next(), pair.next(), len(pair.quick.jobs)] == [(SOURCE, "final"), (ROUGH, "quick"), 2]


def test_documents_wait_for_the_main_one(pair):
    pair.start(saying(ROUGH), saying(GERMAN)).ask(priority=Priority.DOCUMENTS)
    assert (pair.next(), pair.quick.setups) == ((GERMAN, "final"), [])


def test_stepping_down_moves_only_the_main_one(pair, monkeypatch):
    monkeypatch.setattr(load_monitor, "machine_overload", lambda: "The battery is low")
    pair.start(saying(ROUGH), lighter=config("small")).ask()
    assert pair.next() == (ROUGH, "quick")
    pair.main.say(GERMAN)
    assert pair.next() == (GERMAN, "final")
    assert [each.model_path.name for each in pair.main.setups] == ["small"]


def test_two_real_models(starter, tmp_path):
    """SmolLM2 cannot translate, so what it writes is not looked at."""
    chat = Model("smol", "SmolLM2", FAMILIES["chat"], gguf_models.smollm2(), "smol")
    main, quick = (EngineConfig(each, EngineSetup(each.path, 1)) for each in (chat, starter))
    quick_is_shown, events = threading.Event(), []

    def start_engine(setup, listener):
        def after_the_quick_one(event):
            quick_is_shown.wait(120)
            listener(event)

        return EngineProcess(setup, after_the_quick_one if setup is main.setup else listener)

    with closing(MemoryStore(tmp_path / "memory.db", print)) as memory:
        with closing(TranslationService(main, print, memory=memory, start_engine=start_engine, quick=quick)) as service:
            for event in service.stream([segment("The house at number 12 is small.")]):
                events.append(event)
                quick_is_shown.set()
        first, final = events
        assert (first.quick, first.final) == (True, False) and "Haus" in first.text and "12" in first.text
        assert (final.quick, final.final, final.cached) == (False, True, False) and (final.withheld or not final.error)
        assert [each.translation for each in memory.search()] in ([], [final.text])


def test_a_fault_while_answering_equal_texts_leaves_nobody_waiting(pair, monkeypatch):
    monkeypatch.setattr(History, "add", lambda *_: 1 / 0)
    pair.start(HeldEngine(), saying(GERMAN)).service.submit([segment(), segment()], pair.events.put)
    assert [pair.next()[1], pair.next()[1], pair.rest()] == ["final", "final", []]


def test_the_quick_one_is_closed_though_the_main_one_cannot_be(pair):
    closed = []
    pair.start(HeldEngine()).ask()
    wait_for(lambda: pair.quick.jobs and pair.main.jobs)
    pair.main.close, pair.quick.close = lambda: 1 / 0, lambda: closed.append("quick")
    assert (pair.rest(), closed) == ([(SOURCE, "final")], ["quick"])


def test_the_main_one_waits_for_the_whole_quick_batch_and_gets_it_as_drafts(pair, patient):
    pair.start(HeldEngine()).service.submit([segment(), segment("The house is small.")], pair.events.put)
    wait_for(lambda: len(pair.quick.jobs) == 2)
    pair.quick._listener([Output(pair.quick.jobs[0].id, ROUGH, finished=True)])
    pair.settle()
    assert (pair.main.jobs, pair.events.empty()) == ([], True)
    pair.quick.say("Das Haus ist klein.")
    assert [pair.next(), pair.next()] == [(ROUGH, "quick"), ("Das Haus ist klein.", "quick")]
    wait_for(lambda: len(pair.main.jobs) == 2)
    assert [job.draft_text for job in pair.main.jobs] == [ROUGH, "Das Haus ist klein."]


@pytest.mark.parametrize(("use", "leads"), [(QuickUse.FIRST, False), (QuickUse.NEVER, True)])
def test_a_title_gets_no_step_of_its_own_behind_a_quick_wording(pair, patient, use, leads):
    pair.start(saying(ROUGH)).use(use).ask(leads=True)
    wait_for(lambda: pair.main.jobs)
    assert pair.main.jobs[0].leads is leads


def test_each_line_of_a_text_gets_its_own_draft(pair, patient):
    pair.start(ScriptedEngine(lambda prompt: ROUGH if SOURCE in prompt else "Das Haus ist klein."))
    pair.ask(text=f"{SOURCE}\nThe house is small.")
    wait_for(lambda: len(pair.main.jobs) == 2)
    assert [job.draft_text for job in pair.main.jobs] == [ROUGH, "Das Haus ist klein."]


def test_the_quick_words_on_show_do_not_steer_the_main_one(pair, patient):
    pair.start(saying(ROUGH)).ask(priority=Priority.CAPTIONS, on_show="Das Brett")
    wait_for(lambda: pair.main.jobs)
    assert (pair.quick.jobs[0].on_show, pair.main.jobs[0].on_show) == ("Das Brett", "")


def test_half_a_sentence_goes_to_the_quick_one_alone(pair):
    pair.start(saying(ROUGH)).ask(priority=Priority.CAPTIONS, provisional=True)
    assert (pair.next(), pair.rest(), pair.main.setups) == ((ROUGH, "final"), [], [])


def test_a_pair_that_the_quick_one_lacks_goes_straight_to_the_main_one(pair, patient):
    pair.start(HeldEngine(), saying("Het bestuur kwam dit jaar 12 keer bijeen."))
    pair.service.use_quick(config("quick", STARTER.family.id))
    pair.ask(into="nl")
    assert (pair.next()[1], pair.quick.setups) == ("final", [])


def test_at_its_fastest_the_main_one_is_not_loaded_and_nothing_is_stored(pair):
    pair.start(saying(ROUGH)).use(QuickUse.ALONE).service.load()
    pair.ask()
    assert (pair.next(), pair.rest(), pair.main.setups, pair.memory.search()) == ((ROUGH, "final"), [], [], [])


@pytest.mark.parametrize("fault", ["- " * 80, DIES, HANGS])
def test_at_its_fastest_the_main_one_still_steps_in(pair, fault, monkeypatch):
    monkeypatch.setattr(quick_first, "SECONDS_UNTIL_STUCK", 0.2 if fault is HANGS else 600)
    pair.start(saying(fault), saying(GERMAN)).use(QuickUse.ALONE).ask()
    assert (pair.next(), pair.rest()) == ((GERMAN, "final"), [])


def test_at_its_fastest_documents_and_pictures_still_get_the_best(pair):
    pair.start(saying(ROUGH), saying(GERMAN)).use(QuickUse.ALONE).ask(priority=Priority.DOCUMENTS)
    assert pair.next() == (GERMAN, "final")
    assert pair.service.translate([segment(f"{SOURCE} ")])[0].text == f"{GERMAN} " and not pair.quick.setups


def test_with_the_best_only_a_document_may_still_ask_for_the_quick_one(pair):
    pair.start(saying(ROUGH), saying(GERMAN)).use(QuickUse.NEVER).service.load()
    pair.ask(text=f"{SOURCE} ")
    assert (pair.next(), pair.quick.setups) == ((f"{GERMAN} ", "final"), [])
    pair.ask(priority=Priority.DOCUMENTS, scope=Scope(quick=True))
    assert (pair.next(), pair.rest(), len(pair.memory.search())) == ((ROUGH, "final"), [], 1)


def test_beside_a_model_known_to_be_fast_the_quick_one_is_never_loaded(pair):
    pair.start(saying(ROUGH), saying(GERMAN), speed=200).use(QuickUse.FIRST_WHILE_SLOW).service.load()
    pair.ask()
    assert (pair.next(), pair.quick.setups) == ((GERMAN, "final"), [])


def test_the_quick_one_is_unloaded_while_the_main_one_proves_fast(pair, patient):
    def at(speed):
        scheduler = pair.service._main.scheduler
        scheduler.state = replace(scheduler.state, tokens_a_second=speed)
        pair.settle()

    pair.start(saying(ROUGH), saying(GERMAN)).use(QuickUse.FIRST_WHILE_SLOW).service.load()
    wait_for(lambda: pair.service.status.quick)
    at(300)
    pair.ask()
    assert (pair.next(), pair.service.status.quick) == ((GERMAN, "final"), None)
    at(10)
    pair.ask(text=f"{SOURCE} ")
    assert [pair.next()[1], pair.next()[1]] == ["quick", "final"]


def test_what_a_quick_one_holds_when_it_is_taken_away_goes_to_the_main_one(pair, patient):
    pair.start(HeldEngine(), saying(GERMAN)).ask()
    wait_for(lambda: pair.quick.jobs)
    pair.service.use_quick(None)
    assert (pair.next(), pair.rest(), pair.notices) == ((GERMAN, "final"), [], [])


def test_a_draft_does_not_change_what_a_real_model_writes(starter):
    prompt = build_prompt(starter.family, "The house at number 12 is small.", *map(LANGUAGES.get, ("en", "de")))
    with closing(TranslationService(EngineConfig(starter, EngineSetup(starter.path, 1)), print)) as service:
        (plain,) = service.complete([Job(0, prompt)])
        drafts = plain.text, "Das Haus ist sehr groß.", "</s> ☃"
        assert {service.complete([Job(0, prompt, draft_text=each)])[0].text for each in drafts} == {plain.text}
