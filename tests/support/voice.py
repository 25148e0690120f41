"""Speech for tests: Piper's LJ Speech voice reads what eSpeak NG has spelt out."""

import io
import json
import os
import subprocess
import wave
from functools import cache

import numpy as np

from surtitle.api.speech import SAMPLE_RATE
from surtitle.models.catalogue import CATALOGUE, SPEECH, CatalogueModel, RemoteFile
from surtitle.models.download import download, url_for
from surtitle.models.store import ModelStore
from tests.support.gguf_models import model_cache

_VOICE = CatalogueModel(
    "voice", "LJ Speech", SPEECH, repository="rhasspy/piper-voices", revision="main/en/en_US/ljspeech/medium"
)
_FILES = (
    RemoteFile(
        "en_US-ljspeech-medium.onnx", 63531379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"
    ),
    RemoteFile(
        "en_US-ljspeech-medium.onnx.json", 4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"
    ),
)


def whisper(name="whisper-base"):
    return ModelStore(model_cache()).fetch(CATALOGUE[name], "huggingface", lambda *_: None).path


def install_whisper(home, name="whisper-base"):
    (home / "speech-models").mkdir(parents=True, exist_ok=True)
    (home / "speech-models" / name).symlink_to(whisper(name))


@cache
def _voice():
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    model, config = (
        download(url_for(_VOICE, file, "huggingface"), file, model_cache(), lambda _: None) for file in _FILES
    )
    return onnxruntime.InferenceSession(model), json.loads(config.read_bytes())


@cache
def spoken(text):
    """Without the voice's random variation, and without silence at either end."""
    session, config = _voice()
    command = ["espeak-ng", "-q", "--ipa", "-v", "en-us"]
    clauses = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout
    ids = config["phoneme_id_map"]
    phonemes = ", ".join(clauses.strip().splitlines()) + (text[-1] if text[-1] in ".,?" else "")
    tokens = [token for each in f"^{phonemes}" if each in ids for token in ids[each] + ids["_"]] + ids["$"]
    inputs = {"input": [tokens], "input_lengths": [len(tokens)], "scales": np.array([0, 1, 0], np.float32)}
    samples = resampled(session.run(None, inputs)[0].ravel(), config["audio"]["sample_rate"], SAMPLE_RATE)
    loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    return 0.5 * samples[loud[0] : loud[-1]] / np.abs(samples).max()


@cache
def robot(text, voice):
    """eSpeak NG's own sound, in one of its voices."""
    command = ["espeak-ng", "--stdout", "-s", "150", "-v", voice, text]
    with wave.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)) as file:
        samples = np.frombuffer(file.readframes(10**7), "<i2") / 32768
        return resampled(np.trim_zeros(samples), file.getframerate(), SAMPLE_RATE)


def whispered(text):
    return robot(text, "en-us+whisper")


def resampled(samples, rate, new_rate):
    count = round(len(samples) * new_rate / rate)
    return (np.fft.irfft(np.fft.rfft(samples), count) * count / len(samples)).astype(np.float32)


def script(*parts):
    """Each part is a text to speak, seconds of silence, or samples."""
    return np.concatenate([_samples_for(part) for part in parts], dtype=np.float32)


def _samples_for(part):
    if isinstance(part, str):
        return spoken(part)
    return part if isinstance(part, np.ndarray) else np.zeros(round(part * SAMPLE_RATE))


def write_wav(path, samples, rate=SAMPLE_RATE, channels=1):
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        converted = resampled(samples, SAMPLE_RATE, rate) if rate != SAMPLE_RATE else samples
        file.writeframes(np.repeat((converted.clip(-1, 1) * 32767).astype("<i2"), channels).tobytes())
    return path
