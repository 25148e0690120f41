"""Compares what a translated file stores with what its original does, where there are no fixed pages to look at."""

import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from PIL import Image

from surtitle.api import Source, msg
from surtitle.documents.checking.faults import Fault, Problem, Unreadable, Wording
from surtitle.documents.checking.lettering import holds_text
from surtitle.documents.checking.stored_text import Stored, Text
from surtitle.documents.checking.words import Respellings, Vocabulary, figures_in, missed_prose, to_blame
from surtitle.layout.image_files import FORMATS, MOST_PIXELS, flattened

_LONGEST_COINCIDENCE = 60
_MOST_LOSSES = 200
"""Finding the passage behind each takes time in proportion to the file, and so many mean that it is ruined."""


class StoredCheck:
    def __init__(self, source: Source, original: Stored, read_output: Callable[[Path], Stored]) -> None:
        self._source, self._before, self._read_output = source, original, read_output
        self._has_text = cache(partial(_picture_has_text, source.path))

    def faults(self, output: Path, wordings: Sequence[Wording], bilingual: bool) -> Iterator[Fault | None]:
        try:
            after = self._read_output(output)
        except Exception as error:
            raise Unreadable(error) from error
        if self._before.objects - after.objects:
            raise Unreadable(msg("parts of it are missing."))
        yield from self._lost_figures(after.texts, wordings)
        yield from self._not_written(after.texts, wordings)
        yield from self._missed(after.texts, wordings, bilingual)
        for part, picture in self._before.pictures.items():
            place, page, _ = picture
            if after.pictures.get(part) == picture and (page is None or self._source.options.has_page(page)):
                yield Fault(Problem.PICTURE_TEXT, place) if self._has_text(part) else None

    def _lost_figures(self, after: Sequence[Text], wordings: Sequence[Wording]) -> Iterator[Fault]:
        losses = _losses(self._before.texts, after, Respellings(wordings))
        if len({id(old) for old, _, _ in losses}) > _MOST_LOSSES:
            raise Unreadable(msg("many of its figures are missing."))
        translated = [(each, figures_in(each.source)) for each in wordings if losses and each.translation is not None]
        for number, (old, new, figure) in enumerate(losses):
            suspects = (each for each, figures in translated if figure in figures)
            blamed = to_blame(suspects, old.words, new.words) if number < _MOST_LOSSES else ()
            yield Fault(Problem.FIGURE_LOST, old.place, figure, blamed)

    def _not_written(self, after: Sequence[Text], wordings: Sequence[Wording]) -> Iterator[Fault]:
        """Alt text and the like are not read here, so only what the original was seen to have is looked for."""
        old, new = (Vocabulary(each.words for each in texts) for texts in (self._before.texts, after))
        lines = {line.strip() for each in self._before.texts for line in each.prose.splitlines()}
        for each in (each for each in wordings if each.translation is not None and new.lacks(each.final)):
            if each.source.strip() in lines or (len(each.source) > _LONGEST_COINCIDENCE and not old.lacks(each.source)):
                yield Fault(Problem.NOT_WRITTEN, each.passage.place, new.lacks(each.final), (each.index,))

    def _missed(self, after: Sequence[Text], wordings: Sequence[Wording], bilingual: bool) -> Iterator[Fault]:
        if self._source.columns:
            return
        known = Vocabulary(text for each in wordings for text in (each.final, each.source * bilingual))
        original = Vocabulary(each.words for each in self._before.texts)
        for text in after:
            if text.page is None or self._source.options.has_page(text.page):
                for missed in filter(None, (missed_prose(line, known) for line in text.prose.splitlines())):
                    if not original.lacks(missed):
                        yield Fault(Problem.MISSED, text.place, missed)


def _losses(before: Sequence[Text], after: Sequence[Text], respellings: Respellings) -> list[tuple[Text, Text, str]]:
    """Each text that lacks a figure, as it was and as it is."""
    pairs = list(zip(before, after, strict=False))
    if len(before) != len(after) or any(old.place != new.place for old, new in pairs):
        pairs = [(_as_one(before), _as_one(after))]
    changes = [(old, new, lost) for old, new in pairs if (lost := figures_in(old.words) - figures_in(new.words))]
    # A passage may read otherwise here than to the writer, so the file is first judged as a whole.
    beyond = Counter(figure for *_, lost in changes for figure in lost.elements()) - respellings.total
    return [
        (old, new, figure)
        for old, new, lost in changes
        for figure, count in lost.items()
        if figure in beyond and not respellings.explain(figure, count, old.words)
    ]


def _as_one(texts: Sequence[Text]) -> Text:
    return Text("", "\n".join(each.words for each in texts), "")


def _picture_has_text(path: Path, part: str) -> bool:
    unreadable = OSError, SyntaxError, ValueError, Image.DecompressionBombError
    with suppress(*unreadable), zipfile.Path(path, part).open("rb") as file, Image.open(file, formats=FORMATS) as image:
        return image.width * image.height <= MOST_PIXELS and holds_text(flattened(image))
    return False
