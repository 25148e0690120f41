"""Web addresses that wrap, and the labels of references."""

import pikepdf
import pytest
from pikepdf import Dictionary, Name

from surtitle.api.documents import Source, Span, words_of
from surtitle.layout.hyphenation import hyphenated
from surtitle.models.languages import LANGUAGES
from surtitle_plugins.formats.pdf import open_pdf
from tests.support.pdfs import extracted, marked, new_pdf, saved, text, texts_of, translate

PARTS = "https://www.example.org/ba", "kery/opening-hours-and-holi", "days"
ADDRESS = "".join(PARTS)


def link(y, width, address=ADDRESS):
    return Dictionary(Subtype=Name.Link, Rect=[40, y - 3, 40 + width, y + 10], A=Dictionary(S=Name.URI, URI=address))


def test_an_address_with_a_link_for_each_line_stays_one_link(tmp_path):
    page = text(40, 250, "Our hours are shown at", *PARTS, "and on the shop door.")
    path = saved(new_pdf(page, Annots=[link(235.6, 160), link(221.2, 160), link(206.8, 30)]), tmp_path)
    (passage,) = open_pdf(Source(path)).passages
    assert passage.content == ("Our hours are shown at ", Span(1, (ADDRESS,), True), " and on the shop door.")
    output, _ = translate(path, marked)
    assert ADDRESS in extracted(output, "-raw").replace(" ", "")
    with pikepdf.open(output) as pdf:
        levels = [round(float(each.Rect[1])) for each in pdf.pages[0].Annots]
    assert len(levels) == len(set(levels)) > 0


def test_colour_shows_where_an_address_ends(tmp_path):
    page = text(40, 250, "Our hours are shown at") + "0 0 1 rg " + text(40, 235.6, *PARTS)
    assert ADDRESS in " ".join(texts_of(saved(new_pdf(page), tmp_path)))


@pytest.mark.parametrize(
    ("head", "tail", "between"),
    [
        ("https://example.org/opening-", "hours", ""),
        ("https://example.org/bakery/", "news/today", ""),
        ("https://example.org/Docum", "ents/plan.pdf", ""),
        ("https://www.examplebak", "ery.org/hours", ""),
        ("the address of bakery-", "help@example.org", ""),
        ("https://example.org/bakery/", "and", " "),
        ("https://example.org/bakery", "and/or", " "),
        ("https://example.org/bakery", "example.com", " "),
        ("https://example.org/bakery.", "TCP/IP-based", " "),
    ],
)
def test_a_plain_address_is_told_by_its_signs(tmp_path, head, tail, between):
    page = text(20, 250, f"You can find all our hours at {head}", f"{tail} on any day of the week that you like.")
    assert f"{head}{between}{tail} on any" in " ".join(texts_of(saved(new_pdf(page), tmp_path)))


def test_references_come_apart_and_keep_their_labels(tmp_path):
    lines = "iihttps://example.org/the-bakery/opening-ho", "urs/index.html", "iii https://example.org/ovens"
    lines += "V https://example.org/flour", "xxiii.Prices of all our bread and our cakes", "xlvii. Where to find us"
    passages = open_pdf(Source(saved(new_pdf(text(20, 250, *lines)), tmp_path))).passages
    assert [words_of(each.content) for each in passages] == [
        *("https://example.org/the-bakery/opening-hours/index.html", "https://example.org/ovens"),
        *("https://example.org/flour", "Prices of all our bread and our cakes", "Where to find us"),
    ]


def test_an_address_gains_no_hyphen():
    address = "https://example.org/public-infrastructure-management"
    assert hyphenated(address, LANGUAGES["en"]) == address
