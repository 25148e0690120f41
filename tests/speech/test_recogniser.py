"""The real Whisper, in its child process."""

import json
import re
from contextlib import closing

import numpy as np
import pytest

from surtitle.api import SurtitleError
from surtitle.api.speech import Hearing, RecogniserSetup
from surtitle.engines.recogniser_process import RecogniserProcess
from surtitle.models.catalogue import CATALOGUE
from surtitle.models.languages import LANGUAGES
from surtitle_plugins.speech.whisper import _NOT_OURS, _OUR_CODES
from tests.support.children import workers
from tests.support.noises import NOISES
from tests.support.voice import script, whisper


@pytest.fixture(scope="module")
def recogniser():
    with closing(RecogniserProcess(RecogniserSetup(whisper(), 2), print)) as recogniser:
        recogniser.load()
        yield recogniser


def test_quiet_speech_is_written_down_even_after_a_crash():
    others = set(workers())
    with closing(RecogniserProcess(RecogniserSetup(whisper(), 2), print)) as recogniser:
        recogniser.load()
        (child,) = set(workers()) - others
        child.kill()
        heard = recogniser.hear(Hearing(script(0.3, "The weather is good today.", 0.3) / 500))
    assert (heard.text, heard.language) == ("The weather is good today.", "en")


def test_settled_words_stay(recogniser):
    hearing = Hearing(script(0.3, "The weather is good today.", 0.3), settled="The feather", settled_language="en")
    assert recogniser.hear(hearing).text.startswith("The feather is good")


def test_words_after_a_pause_are_not_lost(recogniser):
    speech = script(0.4, "We will meet the new customers tomorrow,", 0.6, "er,", 0.6, "the day after tomorrow.", 0.3)
    assert recogniser.hear(Hearing(speech)).text.count("tomorrow") == 2


def test_words_are_timed(recogniser):
    words = recogniser.hear(Hearing(script(0.4, "Good morning,", 0.7, "the weather is fine.", 0.3))).words
    ends = {each.text.strip(): each.end for each in words}
    assert ends["Good"] < ends["morning"] < 0.7 + len(script("Good morning,")) / 16000 < ends["weather"]


def test_a_glossary_term_gets_its_spelling(recogniser):
    samples = script(0.3, "Please send the report to Katryn Smyth.", 0.3)
    assert "Smyth" not in recogniser.hear(Hearing(samples)).text
    assert "Katryn Smyth" in recogniser.hear(Hearing(samples, terms=("Katryn Smyth", "Surtitle"))).text


@pytest.mark.parametrize("noise", NOISES)
def test_noise_is_not_speech_even_with_terms_to_repeat(recogniser, noise):
    samples = script(noise(6, np.random.default_rng(7)))
    assert recogniser.hear(Hearing(samples, "en", terms=("Katryn Smyth",))).text == ""


@pytest.mark.parametrize("count", [1, 200, 1600])
def test_the_shortest_audio_crashes_nothing(recogniser, count):
    hearing = Hearing(script("Yes.")[:count], "en", settled="Yes", settled_language="en")
    assert recogniser.hear(hearing).text.startswith("Yes")


def test_a_gpu_that_fails_in_a_meeting_gives_way_to_the_cpu():
    told = []
    with closing(RecogniserProcess(RecogniserSetup(whisper(), 2), told.append)) as recogniser:
        recogniser.load()
        recogniser.device = "GPU"
        for child in workers():
            child.kill()
        assert "weather" in recogniser.hear(Hearing(script(0.3, "The weather is good today.", 0.3))).text
    assert [each.message for each in told] == ["The GPU could not recognise speech, so the CPU does. It crashed."]


def test_every_language_that_whisper_detects_is_one_of_ours():
    added = json.loads((whisper() / "tokenizer.json").read_bytes())["added_tokens"]
    theirs = {match[1] for each in added if (match := re.fullmatch(r"<\|([a-z]{2,3})\|>", each["content"]))}
    detected = {_OUR_CODES.get(code, code) for code in theirs} - set(_NOT_OURS)
    entry = CATALOGUE["whisper-base"]
    assert detected | {"zh-Hant"} == entry.languages <= LANGUAGES.keys()
    assert entry.coverage == f"speech in {len(entry.languages)} languages"


def test_a_damaged_model_is_named(tmp_path):
    with (
        closing(RecogniserProcess(RecogniserSetup(tmp_path, 1), print)) as broken,
        pytest.raises(SurtitleError, match="cannot start"),
    ):
        broken.load()
