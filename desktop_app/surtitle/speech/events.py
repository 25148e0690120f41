"""What a caption session tells its listener."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from surtitle.api import Notice, msg
from surtitle.api.speech import Word
from surtitle.translation.segments import Translation

UNTRANSLATED = msg("Not translated")
UNCLEAR = msg("[unclear]")
"""The whole text, in every language, of speech that was heard but not understood."""
QUICK_MARK = "≈"


class Speaker(StrEnum):
    """Known only when both the microphone and the computer's sound are captioned."""

    UNKNOWN = ""
    YOU = "you"
    OTHERS = "others"

    @property
    def label(self) -> str:
        return self and msg("You" if self is Speaker.YOU else "Others")


@dataclass(frozen=True)
class Wording:
    language: str
    text: str
    settled: int
    """How many of its characters are unlikely to change."""
    error: str | None = None
    """Why a translation is still the original."""
    withheld: bool = field(default=False, compare=False)
    """The engine works, and the fault lay in its answer to this text. It is not stored."""
    quick: bool = False
    """The quick model's wording stands, because the main one's did not come in time."""

    @classmethod
    def whole(cls, language: str, text: str, error: str | None = None, quick: bool = False) -> "Wording":
        """A stored error is English, and is translated again if it had no arguments."""
        return cls(language, text, len(text), error and msg(error), quick=quick)

    @classmethod
    def of(cls, translation: Translation) -> "Wording":
        segment, error = translation.segment, translation.error
        if not (error or translation.text.strip()):
            error = Notice("The model gave no answer.")
        text = segment.text if error else translation.text
        withheld = translation.withheld or error is not translation.error
        return cls(segment.target.code, text, len(text), error.message if error else None, withheld, translation.quick)

    def marked(self, localised: Callable[[str], str] = str) -> str:
        """An original must not pass for a translation. `localised` puts the mark into the interface's language."""
        if self.error:
            return f"[{localised(UNTRANSLATED)}] {self.text}"
        return f"{QUICK_MARK} {self.text}" if self.quick else self.text


@dataclass(frozen=True)
class Caption:
    """It replaces any earlier caption with its id."""

    id: int
    start: float
    end: float
    source: Wording
    translations: tuple[Wording, ...] = ()
    speaker: Speaker = Speaker.UNKNOWN
    final: bool = False
    voice: int | None = None
    """From 1, where voices are told apart."""
    words: tuple[Word, ...] = field(default=(), compare=False)
    """A final's spoken words, which join into its source, on the meeting's clock."""

    @property
    def is_unclear(self) -> bool:
        return self.source.text == UNCLEAR

    @property
    def translation(self) -> Wording:
        return self.translations[0] if self.translations else self.source

    def wordings(self, with_source: bool) -> list[Wording]:
        """What to show, each text once."""
        wanted = (self.source, *self.translations) if with_source or not self.translations else self.translations
        distinct = {each.text: each for each in wanted if each.text}
        return list((distinct | {each.text: each for each in wanted if each.error}).values())

    def as_json(self) -> dict[str, object]:
        return {
            "event": "caption",
            "id": self.id,
            "start": round(self.start, 2),
            "end": round(self.end, 2),
            "source": self.source.text,
            "translation": self.translation.text,
            "final": self.final,
            "language": self.source.language,
            "speaker": self.speaker.value or None,
            "settled": {"source": self.source.settled, "translation": self.translation.settled},
            "translations": {each.language: each.text for each in self.translations},
            "error": next((each.error for each in self.translations if each.error), None),
            "untranslated": [each.language for each in self.translations if each.error],
            "quick": any(each.quick for each in self.translations),
            "unclear": self.is_unclear,
            **({"voice": self.voice} if self.voice else {}),
        }


@dataclass(frozen=True)
class Delayed:
    """A finished sentence still awaits its translation. This is what to save of it until the final caption comes."""

    caption: Caption


@dataclass(frozen=True)
class Removed:
    id: int


@dataclass(frozen=True)
class Level:
    speaker: Speaker
    decibels: float


@dataclass(frozen=True)
class Trouble:
    """A source is missing or silent, or the captions are behind. The same event with `over` set ends it."""

    message: str
    over: bool = False


def change_of_trouble(before: str, now: str) -> list[Trouble]:
    """Each is a message, or empty. The new one comes first, so that all never seems well in between."""
    return [Trouble(each, over=each == before) for each in (now, before) if each and before != now]


@dataclass(frozen=True)
class Listening:
    """The recogniser is loaded."""


@dataclass(frozen=True)
class Ended:
    """Always the last event."""

    problem: Notice | None = None


CaptionEvent = Caption | Delayed | Removed | Level | Trouble | Listening | Notice | Ended
