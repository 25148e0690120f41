"""One window for each data folder. A later launch hands its request to the first, and ends."""

import ctypes
import json
import secrets
import sys
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel
from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from surtitle.api import SurtitleError
from surtitle.platforms.hotkeys.actions import Action
from surtitle.storage.files import explaining_write_errors, write_atomically

_SECONDS_FOR_AN_ANSWER = 30
_ANY_PROCESS = -1


class Launch(BaseModel):
    """What the user asked for by starting Surtitle."""

    version: int = 1
    files: list[str] = []
    """Absolute paths."""
    action: Action | None = None
    tray: bool = False


class SingleInstance(QObject):
    launched = Signal(object)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._address = folder / "window.address"
        # The system frees the lock when its owner dies, so a crash leaves nothing in the way.
        self._lock = FileLock(folder / "window.lock", blocking=False)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, launch: Launch) -> bool:
        """False if a running Surtitle has taken the launch. One that is still starting or quitting is waited for."""
        deadline = time.monotonic() + _SECONDS_FOR_AN_ANSWER
        while (seconds := deadline - time.monotonic()) > 0:
            if self._become_the_first():
                return True
            if self._hand_over(launch, round(1000 * seconds)):
                return False
            time.sleep(0.05)
        raise SurtitleError("Surtitle is already running, but does not answer. End it, then try again.")

    def stop_listening(self) -> None:
        self._server.close()
        for connection in self._server.findChildren(QLocalSocket):
            connection.abort()

    def close(self) -> None:
        self.stop_listening()
        self._lock.release()

    def _become_the_first(self) -> bool:
        with explaining_write_errors(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire()
            except Timeout:
                return False
        if not self._server.listen(f"surtitle-{secrets.token_hex(8)}"):
            raise SurtitleError("Surtitle cannot listen for files to open: {server}.", self._server.errorString())
        write_atomically(self._address, self._server.fullServerName().encode())
        return True

    def _hand_over(self, launch: Launch, milliseconds: int) -> bool:
        connection = QLocalSocket()
        with suppress(FileNotFoundError):  # The first has only just taken the lock.
            connection.connectToServer(self._address.read_bytes().decode(errors="replace"))
        if not connection.waitForConnected(milliseconds):
            return False
        if sys.platform == "win32":
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        connection.write(json.dumps(launch.model_dump()).encode() + b"\n")
        connection.flush()
        return connection.waitForReadyRead(milliseconds)

    def _accept(self) -> None:
        connection = self._server.nextPendingConnection()
        connection.disconnected.connect(connection.deleteLater)
        connection.readyRead.connect(lambda: self._read(connection))
        self._read(connection)

    def _read(self, connection: QLocalSocket) -> None:
        if not connection.canReadLine():
            return
        try:
            launch = Launch.model_validate(json.loads(bytes(connection.readLine().data())))
        except ValueError:  # From another release. Showing the window is the best guess.
            launch = Launch()
        connection.write(b"\n")
        connection.flush()
        self.launched.emit(launch)
