"""What to give up when captions fall behind the speaker."""

from enum import IntEnum


class Degradation(IntEnum):
    """Each includes those before it."""

    NONE = 0
    NO_CONTEXT = 1
    NO_PARTIALS = 2
    SMALLER_MODEL = 3


_LAG_SECONDS = {Degradation.NO_CONTEXT: 3, Degradation.NO_PARTIALS: 6, Degradation.SMALLER_MODEL: 12}
_CALM_LAG_SECONDS = 1.5
_SECONDS_TO_RECOVER = 60
_SECONDS_FOR_A_MODEL_TO_CATCH_UP = 30


class Pace:
    def __init__(self) -> None:
        self.degradation = Degradation.NONE
        self._calm_since = self._last_step = 0.0

    def note(self, now: float, lag: float) -> bool:
        """`lag` is the age of the oldest sentence without a final caption.

        True if a step is due. The one to a smaller model is taken again for as long as it is not enough.
        """
        if lag > _CALM_LAG_SECONDS:
            self._calm_since = now
        stricter = Degradation(min(self.degradation + 1, Degradation.SMALLER_MODEL))
        may_step = stricter != self.degradation or now - self._last_step > _SECONDS_FOR_A_MODEL_TO_CATCH_UP
        if may_step and lag > _LAG_SECONDS[stricter]:
            self.degradation = stricter
        elif self.degradation and now - self._calm_since > _SECONDS_TO_RECOVER:
            self.degradation = Degradation(self.degradation - 1)
        else:
            return False
        self._calm_since = self._last_step = now
        return True
