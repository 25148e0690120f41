"""Typed stars, tags and references stand among real spans, and neither disturbs the other."""

import pytest

from surtitle.api.documents import Anchor, Span
from surtitle.documents.rewording import reworded
from surtitle.translation.markup import Markup
from tests.translation.test_styled_text import translated


def test_typed_stars_do_not_pair_across_the_edge_of_a_link(bench):
    bench.start(lambda prompt: "Die <s1>Adresse</s1> und auch Ihr Name sind hier beide nötig.")
    content = ("We need your name* and your ", Span(1, ("address*",), essential=True), " here.")
    (translation,) = translated(bench, content)
    assert [part.content for part in translation.result.content if isinstance(part, Span)] in (
        [("Adresse",)],
        [("Adresse*",)],
    )
    assert translation.text.count("*") == 2


def test_a_tag_with_a_style_of_its_own_is_a_word(bench):
    bench.start(lambda prompt: "Davor tippen Sie <s1>X1</s1>, und <s2>X2</s2> danach.")
    opener, closer = Span(1, ("<b>",)), Span(2, ("</b>",))
    (translation,) = translated(bench, ("Type ", opener, " before it and ", closer, " after it."))
    assert translation.result.content == ("Davor tippen Sie ", opener, ", und ", closer, " danach.")


@pytest.mark.parametrize("answer", ["Das Haus <s1></s1> ist wirklich klein.", "Das Haus ist wirklich klein."])
@pytest.mark.parametrize("note", ["[12]", "✅"])
def test_a_link_around_a_reference_stays_around_it(bench, answer, note):
    link = Span(1, (note,), essential=True)
    (translation,) = translated(bench.start(lambda prompt: answer), ("The house ", link, " is really small."))
    assert link in translation.result.content


def test_without_placeholders_an_anchor_and_a_typed_number_are_told_apart(bench):
    def answer(prompt):
        typed, anchor = (word for word in prompt.splitlines()[-1].split() if word.startswith("{"))
        return f"Auf Seite {anchor} steht {typed} für das Jahr."

    bench.start(answer, failed_forms={"one": frozenset(["X", "QZ"])})
    (translation,) = translated(bench, ("The year is {2} on page ", Anchor(4, "7"), " as well."))
    assert translation.result.content == ("Auf Seite ", Anchor(4, "7"), " steht {2} für das Jahr.")


def test_without_placeholders_an_anchor_that_the_model_doubled_counts_once(bench):
    bench.start(lambda prompt: "Es steht auf Seite {1} {1}.", failed_forms={"one": frozenset(["X", "QZ"])})
    (translation,) = translated(bench, ("It is on page ", Anchor(4, "7"), " of it."))
    assert "{" not in translation.text and Anchor(4, "7") in translation.result.content


@pytest.mark.parametrize("typed", ["<g1>", "</g1>", "<a5>", "<x2/>", "{2}", "{9}"])
def test_what_is_typed_in_a_review_is_text(typed):
    markup = Markup(("The ", Span(1, ("board",)), " is on ", Anchor(2, "p. 7"), "."))
    wording = f"Mit {typed} Der Vorstand steht auf p. 7."
    edited = reworded(markup, "Der <g1>Vorstand</g1> steht auf {2}.", wording)
    assert markup.plain(edited) == wording
    expected = (f"Mit {typed} Der ", Span(1, ("Vorstand",)), " steht auf ", Anchor(2, "p. 7"), ".")
    assert markup.content(edited) == expected


def test_a_style_that_ends_inside_a_field_does_not_spread(bench):
    bench.start(lambda prompt: "X1 steht in dem Brief immer ganz oben.")
    field = (Span(1, ("{{ ",)), "name }}")
    (translation,) = translated(bench, ("The letter always begins with ", *field, " at the top."))
    assert translation.result.content == (field[0], "name }} steht in dem Brief immer ganz oben.")


def test_a_note_stays_with_the_field_that_it_follows(bench):
    bench.start(lambda prompt: "Auf X1 steht dazu alles, was man wissen muss.")
    page, note = Anchor(1, "p. 2"), Anchor(2)
    (translation,) = translated(bench, ("All that there is to know is on ", page, note, " below."))
    assert translation.result.content[:3] == ("Auf ", page, note)


@pytest.mark.parametrize("typed", ["<g1>", "</g1>", "<x2/>", "{2}"])
def test_what_was_typed_is_still_text_when_it_is_stored_again(typed):
    markup = Markup(("The ", Span(1, ("board",)), " is on ", Anchor(2, "p. 7"), "."))
    content = ("Der ", Span(1, ("Vorstand",)), " steht auf ", Anchor(2, "p. 7"), f" mit {typed}.")
    assert markup.content(markup.spelled(content)) == content


def test_without_placeholders_an_anchor_may_touch_a_word(bench):
    bench.start(lambda prompt: "Es steht auf Seite{1}.", failed_forms={"one": frozenset(["X", "QZ"])})
    (translation,) = translated(bench, ("It is on page ", Anchor(4, "7"), " of it."))
    assert translation.result.content == ("Es steht auf Seite", Anchor(4, "7"), ".")
