"""Rations the processor time that watching a moving source may take."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

# A playing video gets this share of a core. A slide change is over before the limit bites.
_SHARE_OF_A_CORE = 0.15
_CREDIT_SECONDS = 0.25 / _SHARE_OF_A_CORE
_MOST_DEBT_SECONDS = 0.1


class CpuBudget:
    def __init__(self) -> None:
        self._paid_until = 0.0

    @property
    def is_spent(self) -> bool:
        return self._paid_until - time.monotonic() > _CREDIT_SECONDS

    @contextmanager
    def spending(self) -> Iterator[None]:
        started, worked = time.monotonic(), time.thread_time()
        yield
        paid_until = max(self._paid_until, started) + (time.thread_time() - worked) / _SHARE_OF_A_CORE
        self._paid_until = min(paid_until, time.monotonic() + _CREDIT_SECONDS + _MOST_DEBT_SECONDS)
