"""A message is its English to a program, and keeps its template wherever it goes."""

import copy
import json
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surtitle.api import Fix, Message, Notice, SurtitleError, listed, listed_with_and, msg, sentences, some_of
from surtitle.api.messages import from_json, to_json

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)
texts = st.text() | st.sampled_from(["{name}", "{", "%1", "%n", "file(s)", "Documents"])
messages = st.recursive(
    texts | st.integers(),
    lambda each: st.builds(msg, st.just("{n:,} file(s) of {name}: {cause}"), st.integers(), each, each),
)


@seeded
@given(texts)
def test_the_users_words_and_a_plugins_sentence_stay_as_they_are(text):
    assert msg("{n} file(s) in “{name}”", 2, text) == f"2 files in “{text}”"
    assert str(SurtitleError(text)) == Notice(text).message == text


@seeded
@given(messages)
def test_a_message_is_the_same_after_a_pipe_a_copy_and_storage(message):
    stored = json.dumps(to_json(message))
    for same in pickle.loads(pickle.dumps(message)), copy.deepcopy(message), from_json(json.loads(stored)):
        assert (same, type(same), to_json(same)) == (message, type(message), to_json(message))


def test_an_error_keeps_its_template_as_a_string_and_inside_another():
    inner = SurtitleError("Cannot open {path}.", Path("a.txt"), Fix.USE_FILE)
    outer = pickle.loads(pickle.dumps(SurtitleError("Could not get {name}. {cause}", "Hy", inner)))
    assert inner.notice == Notice("Cannot open a.txt.", (Fix.USE_FILE,))
    assert to_json(str(outer)) == ["Could not get {name}. {cause}", "Hy", ["Cannot open {path}.", "a.txt"]]
    assert json.dumps(outer.notice.message) == '"Could not get Hy. Cannot open a.txt."'


def test_an_argument_too_many_is_a_fault():
    with pytest.raises(ValueError, match="longer"):
        msg("{name} is empty.", "a", "b")


@pytest.mark.parametrize(("n", "english"), [(0, "0 passages"), (1, "1 passage"), (1200, "1,200 passages")])
def test_english_plurals(n, english):
    assert msg("{n:,} passage(s)", n) == english


def test_lists_and_sentences():
    assert [listed_with_and("abc"[:count]) for count in (1, 2, 3)] == ["a", "a and b", "a, b and c"]
    assert [some_of("abcde"[:count]) for count in (0, 3, 5)] == ["", "a, b, c", "a, b, c and 2 more"]
    assert sentences("", "One.", "", "Two.") == "One. Two."
    assert not isinstance(listed(["Documents"]), Message)
    pages = list(map(str, range(5000)))
    assert pickle.loads(pickle.dumps(listed(pages))) == ", ".join(pages)
