from itertools import count, cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api.speech import Heard, Hearing, Word
from surtitle.speech.events import UNCLEAR, Removed, Speaker
from surtitle.speech.pace import Degradation, Pace
from surtitle.speech.roll_up import RollUp, Row
from surtitle.speech.spoken_language import SpokenLanguages
from surtitle.speech.stabiliser import Sentence, Stabiliser
from surtitle.speech.words import is_unfinished, letters_of, only_fillers, words_in
from surtitle_plugins.speech.language_choice import likeliest


@pytest.fixture
def stabiliser():
    return Stabiliser(Speaker.UNKNOWN, count(1))


def finals(changes):
    return [each.caption.source.text for each in changes if isinstance(each, Sentence) and each.caption.final]


def timed(text, start=0):
    """A word every 0.4 s. A bar is a pause of a second."""
    words = []
    for word in words_in(text):
        words += [] if word == " |" else [Word(word, start, start + 0.4)]
        start += 1 if word == " |" else 0.4
    return words


def hear(stabiliser, text, language="en", paused=False):
    """As a recogniser that is given all of the text's sound that is still wanted."""
    words = [each for each in timed(text) if each.end > stabiliser.heard_from + 0.01]
    return list(stabiliser.revise(words, language, paused))


def say(stabiliser, text, **how):
    return [*hear(stabiliser, text, paused=True), *stabiliser.end_utterance(timed(text)[-1].end, **how)]


def close(stabiliser):
    return list(stabiliser.close(stabiliser.heard_end))


@given(st.text("ab é,.我们。ก้ "))
def test_words_join_into_the_text_again(text):
    assert "".join(words_in(text)) == text.rstrip()


VOCABULARY = ["We", "meet", "today.", "Yes,", "why?", "Dr.", "the", "3.5", "And", "|"]


@given(st.lists(st.sampled_from(VOCABULARY), max_size=90), st.lists(st.sampled_from([hear, say]), min_size=1))
def test_every_word_ends_up_in_exactly_one_final_in_order(words, steps):
    stabiliser, text = Stabiliser(Speaker.UNKNOWN, count(1)), " ".join(["So", *words])
    growing = (" ".join(["So", *words[:upto]]) for upto in range(0, len(words), 3))
    changes = [each for step, so_far in zip(cycle(steps), growing) for each in step(stabiliser, so_far)]
    changes += [*say(stabiliser, text), *close(stabiliser)]
    done = [each.caption for each in changes if each.caption.final]
    assert letters_of(" ".join(finals(changes))) == letters_of(text)
    assert [each.id for each in done] == list(range(1, len(done) + 1))
    assert all(each.start < each.end <= each.start + 30 for each in done)
    assert all("".join(word.text for word in each.words) == each.source.text for each in done)


def test_words_settle_when_two_hearings_agree(stabiliser):
    assert hear(stabiliser, "We will meat")[0].caption.source.settled == 0
    source = hear(stabiliser, "We will meet on Monday")[0].caption.source
    assert source.text[: source.settled] == stabiliser.settled == "We will"
    hear(stabiliser, "Wir wollen mit", "de")
    assert stabiliser.settled == ""


def test_a_settled_sentence_is_final_before_the_speaker_pauses(stabiliser):
    hear(stabiliser, "It is late. We should go")
    assert finals(hear(stabiliser, "It is late. We should go home now")) == ["It is late."]
    assert stabiliser.settled.startswith("It is late. We")


def test_a_pause_shows_the_words_and_leaves_the_sentence_open(stabiliser):
    shown = say(stabiliser, "I do not think that we should.")[-1]
    assert (shown.whole, shown.caption.final, stabiliser.settled) == (True, False, "I do not think that we should")
    (whole,) = [*say(stabiliser, "I do not think that we should | sign today."), *close(stabiliser)][-1:]
    assert (whole.caption.id, finals([whole])) == (1, ["I do not think that we should sign today."])


def test_an_ending_that_is_heard_again_holds_and_its_sound_is_let_go(stabiliser):
    say(stabiliser, "It is late.")
    assert finals(hear(stabiliser, "It is late. | We go")) == ["It is late."]
    assert 1.2 < stabiliser.heard_from < 2.2 and stabiliser.before == "It is late."


@pytest.mark.parametrize(("text", "wait"), [("Is it?", 0), ("It is late.", 2), ("We should.", 5), ("Tea and.", 5)])
def test_the_words_say_how_long_their_speaker_may_pause(stabiliser, text, wait):
    say(stabiliser, text)
    assert stabiliser.deadline == pytest.approx(timed(text)[-1].end + wait)


def test_only_the_end_of_a_long_sentence_is_heard_again(stabiliser):
    text = "When we looked at the results of the last quarter we saw that sales had grown."
    say(stabiliser, text)
    assert f"{stabiliser.before} {stabiliser.settled}." == text and 3 < len(stabiliser.settled.split()) < 9


def test_a_cough_after_a_sentence_changes_nothing(stabiliser):
    say(stabiliser, "It is late.")
    deadline = stabiliser.deadline
    list(stabiliser.revise(timed("It is late"), "en", paused=True))
    list(stabiliser.end_utterance(2.5))
    assert (stabiliser.deadline, finals(close(stabiliser))) == (deadline, ["It is late."])


def test_a_recogniser_that_changes_its_mind_about_a_final_doubles_no_word(stabiliser):
    hear(stabiliser, "It is late. We go", paused=True)
    words = [Word("It's", 0, 0.8), *timed("It is late. We go home.")[2:]]
    assert finals([*stabiliser.revise(words, "en", True), *close(stabiliser)]) == ["We go home."]


def test_a_final_that_was_heard_again_in_fewer_words_leaves_none_behind(stabiliser):
    say(stabiliser, "It is late.")
    words = [Word("It's", 0, 0.8), *timed("It is late. | We go")[2:]]
    changes = [*stabiliser.revise(words, "en", False), *stabiliser.revise([], "en", True), *close(stabiliser)]
    assert finals(changes) == ["It's late."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Come tomorrow. Er, the day after.", [2]),
        ("We meet tomorrow. I mean the day after.", [2]),
        ("It is small. But it is dear. And it is old. It is red.", [2, 1, 1]),
        ("That was my main point. We use metal. It is cheap.", [2, 1]),
        ("That was my main point. | We use metal.", [1, 1]),
        ("Is it small? And is it dear.", [1, 1]),
    ],
)
def test_a_sentence_takes_one_more_that_completes_it(stabiliser, text, expected):
    found = finals([*say(stabiliser, text), *close(stabiliser)])
    assert [each.count(".") + each.count("?") for each in found] == expected


def test_a_sentence_that_never_ends_is_cut_at_its_best_pause(stabiliser):
    first, second = "we go on " * 12 + "today,", "we go on " * 12 + "now"
    assert finals(say(stabiliser, f"{first} | {second}", runs_on=True)) == [first]


def test_speech_that_was_not_understood_is_a_caption_of_its_own(stabiliser):
    changes = say(stabiliser, f"It is late {UNCLEAR} We go. {UNCLEAR}")
    assert finals([*changes, *close(stabiliser)]) == ["It is late", UNCLEAR, "We go.", UNCLEAR]


def test_a_partial_that_was_noise_is_taken_back(stabiliser):
    hear(stabiliser, "Thank you")
    assert [*stabiliser.revise([], "en", paused=True), *stabiliser.end_utterance(1)] == [Removed(1)]
    assert say(stabiliser, "Um... | | Um.") == []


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
    assert [code for code, factor in languages.leanings(0.6, "").items() if factor > 1] == ["de"]
    assert languages.leanings(0.6, "")["de"] > 100 > 15 > languages.leanings(6, "")["de"]


@pytest.mark.parametrize(
    ("odds", "named", "language"),
    [
        ({"pl": 0.8, "en": 0.1}, (), "en"),
        ({"cy": 0.95, "en": 0.01}, (), "en"),
        ({"pl": 0.98, "en": 0.005}, (), "pl"),
        ({"pl": 0.98, "en": 0.001, "de": 0.01}, ("en", "de"), "de"),
    ],
)
def test_a_meeting_begins_in_english_unless_another_language_is_clear_or_named(odds, named, language):
    hearing = Hearing(None, leanings=SpokenLanguages(named).leanings(3, ""), languages=named)
    assert likeliest(odds, hearing)[0] == language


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
