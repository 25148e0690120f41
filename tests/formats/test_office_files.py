"""Bad input, Strict files, and the formats that go through LibreOffice."""

import re
import struct
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from surtitle.api import SurtitleError
from surtitle.layout.libreoffice import convert, find_libreoffice
from surtitle.models.languages import LANGUAGES
from surtitle_plugins.formats.office import converted
from tests.support.office import (
    RELATIONSHIPS,
    marked,
    opened,
    pack,
    parts_of,
    patch,
    texts,
    translate,
    write_budget,
    write_report,
    write_slides,
)

WRITERS = {".docx": write_report, ".pptx": write_slides, ".xlsx": write_budget}
COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
needs_libreoffice = pytest.mark.skipif(not find_libreoffice(), reason="LibreOffice is not installed")


def refusal(path):
    with pytest.raises(SurtitleError, match=re.escape(path.name)) as caught:
        opened(path)
    return str(caught.value)


def stream(name):
    return f"{name}\0".encode("utf-16-le")


def saved_as(path, suffix):
    path.with_suffix(suffix).write_bytes(convert(find_libreoffice(), path.read_bytes(), path.suffix, suffix, path.name))
    return path.with_suffix(suffix)


@pytest.mark.parametrize("suffix", WRITERS)
def test_reads_strict_files(tmp_path, suffix):
    path = WRITERS[suffix](tmp_path / f"a{suffix}")
    transitional = re.compile(rb"schemas.openxmlformats.org/(\w+ml|officeDocument)/2006/")
    parts = {name: transitional.sub(rb"purl.oclc.org/ooxml/\1/", part) for name, part in parts_of(path).items()}
    output = translate(pack(tmp_path / f"strict{suffix.upper()}", parts))
    assert texts(output) == [f"«{text}»" for text in texts(path)]
    assert not any(map(transitional.search, parts_of(output).values()))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.docx", b"%PDF-1.7", "really a PDF"),
        ("a.odt", b"%PDF-1.7", "really a PDF"),
        ("a.docx", b"Just some words", "damaged, or is not a Word document"),
        ("a.doc", b"Just some words", "damaged, or is not an old Word document"),
        ("a.xls", b"<html><table>", "really a web page"),
        ("a.pptx", b"PK\x03\x04 cut short", "damaged"),
        ("a.xlsx", COMPOUND + stream("EncryptedPackage"), "password"),
        ("a.doc", COMPOUND + stream("WordDocument") + b"\xec\xa5\xc1\x00" + bytes(7) + b"\x13", "password"),
        ("a.docx", COMPOUND + stream("WordDocument"), "end in .doc."),
    ],
)
def test_names_the_real_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    assert cause in refusal(tmp_path / name)


def linked(path, index, kind, name, content):
    link = f'<Relationship Id="new" Type="{RELATIONSHIPS}/{kind}" Target="/{name}"/></Relationships>'
    return patch(pack(path, parts_of(path) | {name: content}), index, "</Relationships>", link)


@pytest.mark.parametrize(
    ("suffix", "main", "usual", "with_macros"),
    [
        (".docx", "word/_rels/document", "wordprocessingml.document", "ms-word.document"),
        (".pptx", "ppt/_rels/presentation", "presentationml.presentation", "ms-powerpoint.presentation"),
        (".xlsx", "xl/_rels/workbook", "spreadsheetml.sheet", "ms-excel.sheet"),
    ],
)
def test_macros_are_kept_as_they_are(tmp_path, suffix, main, usual, with_macros):
    path, types = WRITERS[suffix](tmp_path / f"a{suffix[:-1]}m"), "[Content_Types].xml"
    patch(path, types, f"openxmlformats-officedocument.{usual}.main", f"{with_macros}.macroEnabled.main")
    linked(path, f"{main}.xml.rels", "vbaProject", "vbaProject.bin", COMPOUND + b"Sub Hello")
    document, output = opened(path), translate(path)
    assert (document.suffix, document.omissions[0].place) == (path.suffix, "Macros")
    assert texts(output) == [f"«{text}»" for text in texts(path)]
    assert all(parts_of(output)[name] == parts_of(path)[name] for name in (types, "vbaProject.bin"))


def test_the_cells_of_a_macro_sheet_are_kept(tmp_path):
    path = patch(write_budget(tmp_path / "a.xlsm"), "xl/_rels/workbook.xml.rels", '/worksheet"', '/xlMacrosheet"')
    assert texts(path) == []


def test_says_that_a_signature_no_longer_holds(tmp_path):
    path = linked(write_slides(tmp_path / "a.pptx"), "_rels/.rels", "digital-signature/origin", "origin.sigs", b"")
    assert [omission.place for omission in opened(path).omissions] == ["Digital signature"]


def test_a_workbook_under_the_wrong_name(tmp_path):
    assert "really an Excel workbook" in refusal(write_budget(tmp_path / "a.docx"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</w:body>", "", "damaged"),
        ("<w:body>", "<w:body>" + "<w:sdt>" * 200 + "</w:sdt>" * 200, "200 levels"),
        ("<w:body>", "<w:body>" + "<w:sdt>" * 5000 + "</w:sdt>" * 5000, "200 levels"),
        ("<w:document ", '<!DOCTYPE d [<!ENTITY e SYSTEM "private.txt">]><w:document ', "entities"),
    ],
    ids=["unclosed", "deep", "very deep", "entity"],
)
def test_refuses_bad_xml(tmp_path, old, new, cause):
    assert cause in refusal(patch(write_report(tmp_path / "a.docx"), "word/document.xml", old, new))


@pytest.mark.parametrize(("size", "cause"), [(2_100_000_000, "unpacks to more than 2 GB"), (1_900_000_000, "memory")])
def test_refuses_a_huge_part_without_unpacking_it(tmp_path, size, cause):
    path = write_budget(tmp_path / "a.xlsx")
    content = bytearray(path.read_bytes())
    struct.pack_into("<I", content, content.rindex(b"xl/worksheets/sheet1.xml") - 22, size)
    path.write_bytes(content)
    assert cause in refusal(path)


def test_without_libreoffice_says_how_to_save_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(converted, "find_libreoffice", lambda: None)
    (tmp_path / "a.ppt").write_bytes(COMPOUND + stream("PowerPoint Document"))
    assert "Save As, pick the .pptx format" in refusal(tmp_path / "a.ppt")


@needs_libreoffice
def test_an_old_format_comes_back_as_it_came(tmp_path):
    content = translate(saved_as(write_report(tmp_path / "a.docx"), ".doc")).read_bytes()
    assert content.startswith(COMPOUND)
    assert "«Inner cell»".encode("utf-16-le") in content
    assert len(list(tmp_path.iterdir())) == 3


@needs_libreoffice
def test_formulas_give_the_same_results_after_translation(tmp_path):
    output = translate(write_budget(tmp_path / "a.xlsx"), lambda content: ("No. #1 ", *content))
    patch(output, "xl/worksheets/sheet1.xml", "</f><v>0</v>", "</f>")  # So that they are worked out afresh.
    rows = saved_as(output, ".csv").read_text().splitlines()
    assert [row.split(",")[4] for row in rows[1:5]] == ["30", "10", "20", "No. #1 Waiting"]


@needs_libreoffice
def test_an_opendocument_deck_is_translated_and_its_linked_picture_is_not_fetched(tmp_path):
    requests = []

    class Recorder(BaseHTTPRequestHandler):
        def handle(self):
            requests.append(self.rfile.readline())

    path = saved_as(write_slides(tmp_path / "a.pptx"), ".odp")
    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        Thread(target=server.serve_forever).start()
        try:
            document = opened(patch(path, "content.xml", '"Pictures/', f'"http://127.0.0.1:{server.server_port}/'))
        finally:
            server.shutdown()
    assert requests == []
    assert "linked" in document.omissions[-1].reason
    document.write([marked(each.content) for each in document.passages], LANGUAGES["de"], False, tmp_path / "out")
    assert "«Speed limit»" in parts_of(tmp_path / "out")["content.xml"].decode()
