"""The watch that every end-to-end test keeps on the product's stderr."""

import subprocess

import pytest

from tests.support.desktop import SURTITLE

FAULTS = {
    "a thread": "import threading; thread = threading.Thread(target=lambda: 1 / 0); thread.start(); thread.join()",
    "a slot": "from PySide6.QtCore import QObject as Q; q = Q(); q.destroyed.connect(lambda: 1 / 0); del q",
    "a warning": "from PySide6.QtCore import QTimer; QTimer().start(1)",
    "a banner": "from surtitle.api.errors import notice_for\ntry: 1 / 0\nexcept Exception as error: notice_for(error)",
    "a crash": "import os; os.abort()",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found_though_stderr_is_thrown_away(logs, tmp_path, fault):
    # The command line imports it from the working folder.
    (tmp_path / "typer.py").write_text(f"{FAULTS[fault]}\nraise SystemExit")
    subprocess.run(SURTITLE, cwd=tmp_path, stderr=subprocess.DEVNULL)
    assert len(logs.faulty()) == 1
    for log in logs.folder.iterdir():
        log.unlink()


def test_a_plain_message_passes_and_still_reaches_the_test(logs):
    command = [*SURTITLE, "text", "Hi", "--to", "xx"]
    subprocess.run(command, stderr=subprocess.DEVNULL)
    result = subprocess.run(command, capture_output=True, text=True)
    assert "Unknown language" in result.stderr
    assert logs.faulty() == []
    assert [log.read_text() for log in logs.folder.iterdir()] == [result.stderr] * 2
