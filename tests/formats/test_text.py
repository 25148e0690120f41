import codecs
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from surtitle.api import SurtitleError
from surtitle.api.encoding import ENCODINGS, codec_named
from surtitle.api.options import Options
from tests.support.text_files import Sample, hostile

CUE = "1\n00:01.000 --> 00:02.000\n"
STORY = (
    "The committee met on Monday in the old town hall and agreed to repair the roof. Work starts in "
    "Spring, once the money has been found. Everyone was pleased with this."
)


def test_paragraphs_are_joined_and_the_layout_stays(tmp_path):
    wrapped = "\r\n".join(textwrap.wrap(STORY, 64, initial_indent="    ", subsequent_indent="  "))
    text = f"Minutes\r\n=======\r\n\r\n\r\n{wrapped}  \r\n\r\n"
    text += "  - First point\r\n  2) Second point\r\nName\tHome town\r\n1234"
    sample = Sample(tmp_path, "a.txt", text)
    assert sample.texts == ["Minutes", STORY, "First point", "Second point", "Name", "Home town"]
    output = sample.text()
    assert output.replace("⟦", "").replace("⟧", "") == text
    assert "\r\n  - ⟦First point⟧\r\n" in output


@pytest.mark.parametrize(
    "lines",
    [
        ["Anna Smith", "12 High Street", "London"],
        ["milk", "brown bread", "eggs"],
        ["The first sentence stands on a line of its own, as you see.", "The second sentence has a line as well."],
        ["From: the office of the mayor of the town", "Subject: the roof"],
    ],
)
def test_lines_that_were_not_wrapped_stay_apart(tmp_path, lines):
    assert Sample(tmp_path, "a.txt", "\n".join(lines)).texts == lines


@pytest.mark.parametrize("translation", [STORY + " " + STORY, "委员会星期一在旧市政厅开会，同意修理屋顶。" * 8, "Ja."])
def test_a_translation_is_wrapped_to_the_original_width(tmp_path, translation):
    sample = Sample(tmp_path, "a.txt", textwrap.fill(STORY, 70, initial_indent="> ", subsequent_indent="> "))
    lines = sample.text([translation]).splitlines()
    assert all(line.startswith("> ") and 2 < len(line.encode("gb18030")) <= 76 for line in lines)
    assert (" " if translation.isascii() else "").join(line[2:] for line in lines) == translation


@pytest.mark.parametrize(
    ("bom", "encoding"),
    [
        (b"", "utf_8"),
        (codecs.BOM_UTF8, "utf_8"),
        (b"\xfe\xff", "utf_16_be"),
        (b"\xff\xfe", "utf_16_le"),
        (codecs.BOM_UTF32_LE, "utf_32_le"),
    ],
)
def test_unicode_keeps_its_encoding(tmp_path, bom, encoding):
    sample = Sample(tmp_path, "a.txt", bom + "Café open\r".encode(encoding))
    assert sample.written() == bom + "⟦Café open⟧\r".encode(encoding)


def test_odd_utf8_is_not_taken_for_a_legacy_encoding(tmp_path):
    assert Sample(tmp_path, "a.txt", "é<b>üüüüüü").texts == ["é<b>üüüüüü"]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("The café is open.", "cp1252"),
        ("Quantità folli di stupidaggini", "cp1252"),
        ("È necessario specificare un file di metadati.", "cp1252"),
        ("Библиотека закрыта в воскресенье.", "cp1251"),
        ("Η βιβλιοθήκη είναι κλειστή την Κυριακή και ανοίγει το πρωί.", "cp1253"),
        ("הספרייה של העיר תהיה סגורה ביום ראשון, אבל היא תיפתח שוב למחרת בבוקר לכל התושבים שלנו.", "cp1255"),
        ("المكتبة مغلقة يوم الأحد وتفتح في الصباح.", "cp1256"),
        ("Biblioteka jest zamknięta w niedzielę, ale można oddać książki.", "cp1250"),
        ("Knihovna je v neděli zavřená, ale knihy můžete vrátit.", "cp1250"),
        ("Kütüphane pazar günleri kapalıdır, ama kitapları bırakabilirsiniz.", "cp1254"),
        ("Библиотека закрыта в воскресенье.", "koi8_r"),
        ("圖書館星期日不開放，但是可以還書。", "big5"),
        ("图书馆星期日不开放，但是可以还书。", "gbk"),
        ("図書館は日曜日に閉まっています。", "cp932"),
        ("도서관은 일요일에 문을 닫습니다.", "cp949"),
        ("ห้องสมุดปิดในวันอาทิตย์ และเปิดในตอนเช้า", "cp874"),
    ],
)
def test_other_encodings_become_utf8(tmp_path, words, encoding):
    assert Sample(tmp_path, "a.txt", words.encode(encoding)).written().decode() == f"⟦{words}⟧"


@pytest.mark.parametrize("suffix", ["txt", "md", "csv", "srt", "html"])
@pytest.mark.parametrize(
    ("words", "encoding", "doubts"),
    [("Add ½ cup.", "utf_8", 0), ("Библиотека закрыта в воскресенье.", "cp1251", 0), ("Add ½ cup.", "cp1252", 1)],
)
def test_only_a_doubtful_encoding_is_remarked_on(tmp_path, suffix, words, encoding, doubts):
    omissions = Sample(tmp_path, f"a.{suffix}", f"{CUE}{words}\n".encode(encoding)).document.omissions
    assert sum("encoding is unclear" in each.reason for each in omissions) == doubts


@pytest.mark.parametrize("suffix", ["txt", "md", "csv", "srt", "html"])
def test_a_chosen_encoding_overrides_the_guess_and_the_declaration(tmp_path, suffix):
    content = f'<meta charset="koi8-r">\n\n{CUE}Add ½ cup of milk.\n'.encode("cp1252")
    sample = Sample(tmp_path, f"a.{suffix}", content, options=Options(encoding="cp1252"))
    assert "Add ½ cup of milk." in sample.texts[-1]
    assert not sample.document.omissions


def test_a_bom_outranks_a_chosen_encoding(tmp_path):
    assert Sample(tmp_path, "a.txt", "Café".encode("utf_8_sig"), options=Options(encoding="cp1250")).texts == ["Café"]


@pytest.mark.parametrize("words", ["¿Qué tal?", "La password è stata già utilizzata."])
def test_a_short_text_is_read_rightly_or_remarked_on(tmp_path, words):
    sample = Sample(tmp_path, "a.txt", words.encode("cp1252"))
    assert sample.texts == [words] or "encoding is unclear" in sample.document.omissions[0].reason


def test_a_mix_of_encodings_is_remarked_on(tmp_path):
    (remark,) = Sample(tmp_path, "a.txt", "Grüße aus Köln\n".encode() * 40 + b"Caf\xe9 open").document.omissions
    assert "encoding is unclear" in remark.reason


@pytest.mark.parametrize("codec", ENCODINGS)
def test_each_encoding_of_the_menu_can_be_chosen(tmp_path, codec):
    assert codec_named(codec) == codec
    assert Sample(tmp_path, "a.txt", "Open".encode(codec), options=Options(encoding=codec)).texts == ["Open"]


@pytest.mark.parametrize(
    ("content", "chosen", "cause"),
    [
        (b"Menu\nCaf\xe9 open", "utf-8", "UTF-8.*line 2 does not fit"),
        (b"\xef\xbb\xbfMenu\n\nCaf\xe9 open", "", "UTF-8.*line 3 does not fit"),
        ("Café".encode("utf_16_le"), "cp1252", "binary data"),
    ],
)
def test_bytes_that_do_not_fit_the_encoding_are_refused(tmp_path, content, chosen, cause):
    with pytest.raises(SurtitleError, match=f"a.txt .*{cause}"):
        Sample(tmp_path, "a.txt", content, options=Options(encoding=chosen))


@pytest.mark.parametrize("text", ["See ~{ab~} here", "Open\x1a", "Sum +AGEAYgBj- here"])
def test_ascii_is_read_as_it_is(tmp_path, text):
    assert Sample(tmp_path, "a.txt", text).text(lambda content: content) == text


def test_a_file_that_would_exhaust_the_memory_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("surtitle_plugins.formats.memory.MOST_MEMORY", 10**5)
    with pytest.raises(SurtitleError, match=r"a\.csv is too large.* memory"):
        Sample(tmp_path, "a.csv", "1,Chair\n" * 10_000)


def test_bilingual(tmp_path):
    assert (
        Sample(tmp_path, "a.txt", " * One\n * Two\n").text(["Eins", None], bilingual=True)
        == " * One\n   Eins\n * Two\n"
    )


@pytest.mark.parametrize("suffix", ["txt", "md", "csv", "srt", "html"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\3\4abc", "zip archive"),
        (b"%PDF-1.4\n", "PDF"),
        (bytes(range(256)) * 9, "not text"),
        (b"\1\2\3" * 99, "not text"),
    ],
)
def test_other_kinds_of_file_are_named(tmp_path, suffix, content, cause):
    with pytest.raises(SurtitleError, match=f"odd.{suffix} .*{cause}"):
        Sample(tmp_path, f"odd.{suffix}", content)


@given(
    st.lists(st.sampled_from(["word", "Word", ".", " ", " ", "\n", "\r\n", "\t", "- ", "> ", "字", "1"]), max_size=150),
    hostile,
)
def test_any_text_survives(tmp_path_factory, parts, translation):
    text = "Start" + "".join(parts)
    sample = Sample(tmp_path_factory.mktemp("text"), "a.txt", text)
    assert sample.text(lambda _: None) == text
    assert "".join(sample.text(lambda content: content).split()).replace(">", "") == "".join(text.split()).replace(
        ">", ""
    )
    assert "".join(translation.split()) in "".join(sample.text(lambda _: translation).split())
