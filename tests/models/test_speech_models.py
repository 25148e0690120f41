"""Which speech model is recommended and used, its test, and Whisper taking over."""

import hashlib
import json
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from surtitle.api import Fix, Gpu, SurtitleError
from surtitle.api.speech import Hearing
from surtitle.app import clip_test
from surtitle.app.clip_test import SENTENCE, prove
from surtitle.app.model_list import installed_speech_model, lighter_speech_models, list_models, speech_model_for
from surtitle.app.services import Services
from surtitle.cli.options import install
from surtitle.models.catalogue import CATALOGUE, SPEECH, RemoteFile, entries_of
from surtitle.models.hardware import Hardware
from surtitle.models.languages import LANGUAGES
from surtitle.models.self_test_results import CLIP, SelfTestResult
from tests.models.samples import serving, write_model
from tests.models.test_kinds import surtitle
from tests.support.sherpa_models import install_parakeet, install_sense_voice, pieces
from tests.support.voice import install_whisper, script, whisper, write_wav

GB = 2**30
LAPTOP = Hardware(4, 16 * GB, 8 * GB)
GAMING = replace(LAPTOP, gpus=(Gpu("NVIDIA GeForce", 7 * GB, 8 * GB),), has_cuda=True)


@pytest.fixture
def told():
    return []


@pytest.fixture
def services(told):
    return Services(lambda notice: told.append(notice.message))


def pretend_installed(home, *names):
    for name in names:
        for file in (*CATALOGUE[name].contents, "model.json"):
            write_model(home / "speech-models" / name / file)


def fail(services, name):
    services.self_tests.keep(services.store.find(name, SPEECH).fingerprint, SelfTestResult(forms={CLIP: False}))


@pytest.mark.parametrize(
    ("hardware", "languages", "best"),
    [
        (LAPTOP, "", "whisper-base"),
        (LAPTOP, "en", "parakeet"),
        (LAPTOP, "en de ru", "parakeet"),
        (LAPTOP, "zh-Hant en", "sensevoice"),
        (LAPTOP, "zh de", "whisper-base"),
        (LAPTOP, "en tr", "whisper-base"),
        (replace(LAPTOP, memory=4 * GB), "en", "whisper-base"),
        (replace(LAPTOP, memory=2 * GB), "ja", "whisper-tiny"),
        (replace(LAPTOP, memory=2 * GB), "yue", "sensevoice"),
        (GAMING, "", "whisper-large-v3-turbo"),
        (GAMING, "zh de", "whisper-large-v3-turbo"),
        (GAMING, "yue", "sensevoice"),
        (replace(GAMING, has_cuda=False), "", "whisper-base"),
    ],
)
def test_the_recommendation_goes_by_the_languages_and_the_machine(hardware, languages, best):
    assert speech_model_for(hardware, languages.split()).id == best


def test_each_models_languages_are_surtitles_codes():
    assert all(entry.languages and entry.languages <= LANGUAGES.keys() for entry in entries_of(SPEECH).values())


def test_an_installed_model_is_picked_only_for_languages_that_it_knows(home, services):
    def picked(*languages):
        model = installed_speech_model(services, languages)
        return model and model.id

    pretend_installed(home, "parakeet", "sensevoice")
    assert [picked(), picked("en"), picked("ja", "en"), picked("ja", "de")] == [*["parakeet"] * 2, "sensevoice", None]
    pretend_installed(home, "whisper-base")
    assert [picked(), picked("de"), picked("ja", "de")] == ["whisper-base", "parakeet", "whisper-base"]
    services.settings_file.update(speech_model="whisper-base")
    assert picked("de") == "whisper-base"
    services.settings_file.update(speech_model="parakeet")
    assert [picked(), picked("tr")] == ["parakeet", "whisper-base"]
    fail(services, "parakeet")
    assert [picked(), picked("de"), picked("en")] == ["whisper-base"] * 3
    states = {row.id: (row.state, row.runs) for row in list_models(services, GAMING)}
    assert states["parakeet"] == ("failed its test", "on the CPU")
    assert states["whisper-base"] == ("in use", "on the GPU")


def test_captions_step_down_only_to_a_smaller_whisper(home, services):
    pretend_installed(home, "parakeet", "sensevoice", "whisper-tiny", "whisper-base", "whisper-small")
    lighter = {name: [each.id for each in lighter_speech_models(services, CATALOGUE[name])] for name in CATALOGUE}
    assert lighter["whisper-small"] == ["whisper-base", "whisper-tiny"]
    assert lighter["parakeet"] == ["whisper-tiny"]


def test_a_model_proves_itself_on_the_clip(home, services):
    install_whisper(home), install_parakeet(home, pieces(SENTENCE)), install_sense_voice(home, "en", en=pieces("No."))
    assert surtitle("models", "test", "parakeet") == "Parakeet TDT 0.6B v3 passed its test.\n"
    assert prove(services, services.store.find("whisper-base", SPEECH)).message == "Whisper base passed its test."
    surtitle("models", "test", "sensevoice", status=1)
    verdict = prove(services, services.store.find("sensevoice", SPEECH)).message
    assert "failed its test" in verdict and "It heard “No.”" in verdict and "Whisper base takes over" in verdict


def test_a_download_that_fails_its_test_brings_whisper(home, services, tmp_path, monkeypatch, capsys):
    made = install_parakeet(tmp_path, pieces("Nothing of the kind."))
    entry = replace(CATALOGUE["parakeet"], repository="acme", revision="1", mirror="TEST_HUB")
    contents = {name: (made / name).read_bytes() for name in entry.contents}
    files = tuple(RemoteFile(name, len(each), hashlib.sha256(each).hexdigest()) for name, each in contents.items())
    shutil.copytree(made, tmp_path / "hub/acme/resolve/1")
    fetch = services.fetch

    def fetch_whisper_from_the_cache(entry, progress):
        if entry.is_whisper:
            install_whisper(home, entry.id)
        return fetch(entry, progress)

    whisper()
    monkeypatch.setattr(services, "fetch", fetch_whisper_from_the_cache)
    monkeypatch.setattr(clip_test, "this_machine", lambda: LAPTOP)
    with serving(tmp_path / "hub") as hub:
        monkeypatch.setenv("TEST_HUB", hub.url)
        monkeypatch.setitem(CATALOGUE, "parakeet", replace(entry, files=files))
        install(services, CATALOGUE["parakeet"])
    messages = capsys.readouterr().err
    assert all(each in messages for each in ("v3 failed its test", "base takes over", "Whisper base passed its test"))
    assert installed_speech_model(services, ["en"]).id == "whisper-base"


def test_sense_voices_licence_comes_before_its_download(tmp_path):
    with serving(tmp_path) as hub:
        assert "FunASR Model Open Source License" in surtitle(
            "models", "get", "sensevoice", status=1, HF_ENDPOINT=hub.url
        )
    assert hub.requests == []


@pytest.mark.parametrize("cause", ["cannot start", "failed its test", "cannot recognise spoken Turkish"])
def test_whisper_takes_over(home, services, told, cause):
    install_whisper(home)
    folder, languages = install_parakeet(home, pieces("Parakeet speaks.")), ("en", "tr") if "Turk" in cause else ("en",)
    with closing(services.recogniser(CATALOGUE["parakeet"])) as recogniser:
        assert recogniser.hear(Hearing(script("Hello."), "en")).text == "Parakeet speaks."
    if cause == "cannot start":
        (folder / "joiner.int8.onnx").write_bytes(b"damaged")
    elif cause == "failed its test":
        fail(services, "parakeet")
    with closing(services.recogniser(CATALOGUE["parakeet"])) as recogniser:
        for _ in range(2):
            assert "weather" in recogniser.hear(Hearing(script("The weather is good today."), languages=languages)).text
    assert [cause in each and each.endswith("Whisper base takes over.") for each in told] == [True]


def test_whisper_takes_over_in_the_middle_of_a_meeting_and_loses_nothing(home, services, told):
    install_whisper(home), install_parakeet(home, pieces("Parakeet speaks."))
    with closing(services.recogniser(CATALOGUE["parakeet"])) as recogniser:
        assert recogniser.hear(Hearing(script("Hello."), "en")).text == "Parakeet speaks."
        (home / "speech-models/parakeet/encoder.int8.onnx").unlink()
        recogniser._built_in[0][1]._worker._child.process.kill()
        assert "weather" in recogniser.hear(Hearing(script("The weather is good today."), "en")).text
    assert [each.endswith("Whisper base takes over.") for each in told] == [True]


def test_without_whisper_the_failure_names_the_way_out(home, services):
    (install_sense_voice(home, "en") / "model.int8.onnx").write_bytes(b"damaged")
    with closing(services.recogniser(CATALOGUE["sensevoice"])) as recogniser, pytest.raises(SurtitleError) as failure:
        recogniser.load()
    assert "cannot start" in str(failure.value) and failure.value.notice.fixes == (Fix.GET_SPEECH_MODEL,)


def test_captions_come_from_sense_voice_which_says_what_it_knows(home, tmp_path, services, told):
    install_sense_voice(home, "zh", zh=[*"今天", None, *"天气很好。"])
    talk = write_wav(tmp_path / "talk.wav", script(0.5, "The weather is good today.", 1))
    lines = surtitle("captions", "--input", talk, "--no-translate", "--json").splitlines()
    assert [each["source"] for each in map(json.loads, lines) if each.get("final")][-1:] == ["今天天气很好。"]
    with closing(services.recogniser(CATALOGUE["sensevoice"])) as recogniser:
        for _ in range(2):
            recogniser.hear(Hearing(script("Hello.")))
    assert told == ["SenseVoice Small knows only speech in Chinese, Cantonese, English, Japanese and Korean."]
