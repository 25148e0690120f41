"""Writes a paragraph: one that flows, one in a text box, or a footnote's."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from surtitle.layout.rect import Rect
from surtitle.layout.runs import Run, Style, Words
from surtitle.layout.text import Alignment
from surtitle_plugins.formats.office.elements import Element
from surtitle_plugins.formats.pdf.editable.frames import LETTER_WIDTH, RULE_COLOUR, Frame, alignment, indents
from surtitle_plugins.formats.pdf.editable.lists import Lists
from surtitle_plugins.formats.pdf.editable.markup import border, flag, shading, twips, w, words
from surtitle_plugins.formats.pdf.editable.parts import Text, differ
from surtitle_plugins.formats.pdf.editable.runs import RunWriter, Wordings
from surtitle_plugins.formats.pdf.editable.styles import CODE, Styles, differences
from surtitle_plugins.formats.pdf.model import ASCENT, DESCENT

_LEADING = 1.15
_SMALLEST_BOXED_HEADING = 14


@dataclass
class ParagraphWriter:
    wordings: Wordings
    runs: RunWriter
    styles: Styles
    lists: Lists

    def flowing(self, texts: list[Text], frame: Frame, gap: float, is_ruled: bool) -> Iterator[Element]:
        """One for each language, unless tabs divide it. None, if it only goes on with an earlier paragraph."""
        first, main = texts[0], max(texts, key=lambda text: len(text.block.text) * text.is_prose)
        versions = [[runs] for runs in self.wordings.versions(first)]
        name = self.styles.name_for(main, frame.has_headings and sum(text.is_prose for text in texts) == 1)
        leading = max(main.block.leading, main.size) if main.block.line_count > 1 else _LEADING * main.size
        gap = max(0, gap - leading + (ASCENT + DESCENT) * main.size)
        for second, line in enumerate([list(map(self.wordings.on_one_line, texts))] if len(texts) > 1 else versions):
            right_to_left = self.wordings.runs_right_to_left([run for runs in line for run in runs])
            properties = w(
                "pPr",
                w("pStyle", val=name),
                self.lists.numbering_for(first.marker) if first.marker and not second else None,
                w("pBdr", border("top", RULE_COLOUR)) if is_ruled and not second else None,
                shading(main.background if differ(main.background, frame.fill, 20) else None),
                w("tabs", *frame.tab_stops(texts)) if len(texts) > 1 or first.block.leader else None,
                w("bidi", val=int(right_to_left)),
                w("spacing", before=twips(2 if second else gap), line=twips(leading), lineRule="atLeast"),
                *frame.placement(texts, bool(second)),
                self._marker_looks(main.block.style, name),
            )
            drawn = None if second else self.runs.drawn_marker(first)
            start = [] if drawn is None else [drawn, _tab()]
            yield w("p", properties, *start, *self._line(texts, line, name, right_to_left))

    def _line(
        self, texts: list[Text], line: list[list[Run]], name: str, right_to_left: bool
    ) -> Iterator[Element | None]:
        for before, text, runs in zip([None, *texts], texts, line, strict=False):
            lead = ""
            if before and name == CODE:
                lead = " " * max(1, round((text.box.left - before.box.right) / text.size / LETTER_WIDTH))
            elif before:
                yield from (_tab(), self.runs.drawn_marker(text))
                lead = f"{text.marker} " * text.is_listed
            runs = [Words(lead, text.block.style), *runs]
            yield from self.runs.write(text, runs, self.styles.styles[name], right_to_left)
        yield _tab() if texts[-1].block.leader else None

    def boxed(self, text: Text, scale: float) -> tuple[Element, Rect]:
        """With the box, in its block's space, that a translated PDF would give it, and some room for another font."""
        block, runs, fit = text.block, self.wordings.on_one_line(text), self.wordings.fits.get(text.block)
        box, size, side = (
            (Rect.around(fit.boxes), fit.em_width, fit.text.alignment)
            if fit
            else (block.box, text.size, block.alignment)
        )
        leading = max(_LEADING * size, fit.leading if fit else block.leading)
        right_to_left, hanging = self.wordings.runs_right_to_left(runs), text.start - text.box.left
        name = self.styles.name_for(text, may_be_heading=text.size > _SMALLEST_BOXED_HEADING)
        properties = w(
            "pPr",
            w("pStyle", val=name),
            self.lists.numbering_alone(text.marker) if text.marker else None,
            w("bidi", val=int(right_to_left)),
            w("spacing", line=twips(scale * leading), lineRule="exact"),
            indents(scale * hanging, 0, -scale * hanging),
            alignment(Alignment(1 - side.value) if right_to_left else side, block.justified),
            self._marker_looks(replace(block.style, size=scale * size), name),
        )
        drawn = self.runs.drawn_marker(text)
        # LibreOffice heeds no styles in some groups, so each run has all its formatting.
        written = self.runs.write(text, runs, None, right_to_left, scale * size / text.size)
        slack = 0.4 * size if block.is_running_text else size + 0.04 * box.width
        left = box.left - side.value * slack - hanging * (not right_to_left)
        right = box.right + (1 - side.value) * slack + hanging * right_to_left
        paragraph = w("p", properties, drawn, None if drawn is None else _tab(), *written)
        return paragraph, Rect(left, box.top - leading + size, right, box.bottom + 0.2 * size)

    def footnote(self, note: list[Text]) -> Iterator[Element]:
        """It may go on with notes whose references were not found, and those keep their marks."""
        for text in note:
            raised = w("rPr", w("vertAlign", val="superscript"))
            mark = w("r", raised, words(f"{text.marker} ")) if text.marker else None
            for runs in self.wordings.versions(text):
                right_to_left = self.wordings.runs_right_to_left(runs)
                written = self.runs.write(text, runs, self.styles.styles["Normal"], right_to_left)
                yield w("p", w("pPr", flag("bidi", right_to_left)), mark, *written)
                mark = None

    def _marker_looks(self, style: Style, name: str) -> Element:
        return w("rPr", *differences(replace(style, stroke=None, highlight=None), self.styles.styles[name]))


def _tab() -> Element:
    return w("r", w("tab"))
