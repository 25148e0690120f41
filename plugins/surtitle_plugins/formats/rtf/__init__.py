"""Rich Text. The translations are spliced in, and all else stays byte for byte."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from surtitle.api import Language
from surtitle.api.documents import Content, Omission, PlainDocument, Source, words_of
from surtitle_plugins.formats.memory import require_memory
from surtitle_plugins.formats.office.code import doubts_about
from surtitle_plugins.formats.office.identify import confirm_kind
from surtitle_plugins.formats.rtf.passages import RtfPassage, passages_in
from surtitle_plugins.formats.rtf.reading import Paragraph, Reader
from surtitle_plugins.formats.rtf.shapes import crowded_boxes, word_art_in
from surtitle_plugins.formats.splicing.edits import Edit, Edited, Writing
from surtitle_plugins.formats.splicing.tokens import Kind

__all__ = ["open_rtf"]

_BYTE_COST, _CONTROL_COST = 6, 300
"""Bytes of memory. Most of a large file is pictures, which are only copied."""


class RtfDocument(PlainDocument):
    suits_bilingual = True

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        name = source.path.name
        confirm_kind(source.path)
        self._text = source.path.read_bytes().decode("latin-1")
        require_memory(_BYTE_COST * len(self._text) + _CONTROL_COST * self._text.count("\\"), name)
        reader = Reader(self._text, name)
        widths = _letters_by_width(reader.paragraphs)
        has_code = widths[True] < 2 * widths[False]
        self._located: list[RtfPassage] = []
        for paragraph in sorted(reader.paragraphs, key=lambda paragraph: paragraph.depth):
            self._located += passages_in(paragraph, name, has_code)
        self.passages = [each.passage for each in self._located]
        doubts = doubts_about(_fixed_width_in(reader.paragraphs) if has_code else ())
        self.omissions = list(dict.fromkeys([*reader.omissions, *word_art_in(reader.shapes), *doubts]))

    def write(
        self, translations: Sequence[Content | None], target: Language, bilingual: bool, path: Path
    ) -> Sequence[Omission]:
        done = [(item, each) for item, each in zip(self._located, translations, strict=True) if each is not None]
        edits: list[Edit] = []
        # A footnote moves with its sentence, so it is translated first.
        for _, group in groupby(reversed(done), lambda each: each[0].paragraph.depth):
            level, writing = list(group), Writing(target, bilingual, Edited(self._text, edits).copy)
            edits += () if bilingual else _turned((item for item, _ in level), target)
            edits += (edit for item, translation in level for edit in item.edits(translation, writing))
        path.write_bytes(str(Edited(self._text, edits)).encode("latin-1"))
        boxed = (
            (box, item.font, old, [old] if new is None else [*[old] * bilingual, words_of(new)])
            for item, new in zip(self._located, translations, strict=True)
            if (box := item.paragraph.box) and (old := words_of(item.passage.content))
        )
        return list(dict.fromkeys(crowded_boxes(boxed)))


def _letters_by_width(paragraphs: Iterable[Paragraph]) -> Counter[bool]:
    counts: Counter[bool] = Counter()
    for item in (item for paragraph in paragraphs for stretch in paragraph.stretches for item in stretch):
        counts[item.is_fixed_width] += sum(map(str.isalpha, item.words)) * (item.kind is Kind.TEXT)
    return counts


def _fixed_width_in(paragraphs: Iterable[Paragraph]) -> Iterator[str]:
    for stretch in (stretch for paragraph in paragraphs for stretch in paragraph.stretches):
        groups = groupby((item for item in stretch if item.kind is Kind.TEXT), lambda item: item.is_fixed_width)
        yield from ("".join(item.words for item in items) for is_fixed_width, items in groups if is_fixed_width)


def _turned(passages: Iterable[RtfPassage], target: Language) -> Iterator[Edit]:
    """Several paragraphs may have their direction from the same controls."""
    places = {}
    for passage in passages:
        direction = passage.paragraph.direction
        if direction and direction.right_to_left != target.right_to_left:
            places[direction.end or passage.start] = direction
    return (Edit(at, at, direction.mirrored()) for at, direction in places.items())


open_rtf = RtfDocument
