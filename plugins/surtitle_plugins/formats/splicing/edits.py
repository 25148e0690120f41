"""Replaces parts of a text."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from surtitle.api import Language
from surtitle.api.documents import Content, Passage, Source, words_of
from surtitle.api.encoding import Decoded
from surtitle_plugins.formats.splicing.files import TextDocument

BESIDE = " / "
"""Parts the two languages where there is room for one line only."""


class Edit(NamedTuple):
    start: int
    end: int
    text: str


Settings = Callable[[Language], Iterable[Edit]]


class Edited:
    """A text with edits, read by the original's positions. An edit hides those inside it."""

    def __init__(self, text: str, edits: Iterable[Edit] = ()) -> None:
        self._text = text
        self._edits = sorted(edits, key=lambda edit: (edit.start, edit.end > edit.start, -edit.end))

    def __str__(self) -> str:
        return self.copy(0, len(self._text) + 1)

    def copy(self, start: int, end: int) -> str:
        parts = []
        first, last = (bisect_left(self._edits, edge, key=lambda edit: edit.start) for edge in (start, end))
        for edit in self._edits[first:last]:
            if edit.start >= start:
                parts += [self._text[start : edit.start], edit.text]
                start = edit.end
        return "".join(parts) + self._text[start:end]


@dataclass(frozen=True)
class Writing:
    target: Language
    bilingual: bool
    copy: Callable[[int, int], str]
    """A part of the original, with its fields translated."""


class LocatedPassage(Protocol):
    """Where a passage stands."""

    @property
    def passage(self) -> Passage: ...

    def edit(self, translation: Content, writing: Writing) -> Edit: ...


@dataclass(frozen=True)
class Field:
    """Text that can hold no marks, such as alt text. It may stand in the markup of another passage."""

    passage: Passage
    start: int
    end: int
    escape: Callable[[str], str]

    def edit(self, translation: Content, writing: Writing) -> Edit:
        original = words_of(self.passage.content) + BESIDE if writing.bilingual else ""
        return Edit(self.start, self.end, self.escape(original + words_of(translation)))


def direction_of(language: Language) -> str:
    return "rtl" if language.right_to_left else "ltr"


def splice(
    text: str,
    located: Sequence[LocatedPassage],
    translations: Sequence[Content | None],
    target: Language,
    bilingual: bool,
    settings: Iterable[Edit] = (),
) -> str:
    """`settings` are language tags and the like, which change only if the output is in the target alone."""
    done = [(item, each) for item, each in zip(located, translations, strict=True) if each is not None]
    edits = list(settings) if done and not bilingual else []
    for fields in (True, False):
        writing = Writing(target, bilingual, Edited(text, edits).copy)
        edits += [item.edit(each, writing) for item, each in done if isinstance(item, Field) == fields]
    return str(Edited(text, edits))


class SplicedDocument(TextDocument):
    def __init__(self, source: Source, file: Decoded, located: Sequence[LocatedPassage], *settings: Settings) -> None:
        super().__init__(source, file)
        self._located, self._settings = located, settings
        self.passages = [item.passage for item in located]

    def _text(self, translations: Sequence[Content | None], target: Language, bilingual: bool) -> str:
        settings = (edit for each in self._settings for edit in each(target))
        return splice(self._file.text, self._located, translations, target, bilingual, settings)
