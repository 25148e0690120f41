"""Sound on Windows, which has two defaults: the console device, and the communications device for calls."""

import time
from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import Protocol

import numpy as np

from surtitle.api.speech import SAMPLE_RATE, Samples
from surtitle.platforms.audio.interface import Device, cannot_record
from surtitle.platforms.audio.pauses import PauseFiller

_BUFFER_SECONDS = 1
_SECONDS_BETWEEN_READS = 0.04
_LONGEST_WAIT = SAMPLE_RATE // 4
_BETWEEN_IDS = "\n"


class Stream(Protocol):
    def read(self) -> Samples:
        """All that has come since the last call, which may be nothing."""


class Endpoint(Protocol):
    id: str

    @property
    def name(self) -> str: ...

    def is_used_by_another_program(self) -> bool: ...


class Endpoints(Protocol):
    """Whatever fails raises OSError."""

    def all(self, loopback: bool) -> Sequence[Endpoint]: ...

    def default(self, loopback: bool, for_calls: bool) -> Endpoint: ...

    def open(self, endpoint_id: str, loopback: bool, buffer_seconds: int) -> Stream: ...


class WindowsSound:
    def __init__(self, endpoints: Endpoints) -> None:
        self._endpoints = endpoints

    def devices(self) -> list[Device]:
        found = []
        for loopback in (True, False):
            for endpoint in self._endpoints.all(loopback):
                with suppress(OSError):  # It was unplugged just now.
                    found.append(Device(endpoint.id, endpoint.name, loopback))
        return found

    def default(self, loopback: bool) -> Device | None:
        """During a call, the call's microphone, or both loudspeakers: a shared video may play on the console one.

        At other times the communications device stays closed, because opening a Bluetooth headset cuts off its music.
        """
        try:
            usual, for_calls = (self._endpoints.default(loopback, each) for each in (False, True))
            chosen = [usual]
            if for_calls.id != usual.id and _may_be_in_a_call(for_calls):
                chosen = [usual, for_calls] if loopback else [for_calls]
            ids, names = [each.id for each in chosen], [each.name for each in chosen]
            return Device(_BETWEEN_IDS.join(ids), ", ".join(names), loopback)
        except OSError:  # There is no such device.
            return None

    def record(self, device: Device) -> Generator[Samples, None, None]:
        try:
            ids = device.id.split(_BETWEEN_IDS)
            streams = [self._endpoints.open(each, device.loopback, _BUFFER_SECONDS) for each in ids]
            # A microphone that gives nothing has hung, which must not pass for silence.
            yield from _mixed([_Loopback(each) for each in streams] if device.loopback else streams)
        except (OSError, ValueError) as error:
            raise cannot_record(device) from error


def _may_be_in_a_call(endpoint: Endpoint) -> bool:
    try:
        return endpoint.is_used_by_another_program()
    except OSError:
        return True


class _Loopback:
    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._pauses = PauseFiller(time.monotonic(), _BUFFER_SECONDS)

    def read(self) -> Samples:
        return self._pauses.fill(self._stream.read(), time.monotonic())


def _mixed(streams: Sequence[Stream]) -> Generator[Samples, None, None]:
    """Each device has its own clock, so one is waited for only so long."""
    waiting: list[Samples] = [np.zeros(0, np.float32) for _ in streams]
    while True:
        time.sleep(_SECONDS_BETWEEN_READS)
        waiting = [np.concatenate([old, stream.read()]) for old, stream in zip(waiting, streams, strict=True)]
        if count := max(min(map(len, waiting)), max(map(len, waiting)) - _LONGEST_WAIT):
            block = np.zeros(count, np.float32)
            for each in waiting:
                block[: len(each)] += each[:count]
            waiting = [each[count:] for each in waiting]
            yield block
