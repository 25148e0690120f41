from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api.speech import Heard
from surtitle.speech.events import Removed, Speaker
from surtitle.speech.pace import Degradation, Pace
from surtitle.speech.roll_up import RollUp, Row
from surtitle.speech.spoken_language import SpokenLanguages
from surtitle.speech.stabiliser import HeardSpan, Sentence, Stabiliser
from surtitle.speech.words import is_unfinished, only_fillers, words_in


@pytest.fixture
def stabiliser():
    return Stabiliser(Speaker.UNKNOWN, count(1))


def finals(changes):
    return [each.caption.source.text for each in changes if isinstance(each, Sentence) and each.caption.final]


def say(stabiliser, text, start=0, end=3, language="en", **how):
    return list(stabiliser.finish(Heard(text, language), HeardSpan(start, end, **how)))


def hear(stabiliser, text, language="en"):
    return list(stabiliser.revise(Heard(text, language), HeardSpan(0, 3, paused=False)))


@given(st.text("ab é,.我们。ก้ "))
def test_words_join_into_the_text_again(text):
    assert "".join(words_in(text)) == text.rstrip()


@given(
    st.lists(st.sampled_from(["We", "meet", "today.", "Yes,", "why?", "Dr.", "the", "3.5"]), min_size=1, max_size=30),
    st.integers(1, 4),
)
def test_every_word_ends_up_in_exactly_one_final_in_order(words, step):
    stabiliser = Stabiliser(Speaker.UNKNOWN, count(1))
    changes = [each for upto in range(1, len(words), step) for each in hear(stabiliser, " ".join(words[:upto]))]
    changes += say(stabiliser, " ".join(words))
    assert " ".join(finals(changes)) == " ".join(words)
    done = [each.caption for each in changes if each.caption.final]
    assert [each.id for each in done] == list(range(1, len(done) + 1))
    assert all(each.start < each.end for each in done)


def test_words_settle_when_two_hearings_agree(stabiliser):
    assert hear(stabiliser, "We will meat")[0].caption.source.settled == 0
    source = hear(stabiliser, "We will meet on Monday")[0].caption.source
    assert source.text[: source.settled] == stabiliser.settled == "We will"
    hear(stabiliser, "Wir wollen mit", "de")
    assert stabiliser.settled == ""


def test_a_settled_sentence_is_final_before_the_speaker_pauses(stabiliser):
    hear(stabiliser, "It is late. We should go")
    assert finals(hear(stabiliser, "It is late. We should go home now")) == ["It is late."]
    assert finals(say(stabiliser, "It is late. We should go home now.")) == ["We should go home now."]


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("grew quickly.", ["Our sales grew quickly."]),
        ("They grew.", ["Our sales.", "They grew."]),
        ("", ["Our sales."]),
    ],
)
def test_a_sentence_is_carried_over_a_forced_cut(stabiliser, rest, expected):
    assert finals(say(stabiliser, "Our sales.", 0, 10, runs_on=True)) == []
    assert finals(say(stabiliser, rest, 10, 12)) == expected


def test_a_sentence_that_never_ends_still_gets_finals(stabiliser):
    changes = [each for at in range(0, 60, 10) for each in say(stabiliser, "and on", at, at + 10, runs_on=True)]
    assert finals(changes) == ["and on and on"] * 3


def test_a_self_correction_is_one_sentence(stabiliser):
    assert len(finals(say(stabiliser, "Come tomorrow. Er, the day after tomorrow."))) == 1
    say(stabiliser, "We meet tomorrow.", 10, 12)
    changes = say(stabiliser, "I mean the day after tomorrow.", 13, 15)
    assert changes[0] == Removed(2)
    assert finals(changes) == ["We meet tomorrow, I mean the day after tomorrow."]
    assert changes[1].caption.start == 10


def test_a_repair_that_runs_over_a_forced_cut_loses_no_word(stabiliser):
    say(stabiliser, "We meet tomorrow.", 0, 2)
    say(stabiliser, "I mean the day", 2.5, 3, runs_on=True)
    assert finals(say(stabiliser, "after that.", 3, 4)) == ["We meet tomorrow, I mean the day after that."]


def test_a_partial_that_was_noise_is_taken_back(stabiliser):
    hear(stabiliser, "Thank you")
    assert say(stabiliser, "") == [Removed(1)]
    assert say(stabiliser, "Um...") == []


def test_fillers_belong_to_their_language():
    assert only_fillers("Er, um.", "en")
    assert not only_fillers("Er, um.", "de")
    assert is_unfinished("We meet tomorrow, er.", "en")
    assert not is_unfinished("Ask her.", "en")


def test_the_language_holds_against_short_utterances_and_follows_long_ones():
    languages = SpokenLanguages()
    languages.note(Heard("Guten Tag", "de", 0.9), 4)
    languages.note(Heard("Okay", "en", 0.9), 0.5)
    languages.note(Heard("Hm hm", "cy", 0.3), 4)
    assert languages.leanings(0.6, None).keys() == {"de"}
    assert languages.leanings(0.6, None)["de"] > 20 > 4 > languages.leanings(6, None)["de"]


def test_falling_behind_gives_things_up_in_order_and_takes_them_back():
    pace, steps = Pace(), []
    for now, lag in enumerate([*range(20), *[1] * 200]):
        if pace.note(now, lag):
            steps.append(pace.degradation)
    assert steps == [*list(Degradation)[1:], *reversed(list(Degradation)[:-1])]


def test_a_row_stays_until_it_can_have_been_read():
    roll_up, rows = RollUp(), [Row(key, 7, True) for key in "abc"]
    shown = ["".join(row.key for row in roll_up.visible(rows, 2, now)) for now in (0, 1.9, 2.1, 7, 9, 30)]
    assert shown == ["ab", "ab", "bc", "bc", "c", ""]
