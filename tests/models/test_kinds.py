"""Kinds of model differ only in data, and what the first release installed stays installed."""

import hashlib
import json
import os
import shutil
import subprocess
from functools import partial

import pytest

from surtitle.app.captions import usual_speech_model
from surtitle.models.catalogue import CATALOGUE, KINDS, SPEECH
from surtitle_resources import FOLDER
from tests.engines.plugin_kit import add_plugin
from tests.models.samples import machine, serving, write_model
from tests.support.desktop import SURTITLE
from tests.support.voice import install_whisper, script, write_wav

WORDS = b"pear apple"
ENTRY = f"""
[spelling]
folder = "dictionaries"

[[spelling.models]]
id = "orchard"
name = "Orchard"
licence = "Orchard licence"
restriction = "It is for gardeners only."
coverage = "fruit"
repository = "acme/orchard"
revision = "1"
files = [{{ name = "words.txt", size = {len(WORDS)}, sha256 = "{hashlib.sha256(WORDS).hexdigest()}" }}]
"""
CONVERTED = 'converter = "orchard:convert"\ncontents = ["apple", "pear"]\n'
CONVERTER = """
def convert(downloaded, output):
    for word in (downloaded / "words.txt").read_text().split():
        (output / word).write_text(word.upper())
"""
RECOGNISER = """
from surtitle.api.speech import Heard

class Recogniser:
    device = "CPU"

    def __init__(self, setup):
        self.text = "With Whisper." if (setup.model_path / "model.bin").exists() else "All alone."

    def hear(self, hearing, is_stale):
        return Heard(self.text, "en", unclear=((float("nan"), 1),), changes_at=0)  # Neither is for a plugin to set.
"""


def surtitle(*arguments, status=0, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    result = subprocess.run([*SURTITLE, *arguments], input="", capture_output=True, text=True, env=environment)
    assert result.returncode == status, result.stderr
    return result.stderr if status else result.stdout


@pytest.mark.needs("time")
@pytest.mark.parametrize(
    ("more", "files"),
    [("", {"words.txt": WORDS}), (CONVERTED, {"apple": b"APPLE", "pear": b"PEAR"})],
    ids=["as it is", "converted"],
)
def test_a_new_kind_takes_a_catalogue_entry_and_its_converter(more, files, home, tmp_path):
    site, remote, pack = tmp_path / "site", tmp_path / "remote", tmp_path / "kit.surtitle-pack"
    catalogue = shutil.copytree(FOLDER, site / FOLDER.name) / "models.toml"
    catalogue.write_text(catalogue.read_text("utf-8") + ENTRY + more, "utf-8")
    (site / "orchard.py").write_text(CONVERTER)
    (published := tmp_path / "hub/acme/orchard/resolve/1").mkdir(parents=True)
    (published / "words.txt").write_bytes(WORDS)
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    models = partial(surtitle, "models", PYTHONPATH=path)

    def listed(data):
        (row,) = (row for row in models("list", SURTITLE_HOME=data).splitlines() if row.startswith("orchard"))
        return row.split()[1]

    def stored(data):
        return {each.name: each.read_bytes() for each in data.glob("dictionaries/orchard/*") if each.suffix != ".json"}

    with serving(tmp_path / "hub") as hub:
        assert "gardeners only" in models("get", "orchard", status=1, HF_ENDPOINT=hub.url)
        assert listed(home) == "available"
        models("get", "orchard", "--accept-licence", HF_ENDPOINT=hub.url)
    signer = models("export", pack, "orchard").strip()
    assert "gardeners only" in models("import", pack, "--signer", signer, status=1, SURTITLE_HOME=remote)
    models("import", pack, "--signer", signer, "--accept-licence", SURTITLE_HOME=remote)
    assert (listed(remote), stored(remote), stored(home)) == ("installed", files, files)
    models("remove", "orchard", SURTITLE_HOME=remote)
    assert (listed(remote), stored(remote)) == ("available", {})


@pytest.fixture
def released(home):
    """Each layout as the first release wrote it. It let a user's file have the id of another kind's model."""
    records = {
        "models/starter": {"version": 1, "name": "Starter", "family": "t5", "file": "model.gguf"},
        "models/whisper-small": {"version": 2, "name": "Mine", "family": "chat", "file": "model.gguf"},
        "speech-models/whisper-tiny": {"version": 1},
        "speech-models/whisper-base": {"version": 1},
    }
    for folder, record in records.items():
        for name in [record["file"]] if "file" in record else CATALOGUE["whisper-base"].contents:
            write_model(home / folder / name)
        (home / folder / "model.json").write_text(json.dumps(record))
    write_model(home / "tessdata/kor.traineddata")
    write_model(home / "tessdata/tha.traineddata.part")
    write_model(home / "speech-models/whisper-small/model.bin")
    return machine(home)


def test_what_was_installed_stays_installed(released):
    assert {name: [model.id for model in released.store.installed(kind)] for name, kind in KINDS.items()} == {
        "translation": ["whisper-small", "starter"],
        "quick": [],
        "speech": ["whisper-base", "whisper-tiny"],
        "voices": [],
        "ocr": ["ocr-kor"],
    }
    assert released.store.find("starter").fingerprint == CATALOGUE["starter"].files[-1].sha256


def test_the_saved_speech_model_is_used_and_else_the_largest(released):
    assert usual_speech_model(released).id == "whisper-base"
    released.settings_file.update(speech_model="whisper-tiny")
    assert usual_speech_model(released).id == "whisper-tiny"
    (released.store.find("whisper-tiny", SPEECH).path / "model.bin").unlink()
    assert usual_speech_model(released).id == "whisper-base"


@pytest.fixture
def captions(tmp_path):
    talk = write_wav(tmp_path / "talk.wav", script(0.5, "The weather is good today.", 1))
    with serving(tmp_path) as hub:
        yield partial(surtitle, "captions", "--input", talk, "--no-translate", HF_ENDPOINT=hub.url)
    assert hub.requests == []


def test_a_recogniser_needs_no_whisper_but_gets_its_folder(home, captions):
    add_plugin(home, "recogniser", RECOGNISER, recognisers="recogniser=Recogniser")
    assert "All alone." in captions()
    install_whisper(home)
    assert "With Whisper." in captions()


def test_a_lone_recogniser_that_fails_is_named_with_the_way_out(home, captions):
    add_plugin(home, "recogniser", "import absent_library", recognisers="recogniser=Recogniser")
    message = captions(status=1)
    assert "plugin of recogniser" in message and "models get whisper-base" in message


def test_removing_an_added_file_spares_the_reading_pack_of_that_name(released, tmp_path):
    write_model(path := tmp_path / "ocr-korean.gguf")
    released.store.remove(released.store.add(path).id)
    assert released.store.find("ocr-kor", KINDS["ocr"])
    assert path not in [model.path for model in released.store.installed()]
