"""Spans and anchors go through the service as they are, and what merely looks like markup stays text."""

import re
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surtitle.api.documents import Anchor, Span, words_of
from surtitle.models.languages import LANGUAGES
from surtitle.translation.glossary.terms import Term
from surtitle.translation.marks import find_marks
from surtitle.translation.memory.store import Entry
from surtitle.translation.segments import LanguagePair, segments_for
from surtitle.translation.service import TranslationService
from surtitle.translation.styled_text import nested
from tests.documents.test_markup import CONTENTS, assert_obeys_the_contract, letters_with_their_spans, numbered
from tests.support.scripted_engine import ScriptedEngine, config

TO_GERMAN = LanguagePair(LANGUAGES["en"], LANGUAGES["de"])
TYPED = ["<b>", "</b>", "<i>", "</i>", "*", "~~", "<g1>", "</g1>", "<x2/>", "{1}"]
TEXT = st.lists(st.sampled_from([*TYPED, "house", "green tree", " ", " ", ". "])).map("".join)
PARTS = st.recursive(
    TEXT | st.builds(Anchor, st.just(0), st.sampled_from(["", "7"])),
    lambda inner: st.builds(Span, st.just(0), st.lists(inner, max_size=3).map(tuple), st.booleans()),
    max_leaves=4,
)


def board(span=1, anchor=2, page="p. 2"):
    return ("The ", Span(span, ("board",)), " meets often, see ", Anchor(anchor, page), ".")


def in_german(span=1, anchor=2, page="p. 2"):
    return ("Der ", Span(span, ("Vorstand",)), " tagt oft, siehe ", Anchor(anchor, page), ".")


def answer(prompt):
    return "Der <s1>Vorstand</s1> tagt oft, siehe X1."


def translated(bench, *texts):
    return bench.service.translate(segments_for(texts, TO_GERMAN))


def test_only_the_prompt_has_tags(bench):
    (translation,) = translated(bench.start(answer), board())
    assert bench.engine.jobs[0].prompt.text == "The <s1>board</s1> meets often, see X1."
    assert translation.result.content == in_german()
    assert translation.segment.text == "The board meets often, see p. 2."
    assert translation.text == "Der Vorstand tagt oft, siehe p. 2."


def test_equal_texts_share_a_task_and_the_memory_but_keep_their_own_spans(bench):
    together = translated(bench.start(answer), board(), board(8, 9, "p. 5"))
    assert [each.result.content for each in together] == [in_german(), in_german(8, 9, "p. 5")]
    assert len(bench.engine.jobs) == 1
    bench.service.close()
    (later,) = translated(bench.start(answer), (Span(3, board(4, 5, "p. 7")),))
    assert (later.cached, later.result.content) == (True, (Span(3, in_german(4, 5, "p. 7")),))


def test_the_memory_of_the_first_release_answers(bench):
    """It was given the stored form as plain text."""
    old = bench.start(answer).one("The <g1>board</g1> meets often, see {2}.")
    bench.service.close()
    (translation,) = translated(bench.start(answer), board(5, 6))
    assert old.text == "Der <g1>Vorstand</g1> tagt oft, siehe {2}."
    assert (translation.cached, translation.result.content) == (True, in_german(5, 6))


def test_a_stored_correction_and_a_whole_term_keep_the_style(bench):
    bench.memory.correct([Entry("The <g1>board</g1> meets often, see {2}.", "en", "de", "{2}: der <g1>Rat</g1>")])
    bench.start(terms=[Term("R&D", "F&E")])
    corrected, term = translated(bench, board(5, 6), (Span(1, ("R&D",)),))
    assert corrected.result.content == (Anchor(6, "p. 2"), ": der ", Span(5, ("Rat",)))
    assert term.result.content == (Span(1, ("F&E",)),)


def test_a_withheld_text_keeps_its_content(bench):
    (translation,) = translated(bench.start(lambda prompt: "- " * 80), board())
    assert translation.withheld and translation.result.content == board()


def test_without_placeholders_an_anchor_is_not_taken_for_its_words(bench):
    bench.start(lambda prompt: "Im Jahr 2025 auf Seite {1}.", failed_forms={"one": frozenset(["X", "QZ"])})
    (translation,) = translated(bench, ("In the year 2025 on page ", Anchor(4, "2"), "."))
    assert translation.result.content == ("Im Jahr 2025 auf Seite ", Anchor(4, "2"), ".")


@pytest.mark.parametrize("text", ["The board met <b>really</b> often.", "The board met *really* often."])
def test_typed_emphasis_that_plain_text_lost_is_kept_in_styled_text(bench, text):
    bench.start(lambda prompt: "Der Vorstand traf sich oft." if "board" in prompt else "echt")
    assert bench.one(text).text == "Der Vorstand traf sich oft."
    (translation,) = translated(bench, (text,))
    assert re.findall(r"</?b>|\*", translation.text) == re.findall(r"</?b>|\*", text)
    assert "put back by position" in translation.result.findings[0].message


def test_a_tag_that_is_spoken_of_is_a_word(bench):
    bench.start(lambda prompt: "Tippen Sie X1 davor und X2 danach.")
    (translation,) = translated(bench, ("Type <b> before it and </b> after it.",))
    assert translation.result.content == ("Tippen Sie <b> davor und </b> danach.",)


def test_a_field_is_kept_whole_across_styles(bench):
    field = ("{{ ", Span(1, ("name",)), " }}")
    (translation,) = translated(bench.start(lambda prompt: "Guten Morgen, X1"), ("Good morning, ", *field))
    assert translation.result.content == ("Guten Morgen, {{ ", *field[1:])


@given(CONTENTS)
def test_marks_give_the_content_back(content):
    marked = find_marks(content)
    before, after = (
        [each for each in letters_with_their_spans(one) if each[0] != " "]
        for one in (content, nested(marked.tokens(marked.text)))
    )
    assert after == before


@settings(max_examples=150, deadline=None)
@given(st.lists(PARTS, max_size=5).map(numbered), st.randoms(use_true_random=True))
def test_whatever_the_model_does_with_the_marks_only_emphasis_is_lost(content, random):
    def careless(prompt):
        marks = re.findall(r"</?s\d+>|X\d+", prompt)
        words = [*random.sample(marks, random.randint(0, len(marks))), "Haus", "und", "Baum"]
        return " ".join(random.sample(words, len(words)))

    content = ("The small ", *content)
    with closing(TranslationService(config(), print, start_engine=ScriptedEngine(careless).start)) as service:
        (translation,) = service.translate(segments_for([content], TO_GERMAN))
    assert translation.withheld or not translation.error
    assert_obeys_the_contract(translation.result.content, content)
    for character in "<>*~{}":
        assert words_of(translation.result.content).count(character) == words_of(content).count(character)
