"""The desktop portals on the session bus, through which a Wayland desktop grants capture and hotkeys."""

import secrets
import socket
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, HeaderFields, MatchRule, Message, Properties, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from surtitle.api import SurtitleError, msg, sentences

Options = dict[str, tuple[str, Any]]
"""Each value with its D-Bus type, such as {"types": ("u", 3)}."""

SECONDS_FOR_A_PERSON = 120.0
_SECONDS_FOR_A_REPLY = 10.0
_PREFIX = "org.freedesktop.portal"
_BUS_NAME, _PATH = f"{_PREFIX}.Desktop", "/org/freedesktop/portal/desktop"
_DESKTOP_ENTRY = "surtitle"
_INSTALL = msg("Install xdg-desktop-portal and your desktop's back end for it, then log in again.")


class PortalError(SurtitleError):
    """The portal is missing, has failed or does not answer."""


class RefusedError(PortalError):
    """The user, or the desktop on their behalf, said no."""


class Portal:
    """One interface, such as "ScreenCast", on a connection of its own. Use it on one thread.

    Raises PortalError if this desktop lacks it. Closing it ends its sessions and dismisses its dialogs.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._interrupted = False
        self._address = DBusAddress(_PATH, _BUS_NAME, f"{_PREFIX}.{name}")
        try:
            self._connection = open_dbus_connection(enable_fds=True, auth_timeout=_SECONDS_FOR_A_REPLY)
        except (KeyError, OSError, RuntimeError, ValueError) as error:
            raise PortalError("There is no session bus, so the {name} portal cannot be reached.", name) from error
        self._signals: deque[Message] = deque()
        try:
            self._register()
            self.version: int = self.property("version")
            for interface in (name, "Session"):
                self._connection.filter(self._subscribe(interface), queue=self._signals)
            self._responses = self._connection.filter(self._subscribe("Request"), queue=deque()).queue
        except PortalError as error:
            self.close()
            raise PortalError(sentences(msg("This desktop has no {name} portal.", name), _INSTALL)) from error

    def property(self, name: str) -> Any:
        return self._send(Properties(self._address).get(name))[0][1]

    def call(self, method: str, signature: str, *arguments: object) -> tuple[Any, ...]:
        """A method that answers at once."""
        return self._send(new_method_call(self._address, method, signature, arguments))

    def request(
        self,
        method: str,
        signature: str = "",
        *arguments: object,
        options: Options | None = None,
        seconds: float = SECONDS_FOR_A_PERSON,
    ) -> dict[str, Any]:
        """A method that may ask the user first. `signature` and `arguments` leave out its last one, the options."""
        (handle,) = self.call(method, f"{signature}a{{sv}}", *arguments, {"handle_token": _token(), **(options or {})})
        with self._explaining_failures():
            response = self._connection.recv_until_filtered(self._responses, timeout=seconds)
            while response.header.fields[HeaderFields.path] != handle:  # A late answer to an earlier request.
                response = self._connection.recv_until_filtered(self._responses, timeout=seconds)
        status, results = response.body
        if status:
            raise RefusedError("The request to the desktop's {name} portal was cancelled or refused.", self._name)
        return {key: value for key, (_, value) in results.items()}

    def create_session(self) -> str:
        """Returns its handle, which has the D-Bus type "o"."""
        return str(self.request("CreateSession", options={"session_handle_token": _token()})["session_handle"])

    def next_signal(self) -> tuple[str, tuple[Any, ...]]:
        """Waits for the name and arguments of this interface's next signal, or of a session's "Closed"."""
        with self._explaining_failures():
            signal = self._connection.recv_until_filtered(self._signals)
        return signal.header.fields[HeaderFields.member], signal.body

    def interrupt(self) -> None:
        """Any thread may call it. The call that is waiting, and every later one, raises InterruptedError."""
        self._interrupted = True
        with suppress(OSError):  # Already closed.
            self._connection.sock.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._connection.close()

    def _register(self) -> None:
        """Names us in dialogs and in stored permissions. Older portals lack this, and guess the name."""
        registry = self._address.with_interface("org.freedesktop.host.portal.Registry")
        with suppress(PortalError):
            self._send(new_method_call(registry, "Register", "sa{sv}", (_DESKTOP_ENTRY, {})))

    def _subscribe(self, interface: str) -> MatchRule:
        rule = MatchRule(type="signal", interface=f"{_PREFIX}.{interface}")
        self._send(message_bus.AddMatch(rule))
        return rule

    def _send(self, message: Message) -> tuple[Any, ...]:
        with self._explaining_failures():
            return tuple(unwrap_msg(self._connection.send_and_get_reply(message, timeout=_SECONDS_FOR_A_REPLY)))

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError as error:
            raise PortalError("The desktop's {name} portal does not answer.", self._name) from error
        except DBusErrorResponse as error:
            cause = error.data[0] if error.data else error.name
            raise PortalError("The desktop's {name} portal failed: {cause}.", self._name, cause) from error
        except OSError as error:
            if self._interrupted:
                raise InterruptedError from error
            raise PortalError("The connection to the desktop's portal was lost.") from error


def _token() -> tuple[str, str]:
    return "s", f"surtitle_{secrets.token_hex(8)}"
