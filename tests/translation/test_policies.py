"""What the service asks, remembers and retries, over a scripted engine."""

import sqlite3
from contextlib import closing

import pytest

from surtitle.api import Priority
from surtitle.storage import database
from surtitle.translation import load_monitor, scheduler
from surtitle.translation.glossary.terms import Term
from surtitle.translation.memory.store import Entry
from surtitle.translation.segments import Scope
from tests.support.desktop import wait_for
from tests.support.scripted_engine import DIES, HANGS, config
from tests.support.service_bench import GERMAN, SOURCE, segment


def test_only_matched_terms_enter_the_prompt(bench):
    translation = bench.start(terms=[Term("board", "Vorstand"), Term("share", "Aktie")]).one()
    (prompt,) = bench.engine.prompts
    assert prompt.startswith("参考下面的翻译：\nboard 翻译成 Vorstand\n将以下文本翻译为德语")
    assert "Aktie" not in prompt
    assert not translation.result.candidates


def test_a_term_is_retried_then_forced(bench):
    bench.start(
        lambda prompt: GERMAN.replace("Vorstand", "X1" if "X1" in prompt else "Rat"), terms=[Term("board", "Vorstand")]
    )
    assert bench.one().text == GERMAN
    assert len(bench.engine.jobs) == 3


def test_a_term_with_no_place_is_flagged_and_never_appended(bench):
    translation = bench.start(terms=[Term("board", "Aufsichtsrat")]).one()
    assert translation.text == GERMAN
    assert [(each.kind, each.source_words) for each in translation.result.findings] == [("term", "board")]


def test_a_critical_finding_gets_one_plain_retry(bench):
    bench.start(
        lambda prompt: GERMAN.replace("12", "17") if "formal" in prompt else GERMAN, style="formal", notes="Banking"
    )
    assert bench.one().text == GERMAN
    first, second = bench.engine.prompts
    assert "【背景信息】\nBanking" in first and "【formal】" in first
    assert second.startswith("Translate the following text into German. Note that you should only")


def test_what_stays_critical_is_marked_and_not_stored(bench):
    translation = bench.start(lambda prompt: GERMAN.replace("12", "17")).one()
    assert [job.seed for job in bench.engine.jobs] == [None, 1, None]
    assert translation.as_json()["findings"][0]["span"] == (35, 37)
    assert b"Vorstand" not in bench.on_disk()


def test_tags_are_sent_and_broken_ones_mended(bench):
    bench.start(lambda prompt: "Der </s1>Vorstand<s7> traf sich oft." if "<s1>" in prompt else "Vorstand")
    assert bench.one("The <a href='x'>board</a> met often.").text == "Der <a href='x'>Vorstand</a> traf sich oft."


def test_lost_emphasis_is_reported(bench):
    translation = bench.start(lambda prompt: "Der Vorstand traf sich oft." if "board" in prompt else "echt").one(
        "The board met *really* often."
    )
    assert "emphasis on “really” was lost" in translation.result.findings[0].message


@pytest.mark.parametrize(
    ("change", "reused"),
    [
        ({}, True),
        ({"terms": [Term("share", "Aktie")]}, True),
        ({"terms": [Term("board", "Vorstand")]}, False),
        ({"model": config("two")}, False),
        ({"style": "formal"}, False),
        ({"notes": "Banking"}, False),
        ({"use_memory": False}, False),
    ],
)
def test_what_the_memory_is_keyed_on(bench, change, reused):
    bench.start().one()
    bench.service.close()
    assert bench.start(**change).one(before=("Something else",)).cached == reused


def test_no_fuzzy_reuse_and_short_texts_stay_in_their_deck(bench):
    deck = Scope()
    bench.start(lambda prompt: "Die Bank")
    assert [bench.one("The bank", scope=scope).cached for scope in (deck, deck, Scope())] == [False, True, False]
    assert not bench.one("The bank.", scope=deck).cached


def test_a_correction_wins_under_every_model_with_the_memory_off(bench):
    bench.memory.correct([Entry(SOURCE, "en", "de", "Meine Fassung")])
    translation = bench.start(model=config("two", "t5"), use_memory=False).one()
    assert (translation.text, translation.corrected, bench.engine.jobs) == ("Meine Fassung", True, [])


@pytest.mark.parametrize("options", [{"priority": Priority.CAPTIONS}, {"scope": Scope(private=True)}])
def test_private_text_stays_in_ram(bench, options):
    bench.start().one(**options)
    assert bench.one(**options).cached
    assert b"board" not in bench.on_disk()


def test_forgetting_a_job_leaves_no_trace_even_of_reused_text(bench):
    bench.start().one()
    bench.one(scope=Scope("job", lasting=True))
    bench.service.forget("job").result()
    assert b"board" not in b"".join(file.read_bytes() for file in bench.path.parent.glob("memory.db*"))
    assert not bench.one().cached


def test_a_locked_memory_is_named_and_corrections_still_hold(bench, monkeypatch):
    monkeypatch.setattr(database, "_SECONDS_TO_WAIT_FOR_A_LOCK", 0.01)
    bench.memory.correct([Entry("Good morning", "en", "de", "Moin")])
    with closing(sqlite3.connect(bench.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert bench.start().one().text == GERMAN
        assert bench.one("Good morning").text == "Moin"
    assert ["locked" in notice.message for notice in bench.notices] == [True]


def test_identical_requests_share_one_decode_and_captions_go_first(bench):
    texts = {"In a file": Priority.DOCUMENTS, "On a slide": Priority.SCREEN, "In a call": Priority.CAPTIONS}
    bench.start(lambda prompt: "Irgendwo")
    scope = Scope()
    bench.service.translate(
        [segment(text, priority=priority, scope=scope) for text, priority in texts.items() for _ in "12"]
    )
    assert [job.prompt.text for job in bench.engine.jobs] == list(reversed(texts))


@pytest.mark.parametrize("fault", [DIES, HANGS])
def test_a_segment_that_stops_the_engine_twice_is_reported_alone(bench, monkeypatch, fault):
    monkeypatch.setattr(scheduler, "SECONDS_UNTIL_HUNG", 0.2)
    bench.start(lambda prompt: fault if "poison" in prompt else "Guten Tag")
    before, poison, after = bench.service.translate(
        [segment(text) for text in ("Good day", "A poison pill", "Hello there")]
    )
    assert (before.text, poison.text, after.text) == ("Guten Tag", "A poison pill", "Guten Tag")
    assert "twice" in poison.error.message
    assert sum("poison" in prompt for prompt in bench.engine.prompts) == 2


def test_an_idle_model_unloads_and_comes_back(bench):
    bench.start(idle_seconds=0.05).one()
    wait_for(lambda: bench.service.status.state.device is None)
    assert bench.one(SOURCE + " ").error is None
    assert len(bench.engine.setups) == 2


def test_overload_steps_down_and_says_so(bench, monkeypatch):
    monkeypatch.setattr(load_monitor, "machine_overload", lambda: "The battery is low")
    meeting = Scope()
    bench.start(lighter=config("small"), streams=True).one(scope=meeting)
    bench.one("The board met 12 times last year.", scope=meeting, before=(SOURCE,))
    assert bench.notices[0].message.startswith("The battery is low")
    assert [(setup.model_path.name, setup.threads) for setup in bench.engine.setups] == [("small", 2)]
    assert [job.prompt.turns for job in bench.engine.jobs] == [(), ()]


def test_three_slow_slides_count_as_falling_behind(monkeypatch):
    monkeypatch.setattr(load_monitor, "machine_overload", lambda: None)
    watch, long_ago = load_monitor.LoadMonitor(), load_monitor.time.monotonic() - 100
    for asked_at in (long_ago, long_ago, long_ago + 1):
        watch.note_wait(asked_at)
    assert watch.reason() is None
    watch.note_wait(long_ago + 2)
    assert watch.reason() == load_monitor.BEHIND


def test_an_unusual_script_is_named_once(bench):
    bench.start(lambda prompt: "باسقارما 12 رەت جينالدى.")
    for _ in range(2):
        bench.one(into="kk")
    assert [each.message for each in bench.notices] == ["one writes Kazakh (Arabic script)."]
