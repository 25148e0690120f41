"""Converts a file with LibreOffice, apart from any copy of it that the user has open."""

import os
import shutil
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from socket import socket
from tempfile import TemporaryDirectory

import psutil

from surtitle.api import SurtitleError

_PATIENCE_SECONDS = 600
_SECONDS_BETWEEN_LOOKS = 0.05
_USUAL_FOLDERS = (
    "/Applications/LibreOffice.app/Contents/MacOS",
    *(
        f"{os.environ[name]}/LibreOffice/program"
        for name in ("PROGRAMFILES", "PROGRAMFILES(X86)")
        if name in os.environ
    ),
)
_SETTINGS = (
    ("Office.Common/Security/Scripting", "DisableMacrosExecution", "true"),
    ("Office.Common/Security/Scripting", "BlockUntrustedRefererLinks", "true"),
    ("Office.Writer/Content/Update", "Link", "2"),  # Never.
    ("Office.Calc/Content/Update", "Link", "1"),  # Never.
    ("Inet/Settings", "ooInetProxyType", "2"),  # As set by hand.
)


def find_libreoffice() -> str | None:
    search = os.pathsep.join((*os.get_exec_path(), *_USUAL_FOLDERS))
    return shutil.which("soffice", path=search) or shutil.which("libreoffice", path=search)


def convert(
    program: str, content: bytes, suffix: str, to_suffix: str, file_name: str, stop: threading.Event | None = None
) -> bytes:
    """Works on a copy, because LibreOffice leaves a lock file beside what it opens. Setting `stop` makes it fail."""
    with TemporaryDirectory(prefix="surtitle-", ignore_cleanup_errors=True) as temporary, socket() as dead_end:
        # Impress fetches linked pictures whatever the settings say, so its proxy is a port of ours that never listens.
        dead_end.bind(("127.0.0.1", 0))
        folder = Path(temporary)
        source, profile = folder / f"document{suffix}", folder / "profile"
        source.write_bytes(content)
        (profile / "user").mkdir(parents=True)
        (profile / "user" / "registrymodifications.xcu").write_text(_profile(*dead_end.getsockname()), "utf-8")
        options = [f"-env:UserInstallation={profile.as_uri()}", "--headless", "--norestore"]
        command = [program, *options, "--convert-to", to_suffix[1:], "--outdir", temporary, str(source)]
        if not _finishes(command, stop or threading.Event()):
            minutes = _PATIENCE_SECONDS // 60
            raise SurtitleError(
                "LibreOffice did not finish converting {name} in {minutes} minutes.", file_name, minutes
            )
        if not (result := source.with_suffix(to_suffix)).exists():
            raise SurtitleError("LibreOffice could not convert {name}. The file may be damaged.", file_name)
        return result.read_bytes()


def _profile(proxy_host: str, proxy_port: int) -> str:
    proxies = [
        ("Inet/Settings", f"ooInet{protocol}Proxy{name}", str(value))
        for protocol in ("HTTP", "HTTPS", "FTP")
        for name, value in (("Name", proxy_host), ("Port", proxy_port))
    ]
    items = "".join(
        f'<item oor:path="/org.openoffice.{path}"><prop oor:name="{name}"><value>{value}</value></prop></item>'
        for path, name, value in (*_SETTINGS, *proxies)
    )
    return f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>'


def _finishes(command: list[str], stop: threading.Event) -> bool:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    silent, no_console = subprocess.DEVNULL, getattr(subprocess, "CREATE_NO_WINDOW", 0)
    with subprocess.Popen(command, stdin=silent, stdout=silent, stderr=silent, creationflags=no_console) as launcher:
        try:
            while launcher.poll() is None:
                if stop.wait(_SECONDS_BETWEEN_LOOKS) or time.monotonic() > deadline:
                    return False
            return True
        finally:
            # The work is done by a child, which would outlive the launcher.
            if launcher.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    for child in psutil.Process(launcher.pid).children(recursive=True):
                        child.kill()
                launcher.kill()
