import re
import subprocess
from dataclasses import replace

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from surtitle.api import SurtitleError
from surtitle.api.documents import Anchor, Span
from surtitle.models.languages import LANGUAGES
from tests.support.text_files import Sample, hostile, marked

FONTS = (
    r"{\fonttbl{\f0\froman\fcharset0{\*\panose 0202}Times;}{\f1\fcharset204 Arial Cyr;}{\f2\fcharset128 MS Mincho;}"
    r"{\f3\fcharset2 Symbol;}{\f4\fmodern\fcharset0 Courier New;}{\f5\fcharset177 David;}}"
)
LINK = r'{\field{\*\fldinst {HYPERLINK "https://example.org/"}}{\fldrslt {\ul\cf1 our site}}}'
NOTE = r"{\super\chftn}{\footnote\pard\plain{\super\chftn} A note.}"
WORD = (
    r"{\rtf1\adeflang1025\ansi\ansicpg1252\uc1\deff0" + FONTS + r"{\colortbl;\red0\green0\blue255;}"
    r"{\stylesheet{\ql Normal;}{\*\cs10 Default Paragraph Font;}}{\info{\author Ada}}"
    r"{\header\pard\plain\qr Annual report {\field{\*\fldinst PAGE}{\fldrslt 1}}\par}" + "\r\n"
    r"\pard\plain \ltrpar\ql \li720\ri0 \rtlch\fcs1 \af0\afs24 \ltrch\fcs0 \fs24\lang1033 "
    r"{\rtlch\fcs1 \af0 \ltrch\fcs0 \insrsid1 Ple}{\*\bkmkstart _GoBack}{\*\bkmkend _GoBack}{\insrsid2 ase }"
    r"{\rtlch\fcs1 \ab\af0 \ltrch\fcs0 \b read}{ " + LINK + "\r\n" + r" today." + NOTE + r" It\rquote s new.\par}"
    r"\trowd\cellx3000\cellx6000\pard\intbl Price\cell 42\cell\row"
    r"\pard{\listtext\pard\plain a)\tab}\ls1 An item\par}"
)
WORDPAD = (
    r"{\rtf1\ansi\ansicpg1252\deff0\nouicompat" + FONTS + r"{\*\generator Riched20 10.0}\viewkind4\uc1" + "\r\n"
    r"\pard{\pntext\f3\'B7\tab}{\*\pn\pnlvlblt\pnf3{\pntxtb\'B7}}\li720\f0\fs22 Caf\'e9 is \b very\b0  good\i\par"
    "\r\nStill italic \\u-10179?\\u-8704?\\i0\\par\r\n}\r\n\0"
)
TEXTEDIT = (
    "{\\rtf1\\ansi\\ansicpg1252\\cocoartf2761\n"
    "{\\fonttbl\\f0\\fswiss\\fcharset0 Helvetica;\\f1\\fnil\\fcharset134 Song;}\n"
    "{\\*\\expandedcolortbl;;}\n\\pard\\tx566\\pardirnatural\n\n\\f0\\fs24 \\cf0 Name\tAda Lovelace\\\n"
    "\\f1 \\'d6\\'d0\\'ce\\'c4\\\n\\f0 First line\\uc0\\u8232 Second \\u8594  line}"
)


def sample(folder, body, header=r"\ansi\ansicpg1252"):
    whole = body if body.startswith(r"{\rtf1") else rf"{{\rtf1{header}{FONTS}\pard {body}\par}}"
    return Sample(folder, "in.rtf", whole.encode("latin-1"))


def again(first, *arguments, **options):
    return Sample(first.path.parent, "again.rtf", first.written(*arguments, **options))


def reversed_parts(content):
    return tuple(
        replace(part, content=("«", *part.content, "»")) if isinstance(part, Span) else part for part in content
    )[::-1]


@pytest.mark.parametrize(
    ("file", "texts"),
    [
        (WORD, ["Please read our site today. It’s new.", "Price", "An item", "Annual report 1", "A note."]),
        (WORDPAD, ["Café is very good", "Still italic 😀"]),
        (TEXTEDIT, ["Name", "Ada Lovelace", "中文", "First line", "Second → line"]),
    ],
)
def test_the_manners_of_three_programs(tmp_path, file, texts):
    first = sample(tmp_path, file)
    assert (first.texts, first.document.omissions) == (texts, [])
    assert first.written([None] * len(texts)) == file.encode("latin-1")
    assert again(first).texts == [f"⟦{text}⟧" for text in texts]


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (r"\f1 \'cc\'e8\'f0", "Мир"),
        (r"\f2 \'95\\\'8e\'a6", "表示"),
        (r"\loch\af0\hich\af0\dbch\af2\loch\f0 A\dbch \'93\'fa", "A日"),
        (r"\rtlch\af5\ltrch\f0 {\rtlch \'f9\'ec}", "של"),
        (r"\uc2\u26085\'93\'fa{\uc0\u26412 }\u35486??x", "日本語x"),
        (r"a{\u-10179\'3f}{\u-8704\'3f}", "a😀"),
        (r"co\-op\_e\~\{\\\}\u8211\endash b", "coop\u2011e\xa0{\\}–b"),
        ("wra\r\npped", "wrapped"),
    ],
)
def test_code_pages_and_escapes(tmp_path, body, text):
    assert sample(tmp_path, body).texts == [text]


def test_the_document_s_code_page_serves_fonts_that_name_none(tmp_path):
    assert sample(tmp_path, r"{\rtf1\ansi\ansicpg1250 \'b3\'b9ka}").texts == ["łąka"]
    unknown = sample(tmp_path, r"{\rtf1\ansi\ansicpg57002 \'b3\'b9ka}")
    assert (unknown.texts, "encoding" in unknown.document.omissions[0].reason) == ([], True)


def test_pictures_and_binary_data_stay_byte_for_byte(tmp_path):
    picture = r"{\*\shppict{\pict\pngblip\bin9 }}\par {a}}"
    first = sample(tmp_path, f"Before {picture} after")
    assert first.texts == ["Before  after"]
    assert first.written(reversed_parts).count(picture.encode()) == 1


def test_spans_links_and_notes_move_with_their_words(tmp_path):
    first = sample(tmp_path, WORD)
    _, bold, _, link, _, note, _ = first.document.passages[0].content
    assert (bold.content, bold.essential, link.content, link.essential) == (("read",), False, ("our site",), True)
    assert note == Anchor(note.id)
    moved = again(
        first,
        [
            ("A", note, " ", replace(link, content=("B",)), " ", replace(bold, content=("C",)), " and D"),
            None,
            None,
            None,
            "Eine Note.",
        ],
    )
    assert moved.texts == ["A B C and D", "Price", "An item", "Annual report 1", "Eine Note."]
    assert [type(part) for part in moved.document.passages[0].content] == [str, Anchor, str, Span, str, Span, str]


def test_code_symbols_hidden_text_and_fields_are_kept(tmp_path):
    first = sample(
        tmp_path,
        r"Please type {\f4 quit} at {\f3 a}{\v secret} on {\field{\*\fldinst DATE}{\fldrslt the first of May}} for us"
        r"\par {\f4 print(x)}\par {\f4 Sign here}",
    )
    (passage,) = first.document.passages
    assert [part.words for part in passage.content if isinstance(part, Anchor)] == ["quit", "□", "the first of May"]
    assert [each.place for each in first.document.omissions] == ["Body", "“Sign here”"]


def test_a_table_of_contents_keeps_its_fields_and_numbers(tmp_path):
    entry = r'{\field{\*\fldinst HYPERLINK \\l "a"}{\fldrslt %s\tab {\field{\*\fldinst PAGEREF a}{\fldrslt 3}}}}\par '
    first = sample(tmp_path, r"{\field{\*\fldinst TOC \\o}{\fldrslt " + entry % "Aims" + entry % "Costs" + "}}")
    output = first.text(["Ziele", "Kosten"])
    assert re.sub(r"\{\\plain[^ ]* (\w+)\}", r"\1", output) == first.path.read_text().replace("Aims", "Ziele").replace(
        "Costs", "Kosten"
    )


def test_a_text_box_is_translated_and_reported_if_it_grows(tmp_path):
    first = sample(tmp_path, r"{\shp{\*\shpinst{\sp{\sn shapeType}{\sv 202}}{\shptxt\pard Note\par}}}")
    assert (first.texts, again(first).texts) == (["Note"], ["⟦Note⟧"])
    reports = (first.document.write([(new,)], LANGUAGES["de"], False, tmp_path / "out") for new in ("Tipp", "Hinweis"))
    assert [[each.place for each in report] for report in reports] == [[], ["Text boxes, “Hinweis”"]]


@pytest.mark.parametrize(("height", "grows", "remarks"), [(400, 0, 1), (400, 1, 0), (4000, 0, 0)])
def test_only_a_box_that_cannot_hold_its_text_is_named(tmp_path, height, grows, remarks):
    shape = rf"\shpleft100\shptop0\shpright2100\shpbottom{height}{{\sp{{\sn fFitShapeToText}}{{\sv {grows}}}}}"
    older = r"{\shprslt{\*\do\dptxbx{\dptxbxtext\pard Note\par}}}"
    document = sample(tmp_path, rf"{{\shp{{\*\shpinst{shape}{{\shptxt\pard Note\par}}}}{older}}}").document
    report = document.write([("Ein sehr viel längerer Hinweis",)] * 2, LANGUAGES["de"], False, tmp_path / "out")
    assert [each.place for each in report] == ["Text boxes, “Ein sehr viel längerer Hinweis”"] * remarks


def test_word_art_is_named(tmp_path):
    first = sample(tmp_path, r"{\header{\shp{\*\shpinst{\sp{\sn gtextUNICODE}{\sv Priv\'e9}}}}}Hello")
    assert (first.texts, [each.place for each in first.document.omissions]) == (["Hello"], ["Headers, “Privé”"])


def test_a_gap_and_the_spaces_at_the_edges_stay(tmp_path):
    first = sample(tmp_path, r"\b\'c9t\'e9\b0\'e9     Winter \line Spring")
    assert first.texts == ["Étéé", "Winter", "Spring"]
    assert re.search(r" A\}\\b0\{\}     \{.* B \}\\line ", first.text(["A", "B", "C"]))


@settings(max_examples=60)
@given(
    hostile | st.text(st.characters(exclude_categories=("Cc", "Cs", "Z")), max_size=9), st.sampled_from(["de", "ar"])
)
def test_any_translation_stays_text(tmp_path_factory, words, code):
    words = " ".join(f"a{words}z".replace("\ufffd", "").split())
    first = sample(tmp_path_factory.mktemp("rtf"), r"\uc2 One\par Two")
    assert again(first, [words, None], to=code).texts == [words, "Two"]


_BITS = [
    LINK,
    NOTE,
    *[
        r"{\b",
        r"}",
        r"{",
        r"\par",
        r"\tab",
        r"\line",
        r"\cell",
        r"{\field",
        r"{\fldrslt",
        r"{\*\fldinst",
        r"{\footnote",
        r"\bin2",
        r"\u9",
        r"\plain",
    ],
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*_BITS, "}", " word ", " Text", " REF "]), max_size=25), st.booleans())
def test_whatever_opens_is_written_whole(tmp_path_factory, bits, bilingual):
    try:
        first = sample(tmp_path_factory.mktemp("rtf"), "".join(bits) + "}" * 25)
    except SurtitleError:
        return
    output = again(first, bilingual=bilingual)
    assert "".join(output.texts).count("⟦") == len(first.texts)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("Hello", "is not a Rich Text"), (r"{\rtf1 {Hello}", "cut off"), (r"{\rtf1" + "{" * 201 + "}" * 202, "nested")],
)
def test_bad_files(tmp_path, content, cause):
    with pytest.raises(SurtitleError, match=rf"in\.rtf .*{cause}"):
        Sample(tmp_path, "in.rtf", content)


@pytest.mark.needs("LibreOffice")
def test_libreoffice_reads_the_outputs(tmp_path):
    word, wordpad = sample(tmp_path, WORD), Sample(tmp_path, "pad.rtf", WORDPAD.encode("latin-1"))
    outputs = {
        "german": word.written(reversed_parts),
        "arabic": word.written(lambda content: ("نص ", *content), to="ar"),
        "both": word.written(marked, bilingual=True),
        "pad": wordpad.written([("Sehr ", wordpad.document.passages[0].content[1]), None]),
    }
    for name, content in outputs.items():
        (tmp_path / f"{name}.rtf").write_bytes(content)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--convert-to", "docx", *(f"{name}.rtf" for name in outputs)]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    german, arabic, both, pad = (docx.Document(tmp_path / f"{name}.docx") for name in outputs)
    first = german.paragraphs[0]
    assert first.text == "It’s new. today.«our site» «read»Please"
    assert [run.text for run in first.runs if run.bold] == ["«read»"]
    assert [(link.text, link.url) for link in first.hyperlinks] == [("«our site»", "https://example.org/")]
    assert first._p.xpath(".//w:footnoteReference") and first._p.xpath(".//w:lang[@w:val='de-DE']")
    assert arabic.paragraphs[0]._p.xpath("w:pPr[w:bidi[@w:val='1' or not(@w:val)]][w:jc/@w:val='left']")
    assert [each.text[0] for each in both.paragraphs[:2]] == ["P", "⟦"]
    assert [cell.text for cell in both.tables[0].rows[0].cells] == ["Price\n⟦Price⟧", "42"]
    assert [all(run.italic for run in each.runs) for each in pad.paragraphs[:2]] == [False, True]
