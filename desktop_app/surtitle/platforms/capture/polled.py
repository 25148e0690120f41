"""What Windows and macOS share: they tell only a message loop of changes to the stacking order, or nobody."""

from collections.abc import Callable, Sequence

from surtitle.platforms.capture.latest_frame import Waker
from surtitle.platforms.capture.layers import Layer

_SECONDS_BETWEEN_LOOKS = 0.1


class PolledDesktop:
    allows_overlay = True
    picks_source_itself = False

    def __init__(self, read_layers: Callable[[], list[Layer]]) -> None:
        self._read_layers = read_layers
        self.layers = read_layers()
        self.waker = Waker()

    def wait(self, seconds: float | None, also: Sequence[int] = ()) -> bool:
        self.waker.wait(_SECONDS_BETWEEN_LOOKS if seconds is None else min(seconds, _SECONDS_BETWEEN_LOOKS), also)
        before, self.layers = self.layers, self._read_layers()
        return self.layers != before

    def close(self) -> None:
        self.waker.close()
