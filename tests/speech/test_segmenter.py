import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surtitle.api.speech import SAMPLE_RATE
from surtitle.speech.echo import Loudness, without_echo
from surtitle.speech.segmenter import Segmenter
from surtitle.speech.voice import FRAME, VoiceMeter
from tests.support import noises
from tests.support.voice import script, spoken, whispered

ONE, OTHER = "The results of the last quarter were good.", "We should talk about the new factory."


def utterances(samples, block=640):
    meter, segmenter = VoiceMeter(), Segmenter()
    found = [
        each for at in range(0, len(samples), block) for each in segmenter.feed(meter.frames(samples[at:][:block]))
    ]
    return found + segmenter.flush()


def seconds(text):
    return len(spoken(text)) / SAMPLE_RATE


@pytest.mark.parametrize("peak", [-6, -35, -60])
def test_speech_is_found_at_any_level(peak):
    samples = script(1, ONE, 1.5) * 2 * 10 ** (peak / 20)
    (found,) = utterances(samples + np.random.default_rng(1).normal(0, 10 ** ((peak - 40) / 20), len(samples)))
    assert found.start == pytest.approx(1, abs=0.2)
    assert found.end == pytest.approx(1 + seconds(ONE), abs=0.3)


def test_a_quiet_speaker_just_after_a_loud_one_loses_nothing():
    loud, quiet = utterances(script(0.5, ONE, 0.4, spoken(OTHER) / 400, 1))
    assert quiet.offset <= loud.end + 0.45
    assert quiet.end == pytest.approx(0.9 + seconds(ONE) + seconds(OTHER), abs=0.3)


@pytest.mark.parametrize(("pause", "count"), [(0.35, 1), (0.6, 1), (1.1, 2)])
def test_a_breath_does_not_end_the_utterance(pause, count):
    assert len(utterances(script(0.5, ONE, pause, OTHER, 1))) == count


def test_a_whisper_is_found_from_its_first_word():
    heard = np.concatenate([each.samples for each in utterances(script(1.5, whispered(ONE), 1.5))])
    assert np.count_nonzero(heard) == np.count_nonzero(whispered(ONE))


def test_unbroken_speech_is_cut_in_a_gap_and_no_sample_is_lost_or_doubled():
    samples = script(*[ONE, 0.2, OTHER, 0.2] * 6)
    found = utterances(samples)
    assert [each.runs_on for each in found] == [True] * (len(found) - 1) + [False]
    assert all(8 <= len(each.samples) / SAMPLE_RATE <= 12 for each in found[:-1])
    assert all(np.abs(each.samples[-FRAME:]).max() < 0.01 for each in found[:-1])
    together = np.concatenate([each.samples for each in found])
    assert np.array_equal(together, samples[: len(together)])
    assert np.abs(samples[len(together) :]).max(initial=0) < 0.01


@pytest.mark.parametrize("noise", [noises.silence, noises.hiss, noises.hum, noises.typing])
def test_steady_noise_and_typing_open_nothing(noise):
    assert utterances(noise(20, np.random.default_rng(3))) == []


def test_typing_keeps_no_utterance_open():
    (found,) = utterances(script(0.5, ONE, noises.typing(10, np.random.default_rng(4))))
    assert found.end < seconds(ONE) + 1.2


@settings(max_examples=5)
@given(st.integers(50, 50_000))
def test_the_size_of_the_blocks_does_not_matter(block):
    samples = script(0.5, ONE, 1.2, OTHER, 1)
    assert [each.spoken for each in utterances(samples, block)] == [each.spoken for each in utterances(samples)]


def own_seconds(microphone, loudspeakers):
    tracks = []
    for samples in (microphone, np.resize(script(loudspeakers, 10), len(microphone))):
        tracks.append(loudness := Loudness())
        loudness.add(frames := VoiceMeter().frames(samples), len(frames) * FRAME / SAMPLE_RATE)
    kept = (without_echo(each, *tracks) for each in utterances(microphone))
    return sum(np.count_nonzero(np.abs(each) > 0) for each in kept if each is not None) / SAMPLE_RATE


def through_a_room(samples, delay, gain):
    random = np.random.default_rng(5)
    response = random.normal(size=4000) * np.exp(-np.arange(4000) / 700) / 30
    response[0] = 1
    heard = gain * script(delay, np.convolve(samples, response))
    return heard + random.normal(0, 1e-4, len(heard))


@pytest.mark.parametrize(("delay", "gain"), [(0.02, 0.5), (0.3, 0.05)])
def test_the_loudspeakers_echo_is_dropped(delay, gain):
    played = script(0.5, ONE, 1.5, OTHER, 1.5)
    assert own_seconds(through_a_room(played, delay, gain), played) == 0


def test_an_answer_that_follows_the_echo_at_once_is_kept_alone():
    played = script(0.5, ONE, 5)
    heard = through_a_room(played, 0.1, 0.1)
    heard[int((seconds(ONE) + 0.9) * SAMPLE_RATE) :][: len(spoken(OTHER))] += spoken(OTHER)
    assert own_seconds(heard, played) == pytest.approx(seconds(OTHER) + 0.5, abs=0.4)


def test_with_headphones_both_may_speak_at_once():
    heard = through_a_room(script(0.9, OTHER, 1.5), 0, 1)
    assert own_seconds(heard, script(0.5, ONE, ONE)) > seconds(OTHER)
