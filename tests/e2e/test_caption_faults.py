"""The real command and a real sound server, with a translation server that stalls and a disk that fills up."""

import os
import signal
import subprocess
import threading

import pytest

from tests.support.chat_server import running_chat_server, whole
from tests.support.desktop import SURTITLE, wait_for
from tests.support.full_disk import full_disk
from tests.support.pulse import Pulse
from tests.support.voice import install_whisper, script

WEATHER, HOUSE = "The weather is good today.", "The house is very small."
GERMAN = "Das Haus ist sehr klein."


@pytest.fixture
def stalling_server():
    """It answers for the house, and for nothing else."""
    over = threading.Event()

    def reply(handler):
        return whole(handler, GERMAN) if "house" in handler.body["messages"][-1]["content"] else over.wait()

    with running_chat_server(reply) as server:
        yield server.url
        over.set()


@pytest.fixture
def listen(home):
    install_whisper(home)
    processes = []
    with Pulse() as pulse:

        def listen_(*arguments):
            command = [*SURTITLE, "captions", "--device", "system", "--from", "en", *arguments]
            streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            processes.append(subprocess.Popen(command, env=os.environ | pulse.environment, text=True, **streams))
            wait_for(lambda: pulse.is_recorded("speakers.monitor"))
            return processes[-1], pulse

        yield listen_
        for process in processes:
            with process:
                process.kill()


def test_a_stalled_request_keeps_no_sentence_out_of_the_file(listen, stalling_server, tmp_path):
    output = tmp_path / "out.txt"
    _, pulse = listen("--to", "de", "--server", stalling_server, "--model", "any", "-o", output)
    pulse.play(script(0.5, WEATHER, 2, HOUSE)).wait()
    wait_for(lambda: output.exists() and GERMAN in output.read_text())
    assert [line[11:] for line in output.read_text().splitlines()] == [f"[Not translated] {WEATHER}", GERMAN]


def test_live_captions_outlast_a_full_disk(listen, tmp_path):
    output = tmp_path / "out.txt"
    process, pulse = listen("--no-translate", "-o", output)
    with full_disk(process.pid):
        pulse.play(script(0.5, WEATHER, 2, HOUSE)).wait()
        assert [process.stdout.readline()[11:].strip() for _ in range(2)] == [WEATHER, HOUSE]
        assert not output.exists()
    wait_for(output.exists)
    process.send_signal(signal.SIGINT)
    messages = process.communicate(timeout=60)[1]
    assert (process.returncode, messages.count("Cannot write")) == (0, 1)
    assert [line[11:] for line in output.read_text().splitlines()] == [WEATHER, HOUSE]
