"""A track on made-up sound, in which a word's middle frame holds its number, for a recogniser that reads it."""

import random
from dataclasses import dataclass, replace
from itertools import count, pairwise

import numpy as np
import pytest

from surtitle.api.speech import SAMPLE_RATE, Heard, Word
from surtitle.speech.events import UNCLEAR, Removed, Speaker
from surtitle.speech.sources import Chunk
from surtitle.speech.spoken_language import SpokenLanguages
from surtitle.speech.track import Track
from surtitle.speech.voice import FRAME, FRAMES_A_SECOND, AudioFrame
from surtitle.speech.words import letters_of

WORD_FRAMES, WORD_SECONDS = 15, 0.3


@dataclass
class Source:
    live: bool
    speaker: Speaker = Speaker.UNKNOWN


class Meter:
    def frames(self, samples):
        return [AudioFrame(each, -20 if each[0] else -90, *[bool(each[0])] * 2) for each in samples.reshape(-1, FRAME)]


class Meeting:
    """Each part is a word, seconds of silence, or minus the seconds of a voice without words."""

    def __init__(self, *parts):
        self.words, self.hearings, rows = [], [], []
        for part in parts:
            if isinstance(part, str):
                self.words.append(part)
                rows += [(1, len(self.words) / 1000 * (at == WORD_FRAMES // 2)) for at in range(WORD_FRAMES)]
            else:
                rows += [(part < 0, 0)] * round(abs(part) * FRAMES_A_SECOND)
        self.samples = np.pad(np.array(rows, np.float32), ((0, 0), (0, FRAME - 2))).ravel()

    def words_in(self, hearing):
        frames, half = hearing.samples.reshape(-1, FRAME), WORD_SECONDS / 2
        middles = {at / FRAMES_A_SECOND: frames[at] for at in np.flatnonzero(frames[:, 1])}
        return [
            Word(self.words[round(1000 * frame[1] / frame[0]) - 1], max(0, time - half), time + half)
            for time, frame in middles.items()
        ]

    def captions(self, recognise, live=False):
        """The finals. No partial may be left over."""
        track, shown = Track(Source(live), count(1), SpokenLanguages()), {}
        track._meter = Meter()

        def note(changes):
            for change in changes:
                key = change.id if isinstance(change, Removed) else change.caption.id
                assert not (key in shown and shown[key].final)
                if isinstance(change, Removed):
                    del shown[key]
                else:
                    shown[key] = change.caption

        def catch_up():
            for _ in range(100):
                note(track.finish())
                if not (turn := track.final_turn() or track.early_turn(1.5)):
                    return
                self.hearings += [turn.hearing] if turn.hearing else []
                note(track.take(turn, turn.hearing and recognise(turn.hearing, self.words_in(turn.hearing))))
            pytest.fail("It asks for ever.")

        for at in range(0, len(self.samples), SAMPLE_RATE // 5):
            track.feed(Chunk(at / SAMPLE_RATE, self.samples[at : at + SAMPLE_RATE // 5]))
            catch_up()
        track.flush()
        catch_up()
        assert all(each.final for each in shown.values())
        return list(shown.values())


def texts(captions):
    return [each.source.text for each in captions]


def faithful(hearing, words, language="en"):
    return Heard("".join(each.text for each in words).strip(), language, words=tuple(words))


def untimed(hearing, words):
    return replace(faithful(hearing, words), words=())


def fickle(hearing, words):
    """It cannot be held to settled words, and now and then writes two as one."""
    chance, written = random.Random(len(hearing.samples)), []
    for word in words:
        if written and written[-1].text[-1].isalnum() and word.start - written[-1].end < 0.1 and chance.random() < 0.3:
            last = written.pop()
            word = Word(last.text + word.text.strip(), last.start, word.end)
        written.append(word)
    return faithful(hearing, written)


def chinese(hearing, words):
    return faithful(hearing, words, "zh-Hant")


def two_languages(hearing, words):
    """Words with a D are German."""
    languages = ["de" if "d" in each.text.lower() else "en" for each in words]
    for (first, second), (one, other) in zip(pairwise(words), pairwise(languages), strict=True):
        if one != other and len(hearing.languages) != 1:
            return Heard("", other, changes_at=(first.end + second.start) / 2)
    return faithful(hearing, words, languages[0] if words else "en")


def random_meeting(chance, recognise):
    parts, letter = [0.5], "w"
    for number in range(70):
        begins = not (words := [each for each in parts if isinstance(each, str)]) or not words[-1][-1].isalnum()
        ending = chance.choices(["", ".", "?", ","], [30, 4, 1, 1])[0]
        if recognise is chinese:
            parts.append(chr(0x4E00 + number) + {"": "", ".": "。", "?": "？", ",": "，"}[ending])
        else:
            parts.append(f" {letter.upper() if begins else letter}{number}x{ending}")
        parts.append(chance.choices([0.04, 0.4, 1.0, 3.0, -9.0], [40, 4, 4, 1, 1])[0])
        if recognise is two_languages and parts[-1] >= 0.4 and chance.random() < 0.4:
            letter = "d" if letter == "w" else "w"
    return Meeting(*parts)


@pytest.mark.parametrize("recognise", [faithful, untimed, fickle, chinese, two_languages])
@pytest.mark.parametrize("live", [False, True])
def test_every_word_is_in_one_final_in_order(recognise, live):
    for seed in range(6):
        meeting = random_meeting(random.Random(seed), recognise)
        finals = meeting.captions(recognise, live)
        assert letters_of("".join(texts(finals))) == letters_of("".join(meeting.words)), seed
        assert all(one.start <= other.start for one, other in pairwise(finals))
        assert all(each.start < each.end <= each.start + 30 for each in finals)
        assert all(sum(map(each.count, ".?。？")) <= 2 for each in texts(finals))
        assert all(len(each.samples) <= 30 * SAMPLE_RATE for each in meeting.hearings)
        assert recognise is not chinese or " " not in "".join(texts(finals))


@pytest.mark.parametrize("changes_at", [0, 0.6, 99])
@pytest.mark.parametrize("live", [False, True])
def test_a_change_of_language_that_is_reported_again_and_again_loses_no_word(changes_at, live):
    def undecided(hearing, words):
        is_held = len(hearing.languages) == 1 or len(hearing.samples) < 0.7 * SAMPLE_RATE
        return faithful(hearing, words) if is_held else Heard("", "de", changes_at=changes_at)

    meeting = Meeting(0.5, "It", 0.2, " is", " late.")
    assert " ".join(texts(meeting.captions(undecided, live))) == "It is late."


def test_a_change_of_language_inside_the_open_sentence_doubles_no_word():
    def early(hearing, words):
        heard = two_languages(hearing, words)
        return replace(heard, changes_at=words[1].start) if heard.changes_at and len(words) == 5 else heard

    meeting = Meeting(0.5, "It", 0.2, " is", " late.", 1, " Das", " Dorf.")
    assert texts(meeting.captions(early)) == ["It is late.", "Das Dorf."]


def test_a_quick_reply_before_another_language_is_kept():
    assert texts(Meeting(0.5, "Yes.", 0.4, " Das", " Dorf.").captions(two_languages)) == ["Yes.", "Das Dorf."]


def test_words_that_are_skipped_when_they_are_heard_again_are_kept():
    meeting = Meeting(0.5, "We", " should", 1, " not", " sign.")
    assert texts(meeting.captions(lambda hearing, words: faithful(hearing, words[-2:]))) == ["We should not sign."]


def test_words_amid_music_make_no_hearing_longer_than_whisper_takes():
    meeting = Meeting(0.5, -10.8, "We", 0.2, " go", -11, 0.2, -11, " on", -11, 0.2, -3)
    assert letters_of("".join(texts(meeting.captions(faithful)))) == "wegoon"
    assert max(len(each.samples) for each in meeting.hearings) <= 30 * SAMPLE_RATE


def test_long_speech_that_is_not_understood_is_marked_throughout():
    def lost(hearing, words):
        return Heard("", "en", unclear=((0, len(hearing.samples) / SAMPLE_RATE),))

    finals = Meeting(0.5, -50).captions(lost)
    assert set(texts(finals)) == {UNCLEAR} and sum(each.end - each.start for each in finals) > 49


def test_speech_that_the_recogniser_skips_after_a_sentence_is_heard_alone_while_it_lasts():
    def stops_at_a_full_stop(hearing, words):
        end = next((at for at, each in enumerate(words, 1) if each.text.endswith(".")), None)
        return faithful(hearing, words[:end])

    second = [" Prices", *[" rose"] * 14, " sharply."]
    meeting = Meeting(0.5, " Sales", " were", " flat.", 1.2, *second, 3)
    assert texts(meeting.captions(stops_at_a_full_stop, live=True)) == ["Sales were flat.", "".join(second).strip()]


def test_a_language_that_is_certain_is_not_asked_for_again_in_the_same_utterance():
    meeting = Meeting(0.5, " Prices", *[" rose"] * 24, " sharply.", 6, " Yes.", 3)
    meeting.captions(faithful, live=True)
    assert [each.language for each in meeting.hearings] == [None, None, None, "en", "en", "en", None]
