import io
import zipfile

import pytest
from lxml import etree

from surtitle.api import SurtitleError
from tests.support.text_files import Sample, marks_of

XHTML = '<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml" lang="en"><body>{}</body></html>'
PARTS = {
    "mimetype": "application/epub+zip",
    "META-INF/container.xml": '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    '<rootfile full-path="book/a.opf" media-type="application/oebps-package+xml"/></rootfiles></container>',
    "book/a.opf": """<package xmlns="http://www.idpf.org/2007/opf" version="3.0" xml:lang="en">
        <metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>The Garden</dc:title>
        <dc:creator>Anna Green</dc:creator><dc:language>en</dc:language>
        <dc:description>&lt;p>A &lt;i>short&lt;/i> book.&lt;/p></dc:description></metadata>
        <manifest><item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
        <item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>
        <item id="one" href="text/part%201.xhtml" media-type="application/xhtml+xml"/>
        <item id="gone" href="gone.xhtml" media-type="application/xhtml+xml"/></manifest>
        <spine toc="ncx"><itemref idref="one"/></spine></package>""",
    "book/text/part 1.xhtml": XHTML.format(
        '<p>The garden is <em>green</em>.<sup><a href="#n">1</a></sup> It is small.</p>'
    ),
    "book/nav.xhtml": XHTML.format('<nav><ol><li><a href="text/part%201.xhtml">Spring</a></li></ol></nav>'),
    "book/toc.ncx": '<ncx xmlns="http://www.daisy.org/z3986/2005/ncx/"><docAuthor><text>Anna Green</text></docAuthor>'
    "<navMap><navPoint><navLabel><text>Spring</text></navLabel></navPoint></navMap></ncx>",
    "book/style.css": "p { color: green }",
}


def book(parts=PARTS):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text, zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED)
    return content.getvalue()


def unpacked(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_chapters_contents_and_details_are_translated(tmp_path):
    sample = Sample(tmp_path, "a.epub", book())
    assert sample.texts == ["The Garden", "A short book.", "The garden is green. It is small.", "Spring", "Spring"]
    assert [each.place for each in sample.document.omissions] == ["gone.xhtml"]
    content = sample.written(to="ar")
    assert content[30:58] == b"mimetypeapplication/epub+zip"
    parts = unpacked(content)
    assert list(parts) == list(PARTS)
    assert parts["book/style.css"] == PARTS["book/style.css"]
    assert '<html xml:lang="ar" dir="rtl" ' in parts["book/text/part 1.xhtml"]
    assert ">⟦Spring⟧</a>" in parts["book/nav.xhtml"]
    assert "<text>⟦Spring⟧</text>" in parts["book/toc.ncx"]
    for expected in (
        "⟦The Garden⟧",
        ">Anna Green<",
        "<dc:language>ar<",
        'progression-direction="rtl"',
        "&lt;p&gt;⟦A &lt;i",
    ):
        assert expected in parts["book/a.opf"]
    assert unpacked(sample.written(lambda _: None)) == PARTS


@pytest.mark.parametrize("bilingual", [False, True])
def test_every_part_stays_well_formed(tmp_path, bilingual):
    sample = Sample(tmp_path, "a.epub", book())
    parts = unpacked(sample.written(lambda content: ("</p> & ]]> <b>", *marks_of(content)), bilingual=bilingual))
    for name in ("book/a.opf", "book/toc.ncx", "book/nav.xhtml", "book/text/part 1.xhtml"):
        assert "</p> & ]]> <b>" in "".join(etree.fromstring(parts[name].encode()).itertext())
    assert parts["book/a.opf"].count("<dc:language>") == 1 + bilingual


def test_drm_is_named_but_a_protected_font_is_no_obstacle(tmp_path):
    def locking(part):
        return book(PARTS | {"META-INF/encryption.xml": f'<encryption><CipherReference URI="{part}"/></encryption>'})

    assert len(Sample(tmp_path, "a.epub", locking("book/font.otf")).texts) == 5
    with pytest.raises(SurtitleError, match=r"a\.epub is copy-protected \(DRM\)"):
        Sample(tmp_path, "a.epub", locking("book/text/part%201.xhtml"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Just words", "damaged"),
        (book({"a.txt": "Hi"}), "not an EPUB"),
        (book(PARTS | {"book/a.opf": "<a"}), "damaged"),
    ],
    ids=["text", "zip", "package"],
)
def test_bad_books(tmp_path, content, cause):
    with pytest.raises(SurtitleError, match=f"a.epub .*{cause}"):
        Sample(tmp_path, "a.epub", content)


@pytest.mark.parametrize(
    ("to", "layout", "horizontal"),
    [("de", "reflowable", True), ("zh", "reflowable", False), ("de", "pre-paginated", False)],
)
def test_a_vertical_book_becomes_horizontal_and_turns_the_other_way(tmp_path, to, layout, horizontal):
    details = (
        f'<meta name="primary-writing-mode" content="vertical-rl"/><meta property="rendition:layout">{layout}</meta>'
    )
    package = PARTS["book/a.opf"].replace("</metadata>", f"{details}</metadata>")
    package = package.replace("</manifest>", '<item id="css" href="style.css" media-type="text/css"/></manifest>')
    package = package.replace(
        '"ncx"><itemref', '"ncx" page-progression-direction="rtl"><itemref properties="page-spread-left"'
    )
    chapter = XHTML.format('<p style="writing-mode:vertical-rl"><ruby>庭<rt>にわ</rt></ruby>は緑です。</p>' * 9)
    css = "/* 縦 */ html { -epub-writing-mode: vertical-rl }"
    content = book(PARTS | {"book/a.opf": package, "book/style.css": css, "book/text/part 1.xhtml": chapter})
    parts = unpacked(Sample(tmp_path, "a.epub", content).written(to=to))
    mode, turning = (
        ("horizontal-tb", ("ltr", "page-spread-right", "horizontal-lr"))
        if horizontal
        else ("vertical-rl", ("rtl", "page-spread-left", "vertical-rl"))
    )
    assert parts["book/style.css"] == css.replace("vertical-rl", mode)
    assert f'<p style="writing-mode:{mode}">⟦庭は緑です。⟧</p>' in parts["book/text/part 1.xhtml"]
    assert all(f'="{value}"' in parts["book/a.opf"] for value in turning)
