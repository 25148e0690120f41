"""Chooses how many rows a step has, by timing the steps on this machine.

llama.cpp's kernels multiply four rows at once, and the rest one by one. On a recent CPU four cost little more than two.
On an old one every row costs the same, and rows that only fill a group are a waste. With our kernels, the first few
rows are nearly free, and each further one costs the same.
"""

from collections import defaultdict

GROUP = 4
_TRIES = 2
_STEPS_REMEMBERED = 200
"""Other work comes and goes, so a size that has lost is tried again."""
_WORTH_WAITING = 0.92


class RowPlanner:
    def __init__(self) -> None:
        self._seconds: dict[int, list[float]] = defaultdict(list)
        self._steps = 0
        self._right, self._proposed = GROUP / 2, float(GROUP)

    def note_step(self, rows: int, seconds: float) -> None:
        self._steps += 1
        if self._steps % _STEPS_REMEMBERED == 0:
            self._seconds.clear()
            self._right, self._proposed = (self._right + GROUP / 2) / 2, (self._proposed + GROUP) / 2
        self._seconds[rows].append(seconds)

    def note_draft(self, proposed: int, right: int) -> None:
        """Of a rough draft's tokens."""
        self._proposed += proposed
        self._right += right

    def at_once(self, jobs: int) -> int:
        """How many of them to step. The others wait their turn."""
        whole = jobs - jobs % GROUP
        if whole in (0, jobs) or not self._time(jobs):
            return jobs
        return whole if self._time(whole) / whole < _WORTH_WAITING * self._time(jobs) / jobs else jobs

    def spare_for_drafts(self, rows: int) -> int:
        spare = -rows % GROUP
        return spare if self._pays(rows, spare, self._right / self._proposed) else 0

    def pads(self, rows: int) -> bool:
        """Whether it is quicker with one more row, which is thrown away."""
        return rows % GROUP == GROUP - 1 and self._pays(rows, 1, 0)

    def _pays(self, rows: int, more: int, share_useful: float) -> bool:
        return self._time(rows + more) * rows <= self._time(rows) * (rows + share_useful * more)

    def _time(self, rows: int) -> float:
        """The best, since other work only ever adds to it. A size counts as free until it has been tried."""
        times = self._seconds[rows]
        return min(times) if len(times) >= _TRIES else 0
