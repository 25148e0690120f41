"""A model's self-test, on scripted models that each fail one form, and on real ones."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from surtitle.api import Gpu, Notice, SurtitleError
from surtitle.app import self_test as app
from surtitle.app.services import Services
from surtitle.app.speeds import time_devices
from surtitle.engines.translator_process import Ready, Stopped
from surtitle.models.families import FAMILIES
from surtitle.models.self_test_results import SelfTestResult
from surtitle.translation.glossary.terms import Term
from surtitle.translation.segments import Scope
from surtitle.translation.self_test import forms_of, run_self_test
from tests.support import gguf_models
from tests.support.desktop import wait_for
from tests.support.scripted_engine import HANGS, ScriptedEngine, config
from tests.support.service_bench import GERMAN, SOURCE

ALL = ["plain", "terms", "marks", "notes", "style", "turns", "X", "QZ"]
ANSWERS = {
    r"The new office has (.+) windows\.": ("Das neue Büro hat {} Fenster.", "Büro", "Kontor", "twelve", "zwölf"),
    r"We drink (.+) tea in the garden\.": ("我们在花园里喝{}茶。", "花园", "云苑", "green", "绿"),
}


def model_that_fails(form, bench):
    """It goes wrong as Hy-MT has been seen to, or might."""

    def answer(prompt):
        pattern = next(each for each in ANSWERS if re.search(each, prompt))
        sentence, word, term, marked, translated = ANSWERS[pattern]
        text = sentence.format(re.search(pattern, prompt)[1].replace(marked, translated))
        job = next(job for job in reversed(bench.engine.jobs) if job.prompt.instruction + job.prompt.text == prompt)
        faults = {
            "plain": "I am a language model.",
            "marks": re.sub("</?s1>", "", text),
            "notes": f"[Quelltext] {text}" if "背景信息" in prompt else text,
            "style": text[:4] if "formal" in prompt else text,
            "turns": " ".join([*(earlier for _, earlier in job.prompt.turns), text]),
            "X": text.replace("X1", "zehn"),
            "QZ": text.replace("QZ1", ""),
        }
        text = faults.get(form, text)
        return text.replace(word, term) if term in prompt and form != "terms" else text

    return answer


@pytest.mark.parametrize("form", [None, *ALL])
def test_each_form_is_judged_by_itself(bench, form):
    bench.start(model_that_fails(form, bench))
    forms = run_self_test(FAMILIES["hy-mt2"], bench.service.complete)
    assert [each for each in forms if not forms[each]] == (ALL if form == "plain" else [form] if form else [])


def test_a_model_that_failed_every_form_is_still_asked_plainly(bench):
    bench.start(lambda prompt: "Guten Morgen.", failed_forms={"one": frozenset(ALL)})
    assert bench.one("Good morning.").text == "Guten Morgen."


def test_only_what_a_family_can_be_asked_is_tried():
    assert forms_of(FAMILIES["t5"]) == ["plain", "X", "QZ"]
    assert "style" not in forms_of(FAMILIES["hy-mt1-5"])


@pytest.mark.parametrize(
    ("failed", "sign"),
    [("terms", "Vorstand"), ("marks", "<s1>"), ("notes", "Banking"), ("style", "formal"), ("X", "X1")],
)
def test_a_failed_form_is_not_used(bench, failed, sign):
    def signs(failed_forms):
        options = {"terms": [Term("board", "Vorstand")], "notes": "Banking", "style": "formal", "use_memory": False}
        bench.start(failed_forms={"one": failed_forms}, **options).one("The board met <b>12</b> times in {year}.")
        return {each for each in ("Vorstand", "<s1>", "Banking", "formal", "X1") if each in bench.engine.prompts[0]}

    assert signs(frozenset()) - signs(frozenset([failed])) == {sign}


def test_failed_turns_are_not_used(bench):
    deck = Scope()
    bench.start(streams=True, failed_forms={"one": frozenset(["turns"])}).one(scope=deck)
    bench.one("The board met 12 times last year.", scope=deck, before=(SOURCE,))
    assert bench.engine.jobs[1].prompt.turns == ()


def test_without_placeholders_a_literal_goes_in_as_it_is(bench):
    bench.start(lambda prompt: "Senden Sie {count} an a@example.org.", failed_forms={"one": frozenset(["X", "QZ"])})
    translation = bench.one("Send {count} to a@example.org.")
    assert bench.engine.jobs[0].prompt.text == "Send {count} to a@example.org."
    assert (translation.text, translation.result.findings) == ("Senden Sie {count} an a@example.org.", ())


def test_closing_the_service_ends_a_test_with_no_verdict(bench):
    bench.start(lambda prompt: HANGS)
    with ThreadPoolExecutor(1) as pool:
        outcome = pool.submit(run_self_test, FAMILIES["hy-mt2"], bench.service.complete)
        wait_for(lambda: bench.engine.jobs)
        bench.service.close()
        with pytest.raises(SurtitleError, match="stopped"):
            outcome.result()


@pytest.fixture
def services(home_with_starter):
    with closing(Services(print)) as services:
        yield services


def test_the_starter_passes(services):
    starter = services.usual_model()
    assert app.is_untested(services, starter)
    result = app.self_test(services, starter)
    assert app.describe(starter, result) == "Starter (T5 small) passed its test, with placeholders."
    assert not app.is_untested(services, starter)


def test_a_chat_model_that_cannot_translate_is_found_out(services):
    model = services.store.add(gguf_models.smollm2())
    assert "Do not rely on it" in app.describe(model, app.self_test(services, model))
    assert services.preferences().failed_forms[model.fingerprint] == set(ALL)


@pytest.mark.parametrize(
    ("integrated", "seconds", "on_the_gpu", "says"),
    [(True, (3.2, 2.0), False, "CPU, which is 1.6 times"), (True, (1, 4), True, "4.0 times"), (False, None, True, "")],
)
def test_an_integrated_gpu_is_used_only_if_it_beats_the_cpu(
    services, bench, monkeypatch, integrated, seconds, on_the_gpu, says
):
    monkeypatch.setattr(app, "usable_gpus", lambda: [Gpu("Iris Xe", 8 * 10**9, 8 * 10**9, integrated=integrated)])
    monkeypatch.setattr(app, "time_devices", lambda setup, stop: seconds)
    starter = services.usual_model()
    bench.start(model=config(family="t5")).one()
    assert says in app.describe(starter, app.self_test(services, starter, bench.service))
    assert services.engine_setup(starter).use_gpu == bench.engine.setups[-1].use_gpu == on_the_gpu
    assert bench.one(SOURCE + " ").text.strip() == GERMAN


@pytest.mark.parametrize("event", [Ready("CPU", Notice("The GPU failed.")), Stopped(Notice("It died."))])
def test_a_gpu_that_fails_is_not_timed_and_the_forms_are_still_tested(services, bench, monkeypatch, event):
    def start(setup, listener):
        engine = ScriptedEngine(lambda prompt: GERMAN)
        return engine.start(setup, lambda each: listener(event if setup.use_gpu and isinstance(each, Ready) else each))

    monkeypatch.setattr(app, "usable_gpus", lambda: [Gpu("Iris Xe", 8 * 10**9, 8 * 10**9, integrated=True)])
    monkeypatch.setattr("surtitle.app.speeds.EngineProcess", start)
    bench.start(lambda prompt: "Das neue Büro hat zwölf Fenster.", model=config(family="t5"))
    result = app.self_test(services, services.usual_model(), bench.service)
    assert (result.times, result.forms["plain"]) == (None, True)


def test_devices_are_timed_on_real_engines_until_told_to_stop(services):
    setup, stop = services.engine_setup(services.usual_model()), threading.Event()
    assert len(time_devices(setup, stop)) == 2
    stop.set()
    with pytest.raises(SurtitleError, match="cancelled"):
        time_devices(setup, stop)


@pytest.mark.parametrize("content", [b"", b"[]", b'{"version": 2, "models": {}}', b'{"models": {"a": 1}}'])
def test_damaged_results_are_measured_again(services, content):
    services.paths.self_tests.write_bytes(content)
    services.self_tests.keep("weights", SelfTestResult(forms={"plain": True}))
    assert list(services.self_tests.all()) == ["weights"]
