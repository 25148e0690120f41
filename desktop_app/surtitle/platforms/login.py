"""Starting Surtitle in the tray when the user logs in. The system's own record is the setting."""

import os
import plistlib
import re
import subprocess
import sys
from pathlib import Path

from surtitle.api import SurtitleError
from surtitle.storage.files import explaining_write_errors, write_atomically

_RUN_KEY, _RUN_VALUE = r"Software\Microsoft\Windows\CurrentVersion\Run", "Surtitle"
_AGENT = "org.surtitle.Surtitle"

if sys.platform == "win32":
    import winreg

    def starts_at_login() -> bool:
        try:
            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
                return bool(winreg.QueryValueEx(key, _RUN_VALUE)[0])
        except FileNotFoundError:
            return False

    def start_at_login(wanted: bool) -> None:
        try:
            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
                if wanted:
                    winreg.SetValueEx(key, _RUN_VALUE, 0, winreg.REG_SZ, subprocess.list2cmdline(_command()))
                elif starts_at_login():
                    winreg.DeleteValue(key, _RUN_VALUE)
        except OSError as error:
            raise SurtitleError("Cannot change what starts at login: {cause}.", error.strerror) from error

else:
    import platformdirs

    def _entry() -> Path:
        agent = Path.home() / "Library" / "LaunchAgents" / f"{_AGENT}.plist"
        return agent if sys.platform == "darwin" else platformdirs.user_config_path() / "autostart" / "surtitle.desktop"

    def starts_at_login() -> bool:
        return _entry().exists()

    def start_at_login(wanted: bool) -> None:
        command = _command()
        if home := os.environ.get("SURTITLE_HOME"):
            command = ["/usr/bin/env", f"SURTITLE_HOME={Path(home).expanduser().absolute()}", *command]
        if wanted:
            write_atomically(_entry(), (_launch_agent if sys.platform == "darwin" else _desktop_entry)(command))
        else:
            with explaining_write_errors(_entry()):
                _entry().unlink(missing_ok=True)


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--tray"]
    without_console = Path(sys.executable).with_name("pythonw.exe")
    return [str(without_console) if without_console.exists() else sys.executable, "-m", "surtitle", "--tray"]


def _launch_agent(command: list[str]) -> bytes:
    # Without a process type, launchd throttles the processor and the disk.
    return plistlib.dumps(
        {"Label": _AGENT, "ProgramArguments": command, "RunAtLoad": True, "ProcessType": "Interactive"}
    )


def _desktop_entry(command: list[str]) -> bytes:
    quoted = " ".join('"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"' for word in command)
    escaped = quoted.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")
    return os.fsencode(f"[Desktop Entry]\nType=Application\nName=Surtitle\nIcon=surtitle\nExec={escaped}\n")
