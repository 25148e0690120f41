"""The log, as real processes write it."""

import re
import subprocess
import sys

import filelock
import pytest
from PIL import Image

from surtitle.api import errors
from surtitle.layout.image_files import open_picture
from surtitle.models.signing import SigningKey
from surtitle.storage.log import MOST_BYTES, log_event, read_log
from tests.support.full_disk import full_disk
from tests.support.needs import need

START = "from surtitle.storage.log import *; from surtitle.api.errors import *; start_log()\n"
FAULT = "def fault(*_):\n    {}['Our merger']\n"
WAYS = {
    "uncaught": "fault()",
    "a thread": "import threading; threading.Thread(target=fault).start()",
    "a finaliser": "type('Doomed', (), {'__del__': fault})()",
    "a slot": "from PySide6.QtCore import QObject; q = QObject(); q.destroyed.connect(lambda: fault()); del q",
    "a notice": "try: fault()\nexcept KeyError as error: notice_for(error)",
    "a cause": "try: fault()\nexcept KeyError as error: SurtitleError(f'Cannot read {error}')",
}


def python(code):
    return subprocess.Popen([sys.executable, "-c", START + code], stderr=subprocess.DEVNULL)


@pytest.mark.parametrize("way", WAYS)
def test_a_failure_is_logged_with_its_traceback_and_without_its_message(way):
    if way == "a slot":
        need("Qt")
    python(FAULT + WAYS[way]).wait()
    assert re.search(r"builtins.KeyError\n(  .*\n)*  __main__:3 in fault\n", read_log())
    assert "merger" not in read_log()


def test_opening_a_good_key_or_picture_reports_no_failure(tmp_path, monkeypatch):
    reported = []
    monkeypatch.setattr(errors, "failure_listeners", [reported.append])
    Image.new("RGB", (8, 8)).save(tmp_path / "slide.png")
    open_picture(tmp_path / "slide.png")
    SigningKey.create(tmp_path / "packs.key")
    assert reported == []


def test_a_native_crash_is_logged_even_after_the_log_has_rotated():
    python(f"import os\nlog_event('x' * {MOST_BYTES}); log_event('rotated')\ndef fault(): os.abort()\nfault()").wait()
    assert re.search(r"rotated\nFatal Python error(.*\n)+.*line 4 in fault", read_log())


def test_several_processes_lose_and_tear_nothing_and_the_log_stays_small(home):
    code = "for number in range(100): log_event(f'{name} {{number}} ' + 'x' * 700)"
    for process in [python(code.format(name=name)) for name in "abcd"]:
        assert process.wait() == 0
    entries = [re.fullmatch(r".*\] (\w \d+) x{700}", line)[1] for line in read_log().splitlines()]
    assert sorted(entries) == sorted(f"{name} {number}" for name in "abcd" for number in range(100))
    for number in range(20):
        log_event(f"{number} {'x' * 50_000}")
    assert "] 19 x" in read_log()
    assert sum(file.stat().st_size for file in home.iterdir()) < 3 * MOST_BYTES


def test_what_repeats_does_not_push_out_the_rest():
    for _ in range(100):
        log_event("again")
    assert read_log().count("again") in (1, 2)  # The minute may turn.


def test_a_full_disk_costs_only_the_entry():
    log_event("before")
    with full_disk():
        log_event("during")
    log_event("after")
    assert [line.split()[-1] for line in read_log().splitlines()] == ["before", "after"]


def test_a_data_folder_that_cannot_be_made_stops_nothing(home):
    home.write_text("In the way")
    assert python("SurtitleError('It failed.')").wait() == 0


def test_the_log_goes_on_though_its_older_part_cannot_be_written(home):
    (home / "surtitle.log.1").mkdir(parents=True)
    log_event("x" * MOST_BYTES)
    log_event("after")
    assert [line.split()[-1] for line in read_log().splitlines()] == ["after"]


def test_a_lock_that_never_comes_is_not_waited_for_at_each_repeat(monkeypatch):
    def refuse(lock, *_, **__):
        waits.append(lock)
        raise filelock.Timeout(lock.lock_file)

    waits = []
    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    for _ in range(100):
        log_event("again")
    assert len(waits) in (1, 2)  # The minute may turn.


@pytest.mark.parametrize("stream", [1, 2])
def test_the_log_does_not_take_the_place_of_a_closed_stream(stream):
    code = f"import os; os.close({stream}); {START}log_event('started'); os.write({stream}, b'Our merger')"
    subprocess.run([sys.executable, "-c", code])
    assert read_log().endswith("started\n")
