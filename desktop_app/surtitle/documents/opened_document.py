"""An opened file, with its passages and their stored form."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from surtitle.api import Pixels, SurtitleError, msg
from surtitle.api.documents import Content, Document, Omission, Passage, Picture, Source, words_of
from surtitle.documents.checking.faults import Check
from surtitle.documents.formats import inside_plugin
from surtitle.documents.jobs import Lines
from surtitle.documents.readings import Readings
from surtitle.engines.plugin_formats import GuardedDocument
from surtitle.engines.plugins import Plugins
from surtitle.layout.likeness import without_marker
from surtitle.translation.markup import Markup
from surtitle.translation.styled_text import Edge, Token, flattened, joined, nested


@dataclass(frozen=True)
class OpenedDocument:
    document: Document
    digest: str
    passages: Sequence[Passage]
    markups: Sequence[Markup]
    omissions: Sequence[Omission]
    is_locked: bool
    is_transcript: bool
    source: Source

    @cached_property
    def check(self) -> Check | None:
        """None for a format that Surtitle cannot read back, as another author's."""
        from surtitle.documents.checking.choice import check_for

        return None if isinstance(self.document, GuardedDocument) else check_for(self.source, self.document.suffix)

    def translations(self, lines: Lines) -> list[Content | None]:
        """None for each passage that stays as it is."""
        wordings = (lines[each.text].translation if each.text in lines else each.text for each in self.markups)
        return [
            None if wording == markup.text else markup.content(wording)
            for markup, wording in zip(self.markups, wordings, strict=True)
        ]


def read_document(readings: Readings, plugins: Plugins, password: str | None) -> OpenedDocument:
    order = readings.job.order
    with inside_plugin(order.path):
        source = Source(order.path, password, order.columns, readings.read_picture, readings.hear, order.options)
        document = plugins.open_document(source)
        last = max((pages.start for pages in order.options.page_ranges), default=0)
        if 0 < document.page_count < last:
            raise SurtitleError(
                "{name} has no page {number}. Its last is {last}.", order.path.name, last, document.page_count
            )
        passages = list(_seen_by_an_audience(document, readings.read_picture)) if order.deck else document.passages
        markups = list(map(cache(Markup), (each.content for each in passages)))
        omissions, is_locked = tuple(document.omissions), password is not None
        return OpenedDocument(
            document, readings.digest, passages, markups, omissions, is_locked, readings.has_listened, source
        )


def _seen_by_an_audience(document: Document, read_picture: Callable[[Pixels], Picture]) -> Iterator[Passage]:
    """In order of page, and without line breaks or list markers, as OCR will find it."""
    passages = [each for each in document.passages if each.page is not None]
    for page, pixels in document.pictures():
        passages += (
            Passage((text,), msg("A picture on page {page}", page), page) for text in read_picture(pixels).texts
        )
    for passage in sorted(passages, key=lambda each: each.page or 0):
        markup = Markup(passage.content)
        if words := without_marker(" ".join(markup.plain(markup.text).split())):
            content = joined(part for part in nested(_as_read(markup.core, words)) if words_of((part,)))
            yield Passage(content if words_of(content) == words else (words,), passage.place, passage.page)


def _as_read(content: Content, words: str) -> Iterator[Token]:
    """The spans and anchors of `content` on `words`, which lack its start and are spaced anew."""
    surplus = len("".join(words_of(content).split())) - len("".join(words.split()))
    rest = words
    for token in flattened(content):
        if isinstance(token, Edge):
            if token.opens and rest.startswith(" "):
                yield " "
                rest = rest[1:]
            yield token
            continue
        letters = len("".join(words_of((token,)).split()))
        letters, surplus = max(0, letters - surplus), max(0, surplus - letters)
        if letters and (found := re.match(rf"( ?)((?: ?\S){{{letters}}})", rest)):
            yield from (found[1], found[2] if isinstance(token, str) else token)
            rest = rest[found.end() :]
