"""A range of pages, and pages side by side."""

import numpy as np
import pikepdf
from pikepdf import Array, Dictionary, Name

from surtitle.api.documents import Source
from surtitle.api.options import Options
from surtitle_plugins.formats.pdf import open_pdf
from tests.support.pdfs import add_picture, extracted, marked, new_pdf, saved, text, translate


def three_pages(**page_entries):
    pdf = new_pdf(*(text(60, 200, word) for word in ("One", "Two", "Three")), **page_entries)
    pdf.Root.Names = Dictionary(Dests=Dictionary(Names=["end", Array([pdf.pages[2].obj, Name.Fit])]))
    with pdf.open_outline() as outline:
        outline.root += [pikepdf.OutlineItem("First", 0), pikepdf.OutlineItem("Second", 1)]
        outline.root.append(pikepdf.OutlineItem("Third", pikepdf.String("end")))
    return pdf


def pages_of(path):
    with pikepdf.open(path) as pdf:
        return [extracted(path, "-f", str(page), "-l", str(page)) for page in range(1, len(pdf.pages) + 1)]


def test_pages_outside_the_range_stay_with_their_bookmarks(tmp_path):
    pdf = three_pages()
    pdf.Root.Lang = "en"
    output, omissions = translate(saved(pdf, tmp_path), marked, options=Options(pages="3-"))
    assert (pages_of(output), omissions) == (["One", "Two", "«Three»"], [])
    with pikepdf.open(output) as result, result.open_outline() as outline:
        assert [item.title for item in outline.root] == ["First", "Second", "«Third»"]
        assert result.pages[0].Contents.read_bytes() == pdf.pages[0].Contents.read_bytes()
        assert result.Root.Lang == "en"


def test_a_bilingual_copy_doubles_only_the_pages_in_the_range(tmp_path):
    output, _ = translate(saved(three_pages(), tmp_path), marked, bilingual=True, options=Options(pages="2"))
    assert pages_of(output) == ["One", "Two", "«Two»", "Three"]


def test_a_scan_outside_the_range_is_neither_read_nor_reported(tmp_path):
    pdf = new_pdf("400 0 0 300 0 0 cm /Picture Do", text(20, 200, "Two"))
    path = saved(add_picture(pdf, np.full((9, 9, 3), 250, np.uint8)), tmp_path)
    document = open_pdf(Source(path, options=Options(pages="2")))
    assert (document.page_count, [each.page for each in document.passages], document.omissions) == (2, [2], [])
    assert list(document.pictures()) == []
