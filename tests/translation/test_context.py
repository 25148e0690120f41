"""Notes, terms and earlier turns, in the forms that Hy-MT follows."""

import itertools
import json
from hashlib import sha256

import pytest

from surtitle.api import Priority
from surtitle.models.families import FAMILIES
from surtitle.models.languages import LANGUAGES
from surtitle.translation.context import NOTES_TOKENS, History, estimated_tokens, shortened
from surtitle.translation.memory.store import Entry, Use
from surtitle.translation.prompts import Extras, build_prompt
from surtitle.translation.results import Result
from surtitle.translation.segments import Scope
from tests.support.service_bench import GERMAN, SOURCE, segment

NEXT, NEXT_GERMAN = "It will meet again in the spring.", "Er trifft sich im Frühling wieder."
PLAIN_PROMPT = (
    "Translate the following text into German. "
    "Note that you should only output the translated result without any additional explanation:\n\n"
)


def answer(prompt):
    return NEXT_GERMAN if NEXT in prompt else GERMAN


@pytest.mark.parametrize("family", ["hy-mt1-5", "hy-mt2", "hy-mt3"])
def test_notes_and_terms_never_get_an_english_template(family):
    choices = ("", "Banking"), ((), (("board", "Junta"),)), (False, True), ("", "formal")
    for extras in itertools.starmap(Extras, itertools.product(*choices)):
        prompt = build_prompt(FAMILIES[family], SOURCE, LANGUAGES["en"], LANGUAGES["es"], extras)
        message = prompt.instruction + prompt.text
        assert "Background" not in message and "Source Text" not in message
        assert "西班牙语" in message or not (extras.notes or extras.terms)
        assert ("Banking" in message, "board 翻译成 Junta" in message) == (bool(extras.notes), bool(extras.terms))


def test_context_goes_in_as_earlier_turns_under_the_plain_instruction(bench):
    meeting = Scope()
    bench.start(answer, streams=True).one(f"<b>{SOURCE}</b>", scope=meeting)
    assert bench.one(NEXT, scope=meeting, before=(f"<b>{SOURCE}</b>",)).text == NEXT_GERMAN
    assert bench.engine.jobs[1].prompt.turns == ((PLAIN_PROMPT + SOURCE, GERMAN),)
    assert bench.engine.prompts[1] == PLAIN_PROMPT + NEXT


@pytest.mark.parametrize("why", ["switched off", "another deck", "faulty", "forgotten"])
def test_what_is_no_context(bench, why):
    deck = Scope()
    bench.start(
        lambda prompt: answer(prompt).replace("12", "17" if why == "faulty" else "12"),
        streams=True,
        use_context=why != "switched off",
    ).one(scope=deck)
    if why == "forgotten":
        bench.service.forget(deck.id).result()
    bench.one(NEXT, scope=Scope() if why == "another deck" else deck, before=(SOURCE,))
    assert bench.engine.jobs[-1].prompt.turns == ()


def test_an_earlier_answer_that_comes_back_is_a_leak(bench):
    deck, answers = Scope(), iter([GERMAN, GERMAN.replace("12", "zwölf") + GERMAN, NEXT_GERMAN])
    bench.start(lambda prompt: next(answers), streams=True).one(scope=deck)
    assert bench.one(NEXT, scope=deck, before=(SOURCE,)).text == NEXT_GERMAN
    assert [bool(job.prompt.turns) for job in bench.engine.jobs] == [False, True, False]


def test_turns_are_given_only_where_there_is_time_to_read_them():
    history, deck = History(), Scope(topic="Title")
    for text in ("Title", "a", "b", "c", "d", "later"):
        history.add(segment(text, scope=deck), (text, text.upper()))
    live = segment(scope=deck, before=("a", "b", "c", "d"))

    def sources(wanted, tokens_a_second):
        return [source for source, _ in history.turns_for(wanted, tokens_a_second)]

    assert sources(live, 200) == ["Title", "b", "c", "d"]
    assert sources(live, 70) == ["Title", "d"]
    assert sources(live, 25) == []
    assert estimated_tokens(shortened("n" * 900)) <= NOTES_TOKENS


def test_a_document_gets_its_title_and_its_latest_finished_passages():
    history, document = History(), Scope(topic="Title")
    for number in range(2000):
        passage = segment(f"p{number}" if number else "Title", scope=document, priority=Priority.DOCUMENTS)
        turns = history.turns_for(passage, 200)
        history.add(passage, (passage.text, "x"))
    assert [source for source, _ in turns] == ["Title", "p1996", "p1997", "p1998"]


def test_the_memory_keeps_what_the_first_prompts_gave_but_does_not_reuse_it(bench):
    first_key = sha256(json.dumps([SOURCE, "en", "de", None, "one", "", "", []]).encode()).digest()
    old = Entry(SOURCE, "en", "de", f"[Quelltext] {GERMAN}")
    bench.memory.record([Use(first_key, None, (old, Result(old.translation)))])
    translation = bench.start().one()
    assert (translation.text, translation.cached) == (GERMAN, False)
    assert old in bench.memory.search()
