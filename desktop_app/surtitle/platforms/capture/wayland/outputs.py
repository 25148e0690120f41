"""Asks the compositor where its screens are. No portal says, and the command line has no Qt to ask."""

import itertools
import os
import socket
import struct
from collections.abc import Iterator
from pathlib import Path

from surtitle.api import Box, SurtitleError
from surtitle.platforms.capture.screens import Screen, lay_out

_SECONDS_FOR_A_REPLY = 5
_DISPLAY = 1
# Requests and events are numbered by their order in wayland.xml and xdg-output-unstable-v1.xml.
_SYNC, _GET_REGISTRY, _BIND, _GET_XDG_OUTPUT = 0, 1, 0, 1
_GLOBAL, _MODE, _LOGICAL_POSITION, _LOGICAL_SIZE = 0, 1, 0, 1
_MODE_CURRENT = 0x1


def read_screens() -> list[Screen]:
    """Wayland has no primary screen, so the leftmost comes first."""
    name = os.environ["WAYLAND_DISPLAY"]
    try:
        with socket.socket(socket.AF_UNIX) as connection:  # type: ignore[attr-defined, unused-ignore]
            connection.settimeout(_SECONDS_FOR_A_REPLY)
            connection.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", "")) / name))
            return lay_out(sorted(_measure_outputs(_Wire(connection))))
    except (OSError, struct.error) as error:
        raise SurtitleError("Cannot open the display “{name}”.", name) from error


class _Wire:
    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._ids = itertools.count(_DISPLAY + 1)

    def create(self, parent: int, request: int, before: bytes = b"", after: bytes = b"") -> int:
        """Sends a request that makes an object, whose id goes between the other arguments."""
        new = next(self._ids)
        body = before + struct.pack("=I", new) + after
        self._connection.sendall(struct.pack("=II", parent, (8 + len(body)) << 16 | request) + body)
        return new

    def events(self) -> Iterator[tuple[int, int, bytes]]:
        """The sender, number and arguments of each answer to the requests so far."""
        done = self.create(_DISPLAY, _SYNC)
        with self._connection.makefile("rb") as stream:
            while True:
                sender, size_and_number = struct.unpack("=II", stream.read(8))
                arguments = stream.read((size_and_number >> 16) - 8)
                if sender == done:
                    return
                yield sender, size_and_number & 0xFFFF, arguments


def _measure_outputs(wire: _Wire) -> Iterator[tuple[Box, float]]:
    registry = wire.create(_DISPLAY, _GET_REGISTRY)
    offers = [arguments for sender, event, arguments in wire.events() if (sender, event) == (registry, _GLOBAL)]

    def bind(interface: bytes) -> list[int]:
        # An offer is a number, the interface's name and a version. Binding repeats it, here with version 1.
        wanted = (offer for offer in offers if offer[8:].startswith(interface + b"\0"))
        return [wire.create(registry, _BIND, offer[:-4] + struct.pack("=I", 1)) for offer in wanted]

    outputs = {
        output: wire.create(manager, _GET_XDG_OUTPUT, after=struct.pack("=I", output))
        for manager in bind(b"zxdg_output_manager_v1")
        for output in bind(b"wl_output")
    }
    answers = {}
    for sender, event, arguments in wire.events():
        numbers = [number for (number,) in struct.iter_unpack("=i", arguments)]
        if sender not in outputs or (event == _MODE and numbers[0] & _MODE_CURRENT):
            answers[sender, event] = numbers
    for output, placement in outputs.items():
        points = Box(*answers[placement, _LOGICAL_POSITION], *answers[placement, _LOGICAL_SIZE])
        # The longer sides are compared, because a mode is given before the screen is turned.
        yield points, max(answers[output, _MODE][1:3]) / max(points[2:])
