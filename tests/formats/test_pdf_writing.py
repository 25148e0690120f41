import struct
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pikepdf
import pptx
import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st
from pikepdf import Dictionary, Name
from PySide6.QtGui import QFontDatabase

from surtitle.api.documents import Source
from surtitle.layout import fonts
from surtitle.models.languages import LANGUAGES
from surtitle.screen.pictures import ReadPicture
from surtitle.screen.reader import SlideReader
from surtitle_plugins.formats.pdf import open_pdf
from tests.support.pdfs import (
    add_picture,
    extracted,
    marked,
    new_pdf,
    rendered,
    saved,
    text,
    texts_of,
    translate,
    word_boxes,
)


@pytest.mark.parametrize(
    "shown",
    [
        "[(Old words) -2500 (1234) -2500 (Stays)] TJ",
        "1 Tc 3 Tw 80 Tz (Old words        1234        ) Tj /Bold 14 Tf (Stays) Tj",
        '14 TL 2 0.5 (Old words        1234        ) " (Stays) Tj',
    ],
)
def test_text_that_stays_does_not_move(tmp_path, shown):
    path = saved(new_pdf(f"1.5 0 0 1.5 5 5 cm BT /Sans 10 Tf 10 150 Td {shown} ET"), tmp_path)
    output, _ = translate(path, {"Old words": "Neu"})
    before, after = word_boxes(path), word_boxes(output)
    assert set(after) == {"Neu", "1234", "Stays"}
    assert after["1234"] + after["Stays"] == pytest.approx(before["1234"] + before["Stays"], abs=0.02)


def test_no_translation_changes_no_pixel(tmp_path):
    path = saved(new_pdf(text(20, 200, "Leave me")), tmp_path)
    assert np.array_equal(rendered(translate(path, {})[0]), rendered(path))


def test_a_shared_form_is_translated_where_asked_and_its_old_text_is_gone(tmp_path):
    pdf = new_pdf("/Head Do", "/Head Do 1 0 0 1 0 -100 cm /Head Do")
    form = pdf.make_stream(text(20, 250, "Letterhead").encode(), Subtype=Name.Form, BBox=[0, 0, 400, 300])
    form.Matrix = [1, 0, 0, 1, 30, -10]
    pdf.pages[0].Resources.XObject.Head = form
    path = saved(pdf, tmp_path)
    answers = iter([("Eins",), None, ("Drei",)])
    assert extracted(translate(path, lambda content: next(answers))[0]) == "Eins Letterhead Drei"
    output, _ = translate(path, {"Letterhead": "Briefkopf"})
    assert word_boxes(output)["Briefkopf"][0] == pytest.approx(50, abs=0.5)
    with pikepdf.open(output) as result:
        assert not any(
            b"Letterhead" in each.read_bytes() for each in result.objects if isinstance(each, pikepdf.Stream)
        )
        assert sum(isinstance(each, Dictionary) and "/FontFile2" in each for each in result.objects) == 1


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("turned", ["1 0 0 1 100 150", "0 1 -1 0 200 80", "0.8 0.6 -0.6 0.8 150 80"])
def test_rotated_and_cropped_pages(tmp_path, rotation, turned):
    path = saved(
        new_pdf(f"{turned} cm " + text(0, 0, "Turned words", size=20), Rotate=rotation, CropBox=[50, 40, 380, 280]),
        tmp_path,
    )
    output, _ = translate(path, {"Turned words": "Turned words"})
    before, after = (np.argwhere(rendered(each)[..., 0] < 128) for each in (path, output))
    assert [*after.min(0), *after.max(0)] == pytest.approx([*before.min(0), *before.max(0)], abs=2)


def test_long_white_text_stays_white_and_inside_its_shape(tmp_path):
    path = saved(
        new_pdf("1 1 0 rg 0 0 400 300 re f 0 0 1 rg 100 130 120 40 re f 1 g " + text(145, 146, "Short")), tmp_path
    )
    long = "Dieser Satz ist sehr viel länger als das kurze Wort davor " * 4 + "Ende"
    output, omissions = translate(path, {"Short": long})
    assert extracted(output) == long
    assert all(
        100 < left < right < 220 and 130 < top < bottom < 170
        for left, top, right, bottom in word_boxes(output).values()
    )
    assert rendered(output, dpi=288)[530:670, 410:870].min(axis=2).max() > 240
    assert "very small" in omissions[0].reason


def test_a_link_and_its_underline_follow_their_words(tmp_path):
    pdf = new_pdf(text(20, 200, "Visit our site today") + "46.5 198 40 0.5 re f")
    pdf.pages[0].Annots = [
        Dictionary(Subtype=Name.Link, Rect=[46, 196, 87, 211], A=Dictionary(S=Name.URI, URI="urn:x"))
    ]
    output, _ = translate(saved(pdf, tmp_path), lambda content: ("Besuchen Sie bitte noch heute ", content[1]))
    left, right = word_boxes(output)["our"][0], word_boxes(output)["site"][2]
    with pikepdf.open(output) as result:
        (link,) = result.pages[0].Annots
        assert (link.A.URI, [float(link.Rect[0]), float(link.Rect[2])]) == (
            "urn:x",
            pytest.approx([left, right], abs=1),
        )
    underline = np.flatnonzero(rendered(output, dpi=288)[405, :, 0] < 128) / 4
    assert [underline.min(), underline.max()] == pytest.approx([left, right], abs=1)


def test_code_moves_with_the_sentence_in_its_own_font(tmp_path):
    page = "BT /Sans 12 Tf 20 250 Td (Now please type ) Tj /Mono 12 Tf (quit) Tj ET"
    output, _ = translate(saved(new_pdf(page), tmp_path), lambda content: (content[1], " eingeben"))
    assert extracted(output) == "quit eingeben"
    assert word_boxes(output)["quit"][::2] == pytest.approx([20, 20 + 4 * 7.2], abs=0.2)


def test_an_emoji_that_moves_is_still_copied_as_itself(tmp_path):
    page = "BT /Sans 12 Tf 20 250 Td (Well done ) Tj /Span <</ActualText <FEFFD83DDE00>>> BDC (@) Tj EMC ET"
    output, _ = translate(saved(new_pdf(page), tmp_path), lambda content: (content[1], " Gut gemacht"))
    assert extracted(output) == "😀 Gut gemacht"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", "Größe, Effizienz (\\)"),
        ("ar", "نتائج السلام في عام 2024"),
        ("de", "Das Wort 日本 heißt Japan"),
        ("hi", "किताबें पढ़िए"),
        ("ja", "日本語の文章です"),
    ],
)
def test_the_new_text_reads_back_in_any_script(tmp_path, code, words):
    output, omissions = translate(
        saved(new_pdf(text(20, 200, "Results of the year")), tmp_path), {"Results of the year": words}, code
    )
    assert (texts_of(output), omissions) == ([words], [])
    with pikepdf.open(output) as result:
        assert (result.Root.Lang, result.Root.ViewerPreferences.Direction) == (code, "/R2L" if code == "ar" else "/L2R")


@settings(max_examples=30)
@given(st.text(st.characters(exclude_categories=("Cc", "Cs")), max_size=12), st.sampled_from(["de", "ar", "ja"]))
def test_no_character_fails_a_document(tmp_path_factory, words, code):
    path = saved(new_pdf(text(20, 200, "Results", font="Bold")), tmp_path_factory.mktemp("pdf"))
    with pikepdf.open(translate(path, {"Results": words}, code)[0]) as result:
        assert result.check_pdf_syntax() == []


@pytest.mark.parametrize(("family", "licence"), [("Lacks Bold", 0), ("Restricted", 2)])
def test_a_font_with_no_bold_or_no_licence_to_embed_is_drawn(tmp_path, ocr, family, licence):
    own = subprocess.check_output(["fc-match", "-f", "%{file}", "Liberation Sans"], text=True)
    content = bytearray(Path(own).read_bytes())
    for encoding in ("ascii", "utf-16-be"):
        content = content.replace("Liberation".encode(encoding), family.encode(encoding))
    (table,) = struct.unpack_from(">I", content, content.index(b"OS/2") + 8)
    struct.pack_into(">H", content, table + 8, licence)
    handle = QFontDatabase.addApplicationFontFromData(bytes(content))
    fonts._installed.cache_clear()
    pdf = new_pdf(text(20, 200, "Results", size=24))
    font = pdf.pages[0].Resources.Font.Sans
    font.BaseFont = Name(f"/{family.replace(' ', '')}Sans-Bold")
    output, omissions = translate(saved(pdf, tmp_path), {"Results": "Gute Ergebnisse"})
    QFontDatabase.removeApplicationFont(handle)
    assert (extracted(output), omissions) == ("Gute Ergebnisse", [])
    assert f"{family.replace(' ', '')}Sans".encode() in output.read_bytes()
    assert [each.text for each in SlideReader(ocr, None, print).read_blocks(rendered(output))] == ["Gute Ergebnisse"]


def test_arabic_is_shaped_and_in_order(tmp_path, ocr):
    words = "نتائج هذا العام"
    output, _ = translate(
        saved(new_pdf(text(20, 200, "Results of the year", size=24)), tmp_path), {"Results of the year": words}, "ar"
    )
    assert regex.sub(r"\p{Cf}", "", extracted(output)) == words
    assert [
        block.text for block in SlideReader(ocr, LANGUAGES["ar"], print).read_blocks(rendered(output, dpi=144))
    ] == [words]


def test_bilingual_pages_outline_and_title_on_a_worker_thread(tmp_path):
    pdf = new_pdf(text(20, 200, "One"), text(20, 200, "Two"))
    pdf.docinfo["/Title"] = "Numbers"
    with pdf.open_outline() as outline:
        outline.root.append(pikepdf.OutlineItem("Second", 1))
    with ThreadPoolExecutor(1) as worker:
        output, _ = worker.submit(translate, saved(pdf, tmp_path), marked, bilingual=True).result()
    assert [extracted(output, "-f", page, "-l", page) for page in "1234"] == ["One", "«One»", "Two", "«Two»"]
    with pikepdf.open(output) as result:
        bookmark = result.Root.Outlines.First
        assert (result.docinfo.Title, bookmark.Title) == ("Numbers / «Numbers»", "Second / «Second»")
        assert pikepdf.Page(bookmark.Dest[0]).index == 2


@pytest.mark.parametrize("rotation", [0, 90])
def test_a_scan_loses_its_ink_and_its_hidden_text(tmp_path, ocr, rotation):
    def read(pixels):
        return ReadPicture(pixels, SlideReader(ocr, None, print).read_blocks(pixels))

    printed = text(30, 240, "The library is closed on Sunday", size=16) + text(30, 80, "Keep this line", size=16)
    pixels = np.rot90(rendered(saved(new_pdf(printed), tmp_path), dpi=200), rotation // 90)
    width, height = (300, 400) if rotation else (400, 300)
    upright = "0 1 -1 0 300 0 cm " if rotation else ""
    page = f"q {width} 0 0 {height} 0 0 cm /Picture Do Q {upright} 3 Tr {printed}"
    path = saved(add_picture(new_pdf(page, Rotate=rotation, MediaBox=[0, 0, width, height]), pixels), tmp_path)
    output, _ = translate(path, {"The library is closed on Sunday": "Sonntags zu"}, read_picture=read)
    assert extracted(output) == "Sonntags zu Keep this line"
    assert read(rendered(output, dpi=150)).texts == ["Sonntags zu", "Keep this line"]
    assert rendered(output)[:100, 150:].min() > 235


def test_pictures_are_offered_and_need_no_warning(tmp_path):
    page = text(20, 270, "A chart") + "q 144 0 0 72 50 50 cm /Picture Do Q 9 0 0 9 0 0 cm /Picture Do"
    pdf = add_picture(new_pdf(text(20, 200, "No picture"), page), np.full((9, 9, 3), (200, 0, 0), np.uint8))
    document = open_pdf(Source(saved(pdf, tmp_path)))
    assert document.omissions == []
    ((number, pixels),) = document.pictures()
    assert (number, list(pixels[50, 50])) == (2, [0, 0, 200])
    assert pixels.shape[:2] == pytest.approx((200, 400), abs=2)


def test_a_scan_with_a_long_stamp_along_its_edge_is_read(tmp_path):
    page = "q 400 0 0 300 0 0 cm /Picture Do Q " + text(9, 288, "Envelope ID: " + "0123-ABCD-" * 5, size=8)
    pdf, read = add_picture(new_pdf(page), np.full((9, 9, 3), 250, np.uint8)), []
    open_pdf(Source(saved(pdf, tmp_path), read_picture=lambda pixels: read.append(pixels) or ReadPicture(pixels, [])))
    assert len(read) == 1


@pytest.mark.needs("LibreOffice")
def test_a_deck_from_libreoffice(tmp_path):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    texts = ["Our year", "We opened three new offices in the north of the country and hired many people", "Costs fell"]
    slide.shapes.title.text, slide.placeholders[1].text = texts[0], "\n".join(texts[1:])
    deck.save(tmp_path / "deck.pptx")
    command = [
        "soffice",
        f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}",
        "--convert-to",
        "pdf",
        "deck.pptx",
    ]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    output, _ = translate(tmp_path / "deck.pdf", marked)
    assert regex.findall("«(.*?)»", extracted(output)) == texts
    assert regex.sub("«.*?»", "", extracted(output)).split() == ["•", "•"]
