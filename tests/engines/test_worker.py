"""The supervised child process."""

import os
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import cv2
import psutil
import pytest

from surtitle.api import Notice
from surtitle.engines.worker import Worker
from surtitle.engines.worker_main import Ended
from surtitle.storage.log import read_log
from tests.engines import served
from tests.support.desktop import wait_for
from tests.test_public_api import has_ended

ROOT = Path(__file__).parents[2]
PATIENCE = 60


@pytest.fixture
def worker():
    with closing(Worker(served.obey, public_start=True)) as worker:
        yield worker


def call(worker, *function_and_arguments, seconds=PATIENCE):
    if not worker.is_running:
        worker.start(PATIENCE)
    worker.send(function_and_arguments)
    return worker.receive(seconds)


def test_large_messages_pass_both_ways_before_any_is_received(worker):
    worker.start(PATIENCE)
    messages = [bytes([number]) * 3_000_000 for number in (10, 13, 26)]
    for message in messages:
        worker.send((bytes, message))
    assert [worker.receive(PATIENCE) for _ in messages] == messages


@pytest.mark.parametrize(
    ("mishap", "seconds", "notice", "logged"),
    [
        ((served.refuse, "Not that."), PATIENCE, Notice("Not that."), "in refuse"),
        ((served.crash,), PATIENCE, None, "in crash"),
        ((os._exit, 7), PATIENCE, None, "died, status 7"),
        ((time.sleep, 600), 0.1, None, "said nothing for 0.1 s"),
    ],
)
def test_a_child_that_fails_is_ended_and_logged_and_can_start_again(worker, mishap, seconds, notice, logged):
    first = psutil.Process(worker.start(PATIENCE))
    assert call(worker, *mishap, seconds=seconds) == Ended(notice)
    wait_for(lambda: has_ended(first))
    assert logged in read_log()
    assert call(worker, abs, -1) == 1


@pytest.mark.parametrize("works", [True, False])
def test_the_cpu_is_tried_once_after_the_gpu(works):
    told = []
    options = {"use_gpu": True, "on_fallback": told.append, "public_start": True}
    with closing(Worker(served.without_a_gpu, works, **options)) as worker:
        assert [worker.start(PATIENCE), *told] == (["-1", Ended()] if works else [Ended()])
    assert read_log().count("stderr: The driver is too old") == (1 if works else 2)


def test_stderr_is_not_quoted_once_the_child_has_been_sent_anything(worker):
    call(worker, served.complain, "Our merger\n/src/ggml-cpu.c:1234: GGML_ASSERT(merger) failed")
    worker.close()
    kept = ["stderr: ggml-cpu.c:1234", "stderr: GGML_ASSERT", "stderr_lines_withheld=2"]
    assert [line.strip() for line in read_log().splitlines()[1:]] == kept


def test_an_interruption_wakes_the_receiver_for_good_and_is_no_failure(worker):
    worker.start(PATIENCE)
    threading.Timer(0.05, worker.interrupt).start()
    assert worker.receive(None) == worker.start(None) == Ended()
    assert read_log() == ""


def test_a_child_that_cannot_be_made_has_ended(worker, monkeypatch):
    monkeypatch.setattr(sys, "executable", "absent")
    assert worker.start(None) == Ended()
    assert "FileNotFoundError" in read_log()


def test_a_child_starts_while_opencv_is_being_imported(worker, monkeypatch):
    monkeypatch.syspath_prepend(Path(cv2.__file__).parent)
    assert call(worker, abs, -1) == 1


def test_a_child_starts_though_python_greets(worker, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("print('Hello', end='', flush=True)")
    monkeypatch.syspath_prepend(tmp_path)
    assert call(worker, abs, -1) == 1


def test_the_engines_child_imports_nothing_heavy(worker):
    worker.start(PATIENCE)
    worker.send((exec, "import surtitle.engines.translator_process"))
    assert worker.receive(PATIENCE) is None
    assert not {"numpy", "PySide6", "pydantic", "asyncio", "typer", "httpx"} & call(worker, served.modules)


def test_a_hung_child_ends_when_its_unguarded_parent_dies_without_closing_it():
    code = "import os; from surtitle.engines.worker import Worker"
    code += "; print(Worker('tests.engines.served:hang').start(60), flush=True); os._exit(0)"
    child = int(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT))
    wait_for(lambda: not psutil.pid_exists(child) or has_ended(psutil.Process(child)))
