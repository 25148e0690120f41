"""What goes into the translation service, and what comes out."""

import uuid
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from surtitle.api import Language, Notice, Priority
from surtitle.models.languages import ENGLISH
from surtitle.translation.detection import detect_languages, foreign_part
from surtitle.translation.prose import is_prose
from surtitle.translation.results import Result


@dataclass(frozen=True)
class LanguagePair:
    source: Language | None
    """None to detect it."""
    target: Language


@dataclass(eq=False)
class Scope:
    """A deck, a document or a meeting."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    topic: str = ""
    lasting: bool = False
    """It will be met again under the same id, and can be forgotten by that id."""
    private: bool = False
    """Its machine translations are never written to disk."""


@dataclass(frozen=True, eq=False)
class Segment:
    """One request. It is its own handle: two segments with the same text are still two."""

    text: str
    source: Language | None
    """None for what is not prose."""
    target: Language
    leads: bool = False
    priority: Priority = Priority.SCREEN
    scope: Scope = field(default_factory=Scope)
    before: tuple[str, ...] = ()
    presumed: Language | None = None
    """For a label such as R&D, which is not prose but may have a term or a correction."""
    provisional: bool = False
    """Part of a sentence that is still being spoken. It gets one attempt, and is not remembered."""
    on_show: str = ""
    """The opening of an earlier translation. It is kept where the model nearly agrees; that is not remembered."""

    @property
    def left_alone(self) -> bool:
        return self.source in (None, self.target)


@dataclass(frozen=True)
class Translation:
    segment: Segment
    result: Result
    """All of it so far."""
    final: bool = False
    cached: bool = False
    """The engine was not called."""
    corrected: bool = False
    error: Notice | None = None
    """Why the text is still the original."""

    @property
    def text(self) -> str:
        return self.result.text

    @property
    def withheld(self) -> bool:
        """The engine works, but what it wrote for this text was not fit to show. The findings say why."""
        return bool(self.error and self.result.findings)

    def as_json(self) -> dict[str, object]:
        error = self.error and self.error.message
        texts = {"source": self.segment.text, "translation": self.text}
        return texts | self.result.as_json() | {"corrected": self.corrected, "error": error}


def segments_for(
    texts: Sequence[str],
    pair: LanguagePair,
    surroundings: Sequence[str] = (),
    scope: Scope | None = None,
    priority: Priority = Priority.SCREEN,
) -> list[Segment]:
    """`surroundings` came before the texts. They help to tell the language, and are context."""
    sources = detect_languages(texts, surroundings) if pair.source is None else _stated(texts, pair)
    for index, text in enumerate(texts):
        if sources[index] == pair.target and (other := foreign_part(text, pair.target)):
            sources[index] = other
    scope = scope or Scope()
    recent = deque(filter(is_prose, surroundings[-8:]), maxlen=3)
    usual = pair.source or next((each for each in sources if each not in (None, pair.target)), ENGLISH)
    segments = []
    for text, source in zip(texts, sources, strict=True):
        presumed = usual if source is None and usual != pair.target and any(map(str.isalpha, text)) else None
        segments.append(Segment(text, source, pair.target, False, priority, scope, tuple(recent), presumed))
        if source:
            recent.append(text)
    return segments


def _stated(texts: Sequence[str], pair: LanguagePair) -> list[Language | None]:
    """The user's word holds, except for text that is plainly in the target language already."""
    assert pair.source
    sources: list[Language | None] = []
    for text in texts:
        telling = len(text.split()) >= 5 or pair.source.script != pair.target.script
        already_done = telling and detect_languages([text]) == [pair.target]
        sources.append(pair.target if already_done else pair.source if is_prose(text) else None)
    return sources
