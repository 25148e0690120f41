"""What becomes of answers that are wrong in form."""

import pytest

from surtitle.api import Priority
from surtitle.translation.glossary.terms import Term
from surtitle.translation.results import Severity
from surtitle.translation.segments import Scope
from tests.support.scripted_engine import config
from tests.support.service_bench import GERMAN, SOURCE, segment

UNUSABLE = [
    ("loop", "- - - - -"),
    ("loop", "Der Vorstand traf sich traf sich traf sich traf sich 12 Mal."),
    ("leak", f"[Quelltext] {GERMAN}"),
    ("leak", f"Translate the following text into German. {GERMAN}"),
    ("chatter", f"{GERMAN} (Hinweis: Ich hoffe, das hilft.)"),
    ("cut-off", "Der"),
    ("cut-off", ""),
    ("cut-off", GERMAN.replace("Jahr", "J\ufffdhr")),
]


@pytest.mark.parametrize(("kind", "answer"), UNUSABLE)
def test_what_survives_its_retry_is_withheld(bench, kind, answer):
    deck = Scope()
    bench.start(lambda prompt: answer)
    for translation in (bench.one(scope=deck), bench.one(scope=deck)):
        assert (translation.text, translation.withheld) == (SOURCE, True)
        assert [(each.kind, each.severity, each.words) for each in translation.result.findings] == [
            (kind, Severity.CRITICAL, "")
        ]
        assert translation.as_json()["words"] == []
    assert len(bench.engine.jobs) == 2
    assert b"Vorstand" not in bench.on_disk()


@pytest.mark.parametrize(("kind", "answer"), UNUSABLE)
def test_a_retry_mends_it(bench, kind, answer):
    answers = iter([answer, GERMAN])
    translation = bench.start(lambda prompt: next(answers)).one()
    assert (translation.text, translation.error) == (GERMAN, None)


def test_a_wrong_figure_is_preferred_to_a_loop_and_marked(bench):
    answers = iter(["- - - - - 12", GERMAN.replace("12", "17"), "- - - - - X1"])
    translation = bench.start(lambda prompt: next(answers)).one()
    assert (translation.withheld, translation.result.faults) == (False, (1, 0))


def test_a_figure_that_is_twice_wrong_travels_as_a_placeholder(bench):
    translation = bench.start(lambda prompt: GERMAN.replace("12", "X1" if "X1" in str(prompt) else "17")).one()
    assert (translation.text, translation.result.findings, len(bench.engine.jobs)) == (GERMAN, (), 3)


@pytest.mark.parametrize(
    ("answer", "never"),
    [
        ("- - - - - - -", "-"),
        ("Der Vorstand - - - - - -", "- -"),
        ("Der Vorstand traf sich traf sich traf sich traf sich", "traf sich traf sich"),
        (f"[Text der Quelle] {GERMAN}", "["),
        (f"Translate the following text into German. {GERMAN}", "Translate"),
        (f"Hier ist die Übersetzung: {GERMAN}", "Übersetzung:"),
        (f"{GERMAN} (Hinweis: Ich hoffe, das hilft.)", "Hinweis:"),
    ],
)
def test_it_is_not_streamed_either(bench, answer, never):
    bench.start(lambda prompt: answer, streams=True)
    assert not any(never in each.text for each in bench.service.stream([segment()]))


def test_a_sound_answer_streams_word_by_word(bench):
    updates = list(bench.start(streams=True).service.stream([segment()]))
    assert [each.text for each in updates[:3]] == ["Der", "Der Vorstand", "Der Vorstand traf"]


def test_a_hopeless_answer_is_stopped_early(bench):
    translation = bench.start(lambda prompt: "und dann " * 5000, streams=True).one()
    assert translation.withheld
    assert bench.engine.cancelled[:1] == [bench.engine.jobs[0].id]


def test_a_terms_long_wording_does_not_stop_the_answer_early(bench):
    wording = "Amt für die Prüfung und die Freigabe von freier und offener Software in der Firma"
    answer = f"Das {wording} sagt heute nein"
    bench.start(lambda prompt: answer, streams=True, terms=[Term("Ospo", wording)])
    assert bench.one("Ospo says no today").text == answer


def test_one_bad_sentence_does_not_cost_the_others(bench):
    bench.start(lambda prompt: GERMAN if SOURCE in prompt else "- - - - -", model=config(family="t5"))
    translation = bench.one(f"{SOURCE} Nobody <b>came</b> at all.")
    assert (translation.text, translation.withheld) == (f"{GERMAN} Nobody <b>came</b> at all.", False)
    (finding,) = translation.result.findings
    assert (finding.severity, finding.words) == (Severity.CRITICAL, "Nobody <b>came</b> at all.")
    assert bench.one(f"{SOURCE} Nobody came.", priority=Priority.CAPTIONS).withheld


@pytest.mark.parametrize(("source", "code"), [(SOURCE, "en"), ("董事会今年开了12次会。", "zh")])
def test_stray_chinese_inside_a_word_is_retried(bench, source, code):
    answers = iter([GERMAN.replace("Vorstand", "Vor董事stand"), GERMAN])
    assert bench.start(lambda prompt: next(answers)).one(source, written_in=code).text == GERMAN


@pytest.mark.parametrize(
    ("answer", "wanted"),
    [
        ("董事会今年开了12次会。", "董事會今年開了12次會。"),
        ("董事會今年在台北開了12次會。", "董事會今年在台北開了12次會。"),
    ],
)
def test_traditional_chinese_is_given_when_asked_for(bench, answer, wanted):
    updates = list(bench.start(lambda prompt: answer, streams=True).service.stream([segment(into="zh-Hant")]))
    assert {each.text for each in updates} == {wanted}
    assert len(bench.engine.jobs) == 1
    assert bench.one(into="zh").text == answer


def test_a_listener_that_raises_fails_no_other_request(bench):
    def raises(translation):
        raise ValueError("Mine")

    bench.start(streams=True).service.submit([segment(), segment("The board met 12 times.")], raises)
    others = bench.service.translate([segment(), segment("The board has met 12 times this year.")])
    assert [(each.text, each.error) for each in others] == [(GERMAN, None)] * 2
    assert "Mine" in bench.notices[0].message


def test_forgetting_works_after_closing(bench):
    bench.start().one(scope=Scope("job", lasting=True))
    assert b"Vorstand" in bench.on_disk()
    bench.service.forget("job").result(timeout=30)
    assert b"Vorstand" not in bench.on_disk()
