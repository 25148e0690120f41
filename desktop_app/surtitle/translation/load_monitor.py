"""Notices when the machine is hot, low on battery or falling behind."""

import time
from collections import deque
from contextlib import suppress

import psutil

from surtitle.api import msg

_SECONDS_BETWEEN_LOOKS = 30
_LOW_BATTERY, _HOT = 20, 95
_SLOW_SECONDS = 20
_SLOW_IN_A_ROW = 3
_SECONDS_TO_RECOVER = 300

BEHIND = msg("Translation is falling behind")


def machine_overload() -> str | None:
    with suppress(OSError, RuntimeError):
        battery = psutil.sensors_battery()
        if battery and battery.power_plugged is False and battery.percent < _LOW_BATTERY:
            return msg("The battery is low")
        sensors = psutil.sensors_temperatures() if hasattr(psutil, "sensors_temperatures") else {}
        if any(each.current >= (each.critical or _HOT + 5) - 5 for group in sensors.values() for each in group):
            return msg("This computer is hot")
    return None


class LoadMonitor:
    def __init__(self) -> None:
        self._next_look = 0.0
        self._slow: deque[float] = deque(maxlen=_SLOW_IN_A_ROW)
        self._reason: str | None = None
        self._until = 0.0

    def note_wait(self, asked_at: float) -> None:
        """A live request has been answered. Those asked together count once."""
        if time.monotonic() - asked_at < _SLOW_SECONDS:
            if not self._slow or asked_at > self._slow[-1]:
                self._slow.clear()
        elif asked_at not in self._slow:
            self._slow.append(asked_at)

    def note_lag(self) -> None:
        """A caller has found for itself that translation is too slow."""
        self._reason, self._until = BEHIND, time.monotonic() + _SECONDS_TO_RECOVER

    def reason(self) -> str | None:
        """Holds for some minutes after the cause has gone, so that the engine does not flap."""
        now = time.monotonic()
        cause = BEHIND if len(self._slow) == _SLOW_IN_A_ROW else None
        if cause:
            self._slow.clear()
        if now >= self._next_look:
            self._next_look = now + _SECONDS_BETWEEN_LOOKS
            cause = machine_overload() or cause
        if cause:
            self._reason, self._until = cause, now + _SECONDS_TO_RECOVER
        return self._reason if now < self._until else None
