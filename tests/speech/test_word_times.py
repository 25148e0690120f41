import numpy as np
import pytest

from surtitle.api.speech import SAMPLE_RATE, Heard, Hearing, Word
from surtitle.speech.clips import Clip
from surtitle.speech.voice import FRAME
from surtitle.speech.word_times import timed_words
from surtitle_plugins.speech.language_choice import change_around, change_of_language
from surtitle_plugins.speech.skipped_speech import skipped, with_words_added


def clip(start, pattern):
    """Each character is a tenth of a second, and an x is spoken."""
    spoken = np.repeat([each == "x" for each in pattern], 5)
    return Clip(start + np.arange(len(spoken)) / 50, np.zeros((len(spoken), FRAME)), spoken)


JOINED = clip(10, "..xxxxx.") + clip(14, "..xxxxxxxxxx..")


def test_a_word_is_timed_on_the_meetings_clock_and_not_across_a_pause():
    pieces = Word("Go", 0, 0.5), Word("od", 0.5, 0.7), Word(",", 0.7, 0.9), Word(" bye.", 0.9, 1.5)
    good, bye = timed_words(Heard("Good, bye.", "en", words=pieces), JOINED)
    assert (good.text, bye.text) == ("Good,", " bye.")
    assert (good.start, good.end, bye.start, bye.end) == pytest.approx((10.2, 10.7, 14.2, 14.7))


def test_words_without_times_are_spread_over_the_speech():
    first, *_, last = timed_words(Heard("我们走 - ok", "zh"), JOINED)
    assert (first.text, first.start, last.end) == ("我", pytest.approx(10.2), pytest.approx(15.2, abs=0.05))


def test_only_unclear_speech_of_some_length_is_marked():
    heard = Heard("", "en", unclear=((0.2, 0.7), (1, 2)))
    assert [(each.text.strip(), round(each.start, 1)) for each in timed_words(heard, JOINED)] == [("[unclear]", 14.2)]


def hearing(*phrases, **how):
    return Hearing(np.zeros(round((phrases[-1][1] + 0.3) * SAMPLE_RATE)), phrases=phrases, **how)


def test_an_opening_and_a_reply_that_were_skipped_are_found_and_put_in_their_places():
    tokens = [Word(" We", 0, 2.3), Word(" go", 2.3, 2.8), Word(".", 2.8, 3.4)]
    assert skipped(hearing((0.4, 1.2), (2, 2.8), (3.5, 3.9)), tokens) == [(3.5, 3.9), (0.4, 1.2)]
    assert not skipped(hearing((2, 2.8)), tokens)
    whole = with_words_added(with_words_added(tokens, [Word(" now.", 3.4, 3.9)]), [Word(" Right.", 0.3, 1.2)])
    assert "".join(each.text for each in whole) == " Right. We go, now."


def test_skipped_words_never_go_between_the_pieces_of_a_word():
    tokens = [Word(" Sign", 0, 0.2), Word("ing", 0.2, 2.4), Word(" up", 2.4, 2.8)]
    assert " Signing " in "".join(each.text for each in with_words_added(tokens, [Word(" Right.", 0.5, 1.2)]))


def test_a_language_changes_only_at_a_pause_and_beyond_doubt():
    def change(certainty, **how):
        def odds(start, end):
            return {"de": certainty, "en": 1 - certainty} if start > 3 else {"en": 1}

        return change_of_language(hearing((0.4, 3), (3.4, 6), **how), odds)

    assert change(0.99) == Heard("", "de", 0.99, changes_at=3.2)
    assert change(0.7) is change(0.99, language="en", languages=("en",)) is None


@pytest.mark.parametrize(("part", "change"), [((3.3, 6.1), 3.3), ((0.3, 3.1), 3.1), ((3.3, 4), None)])
def test_a_skipped_part_in_another_language_is_cut_off(part, change):
    heard = change_around(hearing((0.4, 3), (3.4, 6), language="en"), *part, lambda: {"de": 1})
    assert (heard and heard.changes_at) == change
