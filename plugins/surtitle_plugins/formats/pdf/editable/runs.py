"""Writes a paragraph's runs: words, links, kept signs and the page's number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, groupby

from surtitle.api import Language
from surtitle.layout.runs import InlineObject, Run, Style, Words
from surtitle.layout.text import reads_right_to_left
from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.office.word_writing import LATIN_STRETCH
from surtitle_plugins.formats.pdf.editable.drawings import drawing
from surtitle_plugins.formats.pdf.editable.markup import Relations, flag, w, words
from surtitle_plugins.formats.pdf.editable.parts import Sheet, Text, number_pattern, scaled
from surtitle_plugins.formats.pdf.editable.styles import differences
from surtitle_plugins.formats.pdf.model import PageBlock, Verbatim
from surtitle_plugins.formats.pdf.placed_text import PlacedBlock
from surtitle_plugins.formats.pdf.prose import RIGHT_TO_LEFT
from surtitle_plugins.formats.splicing.edits import BESIDE


@dataclass(frozen=True)
class Wording:
    """Of a whole paragraph."""

    blocks: Sequence[PageBlock]
    original: list[Run]
    translation: list[Run] | None


@dataclass
class Wordings:
    """All that depends on the translation."""

    language: Language
    bilingual: bool
    of_blocks: dict[PageBlock, Wording | None] = field(default_factory=dict)
    """None for a block whose paragraph began in another."""
    images: dict[int, bytes] = field(default_factory=dict)
    """By the identity of their figures and runs."""
    fits: dict[PageBlock, PlacedBlock] = field(default_factory=dict)
    """For the text that lies on figures."""

    def versions(self, text: Text) -> list[list[Run]]:
        """One for each language that is shown."""
        block = text.block
        if (wording := self.of_blocks.get(block, Wording([block], block.runs, None))) is None:
            return []
        if wording.translation is None:
            return [wording.original]
        return [wording.original, wording.translation] if self.bilingual else [wording.translation]

    def on_one_line(self, text: Text) -> list[Run]:
        """Where the second language cannot have a paragraph of its own."""
        first, *others = self.versions(text) or [[]]
        return [*first, *(run for runs in others for run in (Words(BESIDE, text.block.style), *runs))]

    def runs_right_to_left(self, runs: Sequence[Run]) -> bool:
        text = "".join(run.text for run in runs)
        if self.language.right_to_left:  # However many names it holds.
            return bool(RIGHT_TO_LEFT.search(text)) or not any(map(str.isalpha, text))
        return reads_right_to_left(text)


def bookmark_of(page: int) -> str:
    return f"_Page{page + 1}"


class RunWriter:
    def __init__(self, wordings: Wordings, sheets: Sequence[Sheet], relations: Relations) -> None:
        self._wordings = wordings
        self._links = {sheet.index: sheet.links for sheet in sheets}
        self._relations = relations
        self._notes = {mark: note for sheet in sheets for mark, note in sheet.footnotes.items()}
        self.footnotes: list[list[Text]] = []
        """Those that have been referred to, in order."""

    def write(
        self, text: Text, runs: Sequence[Run], base: Style | None, right_to_left: bool, scale: float = 1
    ) -> Iterator[Element]:
        counts_pages = cycle(text.counts_pages)  # Once for each language.
        for link, group in groupby(runs, lambda run: run.style.link):
            written = [
                each
                for run in _merged(group)
                for each in self._run(text, run, base, right_to_left, scale, counts_pages)
            ]
            if (holder := None if link is None else self._link(text, link)) is not None:
                holder.extend(written)
                written = [holder]
            yield from written

    def drawn_marker(self, text: Text) -> Element | None:
        marker = text.icon or text.block.marker
        image = self._wordings.images.get(id(marker))
        return drawing(self._relations, image, marker.box) if marker and image else None

    def _link(self, text: Text, link: int) -> Element | None:
        wording = self._wordings.of_blocks.get(text.block)
        blocks = wording.blocks if wording else [text.block]
        page = next((each.page for each in blocks if any(run.style.link == link for run in each.runs)), text.block.page)
        target = self._links[page].get(link)
        if isinstance(target, str):
            return self._relations.hyperlink(target) if target else None
        return w("hyperlink", anchor=bookmark_of(target)) if target is not None and target in self._links else None

    def _run(
        self, text: Text, run: Run, base: Style | None, right_to_left: bool, scale: float, counts_pages: Iterator[bool]
    ) -> Iterator[Element]:
        if note := self._notes.pop(id(run), None):
            self.footnotes.append(note)
            reference = w("footnoteReference", customMarkFollows=1, id=len(self.footnotes))
            yield w("r", w("rPr", w("vertAlign", val="superscript")), reference, words(run.text.strip()))
            return
        if isinstance(run, InlineObject) and (image := self._wordings.images.get(id(run))):
            picture = drawing(self._relations, image, scaled(run.box, scale), run.text)
            picture.insert(0, w("rPr", w("position", val=round(2 * scale * (run.baseline - run.box.bottom)))))
            yield picture
            return
        for own, style, shift in _pieces(run, text.block.style):
            parts = number_pattern(text.page_number).split(own) if text.page_number else [own]
            for at, part in enumerate(parts):
                is_field = at % 2 and next(counts_pages)
                # Word reverses the order of Latin words in a right-to-left run.
                for index, stretch in enumerate(LATIN_STRETCH.split(part) if right_to_left else [part]):
                    turned = flag("rtl", right_to_left and index % 2 == 0 and isinstance(run, Words))
                    raised = w("vertAlign", val=shift) if shift else None
                    looks = w("rPr", *differences(replace(style, size=scale * style.size), base), raised, turned)
                    if stretch:
                        element = w("r", looks, words(stretch))
                        yield w("fldSimple", element, instr="PAGE") if is_field else element


def _merged(runs: Iterator[Run]) -> Iterator[Run]:
    for _, group in groupby(runs, lambda run: run.style if isinstance(run, Words) else id(run)):
        first, *rest = group
        yield replace(first, text=first.text + "".join(run.text for run in rest)) if rest else first


def _pieces(run: Run, around: Style) -> Iterator[tuple[str, Style, str]]:
    """Its text by style, and whether each piece is raised or lowered."""
    if not isinstance(run, Verbatim):
        yield run.text, run.style, ""
        return
    shifts = ((glyph, (run.baseline - glyph.baseline) / around.size) for glyph in run.glyphs)
    for (style, side), group in groupby(shifts, lambda each: (each[0].style, (each[1] > 0.12) - (each[1] < -0.12))):
        text, side = "".join(glyph.text for glyph, _ in group), side * (style.size < around.size)
        yield text, replace(style, size=around.size) if side else style, ("", "superscript", "subscript")[side]
