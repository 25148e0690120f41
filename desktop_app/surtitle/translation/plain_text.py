"""Translates running text line by line, and streams it in order."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from surtitle.api import SurtitleError
from surtitle.translation.segments import Segment, Translation
from surtitle.translation.service import TranslationService

MOST_CHARACTERS = 5_000_000


def lines_of(text: str) -> list[str]:
    if len(text) > MOST_CHARACTERS:
        raise SurtitleError("The text is too long. The limit is {limit:,} characters.", MOST_CHARACTERS)
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n") if text else []


def stream_in_order(service: TranslationService, segments: Sequence[Segment]) -> Iterator[Translation]:
    """A line appears only once all the lines before it are final."""
    latest: dict[Segment, Translation] = {}
    position = 0
    with closing(service.stream(segments)) as translations:
        for translation in translations:
            latest[translation.segment] = translation
            while position < len(segments) and (ready := latest.pop(segments[position], None)):
                yield ready
                position += ready.final
