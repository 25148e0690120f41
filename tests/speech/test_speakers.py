"""Telling voices apart, with made-up prints."""

from itertools import count

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api import Notice, SurtitleError
from surtitle.api.speech import Word
from surtitle.speech.clips import Clip
from surtitle.speech.events import Caption, Removed, Speaker, Wording
from surtitle.speech.speakers import MOST_SPEAKERS, Speakers, VoicePrint
from surtitle.speech.stabiliser import Stabiliser
from surtitle.speech.voice import FRAME, FRAMES_A_SECOND
from surtitle.speech.voices import Voices

PEOPLE = np.eye(40)


def numbered(speakers, prints):
    voices = []
    for caption, heard in enumerate(prints):
        voices.append(speakers.voice_of(heard))
        speakers.learn(caption, heard, voices[-1])
    return voices


@given(st.lists(st.integers(0, 5), max_size=30))
def test_clear_voices_are_numbered_as_they_come_and_stay(people):
    speakers, order = Speakers((0, 1)), list(dict.fromkeys(people))
    voices = numbered(speakers, [VoicePrint(PEOPLE[each], 3) for each in people])
    assert (voices, speakers.reconsidered()) == ([order.index(each) + 1 for each in people], {})


def test_a_word_or_two_makes_no_new_speaker():
    unlike = 0.3 * PEOPLE[0] + 0.9 * PEOPLE[1]
    assert numbered(Speakers((0, 1)), [VoicePrint(PEOPLE[0], 5), VoicePrint(unlike, 0.3)]) == [1, 1]
    assert numbered(Speakers((0, 1)), [VoicePrint(PEOPLE[0], 5), VoicePrint(unlike, 5)]) == [1, 2]


@pytest.mark.parametrize(("likeness", "moved"), [(0.72, {}), (0.95, {2: 1})])
def test_two_who_were_told_apart_are_joined_at_the_end_only_beyond_doubt(likeness, moved):
    speakers, other = Speakers((0, 1)), likeness * PEOPLE[0] + (1 - likeness**2) ** 0.5 * PEOPLE[1]
    for caption, (vector, voice) in enumerate([(PEOPLE[0], 1), (PEOPLE[0], 1), (other, 2)]):
        speakers.learn(caption, VoicePrint(vector, 10), voice)
    assert speakers.reconsidered() == moved


def test_the_number_of_speakers_is_limited():
    speakers = Speakers((0, 1))
    voices = numbered(speakers, [VoicePrint(each, 5) for each in PEOPLE])
    assert max(voices) == MOST_SPEAKERS >= len({*(dict(enumerate(voices)) | speakers.reconsidered()).values()})


class Printer:
    """A sample's value says who speaks."""

    likeness = 0, 1
    is_broken = False

    def prints(self, clips):
        if self.is_broken:
            raise SurtitleError("It broke.")
        return np.array([PEOPLE[round(float(np.median(each)))] for each in clips])


def meeting(*people):
    """Each speaks for two seconds."""
    events, printer = [], Printer()
    voices = Voices(printer, events.append)
    finder, values = voices.finder(), np.repeat(people, 2 * FRAMES_A_SECOND)
    frames = np.repeat(values, FRAME).reshape(-1, FRAME).astype(np.float32)
    finder.listen_to(Clip(np.arange(len(values)) / FRAMES_A_SECOND, frames, np.ones(len(values), bool)))
    return voices, finder, printer, events


def captions_of(finder, *texts):
    stabiliser = Stabiliser(Speaker.UNKNOWN, count(1), finder)
    words = [Word(text, 2 * at, 2 * at + 1.7) for at, text in enumerate(texts)]
    changes = [*stabiliser.revise(words, "en", paused=True), *stabiliser.close(99)]
    return [(each.caption.source.text, each.caption.voice) for each in changes if each.caption.final]


def test_another_voice_starts_a_caption_even_in_mid_sentence():
    _, finder, _, _ = meeting(3, 3, 7, 3)
    assert captions_of(finder, "we", " could", " no", " fine") == [("we could", 1), ("no", 2), ("fine", 1)]


def test_at_the_end_a_caption_of_another_voice_comes_again_under_a_new_id():
    voices, finder, _, events = meeting(3, 3, 7, 7)
    for number, voice in enumerate((1, 1, 1, 2)):
        finder.learn(number, [Word("Hi", 2 * number, 2 * number + 1.7 - 0.5 * (number == 2))], voice)
        voices.tell(Caption(number, number, number + 1, Wording.whole("en", "Hi"), final=True, voice=voice))
    voices.reconsider(count(9))
    assert events[4:] == [Removed(2), Caption(9, 2, 3, Wording.whole("en", "Hi"), final=True, voice=2)]


def test_the_microphone_takes_none_of_the_others_numbers():
    voices, others, _, events = meeting(3, 7, 7)
    own = voices.finder(Speaker.YOU)
    own.listen_to(others._sound)
    for at, finder in enumerate((own, others, own)):
        words = [Word("Hi", 2 * at, 2 * at + 1.7)]
        finder.learn(at, words, voice := finder.voice_of(words))
        voices.tell(Caption(at, at, at + 1, Wording.whole("en", "Hi"), final=True, voice=voice))
    voices.reconsider(count(9))
    assert [each.voice for each in events] == [101, 1, 102]


def test_captions_go_on_when_the_voice_model_fails():
    _, finder, printer, events = meeting(3, 7)
    printer.is_broken = True
    assert captions_of(finder, "Hello.", " Yes.") == [("Hello.", None), ("Yes.", None)]
    assert events == [Notice("It broke. The captions go on without speakers.")]


def test_a_sentence_that_ends_where_the_voice_changes_is_still_cut_for_its_length():
    _, finder, _, _ = meeting(*[3] * 17, 7, 7)
    captions = captions_of(finder, *[" go"] * 19)
    assert max(text.count("go") for text, _ in captions) <= 13 and captions[-1] == ("go go", 2)
