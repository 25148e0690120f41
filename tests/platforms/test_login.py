import plistlib
import subprocess
import sys

import pytest

from surtitle.api import SurtitleError
from surtitle.platforms.login import start_at_login, starts_at_login
from tests.support.desktop import wait_for


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))


@pytest.mark.needs("GLib's gio")
def test_a_desktop_starts_the_entry_whatever_the_path_holds(tmp_path, home, monkeypatch):
    program = tmp_path / 'my "apps" $HOME 100% \\ü' / "surtitle"
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\necho "$SURTITLE_HOME $*" > {tmp_path}/out\n')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(program))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert not starts_at_login()
    start_at_login(True)
    assert starts_at_login()
    monkeypatch.delenv("SURTITLE_HOME")
    subprocess.run(["gio", "launch", tmp_path / "config" / "autostart" / "surtitle.desktop"], check=True)
    assert wait_for(lambda: (tmp_path / "out").exists() and (tmp_path / "out").read_text(), 10) == f"{home} --tray\n"
    for _ in range(2):
        start_at_login(False)
    assert not starts_at_login()


def test_a_mac_gets_a_launch_agent(tmp_path, monkeypatch):
    monkeypatch.delenv("SURTITLE_HOME")
    monkeypatch.setattr(sys, "platform", "darwin")
    start_at_login(True)
    (path,) = (tmp_path / "Library" / "LaunchAgents").iterdir()
    agent = plistlib.loads(path.read_bytes())
    assert (agent["Label"], agent["RunAtLoad"]) == (path.stem, True)
    assert agent["ProgramArguments"] == [sys.executable, "-m", "surtitle", "--tray"]


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "config").touch()
    with pytest.raises(SurtitleError, match=r"Cannot write .*surtitle\.desktop"):
        start_at_login(True)
