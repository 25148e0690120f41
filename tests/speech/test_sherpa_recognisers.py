"""Parakeet's and SenseVoice's plugins on the real sherpa-onnx, with tiny models that recite a script."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api.speech import SAMPLE_RATE, Hearing, RecogniserSetup
from surtitle.models.catalogue import CATALOGUE
from surtitle_plugins.speech import parakeet, sense_voice
from surtitle_plugins.speech.language_choice import likeliest
from surtitle_plugins.speech.sherpa import timed_words
from surtitle_plugins.speech.written_language import WrittenLanguage
from tests.support.sherpa_models import install_parakeet, install_sense_voice, pieces

SOUND = np.random.default_rng(0).normal(0, 0.1, 2 * SAMPLE_RATE).astype(np.float32)


def hearer(plugin, folder):
    recogniser = plugin(RecogniserSetup(folder, 1))
    return lambda samples=SOUND, **facts: recogniser.hear(Hearing(samples, **facts), lambda: False)


def timing(heard):
    return [(word.text, round(word.start, 2), round(word.end, 2)) for word in heard.words]


def test_the_plugins_know_the_catalogues_languages():
    assert set(parakeet.LANGUAGES) == CATALOGUE["parakeet"].languages and len(parakeet.LANGUAGES) == 25
    assert sense_voice._ITS_CODES.keys() == CATALOGUE["sensevoice"].languages


def test_parakeet_times_its_words_and_finds_their_language(home):
    script = [None, "▁Das", "▁Wet", "ter", "<unk>", None, "▁ist", "▁schön", None, None, "."]
    hear = hearer(parakeet.ParakeetRecogniser, install_parakeet(home, script))
    heard = hear()
    assert (heard.text, heard.language) == ("Das Wetter ist schön.", "de") and heard.certainty > 0.9
    assert timing(heard) == [
        (" Das", 0.08, 0.16),
        (" Wet", 0.16, 0.24),
        ("ter", 0.24, 0.32),
        (" ist", 0.48, 0.56),
        (" schön.", 0.56, 0.64),
    ]
    assert hear(language="nl").language == "nl"
    assert hear(languages=("fr", "it")).language in ("fr", "it")
    assert all(word.end <= 0.01 for word in hear(SOUND[:160]).words)


def test_parakeet_hears_nothing_where_there_are_only_marks(home):
    heard = hearer(parakeet.ParakeetRecogniser, install_parakeet(home, ["▁", "."]))(0 * SOUND, leanings={"fr": 60})
    assert (heard.text, heard.words, heard.language) == ("", (), "fr")


@pytest.fixture(scope="module")
def written():
    return WrittenLanguage(parakeet.LANGUAGES)


@pytest.mark.parametrize(
    ("text", "leanings", "language"),
    [
        *((text, {}, "en") for text in ("Okay.", "Yeah.", "Um, so, right.", "We will sign it on Monday.")),
        ("Okay.", {"de": 62}, "de"),
        ("Ja, genau.", {"de": 62}, "de"),
        ("Wir unterschreiben den Vertrag am Montag.", {"en": 62}, "de"),
        ("Мы подпишем договор в понедельник.", {"en": 62}, "ru"),
        ("Podpiszemy umowę w poniedziałek.", {}, "pl"),
    ],
)
def test_a_word_or_two_keeps_the_language_and_a_sentence_changes_it(written, text, leanings, language):
    assert likeliest(written.odds(text), Hearing(SOUND, leanings=leanings))[0] == language


def test_sense_voice_keeps_its_tags_out_and_holds_to_the_languages(home):
    scripts = {"zh": [*"头发", None, "<|HAPPY|>", *"很好。"], "en": pieces("Good hair."), "ja": [*"はい"]}
    hear = hearer(sense_voice.SenseVoiceRecogniser, install_sense_voice(home, "zh", **scripts))

    def said(**facts):
        heard = hear(**facts)
        assert "".join(word.text for word in heard.words).strip() == heard.text
        return heard.text, heard.language

    assert said() == said(languages=("en", "zh")) == said(leanings={"en": 62}) == ("头发很好。", "zh")
    assert timing(hear()) == [("头", 0, 0.06), ("发", 0.06, 0.18), ("很", 0.24, 0.3), ("好。", 0.3, 0.36)]
    assert said(language="zh-Hant") == said(languages=("en", "zh-Hant")) == ("頭髮很好。", "zh-Hant")
    assert said(language="en") == said(leanings={"en": 62}, settled_language="en") == ("Good hair.", "en")
    assert said(languages=("en", "ja"), leanings={"ja": 3}) == ("はい", "ja")
    assert hear(SOUND[:100]).language == "zh"


@pytest.mark.parametrize(
    ("detected", "event", "unclear"), [("nospeech", "Event_UNK", False), ("en", "BGM", False), ("en", "Speech", True)]
)
def test_sense_voice_tells_no_speech_from_unclear_speech(home, detected, event, unclear):
    folder = install_sense_voice(home, detected, event, nospeech=pieces("Yeah."), en=["."])
    heard = hearer(sense_voice.SenseVoiceRecogniser, folder)(language="en")
    assert (heard.text, bool(heard.unclear)) == ("", unclear)


@given(st.lists(st.sampled_from([" a", "b", " ", "▁", ".", " ¿", "好", "<unk>", "<|en|>"]), max_size=12))
def test_words_are_in_order_and_hold_every_letter(tokens):
    words = timed_words(tokens, [index / 10 for index in range(len(tokens))], [0.3] * len(tokens), 1)
    times = [0, *(time for word in words for time in (word.start, word.end)), 1]
    text = "".join(word.text for word in words)
    assert times == sorted(times) and "  " not in text
    assert [*filter(str.isalpha, text)] == [each.strip() for each in tokens if each.strip().isalpha()]
