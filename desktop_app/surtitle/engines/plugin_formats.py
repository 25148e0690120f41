"""Stands between a document job and another author's format."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from surtitle.api import Language, Pixels, SurtitleError
from surtitle.api.documents import Content, Document, Omission, Source, words_of
from surtitle.engines.plugin_faults import blaming
from surtitle.engines.plugin_index import Plugin


class GuardedDocument:
    """A SurtitleError is the plugin's word on the file. Any other failure is blamed on the plugin."""

    def __init__(self, plugin: Plugin, open_document: Callable[[Source], Document], source: Source) -> None:
        self._plugin = plugin
        with blaming(plugin, SurtitleError):
            self._document = document = open_document(source)
            self.passages = tuple(document.passages)
            self.omissions = tuple(document.omissions)
            self.columns = tuple(document.columns)
            self.page_count: int = getattr(document, "page_count", 0)
            self.suffix = document.suffix
            self.suits_bilingual = document.suits_bilingual
            for passage in self.passages:
                if not isinstance(passage.content, tuple):
                    raise TypeError("a passage's content must be a tuple")
                words_of(passage.content)  # Fails on a part of the wrong type.

    def pictures(self) -> Iterator[tuple[int, Pixels]]:
        with blaming(self._plugin, SurtitleError):
            yield from self._document.pictures()

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        with blaming(self._plugin, SurtitleError):
            return tuple(self._document.write(translations, target, bilingual, path))
