"""What tells voices apart."""

from collections.abc import Sequence
from typing import Protocol

from surtitle.api.speech import Samples


class VoicePrinter(Protocol):
    """One thread calls `load`, `prints` and `close`. Any may call `interrupt`. A failure is a SurtitleError."""

    @property
    def likeness(self) -> tuple[float, float]:
        """The usual cosine between the prints of two strangers, and between two of one voice."""

    def load(self) -> None: ...

    def prints(self, clips: Sequence[Samples]) -> Samples:
        """A row of length 1 for each clip. A clip lasts from 0.2 to 2 s, at any loudness."""

    def interrupt(self) -> None: ...

    def close(self) -> None: ...
