"""A range of pages, and pages side by side."""

import numpy as np
import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name

from surtitle.api.documents import Source
from surtitle.api.options import Options
from surtitle_plugins.formats.pdf import open_pdf
from tests.support.pdfs import add_picture, extracted, marked, new_pdf, rendered, saved, text, translate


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


BESIDE = Options(side_by_side=True)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_sheet_holds_the_original_at_the_left_and_its_translation_at_the_right(tmp_path, rotation):
    beyond_the_crop = "0 0 1 rg 0 0 400 300 re f 1 g 50 40 330 240 re f 0 g q q "
    path = saved(new_pdf(beyond_the_crop + text(60, 200, "One"), Rotate=rotation, CropBox=[50, 40, 380, 280]), tmp_path)
    alone = rendered(translate(path, {"One": "Eins"})[0])
    output, omissions = translate(path, {"One": "Eins"}, options=BESIDE)
    assert (sorted(extracted(output).split()), omissions) == (["Eins", "One"], [])
    assert abs(rendered(output).astype(int) - np.hstack([rendered(path), alone])).mean() < 0.05


def test_links_and_bookmarks_work_on_both_sides_of_a_locked_file(tmp_path):
    pdf = three_pages()
    view = [pdf.pages[1].obj, Name.XYZ, 60, 220, None]
    pdf.pages[0].Annots = [Dictionary(Subtype=Name.Link, Rect=[58, 196, 86, 211], Dest=view)]
    path = saved(pdf, tmp_path, encryption=pikepdf.Encryption(user="key", owner="key"))
    output, _ = translate(path, marked, password="key", options=Options(pages="1-2", side_by_side=True))
    with pytest.raises(pikepdf.PasswordError):
        pikepdf.open(output)
    with pikepdf.open(output, password="key") as result:
        assert [page.mediabox[2] for page in result.pages] == [800, 800, 400]
        left, right = result.pages[0].Annots
        assert [float(link.Rect[0]) for link in (left, right)] == pytest.approx([58, 460], abs=8)
        assert [(pikepdf.Page(link.Dest[0]).index, link.Dest[2]) for link in (left, right)] == [(1, 60), (1, 460)]
        bookmark = result.Root.Outlines.First.Next
        assert (bookmark.Title, pikepdf.Page(bookmark.Dest[0]).index) == ("Second / «Second»", 1)


@pytest.mark.parametrize("accessible", [False, True])
def test_lost_tags_are_reported_only_for_a_file_that_claims_to_be_accessible(tmp_path, accessible):
    pdf = three_pages()
    pdf.Root.StructTreeRoot = Dictionary()
    with pdf.open_metadata() as metadata:
        metadata["pdfuaid:part" if accessible else "dc:source"] = "1"
    output, omissions = translate(saved(pdf, tmp_path), marked)
    assert ["screen readers" in each.reason for each in omissions] == [True] * accessible
    with pikepdf.open(output) as result:
        assert "/StructTreeRoot" not in result.Root
        assert "pdfuaid:part" not in result.open_metadata()
