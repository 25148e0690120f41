import zlib

import pikepdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pikepdf import Dictionary, Name

from surtitle.api import SurtitleError
from surtitle.api.documents import Anchor, PasswordNeeded, Source, Span
from surtitle.layout.runs import Words
from surtitle_plugins.formats.pdf import open_pdf
from surtitle_plugins.formats.pdf.marks import PagePassage
from surtitle_plugins.formats.pdf.paragraphs import joined
from tests.support.pdfs import extracted, marked, new_pdf, saved, text, texts_of, translate


def test_headings_paragraphs_items_and_cells_come_apart(tmp_path):
    page = (
        text(30, 270, "Opening hours", font="Bold")
        + text(
            30,
            255,
            "The well-known library is open to every resi-",
            "dent of the town, and is also very well-",
            "known.",
        )
        + text(30, 190, "1. Bring your card", "2. Keep quiet")
        + "BT /Sans 12 Tf 30 130 Td [(Country) -3000 (Capital)] TJ 0 -14 Td [(Austria) -3300 (Vienna)] TJ ET"
    )
    assert texts_of(saved(new_pdf(page), tmp_path)) == [
        "Opening hours",
        "The well-known library is open to every resident of the town, and is also very well-known.",
        "Bring your card",
        "Keep quiet",
        *("Country", "Capital", "Austria", "Vienna"),
    ]


def test_a_paragraph_runs_on_over_columns_and_pages(tmp_path):
    first = text(20, 40, "This sentence starts at the foot of", "the first column, and goes on into", size=10)
    second = text(210, 270, "the second column, and from there", "it runs, past the footer, right over to", size=10)
    last = text(20, 270, "the next page.", size=10)
    path = saved(new_pdf(first + second + text(180, 10, "Annual report", size=7), last), tmp_path)
    whole, footer = open_pdf(Source(path)).passages
    assert whole.content[0].endswith(
        "goes on into the second column, and from there it runs, past the footer, right over to the next page."
    )
    assert (whole.page, footer.content) == (1, ("Annual report",))
    output, _ = translate(path, marked)
    assert extracted(output, "-f", "2").endswith("page.»")


def test_emphasis_is_a_span_and_code_and_formulas_are_left_alone(tmp_path):
    line = "BT /Sans 12 Tf 20 250 Td (Please ) Tj /Bold 12 Tf (never) Tj /Sans 12 Tf ( type ) Tj /Mono 12 Tf (rm) Tj "
    line += "/Sans 12 Tf ( into this window) Tj 4 Ts /Sans 7 Tf (2) Tj 0 Ts ET "
    apart = text(20, 200, "print(total)", font="Mono") + text(20, 150, "a + b = g", font="Math")
    document = open_pdf(Source(saved(new_pdf(line + apart), tmp_path)))
    (passage,) = document.passages
    assert document.omissions == []
    assert passage.content == (
        "Please ",
        Span(1, ("never",)),
        " type ",
        Anchor(2, "rm"),
        " into this window",
        Anchor(3),
    )


def test_a_sentence_that_is_taken_for_code_is_reported(tmp_path):
    page = text(20, 250, "This is what the program prints when it is done:") + text(
        20, 200, "All of it went well", font="Mono"
    )
    (omission,) = open_pdf(Source(saved(new_pdf(page), tmp_path))).omissions
    assert "taken for code" in omission.reason


@pytest.mark.parametrize(("font", "gap"), [("Times-Roman", 180), ("Times-Italic", 250)])
def test_the_hook_of_an_f_hides_no_gap_between_words(tmp_path, font, gap):
    words = f" -{gap} ".join(f"({each})" for each in ("Half", "of", "the", "staff", "often", "left"))
    pdf = new_pdf(f"BT /Serif 12 Tf 40 200 Td [{words}] TJ ET")
    pdf.pages[0].Resources.Font.Serif.BaseFont = pikepdf.Name(f"/{font}")
    assert texts_of(saved(pdf, tmp_path)) == ["Half of the staff often left"]


def test_a_typewritten_page_is_prose(tmp_path):
    assert texts_of(saved(new_pdf(text(20, 200, "Dear reader, hello.", font="Mono")), tmp_path)) == [
        "Dear reader, hello."
    ]


def test_a_shadow_is_read_once_and_goes_with_its_text(tmp_path):
    path = saved(
        new_pdf("0.7 g " + text(31, 199, "Welcome home", size=30) + "0 g " + text(30, 200, "Welcome home", size=30)),
        tmp_path,
    )
    assert texts_of(path) == ["Welcome home"]
    assert extracted(translate(path, {"Welcome home": "Hallo"})[0]) == "Hallo"


def test_what_is_left_is_reported(tmp_path):
    page = text(20, 250, "Sign here") + text(20, 200, "Covered words") + "1 g 0 190 400 30 re f 0 g "
    page += f"q 7 Tr {text(20, 150, 'Cut out', size=30)} 0 140 400 40 re f Q "
    pdf = new_pdf(page + "BT /Odd 12 Tf 20 100 Td <0102030405> Tj ET")
    encoding = Dictionary(Differences=[1, *(Name(f"/g{number}x") for number in range(5))])
    stroke = pdf.make_stream(b"600 0 d0 0 0 500 700 re f")
    pdf.pages[0].Resources.Font.Odd = Dictionary(
        Type=Name.Font, Subtype=Name.Type3, FontBBox=[0, 0, 600, 700], FontMatrix=[0.001, 0, 0, 0.001, 0, 0],
        CharProcs={f"/g{number}x": stroke for number in range(5)}, Encoding=encoding, FirstChar=1, Widths=[600] * 5,
    )  # fmt: skip
    path = saved(pdf, tmp_path)
    assert texts_of(path) == ["Sign here"]
    reasons = " ".join(omission.reason for omission in translate(path, marked)[1])
    assert all(word in reasons for word in ("outline of a picture", "font"))


@pytest.mark.parametrize("revision", [4, 6])
def test_a_password_is_asked_for_and_kept(tmp_path, revision):
    lock = pikepdf.Encryption(user="sésame", owner="boss", R=revision)
    path = saved(new_pdf(text(20, 200, "Top secret")), tmp_path, encryption=lock)
    for password, message in ((None, "needs a password"), ("неверно", "not the password of in.pdf")):
        with pytest.raises(PasswordNeeded, match=message):
            open_pdf(Source(path, password))
    output, _ = translate(path, marked, bilingual=True, password="sésame")
    with pytest.raises(pikepdf.PasswordError):
        pikepdf.open(output)
    assert texts_of(output, password="sésame") == ["Top secret", "«Top secret»"]


def _with_ruined_stream(data):
    start = data.index(b"stream\n") + 12
    return data[:start] + b"\xff" * 20 + data[start + 20 :]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[: len(data) // 2], "is cut off"),
        (lambda data: b"PK\x03\x04" + data[9:], "is not a PDF"),
        (lambda data: b"%PDF-1.7\nnonsense\n%%EOF", "is damaged"),
        (_with_ruined_stream, "is damaged"),
        (lambda data: data.replace(b"/Sans <<", b"/Sans 7 /Was <<"), "is damaged"),
    ],
)
def test_a_bad_file_gets_a_plain_message(tmp_path, spoil, message):
    path = saved(new_pdf(text(20, 200, "Some words to read, and then a few more")), tmp_path)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(SurtitleError, match=f"in.pdf {message}"):
        open_pdf(Source(path))


def test_nesting_past_the_limit_is_refused(tmp_path):
    pdf = new_pdf("/Inner Do")
    resources = Dictionary()
    for _ in range(202):
        form = pdf.make_stream(b"/Inner Do", Subtype=Name.Form, BBox=[0, 0, 9, 9], Resources=resources)
        resources = Dictionary(XObject=Dictionary(Inner=form))
    pdf.pages[0].Resources = resources
    with pytest.raises(SurtitleError, match="nested over 200"):
        open_pdf(Source(saved(pdf, tmp_path)))


def test_what_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("surtitle_plugins.formats.pdf.opening.MOST_UNPACKED_BYTES", 10**6)
    pdf = new_pdf(text(20, 200, "Some words"))
    pdf.Root.Parts = [pdf.make_stream(zlib.compress(bytes(400_000)), Filter=Name.FlateDecode) for _ in range(3)]
    with pytest.raises(SurtitleError, match=r"in\.pdf unpacks to over"):
        open_pdf(Source(saved(pdf, tmp_path)))


def test_a_huge_page_is_not_called_damaged(tmp_path):
    pdf, packer = new_pdf(""), zlib.compressobj(1)
    packed = b"".join(packer.compress(b" " * 10**7) for _ in range(26)) + packer.flush()
    pdf.pages[0].Contents = pdf.make_stream(packed, Filter=Name.FlateDecode)
    with pytest.raises(SurtitleError, match=r"in\.pdf has a part that unpacks to over 256 MB"):
        open_pdf(Source(saved(pdf, tmp_path)))


@pytest.fixture(scope="module")
def blocks(tmp_path_factory):
    page = text(20, 200, "A short one") + text(20, 100, "And one that is a good deal longer")
    document = open_pdf(Source(saved(new_pdf(page), tmp_path_factory.mktemp("pdf"))))
    return [paragraph.blocks[0] for paragraph in document._paragraphs]


@given(st.text(st.characters(exclude_categories=("Cc", "Cs"))))
def test_sharing_a_translation_among_columns_loses_nothing(blocks, translation):
    shares = PagePassage(blocks).shared_out((translation,))
    assert "".join(run.text for share in shares for run in share) == translation


@given(st.from_regex("[a-zä]{2,9}", fullmatch=True), st.from_regex("[a-zAZ][a-z]{1,9}", fullmatch=True))
def test_a_hyphen_stays_only_before_a_capital(blocks, head, tail):
    style = blocks[0].style
    runs = joined([Words(f"{head}-", style)], [Words(tail, style)], ())
    assert "".join(each.text for each in runs) == head + "-" * tail[0].isupper() + tail
