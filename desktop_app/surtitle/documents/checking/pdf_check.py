"""Compares a translated PDF with its original, page by page."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pikepdf
import pypdfium2

from surtitle.api import Source, msg
from surtitle.documents.checking.faults import Fault, Problem, Unreadable, Wording
from surtitle.documents.checking.pdf_changes import PageChanges
from surtitle.documents.checking.pdf_page import SeenPage, see_page, text_of
from surtitle.documents.checking.stored_text import Stored, Text
from surtitle.documents.checking.words import is_missing_from, letters_of, respelled_figures
from surtitle.layout.pdfium_lock import PDFIUM


@dataclass(frozen=True)
class _Findings:
    """What is kept of a page, which is small."""

    faults: list[Fault]
    lost: Counter[str]
    gained: Counter[str]
    losses: dict[str, list[Fault]]
    """For each lost figure, in case no other page has gained it."""
    new_letters: str


class PdfCheck:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._known: dict[int, tuple[object, _Findings]] = {}
        """So that after an edit only its page is read again."""

    def faults(self, output: Path, wordings: Sequence[Wording], bilingual: bool) -> Iterator[Fault | None]:
        on_page = defaultdict[int, list[Wording]](list)
        for wording in wordings:
            for number in _pages_of(wording):
                on_page[number].append(wording)
        options, pages = self._source.options, dict[int, _Findings]()
        step = 1 + (bilingual and not options.side_by_side)
        with opened_pdf(self._source.path, self._source.password) as original, self._written(output) as written:
            chosen = [number for number in range(1, len(original) + 1) if options.has_page(number)]
            if len(written) != len(original) + (step - 1) * len(chosen):
                if _is_miscounted(self._source, len(original)):
                    yield Fault(Problem.UNCHECKED, "")
                    return
                raise Unreadable(msg("pages are missing."))
            for rank, number in enumerate(chosen, 1):
                state = bilingual, tuple(on_page[number])
                if self._known.get(number, (None,))[0] != state:
                    before = _seen(original, number - 1, False)
                    after = _seen(written, number - 1 + (step - 1) * rank, options.side_by_side)
                    self._known[number] = state, _findings(PageChanges(number, before, after, on_page[number]))
                pages[number] = self._known[number][1]
                yield from (*pages[number].faults, None)
        yield from (*_lost_figures(pages, on_page), *_not_written(pages, wordings))

    @contextmanager
    def _written(self, output: Path) -> Iterator[Any]:
        try:
            with opened_pdf(output, self._source.password) as pdf:
                yield pdf
        except pypdfium2.PdfiumError as error:
            raise Unreadable(error) from error


def read_pdf(source: Source) -> Stored:
    """For comparing with a file of another kind. Running heads and page numbers need not recur in it."""
    with opened_pdf(source.path, source.password) as pdf:
        texts = []
        for number in filter(source.options.has_page, range(1, len(pdf) + 1)):
            with PDFIUM, closing(pdf[number - 1]) as page:
                texts.append(Text(msg("Page {number}", number), text_of(page), "", number))
    return Stored(texts)


@contextmanager
def opened_pdf(path: Path, password: str | None) -> Iterator[Any]:
    """The lock is held for a page at a time, so that a review can draw meanwhile."""
    with PDFIUM:
        pdf = pypdfium2.PdfDocument(path, password)
    try:
        yield pdf
    finally:
        with PDFIUM:
            pdf.close()


def _is_miscounted(source: Source, count: int) -> bool:
    """PDFium believes the number of pages that a file states."""
    with pikepdf.open(source.path, password=source.password or "") as pdf:
        return len(pdf.pages) != count


def _seen(pdf: Any, index: int, right_half: bool) -> SeenPage:
    with PDFIUM, closing(pdf[index]) as page:
        return see_page(page, right_half)


def _findings(changes: PageChanges) -> _Findings:
    old, new = changes.figures()
    losses = {figure: list(changes.losses_of(figure)) for figure in old - new}
    return _Findings(list(changes.faults()), old - new, new - old, losses, letters_of(changes.new_text))


def _pages_of(wording: Wording) -> list[int]:
    return list(dict.fromkeys(number for number, _ in wording.passage.areas))


def _lost_figures(pages: dict[int, _Findings], on_page: dict[int, list[Wording]]) -> Iterator[Fault]:
    """A paragraph that runs on to another page may take a figure there."""
    for number, page in pages.items():
        lost = page.lost.copy()
        for wording in on_page[number] if lost else ():
            lost -= respelled_figures(wording)
            for other in set(_pages_of(wording)) - {number}:
                lost -= pages[other].gained
        yield from (fault for figure in lost for fault in page.losses[figure])


def _not_written(pages: dict[int, _Findings], wordings: Sequence[Wording]) -> Iterator[Fault]:
    for wording in wordings:
        numbers = _pages_of(wording) if wording.translation is not None else []
        if numbers and is_missing_from(wording, "".join(pages[number].new_letters for number in numbers)):
            yield Fault(Problem.NOT_WRITTEN, wording.passage.place, passages=(wording.index,))
