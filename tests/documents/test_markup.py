import itertools
import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surtitle.api.documents import Anchor, Span, words_of
from surtitle.documents.rewording import reworded
from surtitle.translation.marks import Kind, find_marks
from surtitle.translation.markup import MARK, Markup

TEXT = st.lists(st.sampled_from(["house", "tree", " ", ".", "<g1>", "</a2>", "{1}", "{", "}", "<x", "3/>", "家"])).map(
    "".join
)
ANCHORS = st.builds(Anchor, st.just(0), st.sampled_from(["", "code", "7"]))
PARTS = st.recursive(
    TEXT | ANCHORS, lambda inner: st.builds(Span, st.just(0), st.lists(inner, max_size=3).map(tuple), st.booleans())
)


def numbered(content, ids=None):
    ids = ids or itertools.count()

    def number(part):
        if isinstance(part, Span):
            return replace(part, id=next(ids), content=numbered(part.content, ids))
        return part if isinstance(part, str) else replace(part, id=next(ids))

    return tuple(map(number, content))


CONTENTS = st.lists(PARTS, max_size=6).map(numbered)


def walk(content):
    for part in content:
        yield part
        if isinstance(part, Span):
            yield from walk(part.content)


def assert_obeys_the_contract(translation, original):
    counts = Counter(part.id for part in walk(translation) if not isinstance(part, str))
    marks = [part for part in walk(original) if not isinstance(part, str)]
    assert counts.keys() <= {part.id for part in marks}
    for part in marks:
        assert counts[part.id] in ((1,) if isinstance(part, Anchor) or part.essential else (0, 1))
    assert not any(re.search("[\0-\x1f\x85\u2028]", part) for part in walk(translation) if isinstance(part, str))


def letters_with_their_spans(content, around=()):
    for part in content:
        if isinstance(part, Span):
            yield from letters_with_their_spans(part.content, (*around, part.id))
        else:
            for each in part if isinstance(part, str) else [part]:
                yield each, around if isinstance(each, str) and each != " " else None


@settings(max_examples=200)
@given(CONTENTS)
def test_an_unchanged_text_gives_the_same_content(content):
    markup = Markup(content)
    assert list(letters_with_their_spans(markup.content(markup.text))) == list(letters_with_their_spans(content))


@given(CONTENTS)
def test_the_stored_form_is_the_same_with_and_without_the_surroundings(content):
    markup = Markup(content)
    assert Markup(markup.core).text == markup.spelled(markup.content(markup.text)) == markup.text


@settings(max_examples=200)
@given(CONTENTS, st.data())
def test_any_answer_and_any_edit_obey_the_contract(content, data):
    markup = Markup(content)
    pieces = [*MARK.findall(markup.text), "Haus", " ", "\n", "\x07", "\u2028", "<g9>", "</g1>", "{9}", "code", "7"]
    answer, edit = (data.draw(st.lists(st.sampled_from(pieces)).map("".join)) for _ in range(2))
    assert_obeys_the_contract(markup.content(answer), content)
    assert_obeys_the_contract(markup.content(reworded(markup, answer, edit)), content)


def test_the_service_knows_each_kind_of_mark():
    markup = Markup(
        ("See ", Span(7, ("this",)), " or ", Span(9, ("that",), True), Anchor(3), " on ", Anchor(4, "p. 2"))
    )
    assert markup.text == "See <g1>this</g1> or <a2>that</a2><x3/> on {4}"
    kinds = [mark.kind for mark in find_marks(markup.core).marks.values()]
    assert kinds == [Kind.EMPHASIS, Kind.EMPHASIS, Kind.LINK, Kind.LINK, Kind.NOTE, Kind.LITERAL]


def test_what_surrounds_the_words_is_kept_out_of_the_text():
    markup = Markup(("  ", Span(5, (" Total", Anchor(6), " "))))
    assert markup.text == Markup(("Total",)).text == "Total"
    assert markup.content("Summe") == ("  ", Span(5, (" Summe", Anchor(6), " ")))


def test_text_that_looks_like_a_mark_stays_text():
    markup = Markup(("Write <g1> or {2} in ", Span(1, ("bold",))))
    translation = markup.text.replace("Write", "Schreib").replace("bold", "fett")
    assert markup.content(translation) == ("Schreib <g1> or {2} in ", Span(1, ("fett",)))


@pytest.mark.parametrize(
    ("translation", "wording", "expected"),
    [
        ("Das <g1>rote</g1> Haus<x2/> auf {3}", "Das blaue Haus auf S. 2", "Das <g1>blaue</g1> Haus<x2/> auf {3}"),
        ("Das <g1>rote</g1> Haus<x2/> auf {3}", "Sieh: das rote Heim, S. 2", "Sieh: das <g1>rote</g1> Heim<x2/>, {3}"),
        ("<g1>Rotes</g1> Haus<x2/>auf {3}", "Knall rotes Haus an S. 2", "<g1>Knall rotes</g1> Haus<x2/>an {3}"),
        ("<g1>红色</g1>的房子<x2/>{3}", "蓝色的大房子S. 2", "<g1>蓝色</g1>的大房子<x2/>{3}"),
    ],
)
def test_an_edit_of_plain_words_keeps_the_marks_in_place(translation, wording, expected):
    markup = Markup(("The ", Span(1, ("red",)), " house", Anchor(2), " on ", Anchor(3, "S. 2")))
    assert reworded(markup, translation, wording) == expected


@given(CONTENTS, st.text("ab .", min_size=1).map(str.strip))
def test_an_edit_has_the_words_that_were_typed(content, wording):
    markup = Markup(content)
    if "{" not in markup.text and "<x" not in markup.text:
        assert words_of(markup.content(reworded(markup, markup.text, wording))).strip() == wording
