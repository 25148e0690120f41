"""What a speech recogniser plugin provides. It is made from a `RecogniserSetup`, in a child process."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

SAMPLE_RATE = 16_000

# Mono 32-bit floats at SAMPLE_RATE.
if TYPE_CHECKING:
    from numpy.typing import NDArray

    Samples: TypeAlias = NDArray[Any]
else:
    Samples = Any


@dataclass(frozen=True)
class RecogniserSetup:
    model_path: Path
    threads: int
    use_gpu: bool = True


@dataclass(frozen=True)
class Hearing:
    """One stretch of speech to write down. Languages are Surtitle's codes."""

    samples: Samples
    language: str | None = None
    """None to detect it."""
    leanings: Mapping[str, float] = field(default_factory=dict)
    """Factors for the likelihood of languages, when detecting."""
    settled: str = ""
    """How the text begins, unless it turns out not to be in `settled_language`."""
    settled_language: str | None = None
    before: str = ""
    """What was said just before this audio, in `settled_language`."""
    terms: tuple[str, ...] = ()
    finished: bool = True
    """The speaker has paused. Otherwise the audio may end in the middle of a word, and speed counts most."""
    thorough: bool = False
    """Nobody is waiting."""
    languages: tuple[str, ...] = ()
    """The only ones to detect, or none for any."""
    phrases: tuple[tuple[float, float], ...] = ()
    """From when to when a voice sounds, in seconds. Any may begin another language, even if `language` is given."""

    @property
    def likeliest_language(self) -> str | None:
        return self.language or max(self.leanings, key=self.leanings.__getitem__, default=None)


@dataclass(frozen=True, slots=True)
class Word:
    """A word, or a piece of one, with any space before it. Times are in seconds."""

    text: str
    start: float
    end: float


@dataclass(frozen=True)
class Heard:
    text: str
    """Empty if it was not speech."""
    language: str
    certainty: float = 1.0
    """The probability of the language, without the leanings."""
    words: tuple[Word, ...] = ()
    """The text in pieces, timed from the first sample. Without them, it is spread evenly."""
    unclear: tuple[tuple[float, float], ...] = ()
    """From when to when somebody seems to speak, and the text has no words for it."""
    changes_at: float | None = None
    """Instead of any text: the pause after which `language` is spoken. Each side is then heard alone."""


class Recogniser(Protocol):
    @property
    def device(self) -> str: ...

    def hear(self, hearing: Hearing, is_stale: Callable[[], bool]) -> Heard | None:
        """May give up, with None, once `is_stale` says so."""
