import ctypes.util
import os
import subprocess
import sys
from importlib.metadata import files

import ctranslate2
import pytest

from surtitle.api.speech import RecogniserSetup
from surtitle.engines.recogniser_process import whisper_has_gpu
from surtitle_plugins.speech import cuda
from surtitle_plugins.speech.whisper import WhisperRecogniser
from tests.support.voice import whisper

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's loader")
WITH_A_CARD = """
import ctranslate2
from surtitle_plugins.speech.cuda import has_cuda
ctranslate2.get_cuda_device_count = lambda: 1
print(has_cuda())
"""


def library(package, name):
    return next(each for each in files(package) if each.name.startswith(name)).locate()


@pytest.mark.parametrize("loads", [True, False])
def test_a_card_counts_only_where_cublas_loads(tmp_path, loads):
    (tmp_path / cuda.CUBLAS).write_bytes(library("ctranslate2", "libgomp").read_bytes() if loads else b"damaged" * 99)
    variables = os.environ | {"LD_LIBRARY_PATH": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", WITH_A_CARD], env=variables, text=True) == f"{loads}\n"


def test_it_is_the_cublas_that_ctranslate2_asks_for():
    assert cuda.CUBLAS.encode() in library("ctranslate2", "libctranslate2").read_bytes()


def test_whisper_starts_on_the_cpu_beside_a_card_without_cublas(monkeypatch):
    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(cuda, "CUBLAS", "libcublas.so.0")
    assert WhisperRecogniser(RecogniserSetup(whisper(), 1)).device == "CPU"


def test_the_answer_comes_from_whispers_own_process(tmp_path, monkeypatch):
    if not ctypes.util.find_library("cuda"):
        assert not whisper_has_gpu()
    (tmp_path / cuda.CUBLAS).symlink_to(library("ctranslate2", "libgomp"))
    (tmp_path / "ctranslate2.py").write_text("def get_cuda_device_count(): return 1")
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    monkeypatch.syspath_prepend(tmp_path)
    assert whisper_has_gpu()
