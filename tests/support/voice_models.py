"""Resemblyzer's real weights, out of its makers' wheel."""

import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from surtitle.models.catalogue import CATALOGUE, VOICES
from surtitle.models.store import ModelStore
from tests.support.gguf_models import model_cache

_REQUIREMENT = "Resemblyzer==0.1.4 --hash=sha256:8f12eb2f1a9982d32e8db7856de754709b59c93a77bcf0ff536584b619a9dd1f"


def resemblyzer_wheel():
    """pip fetches it from the index that it is set up for, and checks its hash. Nothing is installed."""
    wheel = model_cache() / CATALOGUE["resemblyzer"].wheel
    with FileLock(f"{wheel}.lock"), tempfile.TemporaryDirectory(dir=model_cache()) as folder:
        if not wheel.exists():
            (requirements := Path(folder, "requirements.txt")).write_text(_REQUIREMENT)
            download = ["download", "--quiet", "--no-deps", "--only-binary=:all:", "-r", requirements, "-d", folder]
            subprocess.run([sys.executable, "-m", "pip", *download], check=True)
            next(Path(folder).glob("*.whl")).replace(wheel)
    return wheel


def resemblyzer():
    store = ModelStore(model_cache())
    with FileLock(model_cache() / "resemblyzer.lock"):
        return store.find("resemblyzer", VOICES) or store.add(resemblyzer_wheel())


def install_voices(home):
    (home / VOICES.folder).mkdir(parents=True, exist_ok=True)
    (home / VOICES.folder / "resemblyzer").symlink_to(resemblyzer().path.parent)
