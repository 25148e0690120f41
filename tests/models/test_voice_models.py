"""Voice models: Resemblyzer's real weights, and CAM++'s loading code on a tiny model."""

import os
import pickle
import signal
import zipfile
from contextlib import closing

import numpy as np
import pytest
from safetensors.numpy import load_file

from surtitle.api import SurtitleError
from surtitle.api.speech import SAMPLE_RATE
from surtitle.app.clip_test import prove
from surtitle.app.doctor import _voices
from surtitle.models.catalogue import VOICES
from surtitle_plugins.speech.resemblyzer import ResemblyzerEncoder
from surtitle_plugins.speech.spectrogram import mel_power
from tests.models.samples import files_in, machine
from tests.models.test_kinds import surtitle
from tests.support.sherpa_models import install_cam_plus
from tests.support.voice import resampled, script
from tests.support.voice_models import install_voices, resemblyzer, resemblyzer_wheel

WEIGHTS = "resemblyzer/pretrained.pt"


def noise(seconds):
    return np.random.default_rng(0).normal(0, 0.1, round(seconds * SAMPLE_RATE)).astype(np.float32)


def test_the_wheel_is_added_tested_carried_and_removed(home, tmp_path):
    wheel, pack, remote = resemblyzer_wheel(), tmp_path / "kit.surtitle-pack", tmp_path / "remote"
    assert "pip download --no-deps Resemblyzer==0.1.4" in surtitle("models", "get", "resemblyzer", status=1)
    assert surtitle("models", "add", wheel) == "resemblyzer\n"
    assert {each.name for each in (home / "voice-models/resemblyzer").iterdir()} == {"model.json", "model.safetensors"}
    assert surtitle("models", "test", "resemblyzer") == "Resemblyzer passed its test.\n"
    signer = surtitle("models", "export", pack, "resemblyzer").strip()
    surtitle("models", "import", pack, "--signer", signer, SURTITLE_HOME=remote)
    assert _voices(machine(remote)) == "Resemblyzer passed its test."
    surtitle("models", "remove", "resemblyzer")
    assert machine(home).chosen(VOICES) is None and wheel.exists()


def test_resemblyzer_tells_voices_apart_at_any_loudness_and_keeps_no_print(home):
    install_voices(home)
    services = machine(home)
    one, two = (
        script(each)[: 2 * SAMPLE_RATE] for each in ("The weather is good today.", "We will sign it on Monday.")
    )
    deep = resampled(two, 2, 3)[: 2 * SAMPLE_RATE]
    before = files_in(services)
    with closing(services.voice_printer(services.voice_model())) as printer:
        prints = printer.prints([one, two, deep, one / 100, one[: SAMPLE_RATE // 5], 0 * one])
        alone = printer.prints([one])
        assert printer.prints([]).shape == (0, 256)
    assert np.linalg.norm(prints, axis=1) == pytest.approx(1, abs=1e-5)
    assert prints[0] @ prints[1] > prints[0] @ prints[2] + 0.15
    assert prints[3] @ prints[0] > 0.999 and alone[0] == pytest.approx(prints[0], abs=1e-5)
    assert {path.name for path in files_in(services).keys() - before.keys()} <= {"surtitle.log"}


def test_the_mel_bands_are_of_power_with_no_logarithm():
    tone = np.sin(2 * np.pi * 1000 * np.arange(SAMPLE_RATE) / SAMPLE_RATE).astype(np.float32)
    bands = mel_power(tone, 40).T
    assert bands.shape == (101, 40) and bands[50].argmax() == 13
    assert pytest.approx(4 * bands) == mel_power(2 * tone, 40).T


def test_the_graph_follows_pytorchs_equations():
    weights, clip = load_file(resemblyzer().path), script("The weather is good today.") / 3
    steps = mel_power(clip, 40).T
    for layer in range(3):
        ih, hh, *biases = (
            weights[f"lstm.{kind}_{part}_l{layer}"] for kind in ("weight", "bias") for part in ("ih", "hh")
        )
        (hidden, cell), inputs, steps = np.zeros((2, 256)), steps, []
        for step in inputs:
            gates = ih @ step + hh @ hidden + sum(biases)
            entry, forget, _, output = np.split((1 + np.tanh(gates / 2)) / 2, 4)
            cell = forget * cell + entry * np.tanh(gates[512:768])
            steps.append(hidden := output * np.tanh(cell))
    exact = np.maximum(weights["linear.weight"] @ hidden + weights["linear.bias"], 0)
    (found,) = ResemblyzerEncoder(resemblyzer().path).embed([clip])
    assert found @ exact / np.linalg.norm(found) / np.linalg.norm(exact) > 0.99


@pytest.mark.parametrize(
    ("members", "kept", "cause"),
    [
        ({"other/__init__.py": b""}, None, "holds no model that Surtitle knows"),
        ({WEIGHTS: pickle.dumps({"model_state": {}})}, None, "not those that their makers published"),
        ({WEIGHTS: b""}, None, "not those that their makers published"),
        ({WEIGHTS: bytes(1000)}, 500, "damaged or cut off"),
        ({}, 0, "is not a wheel"),
        (None, None, "Cannot open"),
    ],
)
def test_a_bad_wheel_is_refused_and_leaves_nothing(home, tmp_path, members, kept, cause):
    services, wheel = machine(home), tmp_path / "Resemblyzer-0.1.4-py3-none-any.whl"
    if members is not None:
        with zipfile.ZipFile(wheel, "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        wheel.write_bytes(wheel.read_bytes()[:kept])
    with pytest.raises(SurtitleError, match=cause):
        services.store.add(wheel)
    assert not (home / "voice-models").exists()


@pytest.mark.parametrize("compression", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_wheel_that_could_unpack_without_limit_is_not_unpacked(home, tmp_path, compression):
    with zipfile.ZipFile(wheel := tmp_path / "voice.whl", "w", compression) as archive:
        archive.writestr(WEIGHTS, bytes(1000))
    with pytest.raises(SurtitleError, match="is not a wheel"):
        machine(home).store.add(wheel)


def test_cam_plus_is_the_default_and_survives_a_crash(home):
    services = machine(home)
    assert services.voice_model().id == "campplus"
    with pytest.raises(SurtitleError, match="No model “campplus” is installed"):
        services.voice_printer(services.voice_model())
    install_cam_plus(home)
    assert prove(services, services.chosen(VOICES)).message == "CAM++ passed its test."
    with closing(services.voice_printer(services.voice_model())) as printer:
        prints = printer.prints([noise(0.2), noise(2)])
        os.kill(printer._worker._child.process.pid, signal.SIGTERM)
        assert printer.prints([noise(2)])[0] == pytest.approx(prints[1])
        printer.interrupt()
        with pytest.raises(SurtitleError, match="stopped"):
            printer.prints([noise(1)])
    assert prints.shape == (2, 192) and np.linalg.norm(prints, axis=1) == pytest.approx(1)


@pytest.mark.parametrize("cause", ["could not tell two voices apart", "cannot start"])
def test_a_voice_model_that_fails_its_test_is_not_used(home, cause):
    services, path = machine(home), install_cam_plus(home, deaf=True)
    if cause == "cannot start":
        path.write_bytes(b"damaged")
    model = services.chosen(VOICES)
    assert cause in prove(services, model).message
    with pytest.raises(SurtitleError, match="failed its test"):
        services.voice_printer(model)
    install_voices(home)
    assert services.voice_model().id == "resemblyzer"


def test_the_saved_voice_model_is_used(home):
    install_cam_plus(home), install_voices(home)
    services = machine(home)
    assert services.chosen(VOICES).id == "campplus"
    services.settings_file.update(voice_model="resemblyzer")
    assert services.chosen(VOICES).id == services.voice_model().id == "resemblyzer"
