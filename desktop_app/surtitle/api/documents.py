"""What a format plugin provides: a callable that takes a `Source` and returns a `Document`.

Its entry point is named after the file suffix that it opens, in lower case and without the dot.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, TypeAlias

from surtitle.api.errors import SurtitleError
from surtitle.api.geometry import Box
from surtitle.api.language import Language
from surtitle.api.ocr import Pixels
from surtitle.api.options import Options
from surtitle.api.speech import Word

MOST_BYTES = 500 * 10**6
MOST_UNPACKED_BYTES = 2 * 10**9
DEEPEST_NESTING = 200


@dataclass(frozen=True)
class Span:
    """Words with their own formatting. Ids are the plugin's own, and unique within a passage."""

    id: int
    content: Content
    essential: bool = False
    """A link, a tracked change or the like. Mere emphasis may be lost in translation; this may not."""


@dataclass(frozen=True)
class Anchor:
    """Something in a paragraph that is not translated, and always comes back."""

    id: int
    words: str = ""
    """What it shows, if it takes a word's place, as code or a field does. Empty for a note, a break or a picture."""


Content: TypeAlias = tuple[str | Span | Anchor, ...]
"""A string is always plain text: never markup, and never escaped."""


class Confined(tuple[str | Span | Anchor, ...]):
    """A translation that ran into something when it was last written. It must keep to its original's room."""

    __slots__ = ()


def words_of(content: Content) -> str:
    return "".join(
        part if isinstance(part, str) else part.words if isinstance(part, Anchor) else words_of(part.content)
        for part in content
    )


@dataclass(frozen=True)
class Passage:
    """A whole paragraph, cell, title or subtitle sentence."""

    content: Content
    place: str = ""
    """Where a reader finds it, such as "Slide 3" or "Footnotes"."""
    page: int | None = None
    """The slide or page on which an audience sees it, from 1. None for notes and alt text."""
    areas: tuple[tuple[int, tuple[float, float, float, float]], ...] = ()
    """The page of each of its parts, and two opposite corners: in a PDF page's own space, or in a picture's pixels."""


@dataclass(frozen=True)
class Omission:
    """Something that the user should know was not translated, or could not be kept."""

    place: str
    reason: str
    """A plain sentence."""


@dataclass(frozen=True)
class Speech:
    start: float
    end: float
    text: str
    words: tuple[Word, ...] = ()
    """The text in pieces, on the recording's clock. There may be none."""
    unclear: bool = False
    """It was not understood. The text only says so, and is not for translating."""


@dataclass(frozen=True, match_args=False)  # Makes the fields read-only.
class PictureLine(Protocol):
    """What a format can know of a `layout.text.Line`."""

    text: str
    box: Box
    mask: Pixels
    size: float
    baseline: float
    colour: tuple[int, int, int]
    bold: bool
    bulleted: bool
    vertical: bool


class PictureBlock(Protocol):
    @property
    def lines(self) -> Sequence[PictureLine]: ...

    @property
    def size(self) -> float: ...


class Picture(Protocol):
    """A picture whose text has been read."""

    @property
    def blocks(self) -> Sequence[PictureBlock]:
        """For a format that sets the new text itself."""

    @property
    def texts(self) -> Sequence[str]:
        """One for each block, in reading order."""

    @property
    def contents(self) -> Sequence[Content]:
        """The same, with spans for emphasis, and anchors for code and formulas."""

    def draw(self, translations: Sequence[str | Content | None], target: Language, bilingual: bool = False) -> Pixels:
        """As the overlay draws them. None leaves a block as it is."""


class PasswordNeeded(SurtitleError):
    """The file is locked, and `Source.password` is missing or wrong."""


def _unavailable(*_: object) -> object:
    raise SurtitleError("Pictures and recordings cannot be read here.")


@dataclass(frozen=True)
class Source:
    path: Path
    """An existing file that is neither empty nor over MOST_BYTES. It must never be changed."""
    password: str | None = field(default=None, repr=False)
    columns: tuple[str, ...] = ()
    """For a table: the columns that the user chose. Empty for every column of text."""
    read_picture: Callable[[Pixels], Picture] = _unavailable  # type: ignore[assignment]
    hear: Callable[[Path], Sequence[Speech]] = _unavailable  # type: ignore[assignment]
    options: Options = field(default_factory=Options)


class Document(Protocol):
    """An opened file. Opening the same bytes again gives the same passages in the same order."""

    @property
    def passages(self) -> Sequence[Passage]: ...

    @property
    def omissions(self) -> Sequence[Omission]: ...

    @property
    def suffix(self) -> str:
        """The output's, with its dot. Nearly always the input's."""

    @property
    def suits_bilingual(self) -> bool: ...

    @property
    def columns(self) -> Sequence[str]:
        """What `Source.columns` can choose from. Empty for all but tables."""

    @property
    def page_count(self) -> int:
        """What `Options.pages` can choose from. 0 for a format that has no fixed pages, and is translated whole."""

    def pictures(self) -> Iterator[tuple[int, Pixels]]:
        """For a deck: each picture that could hold text and is not among the passages, with its page.

        Once they have all been taken, `omissions` no longer names them.
        """

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        """Writes the whole output to `path`, a scratch file with any name. May be called again and again.

        There is one translation for each passage; None leaves it exactly as it is. A translation has each Anchor
        and essential Span of its passage exactly once, and each other Span at most once, in any order and nesting.
        Its strings hold no control character or line end.
        """


class PlainDocument:
    """A base for documents, with the answers that most formats give."""

    omissions: Sequence[Omission] = ()
    columns: Sequence[str] = ()
    page_count = 0
    suits_bilingual = False

    def __init__(self, source: Source) -> None:
        self.suffix = source.path.suffix

    def pictures(self) -> Iterator[tuple[int, Pixels]]:
        return iter(())
